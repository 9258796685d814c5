"""The English phrases that say what a value may be, each with its meaning."""

from ....inputs.expressions import apply
from ..formulas.sentences import LITERAL, MARK, NUMBER, SEQUENCE, VALUE
from . import phrases as p
from .english import COUNTED, NUMBERS
from .phrases import A, B, Role, X, at_most, below, between, both, equal, graph

V = rf"({VALUE}|{'|'.join(word for word in NUMBERS if word not in ('pair', 'single'))})"
L = rf"({LITERAL}|{NUMBER})(?:'?s)?"
LITERALS = rf"({LITERAL}(?:,? (?:and )?{LITERAL})*)"
INCLUSIVE = r"(?:,? \(?(?:both )?inclusive(?:ly)?\)?)?"
NUMERAL = r"(?:integer numbers?|integers?|numbers?|values?)"
LETTER = r"(?:(?:English|Latin) )?(?:alphabet )?(?:letters?|alphabets?|characters?)"
ALPHABET = r"(?: (?:of|from) (?:the )?(?:English|Latin) alphabet)?"
SMALL, CAPITAL = r"(?:lower[- ]?case|small)", r"(?:upper[- ]?case|capital|large|big)"
SOME_LETTERS = rf"(?:(?:{SMALL} |{CAPITAL} )?(?:{LETTER}|digits?),? \(?)?"
NOT = r"(?:(?:does|do|will|is|are|should|must) ?n[o']t|not|no|never|won't)"
OF_LETTERS = rf"(?= (?:characters?|letters?|symbols?|digits?|{SMALL}|{CAPITAL}|Latin|English))"
AT_MOST = (
    rf"(?:at most|up to|(?:less|smaller) than or equal to|{NOT} (?:be )?"
    r"(?:exceed(?:s|ing)?|(?:more|greater|larger|bigger|longer) th[ae][nt]))"
)
AT_LEAST = rf"(?:at least|greater than or equal to|{NOT} (?:be )?(?:less|smaller|fewer) than)"
NO_COUNT = r"(?<!there are )(?<!there is )(?<!there will be )"  # That would bound no value.
NO_THINGS = r"(?! [a-z]{2,}s\b)"  # Nor would "two or more lamps".
AFTER_A_NAME = r"(?:(?<=§n\d )|(?<=§n\d\d )|(?<=§n\d\d\d ))"
RANGE = (
    rf"(?:between|(?:in (?:the )?range )?from|in the range) {V} (?:and|to|through) {V}{INCLUSIVE}"
)
OCCURS = r"(?:appears?|occurs?|exists?)"
SYMBOL = r"(?: (?:occurrences? of|characters?|letters?|symbols?|cells?))?"
TESTS = r"(?:the )?(?:given )?(?:test[- ]?cases?|tests?|cases|queries|sets of input data|inputs?)"
ANY_TWO = r"(?:any|every|each) (?:two|pair of) \w+"
ANY_ONE, ANY_OTHER = r"(?:any|every|each) \w+", r"(?:any|every|each)(?: other)?(?: \w+)?"
SOMEHOW = r"(?: (?:by|using|via|along|through|moving) [a-z ]+)?"
WITHOUT = r"(?:no|neither|without|(?:does|do) ?n[o']t (?:contain|have)(?: any)?)"
ODD_EDGES = (
    r"(?:(?:self[- ]?)?loops?|(?:multi[- ]?|multiple |parallel |duplicate |repeated )edges?)"
)
DECIMALS = r"(?:digits? after the decimal(?: point)?|decimal places?)"

BOUNDS = {
    RANGE: between(A, X, B),
    rf"(?:in|from|within) (?:the )?(?:interval|range|segment) ({SEQUENCE})": between(A, X, B),
    rf"{NO_COUNT}{AT_MOST} {V}": at_most(X, A),
    rf"{NO_COUNT}{AT_LEAST} {V}": at_most(A, X),
    rf"{V} or (?:less|smaller|fewer){NO_THINGS}": at_most(X, A),
    rf"{V} or (?:more|greater){NO_THINGS}": at_most(A, X),
    rf"(?:strictly )?(?:less|smaller) than {V}": below(X, A),
    rf"(?:strictly )?(?:greater|larger|more) than {V}": below(A, X),
    rf"(?:(?:equals|is equal) (?:to )?|is (?:exactly |(?!§n))){V}(?= ?\.?$)": equal(X, A),
    rf"{AFTER_A_NAME}is (?:equal to |exactly )?{V}(?=,? and [a-z]| ?\.?$)": equal(X, A),
    r"(?:an? )?even(?! if| though| number of)": p.remainder(2, 0),
    r"(?:an? )?odd(?! number of)": p.remainder(2, 1),
    rf"(?:multiples? of|divisible by) {V}": p.remainder(A, 0),
    rf"(?:is|are) not (?:equal to )?({NUMBER}|{LITERAL})": apply("!=", X, A),
    r"non-?zero": apply("!=", X, 0),
    r"(?<=is )positive|(?<=are )positive": p.POSITIVE,
}
QUALITIES = {
    rf"{AT_MOST} {V} (?:in|by) (?:its |their )?absolute value": at_most(p.ABSOLUTE, A),
    RANGE + OF_LETTERS: between(A, p.LENGTH, B),
    rf"{AT_MOST} {V}{OF_LETTERS}": at_most(p.LENGTH, A),
    rf"{AT_LEAST} {V}{OF_LETTERS}": at_most(A, p.LENGTH),
    rf"{AT_LEAST} {V} and {AT_MOST} {V}{OF_LETTERS}": between(A, p.LENGTH, B),
    rf"(?<=of |as |th )(?:exactly )?{V}(?= (?:characters|{SMALL}|{CAPITAL}|digits))": p.OF_LENGTH,
    rf"lengths? (?:of |is )?(?:exactly )?{V}(?! (?:is|are|and §|over|does))": p.OF_LENGTH,
    rf"length-{V}|{V}-(?:character|letter|digit)": p.OF_LENGTH,
    r"(?:an )?odd[- ]length": equal(apply("%", p.LENGTH, 2), 1),
    r"(?:an )?even[- ]length": equal(apply("%", p.LENGTH, 2), 0),
    r"non-?empty|not empty": at_most(1, p.LENGTH),
    r"prime(?: numbers?)?s?": p.PRIME,
    r"(?:sorted )?(?:in )?(?:an? )?strictly (?:increas(?:ing|es?)|ascending)(?: order)?": both(
        p.RISING, p.DISTINCT
    ),
    r"(?:sorted |given )?in (?:the )?(?:increasing|ascending) order(?! of)": p.RISING,
    r"(?:sorted )?(?:in )?(?:the )?non-?decreasing(?: order)?": p.RISING,
    r"(?:sorted )?(?:in )?(?:the )?non-?increasing(?: order)?": p.FALLING,
    rf"(?:with |has |have )?(?:{AT_MOST}|exactly) {V} {DECIMALS}": p.DECIMALS,
    rf"(?:(?:contains?|has|containing) (?:exactly )?|exactly ){V}{SYMBOL} {L}": p.occurs(B, A),
    rf"(?<=, |d |f ){V} ({LITERAL})(?:'?s)?": p.occurs(B, A),
    rf"{AT_LEAST} {V}{SYMBOL} {L}": at_most(A, p.count(B)),
    rf"{AT_MOST} {V}{SYMBOL} {L}": at_most(p.count(B), A),
    rf"an even number of {L}": equal(apply("%", p.count(A), 2), 0),
    rf"{LITERALS} (?:each )?{OCCURS} exactly {V}(?: times)?": p.occurs(A, B),
    rf"{LITERALS} (?:each )?{OCCURS} at least {V}(?: times)?": at_most(B, p.count(A)),
    rf"contains? (?:all|each|both) of {LITERALS}(?: at least once)?": at_most(1, p.count(A)),
    rf"(?:permutation|rearrangement) of ({LITERAL})": apply("anagram", X, A),
    rf"{RANGE},? or ({NUMBER})": apply("or", between(A, X, B), equal(X, p.C)),
}
NOUNS = {
    rf"positive {NUMERAL}|natural numbers?": p.POSITIVE,
    rf"non-?negative {NUMERAL}": p.NOT_NEGATIVE,
    r"(?:real|decimal|floating[- ]point) (?:numbers?|values?)": p.REAL,
    rf"(?:space[- ]separated )?{NUMERAL}|sequences?|arrays?": None,
    r"strings?": p.WORD,
    rf"permutations? of (?:the )?(?:{NUMERAL} )?(?:from )?{V} (?:to|through) {V}{INCLUSIVE}": (
        p.permutation(A, B)
    ),
    rf"permutations? of (?:the )?(?:{NUMERAL} )?({SEQUENCE})": p.permutation(A, B),
    rf"contains (?:each of )?({SEQUENCE}) exactly once(?: each)?": p.permutation(A, B),
    rf"permutations?(?: of (?:length|size) {VALUE})?(?! of {LITERAL}| length| size)": (
        p.permutation(1, p.SIZE)
    ),
}
JOINTS = {
    r"(?:(?:all|pairwise|mutually) )*(?:distinct|different|unique)(?: from each other)?": (
        p.DISTINCT
    ),
    r"no (?:two|pair of) (?:[a-z]+ ){1,4}(?:coincides?|equal|the same(?: [a-z]+)?)(?= ?\.?$)": (
        p.DISTINCT
    ),
    r"no (?:duplicates?|repeated)(?: elements| values| points?)?(?! edge| road)": p.DISTINCT,
    r"(?:have|are of|has) (?:the same|equal) lengths?|(?:same|equal) length": p.EQUALLY_LONG,
    r"(?:it is not the case that|not) all(?: of)?(?=.* are (?:the same|equal))": p.VARIED,
}
MEASURES = {
    r"lengths?(?: of)?": p.LENGTH,
    r"absolute values?(?: of)?": p.ABSOLUTE,
    r"(?:total )?sums?(?: of)?|total": p.TOTAL,
    rf"(?:over|across|for|in|among|from) ?(?:all (?:of )?(?:{VALUE} )?|(?=the test|test)){TESTS}": (
        p.OVERALL
    ),
}
SYMBOLS = {
    rf"{SMALL} {LETTER}{ALPHABET}|{LETTER} in lower ?case": p.LOWER,
    rf"(?:English|Latin) {SMALL} letters?": p.LOWER,
    rf"{CAPITAL} {LETTER}{ALPHABET}|(?:English|Latin) {CAPITAL} letters?": p.UPPER,
    rf"(?:{SMALL}|{CAPITAL}) (?:and|or|and/or) (?:{SMALL}|{CAPITAL}) {LETTER}{ALPHABET}": p.LETTERS,
    r"(?:English|Latin) letters?": p.LETTERS,
    r"printable ASCII characters?": p.PRINTABLE,
    r"(?:decimal )?digits?(?! (?:from|between|after|in|of))": p.DIGITS,
    rf"binary(?= string)|zeroe?s and ones|{NUMBER}-(?:sequence|string)s?": ("0", "1"),
    r"spaces(?! between)(?<!by spaces)(?<!single spaces)(?<!out spaces)(?<!with spaces)": (" ",),
    rf"{SOME_LETTERS}(?:from )?({LITERAL}) ?(?:to|through|-) ?({LITERAL}){INCLUSIVE}": p.SPAN,
    rf"{SOME_LETTERS}between ({LITERAL}) (?:and|to) ({LITERAL}){INCLUSIVE}": p.SPAN,
    rf"digits? (?:from|between) ({NUMBER}) (?:to|through|and) ({NUMBER}){INCLUSIVE}": p.SPAN,
    rf"({LITERAL})(?:, {LITERAL})*,? ?…,? ?(?:or |and )?({LITERAL})": p.SPAN,
    rf"((?:{NUMBER},? )+or {NUMBER}|(?<=of )(?:{NUMBER},? )+and {NUMBER})": A,
    rf"({LITERAL})(?:'?s)?(?: or(?= {LITERAL}))?": A,
    r"or(?= §l)|(?<=letters )or|(?<=letter )or|(?<=digits )or|(?<=digit )or": (),
}
WHOLES = {
    r"(?:forms?|is|represents?|make up|defines?|describes?) an? (?:[a-z]+ ){0,2}tree": p.TREE,
    rf"simple|{WITHOUT} {ODD_EDGES},? (?:and|or|nor)(?: no)? {ODD_EDGES}": p.SIMPLE,
    r"(?:there are )?no (?:repeated|duplicate) (?:edges|roads|connections)": p.SIMPLE,
    rf"(?:there is )?{AT_MOST} one \w+ between {ANY_TWO}": p.SIMPLE,
    rf"{ANY_TWO} (?:is|are) connected (?:by|with) {AT_MOST} one \w+": p.SIMPLE,
    rf"(?:each|every) (?:pair|edge|road)[a-z ]* {AT_MOST} once": p.SIMPLE,
    r"acyclic|(?:no|not (?:contain|have)(?: any)?) (?:directed )?cycles": graph("acyclic"),
    r"(?<!strongly )connected(?! (?:by|to|with|component))": p.CONNECTED,
    r"(?:it is possible to|(?:one|you|we) can) (?:travel|get|go|reach|move) "
    rf"(?:between {ANY_TWO}|(?:from )?{ANY_ONE} (?:to|from) {ANY_OTHER}){SOMEHOW}": p.CONNECTED,
    rf"{ANY_ONE} (?:is reachable|can be reached) from {ANY_OTHER}{SOMEHOW}": p.CONNECTED,
    rf"there (?:is|exists) a (?:path|way|route) between {ANY_TWO}": p.CONNECTED,
}
IDLE = (
    rf"{VALUE}(?:-| )?(?:th|st|nd|rd)|(?:the )?graph {VALUE}|{MARK}-(?:indexed|based|coordinates?)",
    rf"with {VALUE} vertices(?: and {VALUE} edges)?",
    rf",? ?(?:except|but|other than)(?: for)? {MARK}(?:,? (?:and )?{MARK})*"
    r"(?=,? are integers|\.?$)",
    r"\(?(?:where |here,? )?§t\d+ (?:is|denotes|represents) (?:the length of [^.)]*|its length)\)?",
    r"(?<!total )(?:number|amount|count|(?:length|size)(?= of (?:the |a )?(?:\w+ )?permutation)) "
    r"of (?:(?!and |or )[a-z'-]+(?: |(?=\W)))+",
    rf"exactly(?= (?:one \w+|{V}{COUNTED}))",
    r"(?:two|three|four) kinds of|one of|in total|(?<=are )(?:the same|equal)(?=\.?$)",
    r"(?:(?:it is|it's|is|are) )?guaranteed(?:,| to)?",
    r"(?:separated|divided) (?:by|with) (?:a |one |exactly one )?(?:single )?spaces?",
    r"(?:does not (?:have|contain)(?: any)?|(?:has|there are) no) leading or trailing spaces",
    r"(?:all )?(?:the )?words (?=(?:in|of) §\w+ are separated by)",
    r"without (?:the )?(?:spaces|quotes)",
)

PHRASES = (
    *p.listed(Role.BOUND, BOUNDS),
    *p.listed(Role.QUALITY, QUALITIES),
    *p.listed(Role.NOUN, NOUNS),
    *p.listed(Role.JOINT, JOINTS),
    *p.listed(Role.MEASURE, MEASURES),
    *p.listed(Role.SYMBOLS, SYMBOLS),
    *p.listed(Role.WHOLE, WHOLES),
    *p.listed(Role.IDLE, dict.fromkeys(IDLE)),
)
