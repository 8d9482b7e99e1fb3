"""Put claims about Skyjo to the test. Every verdict is computed when it is asked for."""

from ._facts import fact
from ._house_rules import house_rules
from ._summary import summary
from ._tips import tip

__all__ = ["fact", "house_rules", "summary", "tip"]
