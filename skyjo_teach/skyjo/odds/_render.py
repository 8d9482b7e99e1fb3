"""Odds as HTML."""

from markupsafe import Markup

from ...core.distribution import Distribution
from ...core.distribution_render import distribution
from ...core.html import Templates
from ...core.words import signed
from ..render import band
from ._doubling import Chance, headline, method

TEMPLATES = Templates(__package__, headline=headline, method=method)


def small_card(value: int) -> Markup:
    return Markup('<span class="sk-card sk-{} sk-odds-card">{}</span>').format(band(value), signed(value))


def cards(dist: Distribution) -> Markup:
    return distribution(dist, small_card)


def chance(chance: Chance) -> Markup:
    return TEMPLATES.render("chance.html", chance=chance)
