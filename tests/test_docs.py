"""The manual's examples run, its commands exist, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from skyjo_teach import cli

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.S | re.M)


def prose(page):
    return re.sub(r"^```.*?^```", "", text(page), flags=re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SKYJO_TEACH_MAX_SAMPLE", "40")
    names = {}
    for example in blocks(page, "python"):
        exec(example, names)
    assert len(names) > 1


def test_the_examples_that_need_a_cluster_compile():
    for page in PAGES:
        for example in blocks(page, "py"):
            compile(example, page.name, "exec")


def test_every_command_has_the_options_that_are_shown():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    lines += [span for page in PAGES for span in re.findall(r"`((?:uv run )?skyjo-teach[^`]*)`", prose(page))]
    commands = [
        shlex.split(found[1], comments=True) for line in lines if (found := re.search(r"skyjo-teach( .*)", line))
    ]
    known = cli.main.commands
    assert {words[0] for words in commands if words} >= set(known)
    for words in filter(None, commands):
        options = {flag for option in known.get(words[0], cli.main).params for flag in option.opts}
        assert {word for word in words if word.startswith("--")} <= options, words


@every_page
def test_links_and_named_files_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"
    for module in re.findall(r"python -m ((?:benchmarks|tools|tests|skyjo_teach)\.[\w.]+)", text(page)):
        assert (ROOT / f"{module.replace('.', '/')}.py").exists(), module
    for path in re.findall(r"`(?!share/)([\w-]+/[\w./-]+\.(?:py|json|css|js|txt|npz))`", prose(page)):
        assert any((top / path).exists() for top in (ROOT, ROOT / "skyjo_teach", ROOT / "skyjo_teach" / "lab")), path


def test_the_readme_lists_every_page():
    assert all(f"]({page.relative_to(ROOT).as_posix()})" in text(PAGES[0]) for page in PAGES[1:])
