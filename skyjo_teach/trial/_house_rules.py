"""What a change of rules does to the game."""

from ..core.chance import Seed
from ..core.checks import whole_number
from ..lab import compare, simulate
from ..lab.estimates import mean, share
from ..lab.matches import table_size
from ..lab.plan import distinct
from ..lab.sizes import Size, work_of
from ..skyjo import Rules
from ..skyjo.bots import careful, threshold
from ..skyjo.rules import as_rules
from ._finding import Finding, games_at

MEASURES = (
    "Points a round",
    "Turns a round",
    "Finisher doubled",
    "Rounds a game",
    "careful wins (an equal share is {})",
    "Stalled games",
)


def house_rules(*rule_sets: Rules | str, players: int = 2, games: Size | None = None, seed: Seed = 1) -> Finding:
    """One to five sets of rules side by side: scores, length, doubling, and how much skill counts."""
    whole_number("The number of rule sets", len(rule_sets), 1, 5)
    columns, bots = list(map(as_rules, rule_sets)), [careful] * table_size(players)
    games = games_at(games, sum(work_of(bots, rules) for rules in columns))  # with two runs of games, two waits
    cells = []
    for rules in columns:
        rounds = simulate(bots, rounds=games, seed=seed, rules=rules)
        whole = simulate(bots, games=games, seed=seed, rules=rules)
        skill = compare(careful, threshold, players=players, games=games, seed=seed, rules=rules)
        cells.append(
            [
                mean(rounds.scores, list(range(players))).as_number(),
                mean(rounds.turns).as_number(),
                share(int(rounds.doubled.sum()), len(rounds)).as_percent(),
                mean(whole.round_counts).as_number(),
                skill._share.as_percent(),
                f"{whole.stalled.sum():,}",
            ]
        )
    return Finding(
        f"What the rules change, with {players} players",
        "",
        "",
        ("Measure", *distinct([str(rules).replace(" rules with", ",") for rules in columns])),
        list(zip([measure.format(f"{1 / players:.0%}") for measure in MEASURES], *cells)),
        f"Each figure is from {len(whole):,} first rounds or games, seed {seed}, with its 95% interval. All seats are "
        "careful bots, except in the row of wins, where one meets threshold bots. No bot adapts to the rules.",
    )
