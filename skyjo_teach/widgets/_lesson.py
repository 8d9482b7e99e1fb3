"""A lesson on screen: a few activities that share one pupil's work."""

import secrets

from ..core.checks import one_of
from ..lessons import course
from ..lessons.lesson import Topic
from ..lessons.work import Desk
from .lessons.activity import Activity, Room
from .lessons.opening import Predict, Start
from .lessons.pages import Challenge, Pages
from .lessons.pooling import Pool
from .lessons.trials import Compare, Deal, Simulate


def lesson(
    name: str | Topic, *, code: str | int | None = None, seat: int | None = None, deck: str | None = None
) -> "Activities":
    """One of `lessons.NAMES`, or a lesson from `lessons.create`. The options can also be set on screen."""
    topic = name if isinstance(name, Topic) else course.topic(one_of("The lesson", name, course.NAMES))
    code = 1000 + secrets.randbelow(9000) if code is None else code
    desk = Desk(topic, code=str(code), seat=seat, deck=topic.decks[0] if deck is None else deck)
    return Activities(Room(desk))


class Activities:
    """Each method gives one activity, for a cell of its own. All but the first two wait for the prediction."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._title = room.desk.lesson.title

    def __repr__(self) -> str:
        return f"<Lesson {self._title!r}: show its activities with .start(), .predict() and so on>"

    def start(self) -> Activity:
        """The rules that the lesson needs, the class code and seat, and the pupil's saved work."""
        return Start(self._room)

    def predict(self) -> Activity:
        """The question, and a prediction that locks."""
        return Predict(self._room)

    def deal(self) -> Activity:
        """The pupil's own trials, which end in one result to call out."""
        return Deal(self._room)

    def pool(self) -> Activity:
        """The class's results, typed, pasted or uploaded, as a dot plot."""
        return Pool(self._room)

    def simulate(self) -> Activity:
        """From one trial to a million."""
        return Simulate(self._room)

    def count(self) -> Activity:
        """The exact answer, step by step."""
        return Pages(self._room, "steps")

    def compare(self) -> Activity:
        """Prediction, class, simulation and exact answer on one chart."""
        return Compare(self._room)

    def check(self) -> Activity:
        """Questions, with hints and feedback."""
        return Pages(self._room, "checks")

    def challenge(self) -> Activity:
        """An open problem that needs no code."""
        return Challenge(self._room)

    def extension(self) -> Activity:
        """For ages 15 and up."""
        return Pages(self._room, "extension")
