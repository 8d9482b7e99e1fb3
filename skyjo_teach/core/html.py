"""Templates in, safe HTML out.

Pictures are written once, with the classes in look/. A live widget loads those files. A saved output
cannot, because JupyterLab strips <style> from an untrusted notebook, so there the rules are inlined.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, StrictUndefined
from markupsafe import Markup

from .words import counted, listed, signed

SHEETS = sorted(Path(__file__).with_name("look").glob("*.css"), key=lambda sheet: (sheet.stem != "base", sheet.stem))
LOOK = "".join(sheet.read_text(encoding="utf-8") for sheet in SHEETS)
RULES = {name: " ".join(body.split()) for name, body in re.findall(r"^\.([\w-]+) \{(.*?)\}", LOOK, re.S | re.M)}


class Templates:
    """The templates/ folder of a package, and after it that of core/. Every value is escaped unless it is Markup."""

    def __init__(self, package: str, **helpers: Any) -> None:
        self._jinja = Environment(
            loader=ChoiceLoader([PackageLoader(package), FileSystemLoader(Path(__file__).with_name("templates"))]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(counted=counted, listed=listed, signed=signed)
        self._jinja.globals.update(helpers)

    def render(self, template: str, /, **values: Any) -> Markup:
        return Markup(re.sub(r"\n\s*", " ", self._jinja.get_template(template).render(values)).strip())

    def macros(self, template: str) -> Any:
        """A template's macros, to hand to another package's templates."""
        return self._jinja.get_template(template).module


def inline_styles(html: str) -> str:
    # Escaping turns every quote in a name into an entity, so only real attributes can match.
    return re.sub(
        r'class="([^"]*)"(?: style="([^"]*)")?',
        lambda found: f'class="{found[1]}" style="{style_of(found[1])}{found[2] or ""}"',
        str(html),
    )


@cache
def style_of(classes: str) -> str:
    """In the stylesheet's order, so that the same rule wins inline as in a widget."""
    return "".join(body for name, body in RULES.items() if name in classes.split())
