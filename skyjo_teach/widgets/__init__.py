"""Things to click on."""

from ._outcomes import outcomes
from ._rule_sets import rule_sets
from ._table import play
from ._task import task

__all__ = ["outcomes", "play", "rule_sets", "task"]
