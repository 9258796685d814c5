"""Downloading a page, from a server on loopback that each test starts."""

import os
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from banrye import __version__
from banrye.catalog import kept_pages
from banrye.catalog.kept_pages import fetch_page, kept_page
from banrye.errors import BanryeError
from banrye.reading.pages import MAX_HTML_BYTES, MAX_TEXT_BYTES, read_page

PAGE = "<h1>등불</h1><h2>Input</h2><p>A number.</p><h2>Output</h2><p>Its double.</p>".encode()
SAVE_IT = ". Save the page from your browser, and pass it with -p FILE"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.agents.append(self.headers["User-Agent"])
        status, headers, content = self.server.answers[self.path]
        self.send_response(status)
        for name, value in ({"Content-Type": "text/html"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):  # The client hangs up on what it will not read.
            self.wfile.write(content)
        self.server.may_end.wait()

    def log_message(self, *_):
        """Keeps the requests off standard error."""


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.agents, self.may_end = {}, [], Event()
        self.may_end.set()

    def serve(self, content=PAGE, status=200, headers=(), path="/task"):
        self.answers[path] = status, dict(headers), content
        return f"http://127.0.0.1:{self.server_port}{path}"


@pytest.fixture
def site(write, monkeypatch):
    monkeypatch.setenv("BANRYE_CACHE", os.path.abspath("cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Site() as site:
        Thread(target=site.serve_forever, args=[0.01]).start()
        yield site
        site.may_end.set()
        site.shutdown()


def kept_files():
    return [path.resolve() for path in Path("cache").rglob("*") if path.is_file()]


def test_a_page_is_kept_and_found_without_asking_again(site):
    url = site.serve()
    assert kept_page(url) is None
    path = fetch_page(url)
    assert (kept_files(), path.read_bytes(), read_page(path).title) == ([path], PAGE, "등불")
    assert [kept_page(url + end) for end in ("", "/", "#input", "2")] == [path, path, path, None]
    assert site.agents == [f"banrye/{__version__}"]


def test_an_address_in_korean(site):
    url = site.serve(path="/%EB%93%B1%20a").replace("%EB%93%B1%20", "등 ")
    assert fetch_page(url).read_bytes() == PAGE


def test_a_redirect_is_kept_under_the_address_that_was_asked_for(site):
    site.serve(path="/moved")
    url = site.serve(b"", 302, {"Location": "/moved"})
    assert fetch_page(url) == kept_page(url)
    assert kept_page(url).read_bytes() == PAGE


def test_a_new_copy_replaces_the_old_one_even_if_it_is_text(site):
    fetch_page(url := site.serve())
    site.serve(b"# Candles\n## Input\nA number.\n", headers={"Content-Type": "text/markdown"})
    assert [fetch_page(url)] == kept_files() == [kept_page(url)]
    assert read_page(kept_page(url)).title == "Candles"


FAILURES = {
    "refused": (PAGE, 403, {}, "status 403" + SAVE_IT),
    "missing": (PAGE, 404, {}, "status 404. Check the address"),
    "circle": (b"", 302, {"Location": "/task"}, "status 302" + SAVE_IT),
    "cut short": (PAGE, 200, {"Content-Length": 9999}, "cut short, or is not HTTP" + SAVE_IT),
    "huge": (PAGE.ljust(MAX_HTML_BYTES + 1), 200, {}, "it is larger than the limit of 16 MB"),
    "huge text": (
        PAGE.ljust(MAX_TEXT_BYTES + 1),
        200,
        {"Content-Type": "text/plain"},
        "it is larger than the limit of 1 MB",
    ),
    "PDF": (b"%PDF", 200, {"Content-Type": "application/pdf"}, "and not a web page or text"),
    "login": (b'<input type="password">', 200, {}, "looks like a login page" + SAVE_IT),
    "contest": (PAGE * 2, 200, {}, "it holds 2 problems. Save the page of the one that you want"),
}


@pytest.mark.parametrize("has_copy", [False, True])
@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_names_its_cause_and_leaves_the_cache_as_it_was(site, failure, has_copy):
    if has_copy:
        fetch_page(site.serve())
    *answer, cause = FAILURES[failure]
    with pytest.raises(BanryeError) as error:
        fetch_page(url := site.serve(*answer))
    assert f" {url}: " in str(error.value)
    assert str(error.value).endswith(cause)
    assert [path.read_bytes() for path in kept_files()] == [PAGE] * has_copy


def test_an_answer_that_never_ends(site, monkeypatch):
    monkeypatch.setattr(kept_pages, "MAX_SECONDS", 0.05)
    site.may_end.clear()
    with pytest.raises(BanryeError, match=r"it took more than 0\.05 seconds\. Save the page"):
        fetch_page(site.serve())
    assert kept_files() == []


def test_only_the_web_is_asked(site, write):
    local = write("page.html", PAGE).resolve().as_uri()
    for url in local, "page.html", "http://":
        with pytest.raises(BanryeError, match="starts with http:// or https://, and then a host"):
            fetch_page(url)
    with pytest.raises(BanryeError, match="status 302"):
        fetch_page(site.serve(b"", 302, {"Location": local}))
    assert kept_files() == []
