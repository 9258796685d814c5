"""The HTML page in a real browser, as wide as a phone and as a desktop."""

import shutil
from pathlib import Path

import pytest

from tests.support import SUM_PROBLEM, needs

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = [needs("chromium"), pytest.mark.slow]

FLAGS = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
CLIPBOARD = """Object.defineProperty(navigator, "clipboard", {
  value: {writeText: (text) => { window.copied = text }},
})"""
# Text that lies outside its card, unless it is in a box that scrolls.
CUT_OFF = """() => [...document.querySelectorAll("article *, section *")].filter((one) => {
  const home = one.closest("article, section").getBoundingClientRect();
  const isOutside = one.getBoundingClientRect().right > home.right + 1;
  return isOutside && !one.parentElement.closest("pre, [data-focus], .overview > *");
}).map((one) => one.outerHTML.slice(0, 80))"""


@pytest.fixture(params=[390, 1280])
def opened(request):
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=FLAGS.split()
        )
        page = browser.new_page(viewport={"width": request.param, "height": 800})
        page.add_init_script(CLIPBOARD)

        def opened(file, address=""):
            page.goto(Path(file).absolute().as_uri() + address)
            return page

        yield opened
        browser.close()


def shown(page):
    return page.eval_on_selector_all("article:not([hidden])", "all => all.map(one => one.id)")


def found(page, words):
    page.fill("#search", words)
    return shown(page)


def assert_all_fits(page):
    page.add_style_tag(content="article { content-visibility: visible }")
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_it_is_at(page, case):
    top = "id => Math.abs(document.getElementById(id).getBoundingClientRect().top) < 200"
    page.wait_for_function(top, arg=case)


def test_the_built_in_cases(banrye, opened):
    banrye("corpus", "report")
    page = opened("corpus.html", "#chessboard/no-room-for-newlines")
    assert_it_is_at(page, "chessboard/no-room-for-newlines")
    page.wait_for_function("""() => {
      const drawing = document.querySelector("article:target [data-focus]");
      const focus = drawing.dataset.focus * drawing.scrollWidth - drawing.scrollLeft;
      const fits = drawing.scrollWidth - drawing.clientWidth < 2;
      const isTold = !drawing.closest("figure").querySelector(".more").hidden;
      return focus >= 0 && focus <= drawing.clientWidth && fits != isTold;
    }""")
    assert_all_fits(page)

    page.click("article:has-text('ramps/transposed-mark') .tag")
    assert len(shown(page)) == page.locator(".tag", has_text="blog").count()
    assert "chessboard/corner-31-32" in found(page, "31/32")
    assert {case.partition("/")[0] for case in found(page, "1018")} == {"chessboard"}
    assert "ramps/index-101" in found(page, "runtime-error")
    assert found(page, "optimized") == []
    assert page.locator(".passed:visible").count() == 5

    cases = found(page, "ramp")
    page.click(f"article[id='{cases[9]}'] h2 a")
    page.reload()
    assert (page.input_value("#search"), shown(page)) == ("ramp", cases)
    assert_it_is_at(page, cases[9])
    page.evaluate("location.hash = 'words/k-or-more'")
    assert_it_is_at(page, "words/k-or-more")
    page.go_back()
    page.wait_for_function("document.getElementById('search').value == 'ramp'")
    assert shown(page) == cases
    assert_it_is_at(page, cases[9])

    found(page, "")
    page.select_option("#filter", "paper-edge")
    page.click("article:visible .copy")
    assert (shown(page), page.evaluate("copied")) == (["paper-edge/sheet-at-zero"], "1\n0 0\n")


def test_a_hunt_of_a_class(banrye, write, opened):
    read = "import sys\na, b = map(int, input().split())\n"
    write(
        "class/a_pupil_with_a_long_name/noisy.py",
        f"{read}print('debug', file=sys.stderr)\nprint(a)",
    )
    write("class/crash.py", f"{read}print(a + b if not b else 1 / 0)")
    write("class/right.py", f"{read}print(a + b)")
    flags = "-p", write("p.py", SUM_PROBLEM), "--cases", 30, "--jobs", 1, "--seed", 1
    banrye("hunt", "class", *flags, "--report", "hunt.html")
    page = opened("hunt.html")
    assert_all_fits(page)
    assert sorted(x.strip().split("\n")[-1] for x in page.locator(".errors").all_inner_texts()) == [
        "ZeroDivisionError: division by zero",
        "debug",
    ]
    assert "debug" not in page.inner_text(".outputs")
    assert "noisy.py passes with this change" in page.inner_text("article")
    page.click("#results a:has-text('crash.py')")
    assert page.locator("article:target").count() == 1
    found(page, "right.py")
    assert page.locator("#results tbody tr:visible").count() == 1

    banrye("corpus", "report", "p.py", "class")
    assert "ZeroDivisionError" in opened("corpus.html").inner_text("article")
