"""The search that found `bots.careful`. It is seeded, so it finds the same bot every time.

    uv run python -m benchmarks.search

From each starting bot, it tries every value of one field at a time, and keeps the best, until nothing
improves. Every candidate plays the same deals. The winners then meet on fresh deals.
"""

from itertools import islice

from skyjo_teach import simulate, skyjo
from skyjo_teach.lab.matches import play_matches
from skyjo_teach.skyjo.bots import guide, threshold
from skyjo_teach.skyjo.strategy.data import CHOICES

# A bot tuned on one opponent learns that opponent's faults, so it has to do well at three tables.
TABLES = [(threshold, 2), (threshold, 4), (guide, 2)]
SCREENING, FINALS = 2_000, 20_000  # games a table
FINALISTS = 3
SCREENING_NOISE = 0.01
LEAST_GAIN = 0.001
MOST_STALLS = 0.001  # the share of games against itself that may have a stalled round


def merits(candidates: list[skyjo.Strategy], games: int, seed: int) -> list[float]:
    """Each candidate's mean win share over the tables."""
    merit = [0.0] * len(candidates)
    for opponent, players in TABLES:
        lineups = [[index] + [len(candidates)] * (players - 1) for index in range(len(candidates))]
        matches = play_matches([*candidates, opponent], lineups, games=games, seed=seed, progress=False)
        for index in range(len(candidates)):
            merit[index] += matches.win_share(index).value / len(TABLES)
    return merit


def finishes(bot: skyjo.Strategy) -> bool:
    """A bot that waits for a big lead can wait for ever at a full table."""
    runs = (simulate([bot] * players, games=2_000, seed=0, progress=False) for players in (8, 2))
    return all(run.stalled.mean() <= MOST_STALLS for run in runs)


def climb(bot: skyjo.Strategy) -> skyjo.Strategy:
    improved = True
    while improved:
        improved = False
        for setting in [setting for setting in CHOICES if setting != "whim"]:
            others = [value for value in CHOICES[setting] if value != getattr(bot, setting)]
            candidates = [bot.changed(name="careful", **{setting: value}) for value in others]
            usual, *screened = merits([bot, *candidates], SCREENING, seed=1)
            ranked = sorted(zip(screened, candidates), key=lambda pair: -pair[0])
            promising = (candidate for merit, candidate in ranked if merit > usual - SCREENING_NOISE)
            finalists = [bot, *islice(filter(finishes, promising), FINALISTS)]
            merit = merits(finalists, FINALS, seed=2)
            if max(merit) > merit[0] + LEAST_GAIN:
                bot, improved = finalists[merit.index(max(merit))], True
                print(f"  {max(merit):.4f}  {setting}={getattr(bot, setting)}", flush=True)
    return bot


if __name__ == "__main__":
    winners = []
    for start in (threshold, guide):
        print(f"From {start.name}:")
        winners.append(climb(start))
    merit = merits(winners, 10 * FINALS, seed=3)
    best = winners[merit.index(max(merit))]
    print(f"{merit}\n{best!r}\n{'This is' if best == skyjo.bots.careful else 'This is NOT'} bots.careful.")
