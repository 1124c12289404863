"""The output folder: where each file goes, and writing it whole or not at all."""

import hashlib
import json
import os
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from vesselfast.biomarkers.columns import TABLES, Column
from vesselfast.errors import InputError
from vesselfast.io.pairing import STATE_FILE, SUFFIXES
from vesselfast.io.state import DETAIL_TABLES, FORMAT_VERSION, State, cannot_write
from vesselfast.io.tables import csv_line, with_id

RUN_FILE = "run.json"
# What a run over files adds to an image's summary.
FILE_COLUMNS = (
    Column("pixel_size_source", "text", "`manifest`, `option` or `header`"),
    Column("mask_source", "text", "`model`, or `given` where a mask file was measured"),
    Column(
        "blur_px", "pixel", "width of the edge of the wider vessels: the step in brightness over its steepest slope"
    ),
    Column("contrast", "ratio", "that step, over the brightness on its brighter side"),
)

_OWN_NAMES = ("masks", "overlays", "edited", "report", RUN_FILE, *(f"{table}.csv" for table in TABLES))
# A path component that some file system refuses, changes, hides or reads as a way out.
_UNSAFE_PART = re.compile(r'^$|^[. ]|[. ]$|[<>:"\\|?*\x00-\x1f]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
_LONGEST_NAME = 180


def mask_file(name: str) -> str:
    return f"masks/{name}.png"


def overlay_file(name: str) -> str:
    return f"overlays/{name}.jpg"


def file_names(image_ids: Sequence[str]) -> list[str]:
    """For each id, a relative path without a suffix that is safe and unique on every file system.

    It is the id without its picture suffix where that will do, else the whole id, else the id with a hash.
    """
    names = [stem if suffix.lower() in SUFFIXES else stem + suffix for stem, suffix in map(os.path.splitext, image_ids)]
    names = [name if _is_safe(name) else _hashed(image_id) for name, image_id in zip(names, image_ids, strict=True)]
    for longer in (lambda image_id: image_id if _is_safe(image_id) else _hashed(image_id), _hashed):
        folded = [unicodedata.normalize("NFC", name).casefold() for name in names]
        counts = Counter(folded)
        names = [longer(i) if counts[key] > 1 else name for i, name, key in zip(image_ids, names, folded, strict=True)]
    return names


def _is_safe(name: str) -> bool:
    *folders, _ = parts = name.split("/")
    return (
        len(name.encode()) <= _LONGEST_NAME
        and not any(map(_UNSAFE_PART.search, parts))
        and not any(folder.lower().endswith((".png", ".jpg")) for folder in folders)
    )


def _hashed(image_id: str) -> str:
    return re.sub(r"\W+", "_", image_id)[-40:] + "~" + hashlib.sha256(image_id.encode()).hexdigest()[:12]


def claim_folder(folder: Path) -> None:
    """Create the folder, unless a run would overwrite something there that no run made."""
    if not (folder / STATE_FILE).exists() and (taken := [name for name in _OWN_NAMES if (folder / name).exists()]):
        raise InputError(
            f"{folder} already holds {', '.join(taken)}, but no {STATE_FILE} from an earlier run;"
            " choose another output folder, so that nothing is overwritten"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"the output folder {folder} cannot be made ({error.strerror}); choose another") from error


def write_file(folder: Path, name: str, chunks: Iterable[bytes]) -> None:
    """Only the holder of the folder's state writes, so one scratch name serves, and a crash leaves one stray file."""
    path = folder / name
    scratch = path.with_name(".partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(scratch, "wb", buffering=1 << 18) as stream:
            stream.writelines(chunks)
        os.replace(scratch, path)
    except OSError as error:
        raise cannot_write(folder, f"{name}: {error.strerror}") from error
    finally:
        if os.path.exists(scratch):
            os.unlink(scratch)


def set_aside_if_edited(folder: Path, name: str, written_crc: int | None, replacement: bytes | None) -> str | None:
    """Move a mask that someone has corrected in place out of harm's way, and say where to."""
    path = folder / mask_file(name)
    content = path.read_bytes() if path.is_file() else b""
    if not content or content == replacement or zlib.crc32(content) == written_crc:
        return None
    kept = f"edited/{name}~{zlib.crc32(content):08x}.png"
    write_file(folder, kept, [content])
    return kept


def image_columns() -> list[str]:
    return [column.name for column in (*TABLES["images"], *FILE_COLUMNS)]


def own_headings(own_columns: Sequence[str]) -> list[str]:
    """A manifest's columns, renamed where they would clash with a result or with one another."""
    headings = ["image_id", *image_columns()]
    ours = len(headings)
    for heading in own_columns:
        while heading.casefold() in map(str.casefold, headings):
            heading = f"manifest_{heading}"
        headings.append(heading)
    return headings[ours:]


def write_tables(folder: Path, state: State, run: dict[str, Any]) -> None:
    """Write the CSV files in the order of the inputs, then run.json. Tables that are up to date are left alone."""
    listing = state.fact("listing")
    digest = hashlib.sha256(json.dumps([listing, run]).encode())
    for record in state.records():
        digest.update(repr(record).encode())
    tables = [table for table in DETAIL_TABLES if table != "profiles" or run["settings"]["profiles"]]
    files = ["images.csv", *(f"{table}.csv" for table in tables), RUN_FILE]

    def stamp() -> list[Any]:
        return [digest.hexdigest(), [(folder / name).exists() and (folder / name).stat().st_size for name in files]]

    if state.fact("written") == stamp():
        return
    (folder / RUN_FILE).unlink(missing_ok=True)
    write_file(folder, "images.csv", _image_lines(state, listing))
    for table in tables:
        write_file(folder, f"{table}.csv", _detail_lines(state, listing, table))
    write_file(folder, RUN_FILE, [json.dumps({"format_version": FORMAT_VERSION, **run}, indent=2).encode(), b"\n"])
    state.set_fact("written", stamp())


def _image_lines(state: State, listing: dict[str, Any]) -> Iterator[bytes]:
    columns = image_columns()
    yield csv_line(["image_id", *columns, *listing["own_columns"]])
    for image_id, *own in listing["rows"]:
        yield csv_line([image_id, *map(state.summary(image_id).get, columns), *own])


def _detail_lines(state: State, listing: dict[str, Any], table: str) -> Iterator[bytes]:
    yield csv_line(["image_id", *(column.name for column in TABLES[table])])
    for image_id, *_ in listing["rows"]:
        yield with_id(image_id, state.detail(image_id, table))
