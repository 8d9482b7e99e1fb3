"""Plain data that is made by naming options: a game's rules, or a bot's habits."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from .drawn import Drawn
from .errors import InputError
from .words import listed


class OfOneGame:
    """Rules, or a bot, that say which game they are for."""

    _title: ClassVar[str]  # as in "Skip-Bo"
    _package: ClassVar[str]  # as in "skipbo"


class Options(Drawn, OfOneGame):
    """The base of a frozen, keyword-only dataclass."""

    _example: ClassVar[str]  # a call that makes one
    _unknown: ClassVar[str]  # the refusal of a name, with gaps for it and for the known names
    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Any]]

    def __new__(cls, *unnamed: object, **options: Any) -> Self:
        if unnamed:
            raise TypeError(f"Give each option by name, as in {cls._example}.")
        for option in options:
            if option not in cls.__dataclass_fields__:
                raise InputError(cls._unknown.format(option, listed(option_names(cls))))
        return super().__new__(cls)

    def _tidy(self, clean: dict[str, Any]) -> None:
        for option, value in clean.items():
            object.__setattr__(self, option, value)  # the way to tidy a frozen dataclass

    def _not_default(self) -> dict[str, Any]:
        values = {option.name: (getattr(self, option.name), option.default) for option in fields(self)}
        return {name: value for name, (value, default) in values.items() if value != default}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._not_default().items())})"


def option_names(kind: type[Options]) -> tuple[str, ...]:
    """The options that affect play, which a bot's name does not."""
    return tuple(option.name for option in fields(kind) if option.compare)


class BaseRules(Options):
    _unknown = "There is no option called {!r}. There are {}."
    target: int | None


class BaseStrategy(Options):
    _unknown = "A Strategy has no field called {!r}. It has {}."
    name: str
    __call__: ClassVar[Callable[..., str]]  # from a view to a move

    def changed(self, **settings: Any) -> Self:
        """A copy with some fields changed. Unless it is given a name, the changes go into its name."""
        changes = ", ".join(f"{setting}={value}" for setting, value in settings.items())
        name = f"{self.name} with {changes}" if changes else self.name
        settings.setdefault("name", name if len(name) <= 60 else f"{self.name[:50]} changed")
        return replace(self, **settings)


def refuse_another_games(rules: object, wanted: type[BaseRules]) -> None:
    if isinstance(rules, BaseRules) and not isinstance(rules, wanted):
        raise InputError(f"These are the rules of {rules._title}, and {wanted._title} needs a {wanted._package}.Rules.")
