"""What a pupil has done in a lesson, and the file that keeps it. It holds no cards: the code deals them again."""

from dataclasses import asdict, dataclass, field, fields
from functools import cache
from typing import Any

from ..core import saving
from ..core.chance import branch, seed_key
from ..core.checks import one_of, sequence, short_text, shown, whole_number, yes_or_no
from ..core.errors import InputError
from .dealing import Hands
from .experiment import MOST_TRIALS
from .lesson import Lesson, Step, Topic
from .pool import MOST_SEATS, Pooled
from .questions import Question, mark

FORMAT = saving.Format("skyjo-teach lesson", 1, "saved lesson")
OWN_TRIALS, SIMULATION = range(2)  # the purposes of chance
PARTS = ("steps", "checks", "extension")


@dataclass
class Work:
    """With one deck."""

    prediction: str = ""  # as it was entered
    dealt: int = 0
    pooled: Pooled = field(default_factory=dict)
    simulated: int = 0
    revealed: bool = False  # has the exact answer been reached?
    pages: dict[str, int] = field(default_factory=dict)  # where they are in each part
    answers: dict[str, str] = field(default_factory=dict)  # by part and page, such as "checks 0"


@cache
def lesson_of(topic: Topic, deck: str) -> Lesson:
    return topic.make(deck)


def pages_of(lesson: Lesson, part: str) -> tuple[Step | Question, ...]:
    return tuple(getattr(lesson, part))


class Desk:
    """One pupil's place in one lesson. Each deck has work of its own, so switching loses nothing."""

    def __init__(self, topic: Topic, *, code: object, seat: object, deck: object) -> None:
        self.topic = topic
        self.works = {each: Work() for each in topic.decks}
        self.settle(code=code, seat=seat, deck=deck)

    def settle(self, *, code: object, seat: object, deck: object) -> None:
        self.code, self.seat, self.deck = (
            short_text("The class code", code),
            None if seat is None else whole_number("The seat", seat, 1, MOST_SEATS),
            deck if isinstance(deck, str) and deck in self.works else one_of("The deck", deck, self.topic.decks),
        )

    @property
    def lesson(self) -> Lesson:
        return lesson_of(self.topic, self.deck)

    @property
    def work(self) -> Work:
        return self.works[self.deck]

    @property
    def has_begun(self) -> bool:
        return any(work.prediction for work in self.works.values())

    def key(self, purpose: int, seat: int | None) -> int:
        """With no seat, everyone who has the code gets the same cards."""
        return branch(seed_key(self.code), seed_key(self.topic.name), purpose, seat or 0)

    def hands(self, seat: int | None) -> Hands:
        experiment = self.lesson.experiment
        return experiment.deal(self.key(OWN_TRIALS, seat), 0, experiment.trials)

    def result(self, seat: int | None) -> int:
        experiment = self.lesson.experiment
        return int(experiment.scores(experiment.measure(self.hands(seat))).sum())

    def encode(self) -> bytes:
        works = {
            deck: asdict(work) | {"pooled": sorted(work.pooled.items())}
            for deck, work in self.works.items()
            if work.prediction
        }
        record = {"lesson": self.topic.name, "code": self.code, "seat": self.seat, "deck": self.deck, "work": works}
        return saving.encode(record, format=FORMAT)

    def restore(self, content: bytes) -> None:
        """All or nothing."""
        names = ("format", "version", "lesson", "code", "seat", "deck", "work")
        record = saving.section("The file", saving.decode(content, format=FORMAT), names)
        if record["lesson"] != self.topic.name:
            raise InputError(f"It belongs to the lesson {shown(record['lesson'])}, and this is {self.topic.name!r}.")
        saved = saving.section("The work", record["work"], (), self.topic.decks)
        works = {deck: work_from(each, lesson_of(self.topic, deck)) for deck, each in saved.items()}
        self.settle(code=record["code"], seat=record["seat"], deck=record["deck"])
        self.works = {deck: works.get(deck, Work()) for deck in self.topic.decks}


def work_from(record: Any, lesson: Lesson) -> Work:
    saving.section("The work", record, [each.name for each in fields(Work)])
    experiment, results = lesson.experiment, lesson.experiment.results
    lesson.prediction.read(short_text("The prediction", record["prediction"]))
    pages = saving.section("The pages", record["pages"], (), PARTS)
    questions = {
        f"{part} {at}": page
        for part in PARTS
        for at, page in enumerate(pages_of(lesson, part))
        if isinstance(page, Question)
    }
    for place, answer in saving.section("The answers", record["answers"], (), questions).items():
        mark(questions[place], answer)
    pooled = [sequence("A seat's result", pair) for pair in sequence("The class's results", record["pooled"])]
    if any(len(pair) != 2 for pair in pooled):
        raise InputError("Each of the class's results must be a seat and a number.")
    return Work(
        prediction=record["prediction"],
        dealt=whole_number("dealt", record["dealt"], 0, experiment.trials),
        pooled={
            whole_number("A seat", seat, 1, MOST_SEATS): whole_number("A result", result, results[0], results[-1])
            for seat, result in pooled
        },
        simulated=whole_number("simulated", record["simulated"], 0, MOST_TRIALS),
        revealed=yes_or_no("revealed", record["revealed"]),
        pages={part: whole_number("A page", at, 0, len(pages_of(lesson, part)) - 1) for part, at in pages.items()},
        answers=record["answers"],
    )
