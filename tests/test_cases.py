"""Positions with a known right outcome."""

import json

import pytest

from skyjo_teach import IllegalMove, skipbo, skyjo
from tests.games import DATA, snapshot

GAMES = {
    "skyjo": (skyjo.Game, lambda name="official", **options: skyjo.Rules.named(name, **options)),
    "skip-bo": (skipbo.Game, skipbo.Rules),
}
CASES = [
    pytest.param(title, case, id=f"{title}: {case['name']}")
    for title in GAMES
    for name in ("cases", "neighbours")
    for case in json.loads((DATA / f"{title}-{name}.json").read_bytes())
]


def plain(value):
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, skyjo.Grid) else value


@pytest.mark.parametrize(("title", "case"), CASES)
def test_case(title, case):
    kind, rules = GAMES[title]
    game = kind.from_position(**case["position"], rules=rules(**case.get("rules", {})))
    game.play(*case["moves"])
    for field, expected in case.get("expect", {}).items():
        if field in ("points", "scores", "doubled", "stalled", "stock_left"):
            holder = game.rounds[-1]
        else:
            holder = game if hasattr(game, field) else game.view(0)
        assert plain(getattr(holder, field)) == expected, field
    before = snapshot(game)
    for move in case.get("illegal", []):
        with pytest.raises(IllegalMove):
            game.play(move)
        assert snapshot(game) == before
