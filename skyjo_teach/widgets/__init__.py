"""Things to click on."""

from importlib import import_module
from typing import Any

from ._builder import builder
from ._outcomes import outcomes
from ._rule_sets import rule_sets
from ._table import play
from ._task import task
from ._tournament import tournament

__all__ = ["builder", "outcomes", "play", "rule_sets", "task", "tournament"]


def __getattr__(name: str) -> Any:
    try:
        return getattr(import_module(f"._{name}", __name__), name)
    except ModuleNotFoundError:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}") from None
