import random

import pytest

from skyjo_teach import InputError
from skyjo_teach.skipbo import Game, Rules, chain_to_stock, chains
from skyjo_teach.skipbo.bots import naive, planner
from skyjo_teach.skipbo.round import step
from skyjo_teach.skipbo.rules import DECK
from skyjo_teach.skipbo.strategy import HABITS
from tests.games import play_out

NONE = [[], [], [], []]


def view_of(stock, hand, building, piles=NONE, other=12, **options):
    stocks, discard_piles = [[stock, 9], [other]], [piles, NONE]
    return Game.from_position(
        stocks, hands=[hand, []], building=building, discard_piles=discard_piles, **options
    ).view()


def reachable(state, seen):
    """By brute force with the engine itself, and no new cards: can the stock card be played this turn?"""
    for move in state.legal:
        if move.source == "stock":
            return True
        if move.kind == "play":
            after = step(state, move)
            after.aside = ()
            key = tuple(sorted(map(len, after.building))), after.hands, after.discard_piles
            refilled = any(event.kind == "draw" for event in after.events)
            if not refilled and key not in seen and not seen.add(key) and reachable(after, seen):
                return True
    return False


@pytest.mark.parametrize("patience", [chains.PATIENCE, 2])
def test_a_chain_is_found_exactly_when_there_is_one(monkeypatch, patience):
    monkeypatch.setattr(chains, "PATIENCE", patience)
    chance, found = random.Random(1), 0
    for _ in range(120):
        cards = chance.sample(DECK, 14)
        piles = [cards[at : at + 2] for at in range(6, 14, 2)]
        building = [chance.randrange(11) for _ in range(4)]
        game = Game.from_position(
            [[cards[0], 9], [3]], hands=[cards[1:6], []], discard_piles=[piles, NONE], building=building, fill=False
        )
        chain = chain_to_stock(game.view())
        assert bool(chain) == reachable(game._state, set())
        game.play(*chain)
        assert game.view().stock_sizes[0] == 2 - bool(chain)
        found += len(chain) > 1
    assert 30 < found < 100


def test_a_chain_digs_out_a_card_goes_past_12_and_spares_wilds():
    digging = view_of(6, [9] * 5, [4, 7, 0, 0], [[8, 5], [], [], []])
    assert chain_to_stock(digging) == ("play d1 B", "play d1 A", "play stock A")
    assert chain_to_stock(view_of(2, [12, 1, 9, 9, 9], [11, 5, 5, 5])) == ("play 12 A", "play 1 A", "play stock A")
    assert chain_to_stock(view_of(6, [3, 4, 5, "W", 9], [2, 0, 0, 0])) == (
        *(f"play {n} A" for n in (3, 4, 5, "stock")),
    )


def test_off_turn_there_is_no_chain_and_no_move():
    view = Game.from_position([[5], [1]]).view(1)
    assert chain_to_stock(view) == ()
    with pytest.raises(InputError, match="not its turn"):
        planner(view)


def test_a_table_full_of_wilds_still_gives_a_chain():
    piles = [["W"] * 3, [1, "W", 2, "W"], ["W", 1, 2, "W"], ["W"] * 4]
    assert chain_to_stock(view_of(12, ["W", "W", 1, 2, 3], [0] * 4, piles))[-1].source == "stock"


def choices(bot, *position, **options):
    return {bot(view_of(*position, seed=seed, **options)) for seed in range(60)}


def test_naive_plays_from_the_stock_else_anything_else_discards():
    assert choices(naive, 3, [1, 6, 6, 6, 6], [2, 2, 0, 5]) == {"play stock A", "play stock B"}
    assert choices(naive, 9, [1, 6, 6, 6, 6], [2, 2, 0, 5]) == {"play 1 C", "play 6 D"}
    assert choices(naive, 9, [6] * 5, [0] * 4) == {f"discard 6 d{pile}" for pile in range(1, 5)}


@pytest.mark.parametrize(
    ("habit", "position", "move"),
    [
        ("chain", (5, [4, 9, 9, 9, 9], [3, 0, 0, 0], NONE, 5), "play 4 A"),
        ("empty_hand", (11, [4, 4, 4, 4, 5], [3] * 4, NONE, 6), "play 4 A"),
        ("save_wilds", (11, [7, 7, 7, 7, "W"], [0] * 4, NONE, 9), "discard 7 d4"),
        ("block", (11, [4, 9, 9, 9, 9], [3, 0, 0, 0], NONE, 5), "discard 9 d4"),
        ("tidy_discards", (11, [3, 5, 7, 9, 12], [0] * 4, [[2], [7], [4], [11]]), "discard 7 d2"),
    ],
)
def test_each_habit_decides_a_move(habit, position, move):
    assert {planner(view_of(*position, seed=seed)) for seed in range(5)} == {move}
    assert {planner.changed(**{habit: False})(view_of(*position, seed=seed)) for seed in range(5)} != {move}


def test_the_planner_builds_past_the_next_players_stock_card():
    assert planner(view_of(11, [9] * 5, [4, 0, 0, 0], [[5], [], [], []], other=5)) == "play d1 A"


@pytest.mark.parametrize("switches", range(2 ** len(HABITS)))
def test_any_set_of_habits_plays_legally_to_the_end(switches):
    bot = planner.changed(**{habit: bool(switches >> at & 1) for at, habit in enumerate(HABITS)})
    game = Game(2 + switches % 5, seed=switches, rules=Rules(stock=3, must_play=switches % 3 == 0))
    assert play_out(game, bot).winners
