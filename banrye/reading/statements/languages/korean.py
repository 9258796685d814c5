"""The Korean words by which a statement's sentences, lines and outputs are known.

english.py says what each pattern is for.
"""

from ..formulas.sentences import NUMBER, VALUE

NUMBERS = {
    word: number
    for number, words in enumerate(
        "한 하나, 두 둘, 세 셋, 네 넷, 다섯, 여섯, 일곱, 여덟, 아홉, 열".split(", "), 1
    )
    for word in words.split()
}
ORDINALS = "첫째 둘째 셋째 넷째 다섯째 여섯째".split()

# Of constraints.
COUNTED = r" ?(?:개|줄|명|자리|글자|칸|가지|쌍|마리)"
FILLERS = set(
    """은 는 이 가 을 를 의 와 과 에 로 으로 만 이다 이고 이며 입니다 단 또한 그리고
    모든 모두 각 각각 항상 대해 대하여 대해서 수 수는 수이다 값은 입력 입력은 입력으로 입력에서
    입력만 경우만 주어지는 주어진다 만족한다 이루어져 이루어진 이루어진다 있다 있고 있으며
    있습니다 구성된다 구성되어 보장된다 범위는 인""".split()
)
ALARMS = (
    r"보장|가정|항상|반드시|없다|없고|없으며|없습|않|유일|다르|다른|다릅|중복|정렬|순으로"
    r"|적어도|최소(?! [가-힣])|최대(?! [가-힣]|[한로])|이상|이하|미만|보다|[우력것나번]만"
    r"|정확히|트리|볼록|있도록|하도록"
)
PROMISE = (
    r"보장|(?:경우|입력)만 |(?:경우|입력)[는은] (?:입력으로 )?주어지지 않|하도록 주어|가정해도"
)
CONSEQUENCE = r"증명할 수"
HEDGES = r"경우|[이라다으하]면[ ,]|아니|않|없|제외|수도? 있|의미|나타낸|뜻|나머지"
PERMITS = r"수도? 있(?:다|으며|고|습니다|음)|수 도 있"
RESTATES = r"^즉"
ALL = r"모든|모두|각|둘 다|[두세네] "
# What a sentence is about has this ending. A verb that describes a noun has it too.
TOPIC = (
    r"(?<![에서로있없하되지않같작많적내이가받주는리은기오나])[은는](?= )"
    r"|(?<=길이|높이|거리|크기|가치|위치|숫자|무게|넓이|깊이|나이|가지)[은는](?= )"
)
OF_REPEATS = r"중복|같은|같지|다르|다른|두 ?번|한 ?번|하나만|유일|겹치"
OF_ORDER = r"정렬|순으로|차순|증가|감소"
OF_CONNECTION = r"연결|경로|이동|트리|갈 수|도달"
OF_WEIGHTS = r"길이|가중치|비용|거리|시간|중량"
VARIANTS = (rf"({NUMBER}(?:, {NUMBER})*)번 (?:쿼리|질의|연산|명령)(?:의 경우)?",)
SOME_VARIANT = r"(?:하나|한 ?[번개]) 이상"

# Of the input's lines.
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|(?:{'|'.join(NUMBERS)}|첫) ?번째|첫|{VALUE} ?번?째)"
_START = rf"(?:(?:{_ORDINAL}|다음) ?줄 ?부터는?,? ?(?:총 |다음 )?)"
_SEVERAL = "|".join(word for word in NUMBERS if NUMBERS[word] > 1)
EACH_LINE = (
    r"(?:각|각각의|매) ?줄|§n\d+ ?번?째? ?줄(?! ?(?:까지|에 걸))(?<=[째번] 줄)"
    r"|한 ?줄에 (?:하나|한 [가-힣]+)씩"
)
LINES = (
    rf"{_START}{VALUE} ?번?째? ?줄 ?(?:까지(?:의? ?총? ?{VALUE}개의 줄)?|(?<=째 줄))"
    rf"|{_START}?(?:{VALUE}|(?<![가-힣])(?:{_SEVERAL})) ?(?:개의? ?)?(?:각 )?(?:줄|행에|라인)"
    rf"|(?:{_ORDINAL}|다음) ?줄 ?부터"
)
LINE = rf"(?:{_ORDINAL}|다음|마지막) ?줄|^각(?:각의)? ?(?=테스트 ?케이스(?:에 대해|마다|는 한))"
LENGTH_IS = rf"길이[가는]? ({VALUE})(?:인|의)"
OF_WORDS = r"문자열|단어"
TEST_CASES = r"테스트|케이스|데이터의 (?:개수|수)"
TO_THE_END = r"파일의 끝|EOF|입력의 끝까지|여러 (?:줄|개의)"
TERMINATED = r"마지막 ?(?:줄)?에|마지막 ?줄[은로]|입력의 끝|입력[이은을] (?:끝|종료)|종료"

# Of the output.
ERROR = r"오차"
ANY_CASE = r"대소문자[를는]? 구[분별]하지"
SEVERAL = (
    r"아무 ?(?:거나|것이나|것|순서)|아무[가-힣 ]{0,12}나 (?:하나만? )?출력"
    r"|임의의 (?:순서|하나|것|한 가지)"
    r"|순서[는와에]? (?:상관|관계) ?없|중 (?:하나|한 가지)[만를]+ 출력|어[떤느] [가-힣 ]*출력해도"
)
ONE_SUCH = r"여러 ?(?:개|가지)[가-힣 ,]*(?:하나|한 가지)만"
ALSO_RIGHT = r"도 정답으로 (?:인정|처리)"
NO_ANSWER = r"없|불가능|않|못"
