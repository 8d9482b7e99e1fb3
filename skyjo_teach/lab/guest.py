"""How a bot that is not a Strategy gets a seat in the kernel, without the lab knowing what it is."""

from abc import ABC, abstractmethod
from typing import Any

from ..core.options import OfOneGame
from ..skyjo import Rules


class Guest(ABC, OfOneGame):
    _title, _package = "Skyjo", "skyjo"

    @abstractmethod
    def _join_kernel(self, rules: Rules) -> tuple[Any, Any]:
        """Its compiled policy, as kernel/guests.py describes, and memory for one thread to run it in."""
