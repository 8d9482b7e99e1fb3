"""The hook by which a notebook shows an object."""

from pkgutil import resolve_name
from typing import Any, ClassVar


class Drawn:
    """Something that draws itself, with str() as its plain-text form."""

    __slots__ = ()
    _drawn_by: ClassVar[str]  # "module:function", imported late so that rules need only the standard library

    def _repr_html_(self) -> str:
        from .html import inline_styles

        return inline_styles(resolve_name(f"skyjo_teach.{self._drawn_by}")(self))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/plain": str(self)}
