"""The English words by which a statement's sentences, lines and outputs are known."""

from ..formulas.sentences import LITERAL, MARK, NUMBER, VALUE

NUMBERS = {
    word: number
    for number, words in enumerate(
        "zero, one once single, two twice pair, three, four, five, six, seven, eight, nine, ten, "
        "eleven, twelve".split(", ")
    )
    for word in words.split()
}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split()

# Of constraints.
# A mark before this says how many there are, and is no subject.
COUNTED = (
    r"(?: (?!(?:is|are|has|and|or|does|consists?|contains?|denot\w+|means|of|in|the)\b)"
    r"[A-Za-z-]+,?){0,4}? (?:integers|numbers|lines|characters|strings|letters|digits|symbols"
    r"|values|words|pairs|elements|rows|columns|times)\b"
)
# Words that add nothing to the phrases of a constraint.
FILLERS = set(
    """a all also an and are be both by character characters composed consist consisting consists
    contain containing contains each either element elements english every file following for
    formed from given graph has have here holds in input inputs is it its letter letters long made
    numeric numerical of only pair pairs per respectively satisfies satisfy satisfying single such
    test that the their them these they triple triples tuple tuples undirected directed where which
    whose will with within case cases query queries values additionally note one edges always
    there s""".split()
)
# With these, a sentence may promise something about the input.
ALARMS = (
    r"guarantee|assume|ensure|distinct|differ|unique|exactly|at (?:least|most)|no two|never|always"
    r"|sorted|(?:in|de)creasing|ending order|exceed|(?:more|less|greater) than|\bno\b|n't|\bnot\b"
    r"|\bvalid\b|\bcorrect\b|\bonly (?:one|once)|\bmust\b|coincid|permutation|\btree\b|\bconvex"
    r"|random"
)
# A rule on such a result of many values is no rule on each of them.
COMBINED = (
    r"\b(?:xor|bitwise|gcd|lcm|divisor|product|sum|total|average|mean|median|mex"
    r"|m(?:ax|in)(?:imum)?)\b"
)
PROMISE = r"guarantee|(?:can|may) (?:safely )?assume|it is ensured"
# With these, a promise only follows from the constraints.
CONSEQUENCE = (
    r"can be (?:proved|proven|shown)|constraints (?:[a-z ]+ )?guarantee|irreducible"
    r"|under the (?:given )?constraint"
)
# With these, a phrase may not hold, or may hold only at times.
HEDGES = r"\b(?:if|unless|except|otherwise|when|whenever|not|no|n't|or|means?|may|can|might)\b"
# With these, a sentence allows more and promises nothing.
PERMITS = (
    r"\b(?:may|can|might) (?:contain|have|appear|coincide|repeat"
    r"|(?:also )?be (?:the same|equal|similar|multiple|several|empty|disconnected|more than))"
    r"|not necessarily|not guaranteed|%I64d|%lld|Pascal|C\+\+|hacks|subproblem|large input"
    r"|fast (?:input|I/O)|^note that"
)
RESTATES = r"^(?:in other words|that is|i\.e\.|formally|more formally),"
ALL = r"\b(?:all|each|every|both|these|they)\b"
# What a value means, which says nothing of what it may be.
DESCRIPTION = (
    r"(?:[—–]|(?<= )-(?= )|\bwhere\b|,(?= the (?!length of §))"
    r"|\b(?:denot|represent|describ|indicat|defin|mean|show|correspond)(?:ing|es|s)?\b)"
    r"(?! an? (?:non-empty |binary )?string|.*\b(?:consist|distinct|guarantee))"
    r"(?:(?!\(§r|§l|permutation(?! length| size)).)*"
)
# A line that was not understood is about one of these, if it has such a word.
OF_REPEATS = r"distinct|differ|same|twice|once|unique|duplicate|repeat|no two|coincid|permutation"
OF_REPEATS += r"|polygon|convex"
OF_ORDER = r"order|sorted|creas"
OF_CONNECTION = r"connect|reach|path|travel|\btree|get (?:from|to)"
OF_WEIGHTS = r"length|weight|cost|distance|time"

_QUERY = r"(?:quer(?:y|ies)|operations?|events?|requests?)"
_KIND = r"(?:types?|kinds?|formats?|forms?)"
_TYPE = rf"(?:{'|'.join(ORDINALS)}|{NUMBER}|{LITERAL})"
_TYPES = rf"({_TYPE}(?:,? (?:and |or )?{_TYPE})*)(?:-?(?:st|nd|rd|th))?"
VARIANTS = (
    rf"{_QUERY} (?:of|in|with) (?:the )?(?:{_TYPES} {_KIND}|{_KIND} {_TYPES})",
    rf"{_KIND} ?-? ?{_TYPES} {_QUERY}",
    rf"{_TYPES} {_KIND} (?:of )?{_QUERY}",
    rf"{_QUERY} {_TYPES}",
)
SOME_VARIANT = r"(?:(?:it is )?guaranteed,? that )?(?:there (?:is|exists|will be) )?at least one"

_NUMBER = rf"(?:{VALUE}|\b(?:{'|'.join(NUMBERS)}))"
_ITEMS = rf"(?:(?:pairs?|cells?|squares?|indices|index)(?: {MARK})?|{MARK})(?: ?\(§r\d+\))?"
_SUCH_THAT = r"(?:such that|with|satisf\w+|where) (§r\d+)"
SOME_ITEM = rf"there (?:is|exists?) (?:at least one |an? |some )?{_ITEMS} {_SUCH_THAT}"
HOW_MANY_ITEMS = (
    rf"(?:there (?:is|are|exists?) )?(exactly|at most|at least) ({_NUMBER}) {_ITEMS} {_SUCH_THAT}"
)
_IF = (
    r"(?:if|when|for (?:each|every|all|any) [^,]*?such that) "
    r"\(?(?P<condition>§r\d+(?: (?:and|or) §r\d+)*)\)?"
)
CONDITIONS = (
    r"(?P<condition>§r\d+) ?⇒(?P<rest>.*)",
    rf"{_IF},?(?: then)?(?P<rest>.*)",
    rf"(?P<rest>.*?),? \(?{_IF} ?[.,]?$",
)

# Of the input's lines.
_NEXT = r"(?:next|following|subsequent|last|remaining|first|other)"
EACH_LINE = (
    rf"(?:each|every|{VALUE} ?-? ?(?:th|st|nd))(?: such| following| next| subsequent)? line\b"
    r"|each of (?:these|those|the) lines|(?:one |a )?per line|(?:one|a|separate) lines? each"
)
LINES = (
    rf"{_NUMBER}(?: (?:{_NEXT}|more|non-empty|input))* lines\b(?! per| each\W*$)|{_NEXT} lines\b"
)
LINE = (
    rf"\b(?:{'|'.join(ORDINALS)}|{_NEXT}|only|single|final|sole|one)(?: input| non-empty)? line\b"
    r"|^the (?:first|second|third) (?=contains)"
    r"|^each (?=(?:test|case|desc)[a-z ]* (?:begins|starts) with (?!(?:a single|one|the) line))"
)
LENGTH_IS = rf"length (?:of |exactly )?({VALUE})"
OF_WORDS = r"string|word"
TEST_CASES = (
    r"test ?-?cases|each test"
    r"|number of (?:the )?(?:tests|cases|queries|games|sets|data ?sets|scenarios)"
)
TO_THE_END = r"end of (?:the )?(?:file|input)|\bEOF\b"
TERMINATED = r"terminat|ends with|last (?:test )?case is followed|end of (?:the )?input is"

# Of the output.
ERROR = r"\berrors?\b|precision|accura(?:te|cy)|differs? (?:from|by)|tolerance"
ANY_CASE = (
    r"case[- ]insensitive|(?:any|arbitrary|either) (?:letter )?(?:case|register)"
    r"|(?:upper|lower)[- ]?(?:case)? or (?:in )?(?:upper|lower)"
    r"|case (?:of [a-z ]+ )?does ?n.t matter"
)
SEVERAL = (
    r"\b(?:print|output|report|give|return|find)(?:ing)? (?:out )?any\b"
    r"(?!thing| extra| other| lead)"
    r"|\b(?:any|either)(?: one)?(?: of them| of these| such| valid| correct)?[a-z ,]{0,40}"
    r" (?:accepted|considered correct|judged (?:as )?correct|will do|is fine|is allowed)"
    r"|\b(?:print|output)\w* [^.]*\b(?:any|arbitrary) order|order [a-z ]*does ?n.t matter"
    r"|(?:several|multiple|many|more than one)[^.]*\b(?:any(?: one)?(?: of them)?|whichever)\W*$"
    r"|(?:do not|don't|no) (?:have|need) to (?:be )?m(?:in|ax)imi[sz]e"
    r"|need not be (?:the )?m(?:in|ax)"
)
ONE_SUCH = (
    r"\b(?:print|output|find|show|present|give|construct|determine) (?:one|some) "
    r"(?:such|possible|of (?:them|the possible|such)|way|solution|example|valid)"
    r"|\b(?:print|output|find|show|present) one\W*$|\bconstruct (?:one|an?|such)\b"
    r"|\b(?:print|output|find|show) such an?\b|\bcreate an? way\b"
    r"|\bfind an? (?:pair|sequence|string|permutation)\b[^.]* that satisfies\b"
    r"|\bif such an? (?:way|arrangement|assignment|colou?ring) exists, (?:print|output) it\b"
)
ALSO_RIGHT = (
    r"\b(?:also|too|other|another)\b[^.]*\b(?:accepted|considered correct|judged (?:as )?correct)"
    r"|(?:other|another) (?:possible |valid |correct )+(?:answers?|outputs?)"
    r"|also an? (?:valid|correct|possible) (?:answer|output)"
    r"|\bone possible (?:answer|output) is\b"
)
NO_ANSWER = r"\b(?:no|not|n't|impossible|cannot|otherwise|none|unable|infeasible)\b|n't"
