"""Pages to print: references for both games, and the course on paper."""

from ._folder import write_all

__all__ = ["write_all"]
