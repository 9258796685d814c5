"""Statements in the styles of LeetCode and Programmers."""

from html import escape


def leetcode(story, examples, constraints):
    """Backticks mark code."""

    def marked(text):
        parts = escape(text).split("`")
        return "".join(f"<code>{x}</code>" if at % 2 else x for at, x in enumerate(parts))

    shown = "".join(
        f'<p><strong class="example">Example {number}:</strong></p>\n<pre>\n'
        f"<strong>Input:</strong> {escape(given)}\n<strong>Output:</strong> {escape(answer)}\n"
        "<strong>Explanation:</strong> That is all.\n</pre>\n"
        for number, (given, answer) in enumerate(examples, 1)
    )
    items = "".join(f"<li>{marked(line)}</li>\n" for line in constraints)
    return (
        f"<h1>7. Lantern Row</h1>\n<p>{marked(story)}</p>\n{shown}"
        f"<p><strong>Constraints:</strong></p>\n<ul>\n{items}</ul>\n"
        "<p><strong>Follow-up:</strong> Can you do it in one pass?</p>\n"
    )


PROGRAMMERS = """# [level 1] 등불 세기 - 99999

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99999)

### 문제 설명

<p>밝기가 limit 이상인 등불의 개수를 return 하도록 solution 함수를 완성해 주세요.</p>

<h5>제한사항</h5>

<ul>
<li>1 ≤ <code>lamps</code>의 길이 ≤ 50
<ul><li>0 ≤ <code>lamps</code>의 원소 ≤ 1,000</li></ul></li>
<li>limit은 1 이상 1,000 이하인 자연수입니다.</li>
</ul>

<h5>입출력 예</h5>
<table><thead><tr><th>lamps</th><th>limit</th><th>result</th></tr></thead>
<tbody><tr><td>[5, 1, 9]</td><td>4</td><td>2</td></tr></tbody></table>
"""
