"""What a column holds, going by its header in English, German or French."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum

SEAT_WORD = r"seat|pupil|student|(?:sitz)?platz|sitz|schue?ler(?:in)?|place|eleve|siege"
NUMBER_WORD = r"number|no|nr|nummer|numero|id"
# A count only beside one column of values: elsewhere, "times" may be the result itself.
LOOSE_COUNT = (
    r"times( \w+)?|number of (times|pupils|students)|strichliste|wie oft|anzahl schue?ler|nombre d(e fois| eleves)"
)
LONGEST_HEADER = 200


class Kind(Enum):
    """In the order in which a header is tried."""

    SEAT = (
        rf"(.* )?({SEAT_WORD}) ?({NUMBER_WORD})|({NUMBER_WORD}) (de |d |de la )?({SEAT_WORD})"
        rf"|((your|my|dein|mein|ta|ma) )?({SEAT_WORD})s?"
    )
    ROW_NUMBER = r"(lfd )?(no|nr|nummer|numero|id)"  # the seat, unless another column is
    COUNT = r"(absolute )?(counts?|freq|frequency|tally|anzahl|hae?ufigkeit|effectifs?|frequence|how many|how often)|n"
    PRIVATE = (
        r"((start|end|completion) )?time"
        r"|(.* )?(time ?stamp|date|zeitstempel|(uhr|start|end)?zeit|datum|horodateur|horodatage|heure"
        r"|(first|last|sur|user|vor|nach)?names?|(pre)?noms?|e ?mail\w*"
        r"|comments?|notes?|remarks?|kommentare?|bemerkung(en)?|notiz(en)?|commentaires?|remarques?)( .*)?"
    )
    LABEL = (  # of a trial, or of the pupil who made it
        r"draw|trial|round|try|zug|ziehung|versuch|runde|tirage|essai|manche"
        rf"|(class|group|team|table|age|klasse|gruppe|tisch|alter|classe|groupe|equipe)( ({NUMBER_WORD}))?"
    )
    SUMMARY = (
        r"((class|grand|row|running) )?"
        r"(totals?|sum|mean|average|avg|summe|gesamt|mittelwert|durchschnitt|somme|moyenne)"
        r"( (of|der|des?) [\w ]*[^\W\d]| score| points| value| cards)?"
        r"|percent(age)?|share|(relative|cumulative)( \w+)?|prozent|anteil|pourcentage"
    )
    VALUE = ".*"


COUNTED_BY: dict[tuple[Kind, ...], str] = {(Kind.VALUE, Kind.SEAT): ".*s", (Kind.VALUE, Kind.VALUE): LOOSE_COUNT}


def plain(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    text = text[:LONGEST_HEADER].replace("°", "o").replace("%", " percent ").replace("#", " no ")
    letters = "".join(mark for mark in unicodedata.normalize("NFKD", text) if not unicodedata.combining(mark))
    return " ".join(re.findall(r"[^\W_]+", letters.casefold()))


def kind_of(header: str) -> Kind:
    words = plain(header)
    return next(kind for kind in Kind if re.fullmatch(kind.value, words))


def kinds_of(headers: Sequence[str]) -> dict[int, Kind]:
    """By column, for those with a header. In "score, pupils", the pupils are counted."""
    kinds = {column: kind_of(header) for column, header in enumerate(headers) if header}
    last = COUNTED_BY.get(tuple(kinds.values()))
    if last and re.fullmatch(last, plain(headers[-1])):
        kinds[len(headers) - 1] = Kind.COUNT
    return kinds


def is_title(text: str) -> bool:
    """Such as "Pupil results", which is not the two headers "pupil" and "results"."""
    return bool(re.fullmatch(r"(pupil|student)s? (results|data|scores|cards)", plain(text)))


def named_seat(text: str) -> int | None:
    """3, from "Seat 3"."""
    found = re.fullmatch(rf"(?:{SEAT_WORD}|nr) ?(\d{{1,6}})", plain(text))
    return int(found[1]) if found else None
