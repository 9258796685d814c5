"""The HTML page."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.support import needs

HOSTILE = "</pre><script>document.title = 'run'</script><img src=x>"
DRIVER = """<script>
  Object.defineProperty(navigator, "clipboard", {value: {writeText: t => { window.copied = t; }}});
  const select = document.getElementById("filter");
  select.value = "paper-edge";
  select.dispatchEvent(new Event("change"));
  const shown = [...document.querySelectorAll("article")].filter(a => a.offsetHeight);
  shown[0].querySelector("button").click();
  const cells = shown[0].querySelectorAll("svg rect").length;
  const wide = document.documentElement.scrollWidth > innerWidth;
  document.body.textContent = JSON.stringify([shown.length, copied, cells, wide, document.title]);
</script>"""


def test_a_hunt_s_page_escapes_the_program_s_output_and_name(banrye, write):
    solution = write("<b>ramps.py", f"print({HOSTILE!r})")
    assert banrye("hunt", solution, "--report", "hunt.html").status == 1
    page = Path("hunt.html").read_text("utf-8")
    assert "&lt;script&gt;document.title" in page
    assert not re.search("<img|<b>|https?://", page)


@needs("chromium")
def test_the_filter_and_the_copy_button_work_in_a_browser(banrye, write, tmp_path):
    banrye("corpus", "add", "paper", write("case.in", "1\n7 8"), "--why", HOSTILE)
    assert banrye("corpus", "report", "--out", "corpus.html").status == 0
    page = write("driven.html", (Path("corpus.html").read_text("utf-8") + DRIVER).encode())
    flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-sync"
    flags += " --disable-component-update --disable-quic --window-size=500,800 --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [shutil.which("chromium"), *flags.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    dom = subprocess.check_output([*command, page.absolute().as_uri()], text=True, timeout=120)
    assert r'<body>[1,"1\n0 0\n",100,false,"banrye corpus"]</body>' in dom
