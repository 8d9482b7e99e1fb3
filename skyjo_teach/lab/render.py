"""The lab's results as HTML and as text."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from ..core.html import Templates
from ..core.words import counted
from .estimates import Estimate, mean, share
from .kinds import SKIP_BO
from .matches import OfMatches
from .results import Results, sample
from .standings import Standings
from .sweeps import Sweep, spelled
from .verdict import Verdict

TEMPLATES = Templates(__package__)
INTERVALS = "Brackets and ± give 95% intervals: how far off chance alone could put each figure."


def meter(wins: Estimate, fair: float) -> Markup:
    """A share as a bar, with its interval and the equal share marked."""
    return TEMPLATES.render("meter.html", wins=wins, fair=fair)


def report(
    title: str, lead: str, heads: Sequence[str], rows: Iterable[Sequence[str]], *notes: str, tag: str = ""
) -> Markup:
    """The one shape that all the lab's results have: what was found, a table, and the small print."""
    return TEMPLATES.render("report.html", title=title, tag=tag, lead=lead, heads=heads, rows=list(rows), notes=notes)


def bot_rows(results: Results) -> list[tuple[str, Estimate, str]]:
    return [
        (name, wins, mean(results.scores, [seat]).as_number())
        for seat, (name, wins) in enumerate(zip(results.names, results._shares))
    ]


def facts(results: Results) -> str:
    return skip_bo_facts(results) if results._plan.kind is SKIP_BO else skyjo_facts(results)


def skip_bo_facts(results: Results) -> str:
    lengths, step = (results.turns, "turns") if results._one_deal else (results.round_counts, "deals")
    stalled = int(results.stalled.sum())
    return (
        f"A {results.unit} took {mean(lengths).as_number()} {step} on average. "
        f"Stalemates, which nobody wins, came in {counted(stalled, results.unit)}: "
        f"{share(stalled, len(results)).as_percent()}."
    )


def skyjo_facts(results: Results) -> str:
    stalled = counted(int(results.stalled.sum()), results.unit)
    if results.unit == "game":
        return f"A game took {mean(results.round_counts).as_number()} rounds on average. {stalled} had a stalled round."
    return (
        f"A round took {mean(results.turns).as_number()} turns on average. The finisher was doubled in "
        f"{share(int(results.doubled.sum()), len(results)).as_percent()} of rounds. "
        f"{stalled} stalled, with nobody finishing within the turn limit."
    )


def results(results: Results) -> Markup:
    heads = ["Bot", f"Share of {results.unit}s won", "Mean score" if results.unit == "round" else "Mean total"]
    rows = [(name, meter(wins, results._fair_share), score) for name, wins, score in bot_rows(results)]
    return report(sample(results), facts(results), heads, rows, INTERVALS, f"Played on the {results.engine} engine.")


def results_text(results: Results) -> str:
    width = max(map(len, results.names))
    rows = [f"  {name:{width}}  won {wins.as_percent()}, scored {score}" for name, wins, score in bot_rows(results)]
    return "\n".join([f"{sample(results)} ({results.engine} engine)", *rows, facts(results), INTERVALS])


def shares_report(title: str, lead: str, of: OfMatches, head: str, shares: Iterable[tuple[str, Estimate]]) -> Markup:
    rows = [(name, meter(wins, of.fair_share)) for name, wins in shares]
    key = "Brackets give the 95% interval, and the white line marks an equal share."
    return report(title, lead, [head, "Share of games won"], rows, key, f"{of._matches.sample}.", of._matches.footnote)


def verdict(verdict: Verdict) -> Markup:
    return shares_report(
        "The verdict", verdict.sentence, verdict, "Bot", [(verdict._matches.plan.names[0], verdict._share)]
    )


def standings(standings: Standings) -> Markup:
    ranked = [(f"{place}. {name}", wins) for place, (name, wins) in enumerate(standings._ranked.items(), start=1)]
    return shares_report("The standings", standings.sentence, standings, "Bot", ranked)


def sweep(sweep: Sweep) -> Markup:
    return shares_report(
        "The sweep", sweep.sentence, sweep, "Setting", zip(map(spelled, sweep.settings), sweep._shares)
    )
