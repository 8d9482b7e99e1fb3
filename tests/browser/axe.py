"""Accessibility findings from axe-core, inside our own output only."""

from pathlib import Path

SCRIPT = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
INSTALL = "npm install --prefix tests/browser --no-package-lock"
OURS = ".sk-screen, .sk-felt"

RUN = """async (elements) => {
  const { violations } = await axe.run(elements, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`));
}"""


def findings(where):
    """The serious and critical findings, as text. `where` is a locator, or a page for all of our output on it."""
    assert SCRIPT.exists(), f"axe-core is missing. Run: {INSTALL}"
    parts = where if hasattr(where, "evaluate_all") else where.locator(OURS)
    assert parts.filter(visible=True).count(), "There is nothing to check."
    if not parts.page.evaluate("'axe' in window"):
        parts.page.evaluate(f"() => {{ {SCRIPT.read_text(encoding='utf-8')} }}")
    return parts.evaluate_all(RUN)
