"""A function or a class in each language, built into a program that reads and prints JSON."""

import json

import pytest

from banrye.catalog.solutions import entries_in
from banrye.errors import BanryeError, CompileError
from banrye.problem.limits import Limits
from banrye.problem.solver import Verdict
from banrye.programs.options import Options
from banrye.programs.program import Program
from banrye.programs.scratch import workspace
from tests.support import needs

TOOLS = {"py": "python3", "java": "javac", "cpp": "g++", "js": "node"}
# Each has an input, its answer, and a source in each language.
KINDS = {
    "values": (
        '-3000000000\n2.5\ntrue\n"x"\n"a \\"b\\", [c]\\\\"\n[[1,2],[]]\n',
        ["-3000000000", "5", "x", 'a "b", [c]\\', "2"],
        {
            "py": """
                class Solution:
                    def mix(self, n: int, r: float, on: bool, c: str, s: str, g: List[List[int]]):
                        print("noise")
                        return deque([str(n), str(floor(2 * r * on)), c, s, str(g[0][1])])
            """,
            "java": """
                class Solution {
                    List<String> mix(long n, double r, boolean on, char c, String s, int[][] g) {
                        System.out.println("noise");
                        int twice = on ? (int) (2 * r) : 0;
                        return List.of("" + n, "" + twice, "" + c, s, "" + g[0][1]);
                    }
                }
            """,
            "cpp": """
                class Solution {
                public:
                    vector<string> mix(long long n, double r, bool on, char c, const string& s,
                                       vector<vector<int>>& g) {
                        cout << "noise" << endl;
                        int twice = 2 * r * on;
                        return {to_string(n), to_string(twice), {c}, s, to_string(g[0][1])};
                    }
                };
            """,
            "js": """
                var mix = function(n, r, on, c, s, g) {
                    console.log("noise");
                    return [`${n}`, `${2 * r * on}`, c, s, `${g[0][1]}`];
                };
            """,
        },
    ),
    "nodes in place": (
        "[1,null,2,3]\n[7,8]\n",
        [1, 8, 2, None, None, 3],
        {
            "py": """
                class Solution:
                    def graft(self, root: Optional[TreeNode], head: Optional[ListNode]) -> None:
                        root.left = TreeNode(self.second(head))

                    def second(self, head):
                        return head.next.val
            """,
            "java": """
                class Solution {
                    int second(ListNode head) { return head.next.val; }
                    public void graft(TreeNode root, ListNode head) {
                        root.left = new TreeNode(second(head));
                    }
                    public static void main(String[] words) { System.out.println("a trial"); }
                }
            """,
            "cpp": """
                /* struct TreeNode { int val; }; */
                struct ListNode { int val; ListNode *next; ListNode(int x) : val(x), next(0) {} };
                class Solution {
                public:
                    int second(ListNode* head) { return head->next->val; }
                    void graft(TreeNode* root, ListNode* head) {
                        root->left = new TreeNode(second(head));
                    }
                };
                int main() { puts("a trial"); }
            """,
            "js": """
                const second = (head) => head.next.val;
                /**
                 * @param {TreeNode} root
                 * @param {ListNode} head
                 * @return {void}
                 */
                var graft = function(root, head) { root.left = new TreeNode(second(head)); };
            """,
        },
    ),
    "operations": (
        '["Tally","add","total","add","total"]\n[[10],[[1,2]],[],[[]],[]]\n',
        [None, None, 13, None, 13],
        {
            "py": """
                class Tally:
                    def __init__(self, start: int):
                        self.sum = start
                    def add(self, values: List[int]) -> None:
                        self.sum += sum(values)
                    def total(self) -> int:
                        return self.sum
            """,
            "java": """
                public class Tally {
                    private int sum;
                    public Tally(int start) { sum = start; }
                    public void add(List<Integer> values) { for (int x : values) sum += x; }
                    public int total() { return sum; }
                }
            """,
            "cpp": """
                class Tally {
                    int sum;
                public:
                    Tally(int start) : sum(start) {}
                    void add(vector<int> values) { for (int x : values) sum += x; }
                    int total() { return sum; }
                };
            """,
            "js": """
                var Tally = function(start) { this.sum = start; };
                Tally.prototype.add = function(values) { for (const x of values) this.sum += x; };
                Tally.prototype.total = function() { return this.sum; };
            """,
        },
    ),
}
CRASHES = {
    "py": "def solution(n):\n    m = n\n    return [][m]\n",
    "java": "class Solution {\n  public int solution(int n) {\n    return (new int[0])[n]; } }\n",
    "js": "function solution(n) {\n  const m = n;\n  return m.no.such; }\n",
}


def each(languages):
    slow = {x: [pytest.mark.slow] * (x in ("java", "cpp")) for x in languages}
    cases = [pytest.param(x, marks=[needs(TOOLS[x]), *slow[x]]) for x in languages]
    return pytest.mark.parametrize("language", cases)


@pytest.fixture
def program(write):
    def program(name, source, like=None):
        path = write(name, source)
        signature = entries_in(write("like.py", like) if like else path)[0]
        return Program(path, Limits(seconds=60, memory=1024), Options(signature=signature))

    with workspace():
        yield program


@each(TOOLS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_call_gives_its_result_warm_and_fresh(program, kind, language):
    text, answer, sources = KINDS[kind]
    built = program(f"sol.{language}", sources[language])
    for fresh in False, False, True:
        outcome = built.run(text, fresh=fresh)
        assert (outcome.errors, json.loads(outcome.output)) == ("", answer)


@each(CRASHES)
def test_a_crash_points_to_the_line_of_the_user(program, language):
    outcome = program(f"sol.{language}", CRASHES[language]).run("1\n", fresh=True)
    assert outcome.fault == Verdict.RUNTIME_ERROR
    assert f"sol.{language}" + ('", line 3' if language == "py" else ":3") in outcome.errors
    assert "calling.py" not in outcome.errors
    assert "Banrye" not in outcome.errors


@pytest.mark.slow
@needs("g++")
def test_a_compiler_shows_the_line_of_the_user(program):
    source = "class Solution {\npublic:\n    int twice(int n) { return n * two; }\n};\n"
    with pytest.raises(CompileError) as refusal:
        program("sol.cpp", source).prepare()
    assert "sol.cpp:3:" in refusal.value.log
    assert "return n * two" in refusal.value.log


def test_programmers_supplies_no_imports(program):
    outcome = program("sol.py", "def solution(n):\n    return len(deque([n]))\n").run("1\n")
    assert "NameError" in outcome.errors


def test_an_answer_with_a_cycle_is_a_crash(program):
    source = "def solution(head: ListNode):\n    head.next = head\n    return head\n"
    assert "cycle" in program("sol.py", source).run("[1]\n").errors


def test_trial_runs_in_the_file_do_not_count(program):
    source = "def solution(n):\n    return n + 1\nprint(solution(5))\n"
    source += "if __name__ == '__main__':\n    raise SystemExit(1)\n"
    assert program("sol.py", source).run("1\n").output == "2\n"


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("def solution(a, b):\n    return a\n", r"has solution\(a, b\), but the problem calls"),
        ("answer = 1\n", "has nothing like solution"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(program, source, complaint):
    with pytest.raises(BanryeError, match=complaint):
        program("sol.py", source, like="def solution(n):\n    return n\n").prepare()


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "def solution(n):\n    return n\nprint(solution(int(input())))\n"),
        ("a.py", "def twice(n):\n    return 2 * n\nprint(twice(4))\n"),
        ("a.java", "class Solution { int f(int n) { return new Scanner(System.in).nextInt(); } }"),
        ("a.cpp", "int solution(int n) { return n; } int main() { int n; cin >> n; }"),
    ],
)
def test_a_program_is_no_function(write, name, source):
    assert entries_in(write(name, source)) == ()


def test_leetcode_supplies_the_rarer_modules_too(program):
    source = """
        class Solution:
            def median(self, n: int):
                return [median([n]), ascii_lowercase[n], random.randint(n, n), date(9, 1, n).day]
    """
    assert program("sol.py", source).run("1\n").output == '[1,"b",1,1]\n'
