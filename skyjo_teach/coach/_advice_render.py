"""Advice as HTML."""

from markupsafe import Markup

from ..core.html import Templates
from ..core.pictures import framed
from ..skyjo import render
from ._advice import MEASURE, Advice

TEMPLATES = Templates(__package__)
SHOWN = 5  # lines before the rest are folded away


def advice(advice: Advice) -> Markup:
    view, lines = advice.view, {}  # type: ignore[var-annotated]
    for option in advice:  # moves that come to the same thing share a line
        lines.setdefault((option.loss, option.reason.replace(option.move.slot or "", "")), []).append(option)
    table = TEMPLATES.render("advice.html", advice=advice, lines=list(lines.values()), shown=SHOWN, measure=MEASURE)
    return framed(f"Advice for {view.players[view.seat]}", render.subtitle(view), render.board(view) + table)
