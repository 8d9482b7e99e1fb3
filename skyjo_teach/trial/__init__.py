"""Put claims about Skyjo and Skip-Bo to the test. Every verdict is computed when it is asked for."""

from ._facts import fact
from ._house_rules import house_rules
from ._skip_bo import first_player, planner_habits, wild
from ._summary import summary
from ._tips import tip

__all__ = ["fact", "first_player", "house_rules", "planner_habits", "summary", "tip", "wild"]
