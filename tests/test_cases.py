"""Positions with a known right outcome."""

import json

import pytest

from skyjo_teach import IllegalMove, skyjo
from tests.games import DATA, snapshot

CASES = [case for name in ("cases", "neighbours") for case in json.loads((DATA / f"skyjo-{name}.json").read_bytes())]


def plain(value):
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, skyjo.Grid) else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    rules = skyjo.Rules.named(**{"name": "official"} | case.get("rules", {}))
    game = skyjo.Game.from_position(**case["position"], rules=rules)
    game.play(*case["moves"])
    for field, expected in case.get("expect", {}).items():
        if field in ("points", "scores", "doubled", "stalled"):
            holder = game.rounds[-1]
        else:
            holder = game if hasattr(game, field) else game.view(0)
        assert plain(getattr(holder, field)) == expected, field
    before = snapshot(game)
    for move in case.get("illegal", []):
        with pytest.raises(IllegalMove):
            game.play(move)
        assert snapshot(game) == before
