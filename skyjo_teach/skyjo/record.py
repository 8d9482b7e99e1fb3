"""A game as plain data for a file, and back again."""

from ..core.checks import sequence, shown
from ..core.errors import IllegalMove, InputError
from ..core.saving import Record, section
from .game import Game
from .position import Position
from .rules import OPTIONS, Rules

FIELDS = ("game", "players", "rules", "seed", "position", "moves")


def to_record(game: Game) -> Record:
    return {
        "game": "skyjo",
        "players": game.players,
        "rules": {option: getattr(game.rules, option) for option in OPTIONS},
        "seed": game.seed,
        "position": game.position and game.position._asdict(),
        "moves": game.moves,
    }


def from_record(record: Record) -> Game:
    section("The saved game", record, FIELDS, optional=("format", "version", "table"))
    if record["game"] != "skyjo":
        raise InputError(f"The file holds a game of {shown(record['game'])}, not of Skyjo.")
    if record["seed"] is None:
        raise InputError("The saved game has no seed.")
    start = {
        "players": sequence("players", record["players"]),
        "seed": record["seed"],
        "rules": Rules(**section("The saved rule set", record["rules"], OPTIONS)),
    }
    if record["position"] is None:
        game = Game(**start)
    else:
        game = Game.from_position(**section("The saved position", record["position"], Position._fields), **start)
    for number, move in enumerate(sequence("moves", record["moves"]), start=1):
        try:
            game.play(move)
        except IllegalMove:
            raise InputError(f"The file is damaged: move {number}, {shown(move)}, is not legal there.") from None
    return game
