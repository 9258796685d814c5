"""The English in which statements say what an input may be."""

from ...inputs.expressions import apply
from . import phrases as p
from .phrases import A, B, Phrase, Role, X, at_most, below, between, both, equal, graph
from .sentences import LITERAL, MARK, NUMBER, SEQUENCE, VALUE

NUMBERS = {
    word: number
    for number, words in enumerate(
        [
            "zero",
            "one once single",
            "two twice pair",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
        ]
    )
    for word in words.split()
}
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]

V = rf"({VALUE}|{'|'.join(word for word in NUMBERS if word not in ('pair', 'single'))})"
L = rf"({LITERAL}|{NUMBER})(?:'?s)?"
INCLUSIVE = r"(?:,? \(?(?:both )?inclusive(?:ly)?\)?)?"
NUMERAL = r"(?:integer numbers?|integers?|numbers?|values?)"
LETTER = r"(?:(?:English|Latin) )?(?:alphabet )?(?:letters?|alphabets?|characters?)"
ALPHABET = r"(?: (?:of|from) (?:the )?(?:English|Latin) alphabet)?"
SMALL, CAPITAL = r"(?:lower[- ]?case|small)", r"(?:upper[- ]?case|capital|large|big)"
NOT = r"(?:(?:does|do|will|is|are|should|must) ?n[o']t|not|no|never|won't)"
UNIT = r" (?:characters?|letters?|symbols?|digits?)(?: long)?"
AT_MOST = (
    rf"(?:at most|up to|(?:less|smaller) than or equal to|{NOT} (?:be )?"
    r"(?:exceed(?:s|ing)?|(?:more|greater|larger|bigger|longer) th[ae][nt]))"
)
AT_LEAST = rf"(?:at least|greater than or equal to|{NOT} (?:be )?(?:less|smaller|fewer) than)"
RANGE = (
    rf"(?:between|(?:in (?:the )?range )?from|in the range) {V} (?:and|to|through) {V}{INCLUSIVE}"
)
OCCURS = r"(?:appears?|occurs?|exists?)"
SYMBOL = r"(?: (?:occurrences? of|characters?|letters?|symbols?|cells?))?"
PAIRS = rf"(?:pairs?|cells?|squares?|indices|index)(?: {MARK})?"
TESTS = r"(?:the )?(?:given )?(?:test[- ]?cases?|tests?|cases|queries|sets of input data|inputs?)"
FIRST_N = rf"(?:(?:the )?(?:{NUMERAL} )?(?:from )?{V} (?:to|through) {V}{INCLUSIVE})"
ANY_TWO = r"(?:any|every|each) (?:two|pair of) \w+"

# A mark before this says how many there are, and is no subject.
COUNTED = (
    r"(?: (?!(?:is|are|has|and|or|does|consists?|contains?|denot\w+|means|of|in|the)\b)[a-z-]+,?){0,4}? "
    r"(?:integers|numbers|lines|characters|strings|letters|digits|symbols|values|words|pairs|elements|rows|columns|times)\b"
)

# The phrase that starts first is taken, and of those the longest.
PHRASES = (
    Phrase(Role.BOUND, RANGE, between(A, X, B)),
    Phrase(Role.BOUND, rf"{AT_MOST} {V}", at_most(X, A)),
    Phrase(Role.BOUND, rf"{AT_LEAST} {V}", at_most(A, X)),
    Phrase(Role.BOUND, rf"{V} or (?:less|smaller|fewer)", at_most(X, A)),
    Phrase(Role.BOUND, rf"{V} or (?:more|greater)", at_most(A, X)),
    Phrase(Role.BOUND, rf"(?:strictly )?(?:less|smaller) than {V}", below(X, A)),
    Phrase(Role.BOUND, rf"(?:strictly )?(?:greater|larger|more) than {V}", below(A, X)),
    Phrase(Role.BOUND, rf"(?:equals|is equal) (?:to )?{V}(?= ?\.?$)", equal(X, A)),
    Phrase(Role.BOUND, rf"is (?:exactly )?{V}(?= ?\.?$)", equal(X, A)),
    Phrase(Role.BOUND, r"(?:an? )?even(?! if| though| number of)", p.remainder(2, 0)),
    Phrase(Role.BOUND, r"(?:an? )?odd(?! number of)", p.remainder(2, 1)),
    Phrase(Role.BOUND, rf"(?:multiples? of|divisible by) {V}", p.remainder(A, 0)),
    Phrase(Role.BOUND, rf"(?:is|are) not (?:equal to )?({NUMBER}|{LITERAL})", apply("!=", X, A)),
    Phrase(Role.BOUND, r"non-?zero", apply("!=", X, 0)),
    Phrase(Role.BOUND, r"(?<=is )positive|(?<=are )positive", p.POSITIVE),
    Phrase(Role.QUALITY, rf"{AT_MOST} {V} in absolute value", at_most(p.ABSOLUTE, A)),
    Phrase(
        Role.QUALITY, rf"{AT_MOST} {V} by (?:its |their )?absolute value", at_most(p.ABSOLUTE, A)
    ),
    Phrase(Role.QUALITY, rf"{RANGE}(?={UNIT}| {SMALL}| {CAPITAL})", between(A, p.LENGTH, B)),
    Phrase(Role.QUALITY, rf"{AT_MOST} {V}(?={UNIT}| {SMALL}| {CAPITAL})", at_most(p.LENGTH, A)),
    Phrase(Role.QUALITY, rf"{AT_LEAST} {V}(?={UNIT}| {SMALL}| {CAPITAL})", at_most(A, p.LENGTH)),
    Phrase(
        Role.QUALITY,
        rf"(?<=of |as |th )(?:exactly )?{V}(?= (?:characters|{SMALL}|{CAPITAL}|digits))",
        equal(p.LENGTH, A),
    ),
    Phrase(
        Role.QUALITY,
        rf"lengths? (?:of |is )?(?:exactly )?{V}(?! (?:is|are|and §|over|does))",
        equal(p.LENGTH, A),
    ),
    Phrase(Role.QUALITY, rf"length-{V}", equal(p.LENGTH, A)),
    Phrase(Role.QUALITY, rf"{V}-(?:character|letter)", equal(p.LENGTH, A)),
    Phrase(
        Role.QUALITY,
        rf"{AT_LEAST} {V} and {AT_MOST} {V}(?={UNIT}| {SMALL}| {CAPITAL})",
        between(A, p.LENGTH, B),
    ),
    Phrase(Role.QUALITY, r"(?:an )?odd[- ]length", equal(apply("%", p.LENGTH, 2), 1)),
    Phrase(Role.QUALITY, r"(?:an )?even[- ]length", equal(apply("%", p.LENGTH, 2), 0)),
    Phrase(Role.QUALITY, r"non-?empty|not empty", at_most(1, p.LENGTH)),
    Phrase(Role.QUALITY, r"prime(?: numbers?)?s?", p.PRIME),
    Phrase(
        Role.QUALITY, r"strictly (?:increasing|ascending)(?: order)?", both(p.RISING, p.DISTINCT)
    ),
    Phrase(
        Role.QUALITY, r"(?:sorted |given )?in (?:the )?(?:increasing|ascending) order", p.RISING
    ),
    Phrase(Role.QUALITY, r"(?:sorted )?(?:in )?(?:the )?non-?decreasing(?: order)?", p.RISING),
    Phrase(Role.QUALITY, r"(?:sorted )?(?:in )?(?:the )?non-?increasing(?: order)?", p.FALLING),
    Phrase(
        Role.QUALITY,
        rf"(?:with |has |have )?(?:{AT_MOST}|exactly) {V} (?:digits? after the decimal(?: point)?|decimal places?)",
        p.DECIMALS,
    ),
    Phrase(
        Role.QUALITY,
        rf"(?:contains?|has|containing) (?:exactly )?{V}{SYMBOL} {L}",
        equal(p.count(B), A),
    ),
    Phrase(Role.QUALITY, rf"exactly {V}{SYMBOL} {L}", equal(p.count(B), A)),
    Phrase(Role.QUALITY, rf"(?<=, |d ){V} ({LITERAL})(?:'?s)?", equal(p.count(B), A)),
    Phrase(Role.QUALITY, rf"{AT_LEAST} {V}{SYMBOL} {L}", at_most(A, p.count(B))),
    Phrase(Role.QUALITY, rf"{AT_MOST} {V}{SYMBOL} {L}", at_most(p.count(B), A)),
    Phrase(Role.QUALITY, rf"an even number of {L}", equal(apply("%", p.count(A), 2), 0)),
    Phrase(
        Role.QUALITY,
        rf"({LITERAL}(?:,? (?:and )?{LITERAL})*) (?:each )?{OCCURS} exactly {V}(?: times)?",
        equal(p.count(A), B),
    ),
    Phrase(
        Role.QUALITY,
        rf"({LITERAL}(?:,? (?:and )?{LITERAL})*) (?:each )?{OCCURS} at least {V}(?: times)?",
        at_most(B, p.count(A)),
    ),
    Phrase(
        Role.QUALITY,
        rf"contains? (?:all|each|both) of ({LITERAL}(?:,? (?:and )?{LITERAL})*)(?: at least once)?",
        at_most(1, p.count(A)),
    ),
    Phrase(Role.NOUN, rf"(?:positive {NUMERAL}|natural numbers?)", p.POSITIVE),
    Phrase(Role.NOUN, rf"non-?negative {NUMERAL}", p.NOT_NEGATIVE),
    Phrase(Role.NOUN, r"(?:real|decimal|floating[- ]point) (?:numbers?|values?)", p.REAL),
    Phrase(Role.NOUN, rf"(?:space[- ]separated )?{NUMERAL}|sequences?|arrays?"),
    Phrase(Role.NOUN, r"strings?", p.WORD),
    Phrase(Role.NOUN, rf"permutations? of {FIRST_N}", p.permutation(A, B)),
    Phrase(
        Role.NOUN, rf"permutations? of (?:the )?(?:{NUMERAL} )?({SEQUENCE})", p.permutation(A, B)
    ),
    Phrase(
        Role.NOUN,
        rf"contains (?:each of )?({SEQUENCE}) exactly once(?: each)?",
        p.permutation(A, B),
    ),
    Phrase(
        Role.NOUN,
        rf"permutations?(?: of (?:length|size) {VALUE})?(?! of {LITERAL}| length| size)",
        p.permutation(1, p.SIZE),
    ),
    Phrase(
        Role.JOINT,
        r"(?:(?:all|pairwise|mutually) )*(?:distinct|different|unique)(?: from each other)?",
        p.DISTINCT,
    ),
    Phrase(Role.MEASURE, r"lengths?(?: of)?", p.LENGTH),
    Phrase(Role.MEASURE, r"absolute values?(?: of)?", p.ABSOLUTE),
    Phrase(Role.MEASURE, r"(?:total )?sums?(?: of)?|total", p.TOTAL),
    Phrase(
        Role.MEASURE,
        rf"(?:over|across|for|in|among|from) ?(?:all (?:of )?(?:{VALUE} )?|(?=the test|test)){TESTS}",
        p.OVERALL,
    ),
    Phrase(Role.SYMBOLS, rf"{SMALL} {LETTER}{ALPHABET}|{LETTER} in lower ?case", p.LOWER),
    Phrase(Role.SYMBOLS, rf"(?:English|Latin) {SMALL} letters?", p.LOWER),
    Phrase(
        Role.SYMBOLS, rf"{CAPITAL} {LETTER}{ALPHABET}|(?:English|Latin) {CAPITAL} letters?", p.UPPER
    ),
    Phrase(
        Role.SYMBOLS,
        rf"(?:{SMALL}|{CAPITAL}) (?:and|or|and/or) (?:{SMALL}|{CAPITAL}) {LETTER}{ALPHABET}"
        r"|(?:English|Latin) letters?",
        p.LOWER + p.UPPER,
    ),
    Phrase(Role.SYMBOLS, r"(?:decimal )?digits?(?! (?:from|between|after|in|of))", p.DIGITS),
    Phrase(
        Role.SYMBOLS,
        rf"binary(?= string)|zeroe?s and ones|{NUMBER}-(?=sequence|string)",
        ("0", "1"),
    ),
    Phrase(
        Role.SYMBOLS,
        r"spaces(?! between)(?<!by spaces)(?<!single spaces)(?<!without spaces)(?<!with spaces)",
        (" ",),
    ),
    Phrase(
        Role.SYMBOLS,
        rf"(?:(?:{SMALL} |{CAPITAL} )?(?:{LETTER}|digits?),? \(?)?(?:from |between )?({LITERAL}) "
        rf"?(?:to|through|-) ?({LITERAL}){INCLUSIVE}",
        p.SPAN,
    ),
    Phrase(
        Role.SYMBOLS,
        rf"(?:(?:{SMALL} |{CAPITAL} )?(?:{LETTER}|digits?),? )?between ({LITERAL}) and ({LITERAL}){INCLUSIVE}",
        p.SPAN,
    ),
    Phrase(
        Role.SYMBOLS,
        rf"digits? (?:from|between) ({NUMBER}) (?:to|through|and) ({NUMBER}){INCLUSIVE}",
        p.SPAN,
    ),
    Phrase(Role.SYMBOLS, rf"({LITERAL})(?:, {LITERAL})*,? ?…,? ?(?:or |and )?({LITERAL})", p.SPAN),
    Phrase(Role.SYMBOLS, rf"((?:{NUMBER},? )+or {NUMBER}|(?<=of )(?:{NUMBER},? )+and {NUMBER})", A),
    Phrase(Role.SYMBOLS, rf"({LITERAL})(?:'?s)?(?: or(?= {LITERAL}))?", A),
    Phrase(
        Role.SYMBOLS, r"or(?= §l)|(?<=letters )or|(?<=letter )or|(?<=digits )or|(?<=digit )or", ()
    ),
    Phrase(
        Role.WHOLE,
        r"(?:forms?|is|represents?|make up|defines?|describes?) an? (?:valid |rooted |undirected )*tree",
        graph("tree"),
    ),
    Phrase(Role.WHOLE, r"simple", graph("simple")),
    Phrase(Role.WHOLE, r"(?<!strongly )connected(?! (?:by|to|with|component))", graph("connected")),
    Phrase(
        Role.WHOLE,
        r"acyclic|(?:no|not (?:contain|have)(?: any)?) (?:directed )?cycles",
        graph("acyclic"),
    ),
    Phrase(
        Role.WHOLE,
        r"(?:no|neither|without|(?:does|do) ?n[o']t (?:contain|have)(?: any)?) "
        r"(?:(?:self[- ]?)?loops?|(?:multi[- ]?|multiple |parallel |duplicate )edges?),? (?:and|or|nor)(?: no)? "
        r"(?:(?:self[- ]?)?loops?|(?:multi[- ]?|multiple |parallel |duplicate )edges?)",
        graph("simple"),
    ),
    Phrase(
        Role.WHOLE,
        rf"(?:it is possible to|one can|you can|we can) (?:travel|get|go|reach|move) (?:between {ANY_TWO}"
        r"|(?:from )?(?:any|every|each) \w+ (?:to|from) (?:any|every|each)(?: other)?(?: \w+)?)"
        r"(?: (?:by|using|via|along|through|moving) [a-z ]+)?",
        graph("connected"),
    ),
    Phrase(
        Role.WHOLE,
        r"(?:any|each|every) \w+ (?:is reachable|can be reached) from (?:any|each|every)(?: other)?(?: \w+)?(?: (?:by|using|via) [a-z ]+)?"
        rf"|there (?:is|exists) a (?:path|way|route) between {ANY_TWO}",
        graph("connected"),
    ),
    Phrase(
        Role.WHOLE,
        rf"(?:there is )?{AT_MOST} one \w+ between {ANY_TWO}|{ANY_TWO} (?:is|are) connected (?:by|with) {AT_MOST} one \w+",
        graph("simple"),
    ),
    Phrase(
        Role.IDLE,
        rf"{VALUE}(?:-| )?(?:th|st|nd|rd)|(?:the )?graph {VALUE}|{MARK}-(?:indexed|based)",
    ),
    Phrase(Role.IDLE, rf"with {VALUE} vertices(?: and {VALUE} edges)?"),
    Phrase(
        Role.IDLE,
        rf"(?:,? ?(?:except|but|other than)(?: for)? {MARK}(?:,? (?:and )?{MARK})*)(?=,? are integers|\.?$)",
    ),
    Phrase(
        Role.IDLE, r"\(?(?:where |here,? )?§t\d+ (?:is|denotes|represents) the length of [^.)]*\)?"
    ),
    Phrase(
        Role.IDLE,
        r"(?<!total )(?:number|amount|count|(?:length|size)(?= of (?:the |a )?(?:\w+ )?permutation)) of (?:(?!and |or )[a-z'-]+(?: |(?=\W)))+",
    ),
    Phrase(
        Role.IDLE,
        rf"exactly(?= (?:one \w+|{V}{COUNTED}))|not? (?:contain |have )?(?:any )?(?:extra |unnecessary )?leading zero(?:e?s)?",
    ),
    Phrase(Role.IDLE, r"(?:two|three|four) kinds of|one of|in total|(?:it is|it's) guaranteed,?"),
    Phrase(
        Role.IDLE,
        r"(?:separated|divided) (?:by|with) (?:a |one |exactly one )?(?:single )?spaces?|without (?:the )?(?:spaces|quotes)",
    ),
)

# Words that add nothing to the phrases of a constraint.
FILLERS = set(
    [
        "a",
        "all",
        "also",
        "an",
        "and",
        "are",
        "be",
        "both",
        "by",
        "character",
        "characters",
        "composed",
        "consist",
        "consisting",
        "consists",
        "contain",
        "containing",
        "contains",
        "each",
        "either",
        "element",
        "elements",
        "english",
        "every",
        "file",
        "following",
        "for",
        "formed",
        "from",
        "given",
        "graph",
        "has",
        "have",
        "here",
        "holds",
        "in",
        "input",
        "inputs",
        "is",
        "it",
        "its",
        "letter",
        "letters",
        "long",
        "made",
        "numeric",
        "numerical",
        "of",
        "only",
        "pair",
        "pairs",
        "per",
        "respectively",
        "satisfies",
        "satisfy",
        "satisfying",
        "single",
        "such",
        "test",
        "that",
        "the",
        "their",
        "them",
        "these",
        "they",
        "triple",
        "triples",
        "tuple",
        "tuples",
        "undirected",
        "directed",
        "where",
        "which",
        "whose",
        "will",
        "with",
        "within",
        "case",
        "cases",
        "query",
        "queries",
        "values",
        "additionally",
        "note",
        "one",
        "edges",
        "always",
        "there",
        "s",
    ]
)
# Words with which a sentence may promise something about the input.
ALARMS = (
    r"guarantee|assume|ensure|distinct|differ|unique|exactly|at (?:least|most)|no two|never|always"
    r"|sorted|(?:in|de)creasing|ending order|exceed|(?:more|less|greater) than|\bno\b|n't|\bnot\b"
    r"|\bvalid\b|\bcorrect\b|\bonly (?:one|once)|\bmust\b|coincid|permutation|\btree\b|\bconvex|random"
)
PROMISE = r"(?<!constraints )(?<!this problem )guarantee|(?:can|may) (?:safely )?assume|it is ensured|uniquely determined"
# With these, a phrase may not hold, or may hold only at times.
HEDGES = r"\b(?:if|unless|except|otherwise|when|whenever|not|no|n't|or|means?|may|can|might)\b"
# With these, a sentence allows more and promises nothing.
PERMITS = r"not necessarily|\b(?:may|can|might) (?:(?:also )?be (?:the same|equal|multiple|several|empty|disconnected|more than)|contain|have|appear|coincide|repeat)|%I64d|%lld|not guaranteed|Pascal|C\+\+|hacks|subproblem|large input|fast (?:input|I/O)|^note that"
RESTATES = r"^(?:in other words|that is|i\.e\.|formally|more formally),"
ALL = r"\b(?:all|each|every|both|these|they)\b"
# What a value means, which says nothing of what it may be.
DESCRIPTION = (
    r"(?:[—–]|(?<= )-(?= )|\b(?:denot|represent|describ|indicat|defin|mean|show|correspond)(?:ing|es|s)?\b|\bwhere\b|,(?= the ))"
    r"(?! an? (?:non-empty |binary )?string|.*\b(?:consist|distinct|guarantee))(?:(?!\(§r|§l|permutation(?! length| size)).)*"
)

QUERY = r"(?:quer(?:y|ies)|operations?|events?|requests?)"
KIND = r"(?:types?|kinds?|formats?|forms?)"
TYPES = rf"((?:{'|'.join(ORDINALS)}|{NUMBER}|{LITERAL})(?:,? (?:and |or )?(?:{'|'.join(ORDINALS)}|{NUMBER}|{LITERAL}))*)(?:-?(?:st|nd|rd|th))?"
VARIANTS = (
    rf"{QUERY} (?:of|in|with) (?:the )?(?:{TYPES} {KIND}|{KIND} {TYPES})",
    rf"{KIND} ?-? ?{TYPES} {QUERY}",
    rf"{TYPES} {KIND} (?:of )?{QUERY}",
    rf"{QUERY} {TYPES}",
)
SOME_VARIANT = r"(?:there (?:is|exists|will be) )?at least one"
SOME_ITEM = rf"there (?:is|exists?) (?:at least one |an? |some )?(?:{PAIRS}|§n\d+)(?: ?\(§r\d+\))? (?:such that|with|satisfying) (§r\d+)"
HOW_MANY_ITEMS = rf"(?:there (?:is|are|exists?) )?(exactly|at most|at least) {V} (?:{PAIRS}|{MARK})(?: ?\(§r\d+\))? (?:such that|with|satisf\w+|where) (§r\d+)"
CONDITIONS = (
    r"^(?P<condition>§r\d+) ?⇒(?P<rest>.*)",
    r"^(?:if|when|for (?:each|every|all|any) [^,]*?such that) (?P<condition>§r\d+(?: (?:and|or) §r\d+)*),?(?: then)?(?P<rest>.*)",
    r"(?P<rest>.*?),? \(?(?:if|when|for (?:each|every|all|any) [^,]*?such that) (?P<condition>§r\d+(?: (?:and|or) §r\d+)*)\)? ?[.,]?$",
)

_NEXT = r"(?:next|following|subsequent|last|remaining|first|other)"
EACH_LINE = (
    rf"(?:each|every|{VALUE} ?-? ?(?:th|st|nd))(?: such| following| next| subsequent)? line\b"
    r"|each of (?:these|those|the) lines|(?:one |a )?per line|(?:one|a|separate) lines? each"
)
LINES = (
    rf"(?:{VALUE}|\b(?:{'|'.join(NUMBERS)}))(?: (?:{_NEXT}|more|non-empty|input))* lines\b(?! per| each\W*$)"
    rf"|{_NEXT} lines\b"
)
LINE = (
    rf"\b(?:{'|'.join(ORDINALS)}|{_NEXT}|only|single|final|sole|one)(?: input| non-empty)? line\b"
    r"|^the (?:first|second|third) (?=contains)"
)
TEST_CASES = r"test ?-?cases|number of (?:the )?(?:tests|cases|queries|games|sets|data ?sets|scenarios)|each test"
TO_THE_END = r"end of (?:the )?(?:file|input)|\bEOF\b"

# Of the output.
ERROR = r"\berrors?\b|precision|accura(?:te|cy)|differs? (?:from|by)|tolerance"
ANY_CASE = (
    r"case[- ]insensitive|(?:any|arbitrary|either) (?:letter )?(?:case|register)"
    r"|(?:upper|lower)[- ]?(?:case)? or (?:in )?(?:upper|lower)|case (?:of [a-z ]+ )?does ?n.t matter"
)
SEVERAL = (
    r"\b(?:print|output|report|give|return|find)(?:ing)? (?:out )?any\b(?!thing| extra| other| lead)"
    r"|\b(?:any|either)(?: one)?(?: of them| of these| such| valid| correct)?[a-z ,]{0,40}"
    r" (?:accepted|considered correct|judged (?:as )?correct|will do|is fine|is allowed)"
    r"|\b(?:print|output)\w* [^.]*\b(?:any|arbitrary) order|order [a-z ]*does ?n.t matter"
    r"|(?:several|multiple|many|more than one)[^.]*\b(?:any(?: one)?(?: of them)?|whichever)\W*$"
    r"|(?:do not|don't|no) (?:have|need) to (?:be )?m(?:in|ax)imi[sz]e|need not be (?:the )?m(?:in|ax)"
)
ONE_SUCH = (
    r"\b(?:print|output|find|show|present|give|construct|determine) (?:one|some) "
    r"(?:such|possible|of (?:them|the possible|such)|way|solution|example|valid)"
    r"|\b(?:print|output|find|show|present) one\W*$|\bconstruct (?:one|an?|such)\b"
    r"|\b(?:print|output|find|show) such an?\b"
)
ALSO_RIGHT = (
    r"\b(?:also|too|other|another)\b[^.]*\b(?:accepted|considered correct|judged (?:as )?correct)"
    r"|(?:other|another) (?:possible |valid |correct )+(?:answers?|outputs?)"
    r"|also an? (?:valid|correct|possible) (?:answer|output)"
)
NO_ANSWER = r"\b(?:no|not|n't|impossible|cannot|otherwise|none|unable|infeasible)\b|n't"
