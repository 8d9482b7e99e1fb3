"""All seventeen verdicts on one card."""

from ..core.chance import Seed
from ..lab.sizes import Size
from ._facts import FACTS, fact
from ._finding import Finding
from ._tips import TIPS, tip


def summary(*, games: Size | None = None, seed: Seed = 1) -> Finding:
    """The verdict on every fact and tip."""
    findings = [fact(number, games=games, seed=seed) for number in range(1, len(FACTS) + 1)]
    findings += [tip(number, games=games, seed=seed) for number in range(1, len(TIPS) + 1)]
    return Finding(
        "The guide on trial",
        "",
        "Each 95% interval misses the truth one time in twenty, so among so many, expect one or two to miss. "
        "Trust a verdict most when all four tables agree.",
        ("Verdict", "Claim"),
        [(finding.verdict, finding.claim) for finding in findings],
        f"Under the guide and official rules, with two and four players, seed {seed}. "
        "Each claim's own card gives its sample and its intervals.",
    )
