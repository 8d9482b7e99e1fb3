import pytest

from skyjo_teach import skyjo
from skyjo_teach.skyjo.grid import SLOTS
from skyjo_teach.skyjo.moves import parse_move
from skyjo_teach.skyjo.round import deal, step
from tests.games import play_out


def opening(*hands, key=0, **options):
    """Play out the opening with each seat's cards in this order. Returns who flipped, and the state."""
    state = deal(skyjo.Rules(**options), len(hands), key)
    state.dealt = tuple((*hand, *range(12))[:12] for hand in hands)
    flippers = []
    while state.phase in ("opening", "column"):
        if state.phase == "column":
            state = step(state, parse_move("clear"))
        else:
            flippers.append(state.turn)
            state = step(state, parse_move(f"flip {state.grids[state.turn].face_down[0]}"))
    return flippers, state


def test_the_highest_total_starts_not_the_highest_card():
    flippers, state = opening([12, -1], [6, 7], [0, 1])
    assert (flippers, state.turn) == ([0, 0, 1, 1, 2, 2], 1)


def test_only_tied_players_flip_again_and_only_those_still_tied_go_on():
    flippers, state = opening([5, 6, 1, 3], [2, 1], [4, 7, 0], [3, 8, 1, 4])
    assert (flippers[8:], state.turn) == ([0, 2, 3, 0, 3], 3)


def test_a_tie_break_that_goes_low_does_not_hand_the_start_to_a_third_player():
    assert opening([3, 2, -2], [4, 1, -1], [3, 1])[1].turn == 1
    assert opening([3, 2, -2], [4, 1, -2, -2, 5], [3, 1])[1].turn == 0


def test_a_lot_decides_at_one_face_down_card():
    states = [opening(range(12), range(12), key=key)[1] for key in range(12)]
    assert {state.turn for state in states} == {0, 1}
    assert all(grid.face_down == SLOTS[-1:] for state in states for grid in state.grids)


def test_a_lot_is_among_the_tied_only():
    runs = [opening([5, 6], [1, 2], [4, 7], key=key, start_tie="lot") for key in range(20)]
    assert {state.turn for _, state in runs} == {0, 2}
    assert {len(flippers) for flippers, _ in runs} == {6}


@pytest.mark.parametrize("clearing", ["forced", "optional"])
def test_a_column_cleared_in_the_opening_still_counts(clearing):
    _, state = opening([1, 9, 3], [5, 5, 5], opening_flips=3, clearing=clearing)
    assert (state.turn, state.grids[1].columns[0], state.discards[:3]) == (1, (".",) * 3, (5,) * 3)


def test_with_no_opening_flips_everyone_is_tied():
    assert opening([1], [2], opening_flips=0)[0] == [0, 1]
    assert opening([1], [2], opening_flips=0, start_tie="lot")[0] == []


def second_round(seed, **options):
    game = play_out(skyjo.Game(3, seed=seed, rules=skyjo.Rules(target=None, **options)), rounds=1)
    while game.view().phase == "opening":
        game.play(game.legal_moves[0])
    return game


def test_the_finisher_starts_the_next_round_with_no_tie_break():
    for game in map(second_round, range(15)):
        assert game.turn == game.rounds[0].finisher
        assert [len(grid.face_up) for grid in game.view().grids] == [2, 2, 2]


@pytest.mark.parametrize("options", [{"later_starter": "highest"}, {"turn_limit": 1}])
def test_the_highest_total_starts_by_rule_or_after_a_stall(options):
    for seed in range(10):
        view = second_round(seed, start_tie="lot", **options).view()
        assert view.grid.showing == max(grid.showing for grid in view.grids)
