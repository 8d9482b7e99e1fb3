"""What every study returns."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ...core.drawn import Drawn
from ...core.html import Templates

TEMPLATES = Templates(__package__)


@dataclass(frozen=True, kw_only=True, repr=False)
class Study(Drawn):
    """A finding, with its evidence and its method."""

    title: str
    finding: str
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    method: str
    picture: str = ""

    _drawn_by = "coach.studies._study:draw"

    def __str__(self) -> str:
        table = [" | ".join(row) for row in (self.heads, *self.rows) if row]
        return "\n".join([self.title, self.finding, *table, self.method])

    __repr__ = __str__


def draw(study: Study) -> Markup:
    return TEMPLATES.render("study.html", study=study)
