"""The Korean in which statements say what an input may be."""

from . import phrases as p
from .phrases import A, B, Phrase, Role, X, at_most, below, between, equal, graph
from .sentences import LITERAL, NUMBER, VALUE

NUMBERS = {
    word: number
    for number, words in enumerate(
        ["한 하나", "두 둘", "세 셋", "네 넷", "다섯", "여섯", "일곱", "여덟", "아홉", "열"], 1
    )
    for word in words.split()
}

N = rf"({VALUE}|(?<![가-힣])(?:{'|'.join(NUMBERS)}))"
V = rf"({VALUE}) ?(?:(?!보다|이상|이하|미만|초과|부터|에서|까지)[가-힣]{{1,4}}?|§n\d+)? ?"  # It may have a unit.
END = r"[가-힣]*"  # Whatever ending the word has.
EQUAL_TOO = rf"(?:거나 ?같{END})"
L = rf"({LITERAL}|{NUMBER})"
LETTER = r"(?:(?:알파벳|영어|영문) ?)?"
TIMES = r" ?(?:개|번)"

PHRASES = (
    Phrase(
        Role.BOUND,
        rf"{V}(?:이상|보다 (?:크|많|길){EQUAL_TOO}|보다 같거나 [크큰]|보다 작지 않){END}",
        at_most(A, X),
    ),
    Phrase(
        Role.BOUND,
        rf"{V}(?:이하|이내|보다 (?:작|적|짧){EQUAL_TOO}|보다 같거나 작|보다 크지 ?않|[을를]? ?(?:넘|초과하)(?:어가)?지 ?않){END}",
        at_most(X, A),
    ),
    Phrase(Role.BOUND, rf"{V}(?:초과|보다 (?:크|큰|많)){END}", below(A, X)),
    Phrase(Role.BOUND, rf"{V}(?:미만|보다 (?:작|적)){END}", below(X, A)),
    Phrase(Role.BOUND, rf"(?:최대|많아야|길어야|많아봐야) ?({VALUE}){END}", at_most(X, A)),
    Phrase(Role.BOUND, rf"(?:최소|적어도) ?({VALUE}){END}", at_most(A, X)),
    Phrase(Role.BOUND, rf"{V}(?:부터|에서|[과와]|~) ?{V}(?:까지|사이){END}", between(A, X, B)),
    Phrase(Role.BOUND, rf"({VALUE}) ?~ ?({VALUE}){END}", between(A, X, B)),
    Phrase(Role.BOUND, rf"짝수{END}", p.remainder(2, 0)),
    Phrase(Role.BOUND, rf"홀수{END}", p.remainder(2, 1)),
    Phrase(Role.BOUND, rf"({VALUE})의 배수{END}", p.remainder(A, 0)),
    Phrase(Role.QUALITY, rf"길이[가는]? ({VALUE})(?:인|의|이다|이고|이며)", equal(p.LENGTH, A)),
    Phrase(Role.QUALITY, rf"(?:최대 ({VALUE}) ?글자){END}", at_most(p.LENGTH, A)),
    Phrase(
        Role.QUALITY, rf"({VALUE}) ?(?:글자|자)(?: 이하|[을를] 넘지 ?않){END}", at_most(p.LENGTH, A)
    ),
    Phrase(Role.QUALITY, rf"(?:오름차순|비내림차순|증가하는 순서){END}(?: 정렬{END})?", p.RISING),
    Phrase(Role.QUALITY, r"소수(?:이다|이고|이며)", p.PRIME),
    Phrase(Role.QUALITY, rf"소수점 (?:아래 |이하 )?{N} ?(?:째 ?|번째 )?자리{END}", p.DECIMALS),
    Phrase(Role.QUALITY, rf"{NUMBER}비트 (?:부호 ?있는 )?정수{END}", p.signed(32)),
    Phrase(
        Role.QUALITY,
        rf"{L}[은는이가] (?:항상 |정확히 |반드시 )?{N}(?:{TIMES})?(?:만|씩|이고|이다|이며|가)",
        equal(p.count(A), B),
    ),
    Phrase(
        Role.QUALITY,
        rf"{L}[은는이가] (?:항상 )?(?:적어도|최소) {N}(?:{TIMES})?(?: 이상)?",
        at_most(B, p.count(A)),
    ),
    Phrase(Role.QUALITY, rf"{L}[은는이가] (?:항상 )?{N}(?:{TIMES})? 이상", at_most(B, p.count(A))),
    Phrase(Role.NOUN, rf"(?:자연수|양의 ?정수|양수){END}", p.POSITIVE),
    Phrase(Role.NOUN, rf"(?:음이 아닌 정수|자연수 또는 {NUMBER}){END}", p.NOT_NEGATIVE),
    Phrase(Role.NOUN, rf"정수{END}"),
    Phrase(Role.NOUN, rf"실수{END}", p.REAL),
    Phrase(Role.NOUN, r"문자열(?:이다|이고|이며|로)?(?![은는의])", p.WORD),
    Phrase(Role.NOUN, rf"순열{END}", p.permutation(1, p.SIZE)),
    Phrase(
        Role.JOINT,
        rf"(?:(?:서로|모두) ?(?:다르|다른|다릅)|중복되(?:지 ?않|는 [가-힣]+ 없)|중복 ?없){END}"
        rf"|(?:같은|동일한) [가-힣 ]+(?:두 ?번|여러 ?번|둘)[가-힣 ]*(?:없|않){END}"
        rf"|같은 (?:두 )?[가-힣]+[은는] 없{END}",
        p.DISTINCT,
    ),
    Phrase(Role.MEASURE, r"길이(?=[가는은])", p.LENGTH),
    Phrase(Role.MEASURE, r"절[댓대]값", p.ABSOLUTE),
    Phrase(Role.MEASURE, r"(?<![가-힣])총?합(?=[은이])", p.TOTAL),
    Phrase(
        Role.SYMBOLS,
        rf"{LETTER}(?:대소문자|[대소]문자[와나,] {LETTER}[대소]문자){END}",
        p.LOWER + p.UPPER,
    ),
    Phrase(Role.SYMBOLS, rf"{LETTER}소문자{END}", p.LOWER),
    Phrase(Role.SYMBOLS, rf"{LETTER}대문자{END}", p.UPPER),
    Phrase(Role.SYMBOLS, r"숫자(?:로만|만으로)|(?<=[와과] )숫자로|(?<=, )숫자로", p.DIGITS),
    Phrase(Role.SYMBOLS, rf"((?:{NUMBER},? ?)+(?:또는|혹은|이나|아니면) {NUMBER}){END}", A),
    Phrase(
        Role.SYMBOLS,
        rf"((?:{NUMBER}(?:,|[와과]) ?)+{NUMBER}) ?(?:이다|중|만?으?로만? 이루){END}",
        A,
    ),
    Phrase(Role.WHOLE, rf"트리(?:이다|이고|임|를 이[루룬]|가 된){END}", graph("tree")),
    Phrase(
        Role.WHOLE,
        rf"연결 ?그래프{END}|(?:임의의|모든) [가-힣 ]*(?:경로가 (?:항상 )?(?:존재|있)|연결되어 있){END}",
        graph("connected"),
    ),
    Phrase(
        Role.IDLE, rf"{VALUE} ?(?:번째|째|번|행|열|일)(?:부터|까지)?(?! ?(?:이상|이하|부터|까지))"
    ),
    Phrase(
        Role.IDLE,
        rf"(?:공백|빈 ?칸){END}(?: 하나{END}| 문자{END})?(?: (?:구분|사이){END})?(?: 두고)?",
    ),
)

FILLERS = set(
    [
        "은",
        "는",
        "이",
        "가",
        "을",
        "를",
        "의",
        "와",
        "과",
        "에",
        "로",
        "으로",
        "만",
        "이다",
        "이고",
        "이며",
        "입니다",
        "단",
        "또한",
        "그리고",
        "모든",
        "모두",
        "각",
        "각각",
        "항상",
        "대해",
        "대하여",
        "대해서",
        "수",
        "수는",
        "수이다",
        "값은",
        "입력",
        "입력은",
        "입력으로",
        "입력에서",
        "주어지는",
        "주어진다",
        "만족한다",
        "이루어져",
        "이루어진",
        "이루어진다",
        "있다",
        "있고",
        "있으며",
        "구성된다",
        "구성되어",
        "보장된다",
        "범위는",
        "인",
    ]
)
ALARMS = (
    r"보장|가정|항상|반드시|없다|없고|없으며|없습|않|유일|다르|다른|다릅|중복|정렬|순으로|적어도|최소|최대"
    r"|이상|이하|미만|보다|[우력것]만|정확히|트리|볼록|있도록|하도록"
)
PROMISE = (
    r"보장|(?:경우|입력)만 |(?:경우|입력)[는은] (?:입력으로 )?주어지지 않|하도록 주어|가정해도"
)
HEDGES = r"경우|[이라다으하]면[ ,]|아니|않|없|제외|수도? 있|의미|나타낸|뜻|나머지"
PERMITS = r"수도? 있(?:다|으며|고|습니다)|수 도 있"
RESTATES = r"^즉"
ALL = r"모든|모두|각|둘 다|[두세네] "
COUNTED = r" ?(?:개|줄|명|자리|글자|칸|가지|쌍|마리)"
# What a sentence is about has this ending. A verb that describes a noun has it too.
TOPIC = r"(?<![에서로있없하되지않같작많적내이가받주는리은기오나])[은는](?= )|(?<=길이|높이|거리|크기|가치|위치|숫자|무게|넓이|깊이|나이|가지)[은는](?= )"
VARIANTS = (rf"({NUMBER}(?:, {NUMBER})*)번 (?:쿼리|질의|연산|명령)",)
SOME_VARIANT = r"(?:하나|한 ?[번개]) 이상"

ORDINALS = ["첫째", "둘째", "셋째", "넷째", "다섯째", "여섯째"]
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|(?:{'|'.join(NUMBERS)}|첫) ?번째|첫|{VALUE} ?번?째)"
_START = rf"(?:(?:{_ORDINAL}|다음) ?줄 ?부터는?,? ?(?:총 |다음 )?)"
EACH_LINE = r"(?:각|각각의|매) ?줄|§n\d+ ?번?째? ?줄(?! ?(?:까지|에 걸))(?<=[째번] 줄)|한 ?줄에 (?:하나|한 [가-힣]+)씩"
LINES = (
    rf"{_START}{VALUE} ?번?째? ?줄 ?까지(?:의? ?총? ?{VALUE}개의 줄)?"
    rf"|{_START}?(?:{VALUE}|(?<![가-힣])(?:{'|'.join(word for word in NUMBERS if NUMBERS[word] > 1)})) ?(?:개의? ?)?(?:각 )?(?:줄|행에|라인)"
    rf"|(?:{_ORDINAL}|다음) ?줄 ?부터"
)
LINE = rf"(?:{_ORDINAL}|다음|마지막) ?줄"
TEST_CASES = r"테스트|케이스|데이터의 (?:개수|수)"
TO_THE_END = r"파일의 끝|EOF|입력의 끝까지|여러 (?:줄|개의)"

# Of the output.
ERROR = r"오차"
ANY_CASE = r"대소문자[를는]? 구[분별]하지"
SEVERAL = (
    r"아무 ?(?:거나|것이나|것|순서)|아무[가-힣 ]{0,12}나 (?:하나만? )?출력|임의의 (?:순서|하나|것|한 가지)"
    r"|순서[는와에]? (?:상관|관계) ?없|중 (?:하나|한 가지)[만를]+ 출력|어[떤느] [가-힣 ]*출력해도"
)
ONE_SUCH = r"여러 ?(?:개|가지)[가-힣 ,]*(?:하나|한 가지)만"
ALSO_RIGHT = r"도 정답으로 (?:인정|처리)"
NO_ANSWER = r"없|불가능|않|못"
