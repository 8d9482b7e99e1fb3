"""Things to click on."""

from ._builder import builder
from ._outcomes import outcomes
from ._rule_sets import rule_sets
from ._table import play
from ._task import task
from ._tournament import tournament

__all__ = ["builder", "outcomes", "play", "rule_sets", "task", "tournament"]
