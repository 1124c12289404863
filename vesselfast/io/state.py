"""What a run has done so far, in SQLite. The tables and the report are made from it.

It is an output like any other: it holds no source path, and no file name unless that is the id.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from vesselfast.errors import InputError, VesselfastError
from vesselfast.io.pairing import STATE_FILE

FORMAT_VERSION = 1
DETAIL_TABLES = ("branches", "junctions", "profiles")

_SCHEMA = """
CREATE TABLE IF NOT EXISTS facts (key TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS images (
    image_id TEXT PRIMARY KEY, name TEXT UNIQUE, fingerprint TEXT, ok INTEGER, message TEXT, mask_crc INTEGER
);
CREATE TABLE IF NOT EXISTS details (
    image_id TEXT PRIMARY KEY, summary TEXT, branches BLOB, junctions BLOB, sketch BLOB, profiles BLOB
);
"""


class Record(NamedTuple):
    """The little that is needed to decide whether an image must be done again."""

    image_id: str
    name: str
    """Of its mask and overlay, without a suffix."""
    fingerprint: str
    ok: bool
    message: str
    mask_crc: int | None
    """Of the mask file as it was written, to tell whether someone has edited it since."""


@dataclass
class Details:
    summary: dict[str, Any] = field(default_factory=dict)
    branches: bytes = b""
    """CSV rows, as are `junctions` and `profiles`."""
    junctions: bytes = b""
    sketch: bytes = b""
    """A few diameter profiles for the report."""
    profiles: bytes = b""


class State:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def fact(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM facts WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    def set_fact(self, key: str, value: Any) -> None:
        if self.fact(key) != value:
            with self._db:
                self._db.execute("REPLACE INTO facts VALUES (?, ?)", (key, json.dumps(value)))

    def has_results(self) -> bool:
        return self._db.execute("SELECT 1 FROM images WHERE ok").fetchone() is not None

    def record(self, image_id: str) -> Record | None:
        row = self._db.execute("SELECT * FROM images WHERE image_id = ?", (image_id,)).fetchone()
        return Record(*row) if row else None

    def records(self) -> Iterator[Record]:
        return map(Record._make, self._db.execute("SELECT * FROM images ORDER BY image_id"))

    def mask_crc(self, name: str) -> int | None:
        return (self._db.execute("SELECT mask_crc FROM images WHERE name = ?", (name,)).fetchone() or [None])[0]

    def summary(self, image_id: str) -> dict[str, Any]:
        return json.loads(self.detail(image_id, "summary"))

    def detail(self, image_id: str, column: str) -> bytes:
        return self._db.execute(f"SELECT {column} FROM details WHERE image_id = ?", (image_id,)).fetchone()[0]

    def save(self, record: Record, details: Details) -> None:
        """Store one image, whole or not at all. A record whose files had the same name is dropped."""
        summary = json.dumps(details.summary, separators=(",", ":"))
        with self._db:
            self._db.execute("REPLACE INTO images VALUES (?, ?, ?, ?, ?, ?)", record)
            self._db.execute(
                "REPLACE INTO details VALUES (?, ?, ?, ?, ?, ?)",
                (record.image_id, summary, details.branches, details.junctions, details.sketch, details.profiles),
            )


@contextmanager
def open_state(folder: Path) -> Iterator[State]:
    """Hold the folder's state, and with it the folder. The system frees the lock however this process ends."""
    path = folder / STATE_FILE
    db = None
    try:
        db = sqlite3.connect(path, timeout=0)
        # With an exclusive lock the write-ahead log needs no shared memory, so it works on network file systems.
        db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            f"BEGIN EXCLUSIVE; {_SCHEMA} COMMIT;"
        )
        state = State(db)
        if state.fact("format_version") not in (None, FORMAT_VERSION):
            raise InputError(
                f"{folder} is in output format {state.fact('format_version')}, and this vesselfast uses format"
                f" {FORMAT_VERSION}; use the version named in its run.json, or another output folder"
            )
        state.set_fact("format_version", FORMAT_VERSION)
        yield state
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise InputError(f"{folder} is in use by another run; wait for it, or use another output folder") from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise InputError(f"{path} is damaged ({error}); restore it, or use another output folder") from error
        raise cannot_write(folder, str(error)) from error
    finally:
        if db is not None:
            db.close()


def cannot_write(folder: Path, cause: str) -> VesselfastError:
    return VesselfastError(
        f"cannot write to {folder} ({cause}); free some space or check its permissions, then run the same command:"
        " it goes on where it stopped"
    )
