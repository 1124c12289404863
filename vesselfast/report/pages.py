"""The report: two static pages, and their data as scripts, so that they open from disk with no server."""

import base64
import json
import math
import os
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

from vesselfast.biomarkers.columns import TABLES, Column
from vesselfast.errors import InputError
from vesselfast.io.output import FILE_COLUMNS, mask_file, overlay_file, write_file
from vesselfast.io.pairing import STATE_FILE
from vesselfast.io.state import State, open_state
from vesselfast.report import strokes
from vesselfast.report.evidence import SKETCH_COLUMNS
from vesselfast.report.review import review

# The figures on the cohort's page. Each image's own page has them all.
OVERVIEW = (
    *("vessel_density", "median_diameter_px", "median_diameter_um", "tortuosity", "fractal_dimension"),
    *("n_branches", "n_bifurcations", "median_angle_deg", "median_junction_exponent", "wlr", "blur_px", "contrast"),
)
VERDICTS = ("failed", "doubtful", "ok")

_IMAGE_COLUMNS = (*TABLES["images"], *FILE_COLUMNS)


def write_report(out: str | os.PathLike[str]) -> Path:
    """Write the report on a run, finished or not, into its output folder. Returns the page to open."""
    folder = Path(out)
    no_run = InputError(f"{folder} holds no run; give the output folder of `vesselfast analyze` or `measure`")
    if not (folder / STATE_FILE).is_file():
        raise no_run
    with open_state(folder) as state:
        if (listing := state.fact("listing")) is None:
            raise no_run
        done = {record.image_id for record in state.records()}
        rows = [row for row in listing["rows"] if row[0] in done]
        kept = (*OVERVIEW, "status", "message")
        summaries = [{name: summary.get(name) for name in kept} for summary in (state.summary(row[0]) for row in rows)]
        findings = review(summaries)
        verdicts = [
            "failed" if summary["status"] != "ok" else "doubtful" if found else "ok"
            for summary, found in zip(summaries, findings, strict=True)
        ]
        order = sorted(range(len(rows)), key=lambda index: (VERDICTS.index(verdicts[index]), -len(findings[index])))

        settings, table = state.fact("settings"), []
        for page, index in enumerate(order):
            (image_id, *own), verdict, found = rows[index], verdicts[index], "; ".join(findings[index])
            image = {"id": image_id, "review": verdict, "findings": found, **_measurements(state, image_id, settings)}
            _write_script(folder, f"{page}.js", "showImage(%s);", image)
            table.append([image_id, verdict, found, *(_shown(summaries[index][name]) for name in OVERVIEW), *own, page])
        cohort = {
            "columns": _described(_overview_columns(listing["own_columns"])),
            "charted": OVERVIEW,
            "rows": table,
            "unfinished": len(listing["rows"]) - len(rows),
            "run": _describe_run(settings, state.fact("runtime")),
        }
        _write_script(folder, "cohort.js", "const cohort = %s;", cohort)
        _write_script(folder, "columns.js", "const tables = %s;", _shared_by_images(len(rows)))
        for template in (files(__package__) / "templates").iterdir():
            write_file(folder, f"report/{template.name}", [template.read_bytes()])
    return folder / "report" / "index.html"


def _measurements(state: State, image_id: str, settings: dict[str, Any]) -> dict[str, Any]:
    record, summary = state.record(image_id), state.summary(image_id)
    if record is None or not record.ok:
        return {}
    picture = overlay_file(record.name) if settings["overlays"] else settings["modality"] and mask_file(record.name)
    return {
        "picture": picture and f"../{quote(picture)}",
        "is_overlay": settings["overlays"],
        "shape": summary.pop("shape"),
        "summary": {name: _shown(value) for name, value in summary.items()},
        "branches": state.detail(image_id, "branches").decode(),
        "junctions": state.detail(image_id, "junctions").decode(),
        "sketch": base64.b64encode(state.detail(image_id, "sketch")).decode(),
    }


def _shared_by_images(count: int) -> dict[str, Any]:
    legend = {
        **{f"{kind.name.lower()} border": colour for kind, colour in strokes.BORDER_COLOURS.items()},
        "centre line": strokes.CENTRE_LINE,
        "not measured": strokes.NOT_MEASURED,
        "wall": strokes.WALL,
        **{f"{kind.name.lower()} marker": colour for kind, (_, colour) in strokes.MARKERS.items()},
    }
    return {
        "images": _described(_IMAGE_COLUMNS),
        "branches": _described(TABLES["branches"]),
        "junctions": _described(TABLES["junctions"]),
        "sketch": SKETCH_COLUMNS,
        "legend": legend,
        "count": count,
    }


def _overview_columns(own: list[str]) -> tuple[Column, ...]:
    by_name = {column.name: column for column in _IMAGE_COLUMNS}
    return (
        Column("image_id", "text", "opens the image's own page"),
        Column("review", "text", "failed, doubtful or ok"),
        Column("findings", "text", "why to look at this image"),
        *(by_name[name] for name in OVERVIEW),
        *(Column(name, "text", "from the manifest") for name in own),
    )


def _describe_run(settings: dict[str, Any], runtime: dict[str, Any]) -> str:
    facts = {"vesselfast": settings["vesselfast"], "modality": settings["modality"]}
    facts |= {key: runtime.get(key) for key in ("model", "backend", "precision")}
    return ", ".join(f"{key} {value}" for key, value in facts.items() if value)


def _described(columns: tuple[Column, ...]) -> list[dict[str, str]]:
    return [column._asdict() for column in columns]


def _shown(value: Any) -> Any:
    if isinstance(value, float):
        return float(f"{value:.5g}") if math.isfinite(value) else None
    return value


def _write_script(folder: Path, name: str, statement: str, data: dict[str, Any]) -> None:
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    write_file(folder, f"report/data/{name}", [(statement % text).encode()])
