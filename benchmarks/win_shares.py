"""How the ready-made bots do against each other.

uv run python -m benchmarks.win_shares
"""

from skyjo_teach import compare, simulate
from skyjo_teach.skyjo.bots import careful, guide, threshold

GAMES = 200_000

if __name__ == "__main__":
    for bot, other in [(careful, threshold), (careful, guide), (guide, threshold)]:
        for players in (2, 4):
            verdict = compare(bot, other, players=players, games=GAMES, seed="benchmark", progress=False)
            low, high = verdict.interval
            print(
                f"{bot.name} against {other.name}, {players} players: {verdict.win_share:.1%} ({low:.1%} to {high:.1%})"
            )
    for players in (2, 4, 8):
        stalled = simulate([careful] * players, games=GAMES, seed="benchmark", progress=False).stalled.sum()
        print(f"careful against itself, {players} players: {stalled} of {GAMES:,} games had a stalled round")
