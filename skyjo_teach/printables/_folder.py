"""Every page together, with an index: as files, or as one archive."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from .. import skipbo, skyjo
from ..core.checks import yes_or_no
from ..core.errors import InputError
from ..core.saving import FilePath, write_whole
from . import _skipbo, _skyjo
from ._page import Page


def write_all(
    folder: FilePath,
    *,
    rules: skyjo.Rules | str = "official",
    skipbo_rules: skipbo.Rules | str = "official",
    teacher: bool = True,
) -> tuple[Path, ...]:
    """Write every page under this folder, and give their paths, index.html first.

    With `teacher=False`, the lesson plans, the answer keys and the teacher's guide are left out.
    """
    pages, teacher = all_pages(rules, skipbo_rules), yes_or_no("teacher", teacher)
    chosen = [page for page in pages if teacher or not page.for_teacher]
    written = []
    for name, content in files(chosen):
        path = Path(folder).expanduser() / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error
        written.append(path)
    return tuple(written)


def all_pages(rules: skyjo.Rules | str, skipbo_rules: skipbo.Rules | str) -> list[Page]:
    return [*_skyjo.pages(skyjo.rules.as_rules(rules)), *_skipbo.pages(skipbo.rules.as_rules(skipbo_rules))]


def files(pages: Sequence[Page]) -> Iterator[tuple[str, bytes]]:
    index = Page("index.html", "skyjo-teach", "Pages to print", "", "index.html", lambda: {"groups": grouped(pages)})
    for page in (index, *pages):
        yield page.path, page.html().encode()


def grouped(pages: Sequence[Page]) -> dict[str, list[Page]]:
    groups: dict[str, list[Page]] = {}
    for page in pages:
        groups.setdefault(page.group, []).append(page)
    return groups


def archive(pages: Sequence[Page]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as zipped:
        for name, content in files(pages):
            zipped.writestr(name, content)
    return buffer.getvalue()
