"""A tournament that a class enters by code."""

from math import comb

from .. import lab
from ..lab.entries import read_entries
from ..lab.progress import Progress
from ..lab.render import standings as draw_standings
from ..lab.sizes import fitted, up_to, work_of
from ..skyjo.bots import READY_MADE, careful
from ..skyjo.rules import RULE_SETS
from ._running import Running
from ._screen import TEMPLATES, Frame


def tournament() -> "Tournament":
    """A box for a name and a bot's code on each line. Its `standings` are those of the latest run."""
    return Tournament()


class Tournament(Running):
    def __init__(self) -> None:
        entries = "".join(f"{name}, {bot.code}\n" for name, bot in READY_MADE.items())
        self._fields = {"entries": entries, "rules": "official", "seed": "1"}
        self._play(progress=True)
        super().__init__()

    @property
    def standings(self) -> lab.Standings:
        return self._standings

    def __repr__(self) -> str:
        return str(self._standings)

    def _play(self, progress: Progress) -> None:
        bots, self._skipped = read_entries(self._fields["entries"])
        rules, tables = self._fields["rules"], max(comb(len(bots), 2), 1)
        in_all = fitted(up_to(800_000), work_of([careful] * 2, rules))  # a few seconds
        games = min(max(in_all // tables, 1), 20_000)
        seed = self._fields["seed"].strip() or None
        self._standings = lab.tournament(bots, games=games, seed=seed, rules=rules, progress=progress)

    def _do_run(self, fields: dict[str, str]) -> None:
        self._fields = fields
        with self._running():
            self._play(self._show_progress)

    def _draw(self, *, live: bool) -> Frame:
        html = TEMPLATES.render(
            "tournament.html",
            live=live,
            fields=self._fields,
            rule_sets=list(RULE_SETS),
            done=self._done,
            verb="Play the tournament",
            skipped=self._skipped,
            standings=draw_standings(self._standings),
        )
        return Frame(html, self._standings.sentence if self._done is None and not self._problem else "")
