"""The user's files: read within a limit, written whole, and every failure a ChaseError."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import ChaseError, expect


@contextmanager
def reaching(path: str | Path, verb: str) -> Iterator[Path]:
    """A path as the user gave it. Whatever goes wrong with it is a ChaseError."""
    expect(path, str | Path, 'A path is text, such as "game.json"')
    try:
        file = Path(path).expanduser()
        if file.exists() and not file.is_file():  # a pipe would wait, a device be replaced
            raise ValueError("it is a folder" if file.is_dir() else "it is no plain file")
        yield file
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or str(error).rstrip(".")
        fix = "Check the path" if verb == "read" else "Choose another path"
        raise ChaseError(f"Cannot {verb} {path!s:.200}: {why}. {fix}.") from None


def read_text(path: str | Path, limit: int) -> str:
    with reaching(path, "read") as found, found.open(encoding="utf-8-sig") as file:
        try:
            text = file.read(limit + 1)
        except UnicodeDecodeError:
            raise ChaseError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    if len(text) > limit:
        raise ChaseError(f"{path} is too large: the limit is {limit:,} characters.")
    return text


def write_text(path: Path, text: str) -> None:
    """Whole or not at all. Links and permissions fare as they would if it were written in place."""
    path = path.resolve()
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is not a file that may be written")
    draft = path.with_name(f".chase-{secrets.token_hex(4)}")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave neither the old nor the new
        with suppress(OSError):  # there is no old file, or the disk keeps no permissions
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
