"""What a function's arguments may be, by its statement, its samples and its types."""

import json

import pytest

from banrye.catalog.functions import Found
from banrye.catalog.overrides import Overrides
from banrye.catalog.samples import Gathered
from banrye.catalog.solutions import entries_in
from banrye.catalog.statements import Statement
from banrye.errors import BanryeError, InputError
from banrye.inputs.calls import as_lines, from_lines
from banrye.inputs.shapes import Tree
from banrye.problem.case import Case
from banrye.problem.values import Values
from banrye.programs.options import Options
from tests.functions.support import PROGRAMMERS, leetcode
from tests.reading.statements.support import drawn

NODES = "The number of nodes in the tree is in the range `[0, 4]`."
# Each has parameters, a story, an example, constraints, an allowed input and forbidden ones.
CASES = {
    "a list and an index": (
        "nums: List[int], k: int",
        "",
        "nums = [3,1], k = 1",
        ["`n == nums.length`", "`1 <= k <= n <= 4`", "`-9 <= nums[i] <= 9`"],
        "[-9,9,0,0] 4",
        ["[1] 2", "[10] 1", "[1,1,1,1,1] 1"],
    ),
    "sorted and unique": (
        "nums: List[int]",
        "You are given a sorted array `nums`.",
        "nums = [1,3]",
        [
            "`0 <= nums.length <= 9`",
            "`0 <= nums[i] <= 99`",
            "All the integers of `nums` are unique.",
            "`nums` is sorted in ascending order.",
        ],
        "[]",
        ["[2,1]", "[1,1]"],
    ),
    "strings": (
        "s: str, words: List[str]",
        "",
        's = "a b", words = ["ab"]',
        [
            "`0 <= s.length <= 5`",
            "`1 <= words.length, words[i].length <= 3`",
            "`s` consists of lowercase English letters and spaces.",
            "`words[i]` consists of `'a'` and `'b'`.",
        ],
        '" z  " ["bbb","a"]',
        ['"A" ["a"]', '"" ["c"]', '"" [""]'],
    ),
    "a grid of characters": (
        "board: List[List[str]]",
        "You are given an `m x n` grid `board`.",
        'board = [["X","O"],["O","O"]]',
        ["`1 <= m, n <= 3`", "`board[i][j]` is `'X'` or `'O'`."],
        '[["X","X","O"]]',
        ['[["X"],["X","O"]]', '[["Y"]]', '[["X","X","X","X"]]'],
    ),
    "edges of a tree": (
        "n: int, edges: List[List[int]]",
        "There is a tree, where `edges[i] = [a_i, b_i]`.",
        "n = 3, edges = [[0,1],[1,2]]",
        [
            "`2 <= n <= 9`",
            "`edges.length == n - 1`",
            "`0 <= a_i, b_i < n`",
            "The input is generated such that `edges` represents a valid tree.",
        ],
        "2 [[1,0]]",
        ["3 [[0,1],[1,0]]", "2 [[1,2]]", "2 [[0,1,1]]"],
    ),
    "a length that is a multiple": (
        "nums: List[int]",
        "",
        "nums = [1,2]",
        ["`nums.length == 2 * n`", "`1 <= n <= 2`", "`1 <= nums[i] <= 5`"],
        "[5,5,5,5]",
        ["[1,1,1]", "[1,1,1,1,1,1]"],
    ),
    "a search tree": (
        "root: Optional[TreeNode]",
        "Given the `root` of a binary search tree, count its leaves.",
        "root = [2,1,3]",
        [NODES, "`0 <= Node.val <= 50`"],
        "[1,null,50,7]",
        ["[1,2]", "[51]", "[1,null,1]", "[5,4,null,3,null,2,null,1]"],
    ),
    "a linked list, a real and a boolean": (
        "head: Optional[ListNode], x: float, on: bool",
        "",
        "head = [1], x = 0.25, on = true",
        [
            NODES.replace("tree", "list"),
            "`0 <= Node.val <= 9`",
            "`0 <= x <= 1`",
            "`x` has at most `2` decimal places.",
        ],
        "[] 0.5 false",
        ["[] 1.5 true", "[] 0.5 1"],
    ),
}


@pytest.fixture
def task(write):
    def task(source, page, name="page.html"):
        path, statement = write("sol.py", source), Statement.at(write(name, page.encode()))
        return Found(path, [entries_in(path)], statement, Gathered()).task(Overrides(), Options())

    return task


def method(parameters):
    return f"class Solution:\n    def count(self, {parameters}) -> int:\n        return 0\n"


def allows(task, text):
    return task.rules.objection(Case(as_lines(from_lines(text)))) is None


@pytest.mark.parametrize("name", CASES)
def test_constraints_are_kept_in_reading_and_in_drawing(task, name):
    parameters, story, example, constraints, allowed, forbidden = CASES[name]
    made = task(method(parameters), leetcode(story, [(example, "0")], constraints))
    assert made.assumptions == ()
    assert allows(made, allowed)
    assert [text for text in forbidden if allows(made, text)] == []
    texts = drawn(made.rules.read, 30)
    assert len(texts) > 5
    assert all(allows(made, text) for text in texts)


def test_the_operations_of_a_class(task):
    source = """
        class Shelf:
            def __init__(self, size: int): ...
            def put(self, k: int) -> None:
                self.tidy()
            def top(self) -> int: ...
            def tidy(self): ...
    """
    example = '["Shelf", "put", "top"]\n[[2], [5], []]', "[null, null, 5]"
    constraints = ["`1 <= size <= 3`", "`0 <= key <= 9`", "At most `2` calls will be made to them."]
    made = task(source, leetcode("Write `void put(int key)` and `top()`.", [example], constraints))
    assert made.assumptions == ()
    assert allows(made, '["Shelf","top","put"] [[3],[],[0]]')
    for names, given in ["put", [10]], ["tidy", []], ["put", []]:
        assert not allows(made, json.dumps(["Shelf", names]) + json.dumps([[1], given]))
    assert not allows(made, '["Shelf","top","top","top"] [[1],[],[],[]]')


def test_a_statement_of_programmers(task):
    made = task("def solution(a, b):\n    return 0\n", PROGRAMMERS, "README.md")
    assert (made.assumptions, made.limits.judge.name) == ((), "programmers")
    assert [(case.text, case.answer) for case in made.samples.cases] == [("[5,1,9]\n4\n", "2\n")]
    assert [allows(made, x) for x in ("[1000] 1000", "[] 1", "[1] 0")] == [True, False, False]


def test_a_pasted_statement(task):
    pasted = (
        "7. Lantern Row\nGiven an array nums, count the lit lanterns.\n\nExample 1:\n\n"
        "Input: nums = [1,2]\nOutput: 2\n\nConstraints:\n\n1 <= nums.length <= 105\n"
        "0 <= nums[i] <= 9\n\nFollow-up: Can you do it in one pass?\n"
    )
    made = task(method("nums: List[int]"), pasted, "page.txt")
    assert made.assumptions == ("Pasting flattens powers, so it reads 105 as 10^5.",)
    assert (allows(made, str([0] * 200)), allows(made, "[10]")) == (True, False)


@pytest.mark.parametrize(
    "story",
    ["You are given a mountain array nums.", "You may assume that one pair adds up to 9."],
)
def test_a_promise_of_the_story_is_quoted(task, story):
    page = leetcode(story, [("nums = [1]", "0")], ["`1 <= nums.length, nums[i] <= 9`"])
    assert task(method("nums: List[int]"), page).assumptions == (f"Not checked: “{story}”",)


@pytest.mark.parametrize(
    ("parameters", "example", "named"),
    [
        ("node: 'Node'", "node = [1]", "the type Node"),
        ("root: TreeNode, p: TreeNode", "root = [1], p = 1", "p is a node of another argument"),
        ("head: ListNode", "head = [1], pos = 0", "count takes head, got 2 values"),
    ],
)
def test_anything_else_is_named_in_a_refusal(task, parameters, example, named):
    with pytest.raises(BanryeError, match=named):
        task(method(parameters), leetcode("", [(example, "0")], [NODES]))


@pytest.mark.parametrize("tree", [[], [1], [1, None, 2, 3], [1, 2, 3, None, 4, 5, None, 6]])
def test_a_tree_comes_back_from_its_lines(tree):
    assert Tree().value(iter(map(" ".join, Tree().lines(tree)))) == tree


def test_a_node_without_a_parent():
    with pytest.raises(InputError, match="no parent"):
        Tree().lines([1, None, None, 2])


@pytest.mark.parametrize(
    ("rule", "expected", "actual", "is_right"),
    [
        (Values(), "[2.00000]", "[2.000001]", True),
        (Values(), "1000000", "1000001", False),
        (Values(any_order=False), "[1,2]", "[2,1]", False),
        (Values(any_order=True), "[[1,2],[3]]", "[[3],[2,1]]", True),
        (Values(any_order=True), "[1,1,2]", "[1,2,2]", False),
        (Values(any_order=True, is_in_turn=True), "[1,2]", "[2,1]", False),
        (Values(fits_32_bits=True), "-1", "4294967295", True),
        (Values(fits_32_bits=True), "-1", "1000000000000", False),
    ],
)
def test_results(rule, expected, actual, is_right):
    assert (rule.mismatch(Case(""), expected, actual) is None) == is_right


@pytest.mark.parametrize(
    ("story", "result", "explanation", "has_several"),
    [
        ("", '"ab"', '"ba" is also a valid answer.', True),
        ("", "[1,2]", "One possible answer is [2,1].", True),
        ("Return them in any order.", '"ab"', '"ba" is also a valid answer.', True),
        ("Return them in any order.", "[1,2]", "[2,1] is also accepted.", False),
        ("", "2", 'The row is "ab". Note that "ba" is also a correct answer.', False),
    ],
)
def test_an_explanation_offers_another_result(task, story, result, explanation, has_several):
    page = leetcode(story, [("n = 1", result)], ["`1 <= n <= 9`"])
    made = task("def lit(n):\n    return n\n", page.replace("That is all.", explanation))
    assert made.oracle.comparison.is_checker == has_several


@pytest.mark.parametrize(
    "rows",
    [
        [["등불(lamps)", "기준(limit)", "개수"], ["[5, 1, 9]", "4", "2"]],
        [["매개변수", "값"], ["lamps", "[5, 1, 9]"], ["limit", "4"], ["출력", "2"]],
    ],
)
def test_the_older_tables_of_programmers(task, rows):
    table = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    page = PROGRAMMERS.partition("<table>")[0].replace("제한사항", "입력 형식")
    made = task("def solution(a, b):\n    return 0\n", f"{page}<table>{table}</table>", "README.md")
    assert [(case.text, case.answer) for case in made.samples.cases] == [("[5,1,9]\n4\n", "2\n")]
    assert [allows(made, x) for x in ("[1000] 1000", "[1] 1001")] == [True, False]


def test_a_class_that_is_named_after_files_is_no_program(write):
    source = "class FileShelf {\n public FileShelf() {}\n public int top() { return 0; }\n}\n"
    assert [x.first.name for x in entries_in(write("Solution.java", source))] == ["FileShelf"]


def test_a_permutation_in_the_story_leaves_a_doubt(task):
    story = "The row is some permutation of the lanterns."
    page = leetcode(story, [("nums = [2,1]", "0")], ["`1 <= nums.length, nums[i] <= 9`"])
    assert story in task(method("nums: List[int]"), page).rules.doubt


def test_a_rule_on_leading_zeros_is_not_passed_over(task):
    lines = ["`1 <= s.length <= 9`", "`s` consists of digits.", "`s` will not have leading zeros."]
    made = task(method("s: str"), leetcode("", [('s = "10"', "0")], lines))
    assert "leading zeros" in made.rules.doubt
