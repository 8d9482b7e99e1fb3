"""A claim with its verdict, and the experiment that most of the verdicts come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ..core.chance import Seed
from ..core.drawn import Drawn
from ..lab import Verdict, compare
from ..lab.estimates import Estimate
from ..lab.plan import sample_size
from ..lab.render import report
from ..lab.sizes import Size, fitted, up_to, work_of
from ..lab.verdict import BETTER, WORSE
from ..skyjo import Strategy
from ..skyjo.bots import guide
from ..skyjo.strategy.words import sentence

RULE_SETS, PLAYERS = ("guide", "official"), (2, 4)
HEADS = ("Rules", *(f"{players} players" for players in PLAYERS))
TRUE, FALSE, DEPENDS, TOO_CLOSE = "True", "False", "It depends", "Too close to call"


@dataclass(frozen=True)
class Finding(Drawn):
    """A claim, a `verdict` of a few words, and the evidence."""

    claim: str
    verdict: str
    reason: str
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    method: str = ""

    _drawn_by = "trial._finding:draw"

    def __str__(self) -> str:
        table = [" | ".join(row) for row in (self.heads, *self.rows) if row]
        verdict = self.verdict and f"Verdict: {self.verdict}"
        return "\n".join(filter(None, [self.claim, verdict, self.reason, *table, self.method]))


def draw(finding: Finding) -> Markup:
    return report(finding.claim, finding.reason, finding.heads, finding.rows, finding.method, tag=finding.verdict)


def games_at(games: Size | None, work: float) -> int:
    return sample_size("games", fitted(up_to(20_000) if games is None else games, work))


def games_a_claim(games: Size | None) -> int:
    """Seventeen claims share one page, so each gets only part of the usual wait."""
    return games_at(games, 1.3 * sum(work_of([guide] * players, rules) for rules in RULE_SETS for players in PLAYERS))


@lru_cache(maxsize=128, typed=True)  # so that the summary does not play everything again
def duel(bot: Strategy, other: Strategy, rules: str, players: int, games: int, seed: Seed) -> Verdict:
    return compare(bot, other, rules=rules, players=players, games=games, seed=seed)


def experiment(claim: str, bot: Strategy, field: str, values: tuple[Any, Any], games: int, seed: Seed) -> Finding:
    """A bot that follows the advice, against copies that differ in that one field."""
    follows, ignores = (bot.changed(**{field: value}) for value in values)
    table = {rules: [duel(follows, ignores, rules, players, games, seed) for players in PLAYERS] for rules in RULE_SETS}
    verdicts = [verdict for row in table.values() for verdict in row]
    helps, hurts = (sum(verdict.outcome == outcome for verdict in verdicts) for outcome in (BETTER, WORSE))
    return Finding(
        claim,
        overall(helps, hurts, len(verdicts)),
        f"Following it: {sentence(field, values[0])} Instead: {sentence(field, values[1])}",
        HEADS,
        [(rules, *map(effect, row)) for rules, row in table.items()],
        f"Extra games won in 100, with 95% intervals, by the {bot.name} bot with {field}={values[0]} against copies "
        f"with {field}={values[1]}. Each figure is from {verdicts[0].games:,} games, seed {seed}; "
        f"{sum(verdict.stalled for verdict in verdicts):,} in all had a stalled round.",
    )


def overall(helps: int, hurts: int, tables: int) -> str:
    if helps and hurts:
        return DEPENDS
    if not (helps or hurts):
        return TOO_CLOSE
    return ("Helps" if helps else "Hurts") + ("" if helps + hurts == tables else " at some tables")


def effect(verdict: Verdict) -> str:
    gain = Estimate(*(100 * (share - verdict.fair_share) for share in verdict._share))
    word = {BETTER: "▲ helps", WORSE: "▼ hurts"}.get(verdict.outcome, "too close")
    return f"{word}: {gain.value:+.1f} ({gain.low:+.1f} to {gain.high:+.1f})".replace("-", "−")
