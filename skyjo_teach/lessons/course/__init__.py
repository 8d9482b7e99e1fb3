"""The ten lessons. This is where their answers are: pupils, look away.

Saved work refers to a question by its place, and to a choice by its words. So add new questions at the end of their
list, and do not reword a choice without a migration.
"""

from functools import cache
from importlib import import_module

from ..lesson import Topic

NAMES = (
    "how-often",
    "face-down-card",
    "who-starts",
    "twelve-cards",
    "three-of-a-kind",
    "third-card",
    "keep-or-end",
    "which-deck",
    "better-bot",
    "can-you-open",
)


@cache
def topic(name: str) -> Topic:
    module = import_module(f".{name.replace('-', '_')}", __name__)
    return Topic(name, module.make, getattr(module, "DECKS", Topic.decks))
