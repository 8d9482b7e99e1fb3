"""A simulation's results as HTML and as text."""

from markupsafe import Markup

from ..core.html import Templates
from ..core.words import counted
from .estimates import Estimate, mean, share
from .results import Results, sample

TEMPLATES = Templates(__package__)
INTERVALS = "Brackets and ± give 95% intervals: how far off chance alone could put each figure."


def bot_rows(results: Results) -> list[tuple[str, Estimate, str]]:
    return [
        (name, share(wins * len(results), len(results)), mean(results.scores, [seat]).as_number())
        for seat, (name, wins) in enumerate(zip(results.names, results.win_shares))
    ]


def facts(results: Results) -> str:
    count, stalled = len(results), int(results.stalled.sum())
    if results.unit == "game":
        length = f"A game took {mean(results.round_counts).as_number()} rounds on average."
        return f"{length} {counted(stalled, 'game')} had a stalled round."
    doubled = share(int(results.doubled.sum()), count).as_percent()
    length = f"A round took {mean(results.turns).as_number()} turns on average."
    return f"{length} The finisher was doubled in {doubled} of rounds. {counted(stalled, 'round')} stalled."


def results(results: Results) -> Markup:
    return TEMPLATES.render(
        "results.html",
        results=results,
        sample=sample(results),
        rows=bot_rows(results),
        facts=facts(results),
        note=INTERVALS,
    )


def results_text(results: Results) -> str:
    width = max(map(len, results.names))
    rows = [f"  {name:{width}}  won {wins.as_percent()}, scored {score}" for name, wins, score in bot_rows(results)]
    return "\n".join([f"{sample(results)} ({results.engine} engine)", *rows, facts(results), INTERVALS])
