"""A lesson of a teacher's own, from a function of a few cards."""

from collections.abc import Callable, Sequence
from functools import partial
from numbers import Integral

import numpy as np

from ..core.checks import sequence, short_text, shown, whole_number
from ..core.errors import InputError
from ..core.words import counted, signed
from ..skyjo import Rules
from . import pictures
from .course.shared import from_the_box, the_deck
from .dealing import Dealer, Hands, Numbers
from .experiment import Experiment
from .lesson import Lesson, Slide, Step, Topic
from .predictions import Chance, Choice, Guess, Prediction, Sketch
from .questions import Question

MOST_CARDS = 5  # every hand is listed, to find the exact answer
WIDEST = 300  # from the lowest number to the highest


def create(
    title: str,
    *,
    question: str,
    cards: int,
    measure: Callable[[tuple[int, ...]], int],
    event: Callable[[int], bool] | None = None,
    trials: int = 10,
    predict: str | Sequence[str] = "number",
    checks: Sequence[Question] = (),
    challenge: str = "",
) -> Topic:
    """A lesson for `widgets.lesson`. Each trial deals so many cards, and `measure` turns them into a whole number.

    With an `event`, the lesson is about the chance that it is true of that number; without, about the number's mean.
    `predict` is "number", "histogram", or some choices such as ["1 in 5", "1 in 50"].
    """
    title, cards = short_text("The title", title), whole_number("cards", cards, 1, MOST_CARDS)
    trials, checks = whole_number("trials", trials, 1, 100), sequence("checks", checks)
    if not callable(measure) or not (event is None or callable(event)):
        raise InputError("measure and event must be functions, such as measure=max and event=lambda card: card > 9.")
    if strays := [check for check in checks if not isinstance(check, Question)]:
        raise InputError(f"Each check must be a lessons.Question, not {shown(strays[0])}.")
    if predict == "histogram":
        if event:
            raise InputError("A histogram shows the number itself, so predict='histogram' cannot go with an event.")
        trials = 1

    def make(deck: str) -> Lesson:
        rules = Rules(deck=deck)
        experiment = experiment_of(Dealer(rules.cards, cards), measure, event, trials)
        return Lesson(
            title=title,
            rules=f"{deck} deck",
            recall=(the_deck(rules),),
            question=str(question),
            scene=pictures.hand(("?",) * cards),
            prediction=prediction_of(predict, experiment),
            experiment=experiment,
            with_cards=from_the_box(rules) + f"Shuffle, deal {counted(cards, 'card')}, and note the result. Do "
            f"{counted(trials, 'deal')} in all.",
            steps=(Step("Every hand", partial(every_hand, experiment, cards)),),
            checks=checks,
            challenge=str(challenge),
        )

    return Topic(title, make)


def experiment_of(
    dealer: Dealer, measure: Callable[[tuple[int, ...]], int], event: Callable[[int], bool] | None, trials: int
) -> Experiment:
    """The teacher's functions are called once for each hand, and looked up from then on."""
    hands, _ = dealer.every_hand()
    numbers = [measure(tuple(hand)) for hand in hands.tolist()]
    for hand, number in zip(hands, numbers):
        if not isinstance(number, Integral) or abs(number) > 10**6:
            raise InputError(f"measure must give a whole number, but gives {shown(number)} for {tuple(hand.tolist())}.")
    values = range(int(min(numbers)), int(max(numbers)) + 1)
    if len(values) > WIDEST:
        raise InputError(
            f"measure runs from {signed(values[0])} to {signed(values[-1])}, and a chart has room for {WIDEST} bars."
        )
    table = np.zeros((15,) * dealer.cards, np.int64)
    table[tuple(hands.T)] = numbers  # a negative card counts from the end, which is as good a place as any
    hits = np.array([bool(event and event(value)) for value in values])

    def look_up(hands: Hands) -> Numbers:
        return np.asarray(table[tuple(hands.T)])

    return Experiment(
        deal=dealer,
        measure=look_up,
        measured="The result",
        values=values,
        event=(lambda numbers: hits[numbers - values[0]]) if event else None,
        about="a success" if event else "result",
        trial="deal",
        trials=trials,
        call=f"The number of successes in your {counted(trials, 'deal')}"
        if event
        else f"The total of your {counted(trials, 'result')}",
    )


def prediction_of(predict: str | Sequence[str], experiment: Experiment) -> Prediction:
    values = experiment.values
    if predict == "histogram":
        width = -(-len(values) // 15)
        return Sketch(
            "Draw how the results will be spread. Taller means more often.", values[0], width, -(-len(values) // width)
        )
    if predict == "number":
        if experiment.event:
            return Chance("Out of 100 deals, how often will it happen?")
        return Guess("What will the results average?", values[0], values[-1])
    options = sequence("predict, unless it is 'number' or 'histogram',", predict)
    choice = Choice("What do you think?", tuple(short_text("A choice", option) for option in options))
    whole_number("The number of choices", len(options), 2, 10)
    for option in choice.options:
        choice.read(option)
    return choice


def every_hand(experiment: Experiment, cards: int) -> Slide:
    how = "Add up the dark bars, and divide by all the ways" if experiment.event else "Average over them all"
    return Slide(
        f"There are {sum(experiment.ways.values()):,} ways to deal {counted(cards, 'card')}, and all are equally "
        f"likely. {how}: the {experiment.target} is **{experiment.answer_in_words}**.",
        pictures.bars(experiment.ways, experiment.measured, marked=experiment.hits),
    )
