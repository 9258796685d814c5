"""The Korean phrases that say what a value may be, each with its meaning."""

from ..formulas.sentences import LITERAL, NUMBER, VALUE
from . import phrases as p
from .korean import NUMBERS
from .phrases import A, B, Role, X, at_most, below, between

N = rf"({VALUE}|(?<![가-힣])(?:{'|'.join(NUMBERS)}))"
UNIT = r"(?:(?!보다|이상|이하|미만|초과|부터|에서|까지)[가-힣]{1,4}?|§n\d+)?"
V = rf"({VALUE}) ?{UNIT} ?"
L = rf"({LITERAL}|{NUMBER})"
END = r"[가-힣]*"  # Whatever ending the word has.
EQUAL_TOO = rf"(?:거나 ?같{END})"
AT_MOST = (
    rf"(?:이하|이내|보다 (?:작|적|짧){EQUAL_TOO}|보다 같거나 작|보다 크지 ?않"
    r"|[을를]? ?(?:넘|초과하)(?:어가)?지 ?않)"
)
AT_LEAST = rf"(?:이상|보다 (?:크|많|길){EQUAL_TOO}|보다 같거나 [크큰]|보다 작지 않)"
LETTER = r"(?:(?:알파벳|영어|영문) ?)?"
LETTERS = r" ?(?:글자|자리|자) ?"
TIMES = r"(?: ?(?:개|번|곳))?"
ONE_OF = r"(?:이다|입니다|중(?: 하나)?|만?으?로만? 이루)"
ALWAYS = r"(?:항상 |정확히 |반드시 |모두 )?"

BOUNDS = {
    V + AT_LEAST + END: at_most(A, X),
    V + AT_MOST + END: at_most(X, A),
    rf"{V}(?:초과|보다 (?:크|큰|많)){END}": below(A, X),
    rf"{V}(?:미만|보다 (?:작|적)){END}": below(X, A),
    rf"(?:최대|많아야|길어야|많아봐야) ?({VALUE}){END}": at_most(X, A),
    rf"(?:최소|적어도) ?({VALUE}){END}": at_most(A, X),
    rf"{V}(?:부터|에서|[과와]|~) ?{V}(?:까지|사이){END}": between(A, X, B),
    rf"({VALUE}) ?~ ?({VALUE}){END}": between(A, X, B),
    rf"{ALWAYS}짝수{END}": p.remainder(2, 0),
    rf"{ALWAYS}홀수{END}": p.remainder(2, 1),
    rf"({VALUE})의 배수{END}": p.remainder(A, 0),
}
QUALITIES = {
    rf"길이[가는]? ({VALUE})(?:인|의|이다|이고|이며)": p.OF_LENGTH,
    rf"최대 (?:({VALUE}) ?글자|길이는 ({VALUE})){END}": at_most(p.LENGTH, A),
    rf"({VALUE}){LETTERS}{AT_MOST}{END}": at_most(p.LENGTH, A),
    rf"({VALUE})(?:{LETTERS})? ?(?:이상|~) ?({VALUE}){LETTERS}(?:이하)?{END}": (
        between(A, p.LENGTH, B)
    ),
    rf"(?:오름차순|비내림차순|증가하는 순서){END}(?: 정렬{END})?": p.RISING,
    r"소수(?:이다|이고|이며)": p.PRIME,
    rf"소수점 (?:아래 |이하 )?{N} ?(?:째 ?|번째 )?자리{END}": p.DECIMALS,
    rf"{NUMBER} ?비트 (?:부호 ?있는 )?정수{END}": p.signed(32),
    rf"{L}[은는이가] {ALWAYS}{N}{TIMES}(?:만|씩|이고|이다|이며|가)": p.occurs(A, B),
    rf"{L}[은는이가] {ALWAYS}(?:적어도|최소) {N}{TIMES}(?: 이상)?": at_most(B, p.count(A)),
    rf"{L}[은는이가] {ALWAYS}{N}{TIMES} 이상": at_most(B, p.count(A)),
}
NOUNS = {
    rf"{ALWAYS}(?:자연수|양의 ?정수|양수){END}": p.POSITIVE,
    rf"(?:음이 아닌 정수|자연수 또는 {NUMBER}){END}": p.NOT_NEGATIVE,
    rf"{ALWAYS}정수(?![은는]){END}": None,
    rf"실수{END}": p.REAL,
    r"문자열(?:입니다|이다|이고|이며|로)?(?![은는의])": p.WORD,
    rf"순열{END}": p.permutation(1, p.SIZE),
}
JOINTS = {
    rf"(?:(?:서로|모두) ?(?:다르|다른|다릅)|중복되(?:지 ?않|는 [가-힣]+ 없)|중복 ?없){END}": (
        p.DISTINCT
    ),
    rf"똑?(?:같은|동일한) [가-힣 ]+(?:두 ?번|여러 ?번|둘)[가-힣 ]*(?:없|않){END}": p.DISTINCT,
    rf"같은 (?:[가-힣]+ ){{0,2}}[가-힣]+[은는] 없{END}": p.DISTINCT,
}
MEASURES = {
    r"길이(?=[가는은]| §)": p.LENGTH,
    r"절[댓대]값": p.ABSOLUTE,
    r"(?<![가-힣])총?합(?=[은이])": p.TOTAL,
}
SYMBOLS = {
    rf"{LETTER}(?:대소문자|[대소]문자[와나,] {LETTER}[대소]문자){END}": p.LETTERS,
    rf"{LETTER}소문자{END}": p.LOWER,
    rf"{LETTER}대문자{END}": p.UPPER,
    r"숫자(?:로만|만으로)|(?<=[와과,] )숫자로": p.DIGITS,
    rf"({LITERAL})부터 ({LITERAL}){END}": p.SPAN,
    rf"((?:{NUMBER},? ?)+(?:또는|혹은|이나|아니면) {NUMBER}){END}": A,
    rf"((?:{NUMBER}(?:,|[와과]) ?)+{NUMBER}) ?{ONE_OF}{END}": A,
    # Such a list says what each number stands for: 0 is sea, and 1 is land.
    rf"({NUMBER}[은는] [가-힣 ]+(?:, {NUMBER}[은는] [가-힣 ]+)+)": A,
}
WHOLES = {
    rf"트리(?:이다|이고|임|를 이[루룬]|가 된| 상에서){END}": p.TREE,
    rf"연결 ?그래프{END}": p.CONNECTED,
    rf"(?:임의의|모든) [가-힣 ]*(?:경로가 (?:항상 )?(?:존재|있)|연결되어 있){END}": p.CONNECTED,
}
IDLE = (
    rf"{VALUE} ?(?:번째|째|번|행|열|일)(?:부터|까지)?(?! ?(?:이상|이하|부터|까지))",
    rf"(?:공백|빈 ?칸){END}(?: 하나{END}| 문자{END})?(?: (?:구분|사이|없이){END})?(?: 두고)?",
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
