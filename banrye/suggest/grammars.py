"""What edits need to know of each language. One more language is one more entry.

The quoted names are the types and the fields of nodes in the language's tree-sitter grammar.
"""

from collections.abc import Mapping
from enum import Enum, auto
from pathlib import PurePath

from attrs import evolve, field, frozen

from ..problem.solver import Solver
from ..programs.native import HASTY
from ..programs.program import Program

CHOICE_FILE = ".banrye-edit"  # In a run's working folder, it has the number of the edit to use.
RAN = "@banrye-ran"  # On standard error, it comes before the number of each line that is reached.


class Role(Enum):
    """How a piece of code can be put behind a switch."""

    STATEMENT = auto()
    EXPRESSION = auto()
    STEP = auto()  # An expression that stands for a statement, as in the head of a for loop.
    FIXED = auto()  # The compiler needs its value, so each edit of it is a build of its own.


@frozen(kw_only=True)
class Switch:
    """The code that lets one build hold many edits."""

    choice: str  # An expression for the number in CHOICE_FILE.
    ran: str  # A call that reports the line {} once, and gives false.
    step: str = "{}"  # Makes a step of the expression {}.
    before: str = ""  # What defines them, before the program or after it.
    after: str = ""
    flags: tuple[str, ...] = ()
    cast_types: tuple[str, ...] = ()  # A choice among values of such a type needs a cast.


class Names:
    """A set, which is written as words."""

    def __init__(self, words: str) -> None:
        self._words = frozenset(words.split())

    def __contains__(self, word: object) -> bool:
        return word in self._words


SIMPLE_STATEMENTS = Names(
    "expression_statement return_statement break_statement continue_statement"
)


@frozen(kw_only=True)
class Grammar:
    module: str
    switch: Switch | None  # Without one, the edited text is sent along with each run.

    # Where edits are made. A slot is "parent.field", and a group passes its role to its children.
    statements: Names = SIMPLE_STATEMENTS
    slots: Mapping[str, Role]
    groups: Names
    declarations: Names
    constant: str = r"(?!)"  # A declaration that matches is FIXED.
    has_constant_globals: bool = False
    has_macros: bool = False

    # What the nodes are.
    functions: Names
    scopes: Names  # A variable is in sight up to the end of the nearest of these.
    bindings: Names  # The slots or parents of new variables.
    binaries: Names
    unaries: Names
    assignments: Names
    subscripts: Names
    calls: Names
    members: Names
    lists: Names  # Their children are whole values.
    numbers: Names
    strings: Names

    # What may replace them.
    swaps: str  # In "a b, c d", a and b may stand for each other, and so may c and d.
    huge: tuple[str, ...]
    long_suffix: str = ""  # Without it, a number must fit in 32 bits.
    wrappers: tuple[str, ...]  # Around a whole value.
    widener: str | None = None  # Around a factor.
    wider: Mapping[str, str] = field(factory=dict)  # Words to replace in a declaration.
    extremes: tuple[str, ...] = ("max", "min")
    negation: str = "!({})"
    nothing: str = ";"


_OPERATORS = """< <=, > >=, == !=, < >, <= >=, == <=, == >=, != <, != >, < >=, <= >, == <, == >,
+ -, + *, & | ^, << >>, = += -=, += *=, = |= ^= &=, break continue, min max, floor ceil round,"""
_C_OPERATORS = _OPERATORS + "&& ||, * / %, ++ --, true false,"

PYTHON = Grammar(
    module="tree_sitter_python",
    switch=None,
    slots={
        "if_statement.condition": Role.EXPRESSION,
        "elif_clause.condition": Role.EXPRESSION,
        "while_statement.condition": Role.EXPRESSION,
        "for_statement.right": Role.EXPRESSION,
        "default_parameter.value": Role.EXPRESSION,
    },
    groups=Names(""),
    declarations=Names(""),
    functions=Names("function_definition"),
    scopes=Names("function_definition lambda"),
    bindings=Names("""assignment.left for_statement.left for_in_clause.left named_expression.name
    pattern_list tuple_pattern list_pattern list_splat_pattern parameters lambda_parameters
    default_parameter.name typed_parameter"""),
    binaries=Names("binary_operator boolean_operator comparison_operator"),
    unaries=Names("unary_operator not_operator"),
    assignments=Names("assignment augmented_assignment"),
    subscripts=Names("subscript"),
    calls=Names("call"),
    members=Names("attribute"),
    lists=Names("""argument_list slice tuple list expression_list return_statement interpolation
    conditional_expression"""),
    numbers=Names("integer float"),
    strings=Names("string"),
    swaps=_OPERATORS
    + """and or, * // %, / //, * **, True False, any all, pop popleft, append appendleft,
    bisect_left bisect_right, bisect_left bisect, find rfind, sort reverse, list sorted set,
    int round, upper lower, isupper islower, lstrip rstrip strip, keys values, add discard""",
    huge=("10**18",),
    wrappers=("abs({})", "max({}, 0)", "int({})", "sorted({})", "*{}", "len({})"),
    negation="not ({})",
    nothing="pass",
)

_NATIVE_SWITCH = Switch(
    choice="banrye_edit",
    ran="banrye_ran({})",
    before=f"""#include <stdio.h>
static int banrye_edit;
static char banrye_lines[1 << 17];
__attribute__((constructor(200))) static void banrye_choose(void) {{
    FILE *file = fopen("{CHOICE_FILE}", "r");
    fscanf(file, "%d", &banrye_edit);
    fclose(file);
}}
static int banrye_ran(int line) {{
    if (!banrye_lines[line]) fprintf(stderr, "{RAN} %d\\n", line);
    return !(banrye_lines[line] = 1);
}}
""",
    flags=(HASTY, "-Wno-narrowing"),
    cast_types=("int", "long", "long long", "long long int", "ll"),
)
C = Grammar(
    module="tree_sitter_c",
    switch=_NATIVE_SWITCH,
    slots={
        "if_statement.condition": Role.EXPRESSION,
        "while_statement.condition": Role.EXPRESSION,
        "do_statement.condition": Role.EXPRESSION,
        "for_statement.condition": Role.EXPRESSION,
        "for_statement.initializer": Role.STEP,
        "for_statement.update": Role.STEP,
        "init_declarator.value": Role.EXPRESSION,
        "array_declarator.size": Role.FIXED,
        "preproc_def.value": Role.FIXED,
    },
    groups=Names("""parenthesized_expression condition_clause comma_expression initializer_list
    argument_list"""),
    declarations=Names("declaration init_statement"),
    constant=r"static\b",
    has_constant_globals=True,
    has_macros=True,
    functions=Names("function_definition lambda_expression"),
    scopes=Names("""compound_statement for_statement for_range_loop if_statement function_definition
    lambda_expression"""),
    bindings=Names("""declaration.declarator init_declarator.declarator array_declarator.declarator
    parameter_declaration.declarator pointer_declarator.declarator for_range_loop.declarator
    reference_declarator structured_binding_declarator comma_expression.left"""),
    binaries=Names("binary_expression"),
    unaries=Names("unary_expression"),
    assignments=Names("assignment_expression"),
    subscripts=Names("subscript_expression"),
    calls=Names("call_expression"),
    members=Names("field_expression"),
    lists=Names("""argument_list subscript_argument_list initializer_list return_statement
    conditional_expression comma_expression"""),
    numbers=Names("number_literal preproc_arg"),
    strings=Names("string_literal char_literal"),
    swaps=_C_OPERATORS
    + """lower_bound upper_bound, front back, push_back push_front, pop_back pop_front,
    begin rbegin, min_element max_element, INT_MAX LLONG_MAX, INT_MIN LLONG_MIN""",
    huge=("1000000000", "1000000000000000000"),
    wrappers=("abs({})",),
    widener="1LL * {}",
    wider={"int": "long long"},
)
CPP = evolve(
    C,
    module="tree_sitter_cpp",
    constant=r"(static\s+)?(constexpr\b|const\b[^\[=]*=)",
    has_constant_globals=False,
)

JAVA = Grammar(
    module="tree_sitter_java",
    switch=Switch(
        choice="BanryeEdit.CHOICE",
        ran="BanryeEdit.ran({})",
        step="BanryeEdit.step({})",
        after=f"""
class BanryeEdit {{
    static final int CHOICE = choice();
    static final java.util.BitSet lines = new java.util.BitSet();
    static int choice() {{
        try (java.io.RandomAccessFile file = new java.io.RandomAccessFile("{CHOICE_FILE}", "r")) {{
            return java.lang.Integer.parseInt(file.readLine());
        }} catch (java.io.IOException error) {{
            throw new java.lang.Error(error);
        }}
    }}
    static boolean ran(int line) {{
        if (!lines.get(line)) java.lang.System.err.println("{RAN} " + line);
        lines.set(line);
        return false;
    }}
    static void step(java.lang.Object value) {{}}
}}
""",
        flags=("-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"),
        cast_types=("byte", "short", "char", "int", "long", "float", "double"),
    ),
    slots={
        "if_statement.condition": Role.EXPRESSION,
        "while_statement.condition": Role.EXPRESSION,
        "do_statement.condition": Role.EXPRESSION,
        "for_statement.condition": Role.EXPRESSION,
        "for_statement.init": Role.STEP,
        "for_statement.update": Role.STEP,
        "variable_declarator.value": Role.EXPRESSION,
    },
    groups=Names("parenthesized_expression array_initializer"),
    declarations=Names("local_variable_declaration field_declaration"),
    functions=Names("method_declaration constructor_declaration lambda_expression"),
    scopes=Names("""block constructor_body class_body for_statement enhanced_for_statement
    method_declaration constructor_declaration lambda_expression"""),
    bindings=Names("""variable_declarator.name formal_parameter.name enhanced_for_statement.name
    inferred_parameters lambda_expression.parameters"""),
    binaries=Names("binary_expression"),
    unaries=Names("unary_expression"),
    assignments=Names("assignment_expression"),
    subscripts=Names("array_access"),
    calls=Names("method_invocation"),
    members=Names("field_access"),
    lists=Names(
        "argument_list dimensions_expr array_initializer return_statement ternary_expression"
    ),
    numbers=Names("decimal_integer_literal hex_integer_literal decimal_floating_point_literal"),
    strings=Names("string_literal character_literal"),
    swaps=_C_OPERATORS
    + """print println, indexOf lastIndexOf, first last, pollFirst pollLast, peekFirst peekLast,
    addFirst addLast, getFirst getLast, floor lower, ceiling higher, floorKey lowerKey,
    ceilingKey higherKey, MAX_VALUE MIN_VALUE, nextInt nextLong, startsWith endsWith contains,
    contains equals, HashMap TreeMap, HashSet TreeSet, next nextLine""",
    huge=("Integer.MAX_VALUE", "Long.MAX_VALUE / 2"),
    wrappers=("Math.abs({})", "Math.max({}, 0)", "(long) ({})"),
    long_suffix="L",
    widener="(long) {}",
    wider={"int": "long", "nextInt": "nextLong", "Integer.parseInt": "Long.parseLong"},
    extremes=("Math.max", "Math.min"),
)

# A function declaration may follow its callers, and so leaves "use strict" at the top.
_NODE_FUNCTIONS = f"""
function banryeEdit() {{
  return (banryeEdit.choice ??= Number(banryeFs().readFileSync("{CHOICE_FILE}", "utf8")));
}}
function banryeRan(line) {{
  if (!banryeRan[line]) banryeFs().writeSync(2, `{RAN} ${{line}}\\n`);
  return !(banryeRan[line] = true);
}}
"""
_NODE_SWITCH = Switch(
    choice="banryeEdit()",
    ran="banryeRan({})",
    after=_NODE_FUNCTIONS + 'function banryeFs() { return require("fs"); }\n',
)
JAVASCRIPT = Grammar(
    module="tree_sitter_javascript",
    switch=_NODE_SWITCH,
    slots={
        "if_statement.condition": Role.EXPRESSION,
        "while_statement.condition": Role.EXPRESSION,
        "do_statement.condition": Role.EXPRESSION,
        "for_statement.condition": Role.EXPRESSION,
        "for_statement.initializer": Role.STEP,
        "for_statement.increment": Role.STEP,
        "for_in_statement.right": Role.EXPRESSION,
        "variable_declarator.value": Role.EXPRESSION,
        "arrow_function.body": Role.EXPRESSION,
    },
    groups=Names("parenthesized_expression"),
    declarations=Names("lexical_declaration variable_declaration statement_block empty_statement"),
    functions=Names("function_declaration function_expression arrow_function method_definition"),
    scopes=Names("function_declaration function_expression arrow_function method_definition"),
    bindings=Names("""variable_declarator.name for_in_statement.left assignment_expression.left
    arrow_function.parameter formal_parameters array_pattern"""),
    binaries=Names("binary_expression"),
    unaries=Names("unary_expression"),
    assignments=Names("assignment_expression augmented_assignment_expression"),
    subscripts=Names("subscript_expression"),
    calls=Names("call_expression"),
    members=Names("member_expression"),
    lists=Names("arguments array return_statement ternary_expression template_substitution"),
    numbers=Names("number"),
    strings=Names("string"),
    swaps=_C_OPERATORS
    + """=== !==, === <=, === >=, !== <, !== >, pop shift, push unshift, some every,
    indexOf lastIndexOf, floor trunc""",
    huge=("Infinity",),
    wrappers=("Math.abs({})", "Math.max({}, 0)", "Math.floor({})", "Number({})"),
    extremes=("Math.max", "Math.min"),
)
_IMPORT = 'import * as banryeFiles from "fs";\nfunction banryeFs() { return banryeFiles; }\n'

# By the ending of the file as it is built: see programs/languages.py.
GRAMMARS = {
    ".py": PYTHON,
    ".c": C,
    ".cpp": CPP,
    ".java": JAVA,
    ".cjs": JAVASCRIPT,
    ".mjs": evolve(JAVASCRIPT, switch=evolve(_NODE_SWITCH, after=_NODE_FUNCTIONS + _IMPORT)),
}


def grammar_of(solver: Solver) -> Grammar | None:
    """None if the solver cannot be edited."""
    language = solver.language if isinstance(solver, Program) else None
    return GRAMMARS.get(PurePath(language.file).suffix) if language else None
