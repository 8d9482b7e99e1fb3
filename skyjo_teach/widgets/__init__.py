"""Things to click on."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._builder import builder
    from ._lesson import lesson
    from ._outcomes import outcomes
    from ._printables import printables
    from ._rule_sets import rule_sets
    from ._scorepad import scorepad
    from ._statistics import statistics
    from ._table import play
    from ._task import task
    from ._tournament import tournament

__all__ = [
    "builder",
    "lesson",
    "outcomes",
    "play",
    "printables",
    "rule_sets",
    "scorepad",
    "statistics",
    "task",
    "tournament",
]


def __getattr__(name: str) -> Any:
    # Each is imported when first used, so that a table does not wait for plotly.
    try:
        return getattr(import_module("._table" if name == "play" else f"._{name}", __name__), name)
    except ModuleNotFoundError:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}") from None


def __dir__() -> list[str]:
    return __all__
