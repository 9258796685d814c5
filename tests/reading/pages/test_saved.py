"""Pages as a browser saves them, or as a judge sends them."""

import codecs
from pathlib import Path

import pytest

from banrye.reading.pages import Page, read_page
from banrye.reading.pages.page import PICTURE, Passage

from .support import SAMPLES, header, outline, texts

SECTIONS = "<h2>Input</h2><p>A number.</p><h2>Output</h2>"


def katex(tex, shown):
    return (
        f'<span class="katex"><span class="katex-mathml"><math><semantics><mrow><mi>{shown}</mi>'
        f'</mrow><annotation encoding="application/x-tex">{tex}</annotation></semantics></math>'
        f'</span><span class="katex-html" aria-hidden="true">{shown}</span></span>'
    )


def mathjax_2(tex, shown):
    return (
        f'<span class="MathJax_Preview">{shown}</span><span class="MathJax"><nobr>{shown}</nobr>'
        f'<span class="MJX_Assistive_MathML"><math><mi>{shown}</mi></math></span></span>'
        f'<script type="math/tex">{tex}</script>'
    )


def mathjax_3(mathml, tex=""):
    copy = tex and f'<span aria-hidden="true" class="no-mathjax mjx-copytext">${tex}$</span>'
    return (
        '<mjx-container class="MathJax"><mjx-math><mjx-c class="mjx-c31"></mjx-c></mjx-math>'
        f"<mjx-assistive-mml><math>{mathml}</math></mjx-assistive-mml>{copy}</mjx-container>"
    )


def atcoder(formula):
    def var(tex, shown="?"):
        return f"<var>{formula(tex, shown)}</var>"

    copy = '<span class="btn btn-default btn-copy">Copy</span>'
    bound = var(r"1 \leq N \leq 2 \times 10^5", "1≤N≤2×105")
    return f"""<!DOCTYPE html><html><head><title>C - Lanterns</title>
<meta property="og:url" content="https://atcoder.jp/contests/abc999/tasks/abc999_c"></head>
<body><nav><a>Tasks</a></nav><span class="h2">C - Lanterns <a class="btn">Editorial</a></span>
<p>Time Limit: 2.5 sec / Memory Limit: 1024 MiB</p>
<div id="task-statement"><span class="lang">
<span class="lang-ja"><h3>入力</h3><p>標準入力から与えられる。</p>
<h3>入力例 1</h3><pre>9</pre><h3>出力例 1</h3><pre>9</pre></span>
<span class="lang-en"><p>Score : {var("300")} points</p>
<section><h3>Problem Statement</h3><p>There are {var("N")} lanterns.</p></section>
<section><h3>Constraints</h3><ul><li>{bound}</li>
<li>For each lantern:<ul><li>{var("0 &lt; A_i")}</li></ul></li></ul></section>
<section><h3>Input</h3><p>The input is given from Standard Input in the following format:</p>
<pre>{var("N")}
{var("A_1")} {var("A_2")} {var("A_N")}
</pre></section>
<section><h3>Output</h3><p>Print the sum, or <code>-1</code>.</p></section>
<section><h3>Sample Input 1 {copy}</h3><div class="div-btn-copy">{copy}</div><pre>3
4 1 2
</pre></section>
<section><h3>Sample Output 1 {copy}</h3><pre>7
</pre><p>All three are lit.</p></section>
<section><h3>Sample Input 2</h3><pre>1\n5\n</pre></section>
<section><h3>Sample Output 2</h3><pre>5\n</pre></section>
</span></span></div><footer>Copyright Since 2012</footer></body></html>"""


def codeforces(bound, sample="3<br>4 1 2<br>", files=("standard input", "standard output")):
    def test(given, answer):
        return "".join(
            f'<div class="{side.lower()}"><div class="title">{side}'
            f'<div class="input-output-copier">Copy</div></div><pre>{text}</pre></div>'
            for side, text in (("Input", given), ("Output", answer))
        )

    tests = test(sample, "\n7\n") + test("1\n5", "5")
    return f"""<html><head><title>Problem - 9999B - Codeforces</title></head><body>
<div id="sidebar"><input type="password"></div>
<div class="problem-statement"><div class="header"><div class="title">B1. Lanterns</div>
<div class="time-limit"><div class="property-title">time limit per test</div>2 seconds</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>256 megabytes</div>
<div class="input-file"><div class="property-title">input</div>{files[0]}</div>
<div class="output-file"><div class="property-title">output</div>{files[1]}</div></div>
<div><p>Mina lights lanterns.</p></div>
<div class="input-specification"><div class="section-title">Input</div>
<p>The first line has an integer ({bound}).</p></div>
<div class="output-specification"><div class="section-title">Output</div>
<p>Print "<span class="tex-font-style-tt">NO</span>" or the sum.</p></div>
<div class="sample-tests"><div class="section-title">Examples</div>
<div class="sample-test">{tests}</div></div>
<div class="note"><div class="section-title">Note</div><p>All three are lit.</p></div>
</div></body></html>"""


def baekjoon(bound, labels=""):
    samples = "".join(
        f"<section><h2>예제 {side} {number} <button>복사</button></h2>"
        f'<pre class="sampledata">{text}</pre></section>'
        for number, sample in enumerate(SAMPLES, 1)
        for side, text in zip(("입력", "출력"), sample, strict=True)
    )
    return f"""<!-- saved from url=(0037)https://www.acmicpc.net/problem/99999 -->
<html><head><title>99999번: 등불</title></head><body>
<h1><span id="problem_title">등불</span>{labels}</h1>
<table id="problem-info"><thead><tr><th>시간 제한</th><th>메모리 제한</th><th>제출</th></tr></thead>
<tbody><tr><td>0.5 초 (추가 시간 없음)</td><td>128 MB</td><td>4321</td></tr></tbody></table>
<div id="problem-body">
<section><h2>문제</h2><div id="problem_description"><p>등불의 밝기를 더하자.</p></div></section>
<section><h2>입력</h2><div id="problem_input"><p>첫째 줄에 N이 주어진다. ({bound})</p></div>
</section><section><h2>출력</h2><p>합을 출력한다.</p></section>
<section style="display:none;"><h2>제한</h2><div id="problem_limit"></div></section>{samples}
</div><section><h2>출처</h2><ul><li>문제를 만든 사람: mina</li></ul></section></body></html>"""


CSES = f"""<html><body><h3>CSES Problem Set</h3><h1>Lanterns</h1><div class="content">
<title>CSES - Lanterns</title><ul class="task-constraints">
<li><b>Time limit:</b> 1.00 s</li><li><b>Memory limit:</b> 512 MB</li></ul>
<div class="md"><p>There are {katex("n", "n")} lanterns.</p>
<h1 id="input">Input</h1><p>The first line has an integer <span class="math inline">n</span>.</p>
<h1 id="output">Output</h1><p>Print the sum.</p>
<h1>Constraints</h1><ul><li><span class="math math-inline">1 \\le n \\le 10^6</span></li></ul>
<h1>Example 1</h1><p>Input:</p><pre>3\n4 1 2\n</pre><p>Output:</p><pre>7\n</pre>
<p>Explanation: All three are lit.</p>
<h1>Example 2</h1><p>Input:</p><pre>1\n5\n</pre><p>Output:</p><pre>5\n</pre></div></div>
<div class="nav sidebar"><h4>Introductory Problems</h4></div></body></html>"""


def kattis(bound):
    samples = "".join(
        f'<table class="sample" summary="sample data"><tbody><tr><th>Sample Input {number}</th>'
        f"<th>Sample Output {number}</th></tr><tr><td>\n <pre>{given}</pre>\n </td>"
        f"<td>\n <pre>{answer}</pre>\n </td></tr></tbody></table>"
        for number, (given, answer) in enumerate(SAMPLES, 1)
    )
    return f"""<html><head><title>Lanterns – Kattis, Kattis</title>
<link rel="canonical" href="https://open.kattis.com/problems/lanterns"></head><body>
<h1>Kattis</h1><h1 class="book-page-heading">Lanterns</h1><div class="problembody">
<div class="illustration"><img src="lantern.jpg"></div><p>Mina lights\n    lanterns.</p>
<h2>Input</h2><p>The input consists of:</p><ul class="itemize"><li><p>One line with an integer
(<span class="tex2jax_process">{bound}</span>).</p></li></ul>
<h2>Output</h2><p>Output <tt class="ttfamily">dark</tt> or the sum.</p>{samples}</div>
<div><span>CPU Time limit</span><span>3 seconds</span></div>
<div><span>Memory limit</span><span>2048 MB</span></div></body></html>"""


@pytest.mark.parametrize("formula", [katex, lambda tex, _: tex], ids=["saved", "downloaded"])
def test_atcoder(read, formula):
    assert read("c.html", atcoder(formula)) == Page(
        title="Lanterns",
        url="https://atcoder.jp/contests/abc999/tasks/abc999_c",
        seconds=2.5,
        megabytes=1024,
        story=(Passage("There are $N$ lanterns."),),
        constraints=(
            Passage(r"$1 \leq N \leq 2 \times 10^5$", 1),
            Passage("For each lantern:", 1),
            Passage("$0 < A_i$", 2),
        ),
        input=(
            Passage("The input is given from Standard Input in the following format:"),
            Passage("$N$\n$A_1$ $A_2$ $A_N$", is_block=True),
        ),
        output=(Passage("Print the sum, or `-1`."),),
        notes=(Passage("All three are lit."),),
        samples=SAMPLES,
    )


def test_a_task_that_is_only_in_japanese(read):
    html = atcoder(katex).partition('<span class="lang-en">')[0]
    page = read("c.html", html)
    assert (texts(page.input), page.samples) == (["標準入力から与えられる。"], (("9\n", "9\n"),))


@pytest.mark.parametrize(
    ("bound", "tex"),
    [
        (r"$$$1 \le n \le 10^5$$$", r"$1 \le n \le 10^5$"),
        (r"$$$$$$1 \le n$$$$$$", r"$1 \le n$"),
        (mathjax_2(r"1 < n \le 10^5", "1&lt;n≤105"), r"$1 < n \le 10^5$"),
        (
            '<span class="tex-span"><i>a</i><sub class="lower-index"><i>i</i></sub>\u2009≤\u200910'
            '<sup class="upper-index">5</sup></span>',
            "$a_{i} ≤ 10^{5}$",
        ),
        ('<img class="tex-formula" src="bound.png">', PICTURE),
    ],
    ids=["downloaded", "displayed", "saved", "old", "picture"],
)
def test_codeforces(read, bound, tex):
    assert read("b.html", codeforces(bound)) == Page(
        title="Lanterns",
        url="https://codeforces.com/",
        seconds=2,
        megabytes=256,
        story=(Passage("Mina lights lanterns."),),
        input=(Passage(f"The first line has an integer ({tex})."),),
        output=(Passage('Print "`NO`" or the sum.'),),
        notes=(Passage("All three are lit."),),
        samples=SAMPLES,
    )


@pytest.mark.parametrize(
    ("sample", "text"),
    [
        ("".join(f'<div class="test-example-line">{s}</div>' for s in ("2", "", "x")), "2\n\nx\n"),
        ("\n  a  b \n\n&lt;&amp;lt;\n\n", "  a  b \n\n<&lt;\n"),
        ("$1$ $$$2$$$&nbsp;`3`", "$1$ $$$2$$$ `3`\n"),
        ("Output\nNote\n", "Output\nNote\n"),
    ],
    ids=["lines", "spaces", "dollars", "headings"],
)
def test_a_sample_is_exact(read, sample, text):
    assert read("b.html", codeforces("n", sample)).samples == ((text, "7\n"), SAMPLES[1])


def test_files_in_place_of_the_standard_streams(read):
    page = read("b.html", codeforces("n", files=("input.txt", "output.txt")))
    assert (page.input_file, page.output_file) == ("input.txt", "output.txt")


@pytest.mark.parametrize(
    ("bound", "text"),
    [
        (mathjax_3("<mn>1</mn>", r"1 \le N \le 10^5"), r"$1 \le N \le 10^5$"),
        (r"\(1 \le N\)", r"$1 \le N$"),
        ("1 ≤ A<sub>i</sub> ≤ 10<sup>5</sup>", "1 ≤ A_{i} ≤ 10^{5}"),
        ("N ≤ <del>10</del> 20", "N ≤ 20"),
    ],
    ids=["saved", "downloaded", "old", "corrected"],
)
def test_baekjoon(read, bound, text):
    assert read("99999.html", baekjoon(bound)) == Page(
        title="등불",
        url="https://www.acmicpc.net/problem/99999",
        seconds=0.5,
        megabytes=128,
        story=(Passage("등불의 밝기를 더하자."),),
        input=(Passage(f"첫째 줄에 N이 주어진다. ({text})"),),
        output=(Passage("합을 출력한다."),),
        samples=SAMPLES,
    )


@pytest.mark.parametrize(
    ("label", "flags"), [("스페셜 저지", (True, False)), ("인터랙티브", (False, True))]
)
def test_baekjoons_labels(read, label, flags):
    page = read("99999.html", baekjoon("N", f'<span class="problem-label">{label}</span>'))
    assert (page.title, page.has_checker, page.interactive) == ("등불", *flags)


def test_cses(read):
    assert read("task.htm", CSES) == Page(
        title="Lanterns",
        url="https://cses.fi/",
        seconds=1,
        megabytes=512,
        story=(Passage("There are $n$ lanterns."),),
        input=(Passage("The first line has an integer $n$."),),
        constraints=(Passage(r"$1 \le n \le 10^6$", 1),),
        output=(Passage("Print the sum."),),
        notes=(Passage("Explanation: All three are lit."),),
        samples=SAMPLES,
    )


@pytest.mark.parametrize(
    ("bound", "tex"),
    [
        ("$1 \\leq n\n  \\leq 1\\, 000$", r"$1 \leq n \leq 1\, 000$"),
        (
            mathjax_3(
                "<msub><mi>a</mi><mi>i</mi></msub><mo>≤</mo><mfrac><msup><mn>10</mn><mn>9</mn>"
                "</msup><mrow><mn>1</mn><mstyle><mspace></mspace></mstyle><mn>000</mn></mrow></mfrac>"
            ),
            r"$a_{i}≤\frac{10^{9}}{1000}$",
        ),
    ],
    ids=["downloaded", "saved"],
)
def test_kattis(read, bound, tex):
    page = read("Lanterns.HTML", kattis(bound))
    assert header(page) == ("Lanterns", "https://open.kattis.com/problems/lanterns", 3, 2048)
    assert texts(page.story) == [PICTURE, "Mina lights lanterns."]
    assert outline(page.input) == [
        (0, "The input consists of:"),
        (1, f"One line with an integer ({tex})."),
    ]
    assert (texts(page.output), page.samples) == (["Output `dark` or the sum."], SAMPLES)


@pytest.mark.parametrize(
    "html",
    [
        "<h2>Input</h2><p>A number.</p><h2>Interaction</h2><p>Ask.</p>",
        "<p>This is an <b>interactive</b> problem.</p><h2>Input</h2><p>A number.</p>",
    ],
)
def test_an_interactive_problem(read, html):
    assert read("a.html", html).interactive


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("It costs $5 or $10.", r"It costs \$5 or \$10."),
        ("Each is '$' or '$'.", r"Each is '\$' or '\$'."),
        ("Each is <code>$</code> or <code>a`$</code>.", r"Each is `\$` or `a\`\$`."),
        ("N\u200d is \U0001f469\u200d\U0001f4bb.", "N is \U0001f469\u200d\U0001f4bb."),
        ("A\x1b[2J\u200b b\xa0\xad c.", "A[2J b c."),
    ],
)
def test_what_is_no_formula_stays_text(read, html, text):
    assert texts(read("a.html", f"{SECTIONS}<p>{html}</p>").output) == [text]


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (b"", "utf-16"), (b"", "cp949")]
)
def test_as_windows_saves_it(read, write, mark, encoding):
    html = baekjoon("N ≤ 9")
    saved = write("windows.html", mark + html.replace("\n", "\r\n").encode(encoding))
    assert read_page(saved) == read("plain.html", html)


@pytest.mark.parametrize("tag", ["main", "section", "article"])
def test_a_page_that_leaves_out_its_body_tag(read, tag):
    page = read(
        "a.html", f"<title>Twice</title><{tag}>Time limit: 2 s{SECTIONS}Its double.</{tag}>"
    )
    assert header(page) == ("Twice", "", 2, None)
    assert (texts(page.input), texts(page.output)) == (["A number."], ["Its double."])


def test_nothing_in_a_page_is_run_or_loaded(read, write):
    secret = write("secret.txt", "Hidden.").resolve().as_uri()
    code = "open('ran', 'w')"
    page = read(
        "a.html",
        f'<!DOCTYPE html [<!ENTITY secret SYSTEM "{secret}">]>{SECTIONS}'
        f'<script type="text/python">{code}</script><style>p {{}}</style>'
        f'<iframe src="{secret}"></iframe>'
        f'<p onclick="{code}">&secret; ${code}$ {{{{ 1 + 1 }}}}</p>',
    )
    assert texts(page.output) == [f"&secret; ${code}$ {{{{ 1 + 1 }}}}"]
    assert not Path("ran").exists()
