"""The files that hold a game or other work: versioned JSON, written whole or not at all."""

import json
import os
import secrets
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from .checks import shown
from .errors import InputError
from .words import listed

LARGEST_FILE = 5_000_000

Record = dict[str, Any]
FilePath = str | os.PathLike[str]


class Format(NamedTuple):
    """A kind of file."""

    name: str  # written in the file
    version: int
    noun: str  # what messages call it

    @property
    def too_large(self) -> str:
        return f"A {self.noun} can be at most {LARGEST_FILE // 1_000_000} MB, and this is larger."


GAME = Format("skyjo-teach game", 1, "saved game")
TOO_LARGE = GAME.too_large


def encode(record: Record, *, format: Format = GAME) -> bytes:
    """JSON with one field a line, so that a person can read it."""
    fields = {"format": format.name, "version": format.version, **record}
    lines = [f' "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items()]
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(content) > LARGEST_FILE:  # never write what could not be read back
        raise InputError(format.too_large)
    return content


def decode(content: bytes, *, format: Format = GAME) -> Record:
    if len(content) > LARGEST_FILE:
        raise InputError(format.too_large)
    if not content.strip():
        raise InputError("The file is empty.")
    try:
        record = json.loads(content)
    except RecursionError:
        raise InputError(f"The file is nested too deeply to be a {format.noun}.") from None
    except ValueError as error:
        raise InputError(f"The file is damaged, or is not a {format.noun}. It is not JSON: {error}.") from None
    if not isinstance(record, dict) or record.get("format") != format.name:
        raise InputError(f"The file is not a {format.noun}: its format is not {format.name!r}.")
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"The file is damaged: its version is {shown(version)}.")
    if version > format.version:
        raise InputError(
            f"The file comes from a newer skyjo-teach: it has format version {version}, "
            f"and this one reads up to version {format.version}. Upgrade skyjo-teach to open it."
        )
    return record


def section(what: str, value: object, names: Collection[str], optional: Collection[str] = ()) -> Record:
    """Part of a file, which must hold these fields and no others: a guess could change the game."""
    if not isinstance(value, dict):
        raise InputError(f"{what} should hold named fields, not {shown(value)}.")
    if missing := [name for name in names if name not in value]:
        raise InputError(f"{what} has no {listed(map(repr, missing), 'or')}.")
    if unknown := [name for name in value if name not in names and name not in optional]:
        raise InputError(f"{what} has an unknown field, {shown(unknown[0])}.")
    return value


def read(path: FilePath, *, format: Format = GAME) -> Record:
    try:
        with Path(path).expanduser().open("rb") as file:
            return decode(file.read(LARGEST_FILE + 1), format=format)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from error


def write_whole(path: FilePath, content: bytes | Iterable[bytes]) -> None:
    """Write beside the target, then rename, so that a crash leaves the old file or the new one."""
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error  # not the draft's name
    finally:
        draft.unlink(missing_ok=True)
