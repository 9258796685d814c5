"""Hunting in functions, from the command line and from `check`."""

import json

import pytest

from banrye.testing import check
from tests.functions.support import PROGRAMMERS, leetcode
from tests.support import has_note, needs

RIGHT = "def solution(lamps, limit):\n    return sum(x >= limit for x in lamps)\n"
WRONG = "def solution(lamps, limit):\n    return sum(x > limit for x in lamps)\n"
IN_OTHERS = {
    "js": "function solution(lamps, limit) {\n  return lamps.filter((x) => x > limit).length;\n}\n",
    "java": """
        class Solution {
            public int solution(int[] lamps, int limit) {
                int count = 0;
                for (int x : lamps) if (x > limit) count++;
                return count;
            }
        }
    """,
    "cpp": """
        #include <vector>
        int solution(std::vector<int> lamps, int limit) {
            int count = 0;
            for (int x : lamps) if (x > limit) count++;
            return count;
        }
    """,
}


@pytest.fixture
def hunt(banrye):
    def hunt(*arguments, cases=200):
        bounds = "--cases", cases, "--shrink-budget", 600
        ran = banrye("hunt", "--json", "--seed", 1, "--jobs", 1, *bounds, *arguments)
        return [*map(json.loads, ran.out.splitlines())][-1] | {"status": ran.status}

    return hunt


@pytest.fixture
def files(write):
    write("README.md", PROGRAMMERS)
    return write("wrong.py", WRONG), "--reference", write("right.py", RIGHT)


def test_a_find_is_json_lines_and_a_call(hunt, files):
    result = hunt(*files)
    assert (result["input"], result["doubt"]) == ("[1]\n1\n", None)
    assert result["call"] == "solution(lamps=[1], limit=1)"


def test_the_terminal_shows_the_call(banrye, files):
    assert "Call:\nsolution(lamps=[1], limit=1)\n" in banrye("hunt", *files, "--cases", 200).out


def test_a_pass_reaches_the_limits(hunt, write, files):
    result = hunt(write("again.py", RIGHT + "\n"), *files[1:])
    assert result["status"] == 0
    assert [(size["name"], size["ran"]) for size in result["reach"]] == [("lamps.length", 50)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("py", 2),
        pytest.param("js", 2, marks=needs("node")),
        pytest.param("java", 4, marks=needs("javac")),
        pytest.param("cpp", 4, marks=needs("g++")),
    ],
)
def test_an_edit_is_suggested_against_a_reference_in_python(hunt, write, files, language, line):
    solution = write(f"sol.{language}", IN_OTHERS.get(language, WRONG))
    result = hunt(solution, *files[1:], "--suggest", "--suggest-budget", 600)
    assert (result["input"], result["suggestion"]["line"]) == ("[1]\n1\n", line)


def test_samples_alone_give_a_doubt(hunt, write):
    write("test/1.in", "lamps = [5, 1, 9]\nlimit = 4\n")
    write("test/1.out", "2\n")
    result = hunt(write("wrong.py", WRONG), "--reference", write("right.py", RIGHT))
    assert result["input"] == "[1]\n1\n"
    assert "guessed from the samples" in result["doubt"]


def test_types_alone_give_a_doubt(hunt, write):
    typed = RIGHT.replace("lamps, limit", "lamps: list[int], limit: int")
    result = hunt(write("wrong.py", WRONG), "--reference", write("right.py", typed))
    assert result["input"] == "[1]\n1\n"
    assert "guessed from the types" in result["doubt"]


def test_with_nothing_to_tell_a_type_it_says_what_would(hunt, write):
    result = hunt(write("wrong.py", WRONG), "--reference", write("right.py", RIGHT))
    assert result["status"] == 2
    assert has_note(result, "nothing tells the type of lamps")


ORDERED = "class Solution:\n    def lit(self, nums: List[int]) -> List[int]:\n        return {}\n"


@pytest.mark.parametrize(("story", "status"), [("Return them in any order.", 0), ("Sort them.", 1)])
def test_any_order(hunt, write, story, status):
    page = leetcode(story, [("nums = [1]", "[1]")], ["`1 <= nums.length, nums[i] <= 9`"])
    reference = write("right.py", ORDERED.format("sorted(nums)"))
    solution = write("sol.py", ORDERED.format("nums"))
    result = hunt(solution, "--reference", reference, "-p", write("page.html", page), cases=50)
    assert result["status"] == status


def test_without_a_statement_another_order_names_the_flag(hunt, write):
    files = write("sol.py", ORDERED.format("nums[::-1]")), "--reference"
    files += (write("right.py", ORDERED.format("nums")), "--no-save")
    assert "--compare any-order" in hunt(*files)["doubt"]
    assert hunt(*files, "--compare", "any-order", cases=50)["status"] == 0


def test_a_tree_shrinks_to_the_nodes_that_matter(hunt, write):
    source = """
        class Solution:
            def depth(self, root: Optional[TreeNode]) -> int:
                return 1 + max(self.depth(root.left), {}) if root else 0
    """
    constraints = ["The number of nodes in the tree is in the range `[0, 99]`."]
    page = leetcode("", [("root = [1,2]", "2")], [*constraints, "`0 <= Node.val <= 99`"])
    reference = write("right.py", source.format("self.depth(root.right)"))
    given = write("sol.py", source.format(0)), "-p", write("page.html", page)
    assert hunt(*given, "--reference", reference)["input"] == "[0,null,0]\n"


def test_a_class_shrinks_to_the_calls_that_matter(hunt, write):
    source = """
        class Peak:
            def __init__(self):
                self.values = [0]
            def add(self, x: int) -> None:
                self.values.append(x)
            def top(self) -> int:
                return {}
    """
    reference = write("right.py", source.format("max(self.values)"))
    result = hunt(write("sol.py", source.format("self.values[-1]")), "--reference", reference)
    assert result["call"] == "it = Peak()\nit.add(x=2)\nit.add(x=1)\nit.top()"


def test_a_folder_is_grouped(banrye, write, files):
    for name, source in ("a", WRONG), ("b", WRONG + "\n"), ("c", RIGHT):
        write(f"class/{name}.py", source)
    ran = banrye("hunt", "class", *files[1:], "-p", "README.md", "--json", "--cases", 200)
    assert [json.loads(line)["group"] for line in ran.out.splitlines()] == [1, 1, None]


def test_a_find_is_saved_and_replayed(banrye, hunt, files):
    hunt(*files)
    assert hunt(*files, cases=2)["input"] == "[1]\n1\n"
    statuses = [banrye("corpus", "replay", "README.md", x).status for x in ("wrong.py", "right.py")]
    assert statuses == [1, 0]


def test_a_given_input_is_shrunk(banrye, write, files):
    given = write("case.in", "[410, 7, 33]\n33\n")
    ran = banrye("shrink", files[0], given, *files[1:], "--json")
    assert json.loads(ran.out)["input"] == "[1]\n1\n"


def test_check(quick_profile, files):
    with pytest.raises(AssertionError, match=r"solution\(lamps=\[1\], limit=1\)"):
        check("wrong.py", reference="right.py")
    assert check("right.py", "README.md", reference="right.py", cases=20).cases >= 20
