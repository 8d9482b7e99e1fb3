"""Sample sizes that shrink where there is no numba, as in a browser.

They come from an estimate of the work, never from a clock, so a seed gives the same result on every run.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .. import skipbo
from ..core.bot import Bot
from ..core.checks import whole_number
from ..skyjo.rules import as_rules
from .engines import affordable
from .guest import Guest
from .kinds import AnyRules
from .plan import LARGEST_SAMPLE

# Work is counted in milliseconds of the plain engine in WebAssembly, on the machine of docs/performance.md.
WAIT = 2_000
SEAT_WORK, GUEST_WORK = 3, 90  # for one player's round of Skyjo
STOCK_CARD_WORK = 2.8  # for a deal of Skip-Bo, however many play
POINTS_A_ROUND, POINTS_A_DEAL = 20, 40  # roughly, which says how long it takes to reach a target


@dataclass(frozen=True)
class UpTo:
    most: int

    def __repr__(self) -> str:
        return f"up_to({self.most})"


Size = int | UpTo


def up_to(most: int) -> UpTo:
    """For `rounds=` or `games=`: this many or, without numba, as many as take a couple of seconds."""
    return UpTo(whole_number("The sample size", most, 1, LARGEST_SAMPLE))


def fitted(size: Size, work: float) -> int:
    """A plain number is kept as it is. `work` is what each one more in the sample would cost."""
    if not isinstance(size, UpTo):
        return size
    return affordable(size.most, min(max(int(WAIT / work), 1), size.most))


def work_of(table: Sequence[Bot], rules: AnyRules | str, unit: str = "game") -> float:
    """About what one round or game between these bots costs."""
    if isinstance(rules, skipbo.Rules):
        deals = 1 + (rules.target or 0) / POINTS_A_DEAL if unit == "game" else 1
        return deals * (1 + STOCK_CARD_WORK * rules.stock_size(len(table)))
    rules = as_rules(rules)
    rounds = (
        rules.round_limit if rules.target is None else min(max(rules.target / POINTS_A_ROUND, 1), rules.round_limit)
    )
    one_round = sum(GUEST_WORK if isinstance(bot, Guest) else SEAT_WORK for bot in table)
    return one_round * (rounds if unit == "game" else 1)
