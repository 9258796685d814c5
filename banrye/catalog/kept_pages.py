"""Downloads a statement's page into the cache, and finds it there again."""

import hashlib
import tempfile
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from urllib.parse import quote, urlsplit

from .. import __version__
from ..errors import BanryeError
from ..files import write_whole, writing
from ..programs.cache import cache_folder
from ..reading.pages import MAX_HTML_BYTES, MAX_TEXT_BYTES, NoStatementError, read_page
from ..text import MEGABYTE

MAX_SECONDS = 30.0  # For the whole download, with its redirects.
_SAVE_IT = "Save the page from your browser, and pass it with -p FILE"
_KINDS = ("text/html", "application/xhtml+xml", "text/plain", "text/markdown")


def kept_page(url: str) -> Path | None:
    """The page that `fetch_page` has kept for this address."""
    return next((place for place in _places(url) if place.is_file()), None)


def fetch_page(url: str) -> Path:
    """Download a page, and keep it if it holds a statement. Else an earlier copy stays."""
    page, text = _places(url)
    is_html, content = _downloaded(url)
    place, stale = (page, text) if is_html else (text, page)
    with tempfile.TemporaryDirectory(prefix="banrye-page-") as folder:
        with writing(Path(folder)):
            (draft := Path(folder, place.name)).write_bytes(content)
        try:
            read_page(draft, url)
        except NoStatementError as error:
            raise BanryeError(f"{error}. {_SAVE_IT}") from error
    with writing(place):
        place.parent.mkdir(parents=True, exist_ok=True)
        write_whole({place: content})
        stale.unlink(missing_ok=True)
    return place


def _places(url: str) -> tuple[Path, Path]:
    """Where its page is kept as HTML, and as text. The name shows nothing that a user typed."""
    address = url.strip().partition("#")[0].removesuffix("/").partition("://")[2]
    name = hashlib.sha256(address.encode(errors="replace")).hexdigest()[:32]
    return cache_folder() / "pages" / f"{name}.html", cache_folder() / "pages" / f"{name}.txt"


def _downloaded(url: str) -> tuple[bool, bytes]:
    """Whether it is HTML, and its content."""
    from http.client import HTTPException
    from urllib.error import HTTPError

    result = Future[tuple[bool, bytes]]()

    def download() -> None:
        try:
            result.set_result(_response(url))
        except Exception as error:
            result.set_exception(error)

    # A socket's timeout starts anew with each byte, so only a thread can bound the whole.
    Thread(target=download, daemon=True).start()
    try:
        return result.result(MAX_SECONDS)
    except HTTPError as error:
        error.close()
        advice = "Check the address" if error.code in (404, 410) else _SAVE_IT
        cause = f"the site answered with status {error.code}. {advice}"
    except TimeoutError:
        cause = f"it took more than {MAX_SECONDS:g} seconds. {_SAVE_IT}"
    except HTTPException:
        cause = f"the answer was cut short, or is not HTTP. {_SAVE_IT}"
    except OSError as error:
        cause = f"{getattr(error, 'reason', error)}. {_SAVE_IT}"
    except ValueError as error:
        cause = str(error)
    raise BanryeError(f"cannot fetch {url}: {cause}")


def _response(url: str) -> tuple[bool, bytes]:
    from urllib import request

    parts = urlsplit(url := url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("a page's address starts with http:// or https://, and then a host")
    # The default opener would also follow a redirect to FTP.
    opener = request.OpenerDirector()
    for handler in (
        request.ProxyHandler,
        request.UnknownHandler,
        request.HTTPHandler,
        request.HTTPSHandler,
        request.HTTPCookieProcessor,
        request.HTTPRedirectHandler,
        request.HTTPErrorProcessor,
        request.HTTPDefaultErrorHandler,
    ):
        opener.add_handler(handler())
    opener.addheaders = [("User-Agent", f"banrye/{__version__}")]
    with opener.open(quote(url, safe="%/:?#[]@!$&'()*+,;="), timeout=2 * MAX_SECONDS) as response:
        kind = response.headers.get_content_type()
        if kind not in _KINDS:
            raise ValueError(f"it is {kind!r}, and not a web page or text")
        limit = MAX_HTML_BYTES if "html" in kind else MAX_TEXT_BYTES
        if len(content := response.read(limit + 1)) > limit:
            raise ValueError(f"it is larger than the limit of {limit // MEGABYTE} MB")
        content += response.read()  # This raises if less has come than was announced.
    return "html" in kind, content
