"""How `planner` does against `naive`: in games won, and in time. Exits with 1 if it misses a target.

uv run python -m benchmarks.skip_bo
"""

import sys
from time import process_time

from skyjo_teach import compare, simulate, skipbo
from skyjo_teach.lab.estimates import share
from skyjo_teach.skipbo.bots import naive, planner

GAMES, STALEMATE_GAMES, TIMED_GAMES = 4_000, 500, 150
LEAST_WON, MOST_TIMES = 0.98, 10


def decided_share() -> float:
    verdict = compare(planner, naive, games=GAMES, seed="benchmark", rules=skipbo.Rules(stock=30), progress=False)
    won = verdict.win_share * verdict.games / (verdict.games - verdict.stalled)
    low, high = verdict.interval
    print(f"planner against naive, {verdict.games:,} games: {verdict.win_share:.1%} ({low:.1%} to {high:.1%})")
    print(f"  {verdict.stalled} stalemates, so {won:.1%} of decided games")
    return won


def seconds(bot: skipbo.Strategy, seed: int) -> tuple[float, float]:
    """The processor time of a game between two copies of the bot, and of just their choices in it."""
    game, views = skipbo.Game(2, seed=seed), []
    began = process_time()
    while not game.over:
        views.append(game.view())
        game.play(bot(views[-1]))
    played = process_time()
    again = skipbo.Game(2, seed=seed)  # with new views, since a view keeps the chance that it has made
    for at, move in enumerate(game.moves):
        views[at] = again.view()
        again.play(move)
    choosing = process_time()
    for view in views:
        bot(view)
    return played - began, process_time() - choosing


def time_ratio() -> float:
    # Taking turns spreads any slow spell of the machine over both.
    laps = [(*seconds(naive, seed), *seconds(planner, seed)) for seed in range(TIMED_GAMES)]
    quick, quick_choices, slow, slow_choices = (1000 * sum(times) / TIMED_GAMES for times in zip(*laps))
    print(f"a game takes {quick:.1f} ms with naive and {slow:.1f} ms with planner: {slow / quick:.1f} times as long")
    print(f"  choosing alone: {quick_choices:.1f} and {slow_choices:.1f} ms, {slow_choices / quick_choices:.1f} times")
    return slow / quick


def stalemates() -> None:
    for bot in (naive, planner):
        for players in range(2, 7):
            run = simulate(
                [bot] * players, games=STALEMATE_GAMES, seed="benchmark", rules=skipbo.Rules(), progress=False
            )
            locked = share(int(run.stalled.sum()), len(run)).as_percent()
            print(f"{players} {bot.name} bots, {len(run):,} games: {run.turns.mean():.0f} turns, stalemates {locked}")


if __name__ == "__main__":
    times, won = time_ratio(), decided_share()
    stalemates()
    sys.exit(won < LEAST_WON or times > MOST_TIMES)
