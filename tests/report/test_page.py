"""The HTML page."""

import re
from pathlib import Path

HOSTILE = "</pre><script>document.title = 'run'</script><img src=x>"


def test_a_hunt_s_page_escapes_the_program_s_output_and_name(banrye, write):
    solution = write("<b>ramps.py", f"print({HOSTILE!r})")
    assert banrye("hunt", solution, "--report", "hunt.html").status == 1
    page = Path("hunt.html").read_text("utf-8")
    assert "&lt;script&gt;document.title" in page
    assert not re.search("<img|<b>", page)
    assert set(re.findall('(?:href|src)="(http.*?)"', page)) == {
        "https://www.acmicpc.net/problem/14890"
    }


def test_the_page_tells_the_post_s_story_and_every_link_has_its_target(banrye):
    assert banrye("corpus", "report", "chessboard").status == 0
    page = Path("corpus.html").read_text("utf-8")
    assert page.index("Overview") < page.index("<article")
    assert re.search("As found: expected 31, got 32.*?Shrunk: expected 31, got 33", page, re.S)
    assert "<del>return min(_differences(window, window[0][0])" in page
    links = set(re.findall('href="#(.*?)"', page))
    assert links == set(re.findall('<article .*? id="(.*?)"', page)) != set()


def test_a_group_with_no_case_of_its_own_is_not_sent_to_another_s_story(banrye, write):
    banrye("corpus", "report", "chessboard")
    page = Path("corpus.html").read_text("utf-8")
    assert re.search(r"zoo/counters-not-reset\s+<small>has no case of its own", page)
    assert re.search(r"zoo/first-cell-kept\s+→ <a", page)
    assert "fewest repaints" in page
    banrye("corpus", "report", "chessboard", write("mine.py", "print(32)\n"))
    assert "mine.py <small>has no case of its own" in Path("corpus.html").read_text("utf-8")
