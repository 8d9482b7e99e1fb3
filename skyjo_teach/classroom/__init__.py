"""A class's results, typed, pasted or saved from a spreadsheet."""

from .data import ClassData, parse, read

__all__ = ["ClassData", "parse", "read"]
