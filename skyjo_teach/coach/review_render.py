"""The name that `Review._drawn_by` gives to _review_render.py."""

from ._review_render import review as review
