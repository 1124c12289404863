"""Simulate a few fields, analyse them as any cohort, and set what was measured beside the truth."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from vesselfast.batch import analyze_files
from vesselfast.biomarkers.formulas import murray
from vesselfast.errors import InputError
from vesselfast.report.pages import write_report
from vesselfast.simulation.field import simulate
from vesselfast.simulation.folder import write_fields

SEEDS = (86, 36, 14)  # Each holds an arterial bifurcation and a crossing, clear of each other and of the rim.
SHAPE, PIXEL_SIZE_UM, DIFFICULTY = (1200, 1200), 0.8, 0.3
FORK_REACH_PX = 50

Row = tuple[str, float, float]


def run_demo(out: Path) -> tuple[pd.DataFrame, Path, int]:
    """Fill `out`/simulated and `out`/results. A second run reuses them.

    Returns the table of measured and true values, the report's first page, and the number of images that failed.
    """
    simulated, results = out / "simulated", out / "results"
    if not simulated.exists():
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out) as scratch:  # An interrupted run leaves no half of a set.
            fields = (simulate(seed, shape=SHAPE, pixel_size_um=PIXEL_SIZE_UM, difficulty=DIFFICULTY) for seed in SEEDS)
            write_fields(Path(scratch, "set"), fields)
            Path(scratch, "set").rename(simulated)
    if not (simulated / "truth" / "profiles.csv").is_file():
        raise InputError(f"{simulated} exists, but holds no simulated truth; choose another folder")
    run = analyze_files(simulated / "images", results, "aoo", pixel_size_um=PIXEL_SIZE_UM, profiles=True, workers=1)
    return compare(results, simulated / "truth"), write_report(results), run.n_failed


def compare(results: Path, truth: Path) -> pd.DataFrame:
    """Columns image, quantity, measured and true, from an output folder and the simulator's truth folder."""
    tables = [pd.read_csv(folder / f"{name}.csv") for name in ("profiles", "junctions") for folder in (results, truth)]
    rows = []
    for image in tables[1].image_id.unique():
        points, true_points, junctions, true_junctions = (table[table.image_id == image] for table in tables)
        rows += [(image, *row) for row in (*_vessels(points, true_points), *_junctions(junctions, true_junctions))]
    return pd.DataFrame(rows, columns=["image", "quantity", "measured", "true"])


def _nearest(found: pd.DataFrame, truth: pd.DataFrame, reach: float | pd.Series) -> pd.DataFrame:
    """For each true row, the found row nearest to it; NaN where none is within reach."""
    distance, index = KDTree(found[["row", "col"]].to_numpy(float)).query(truth[["row", "col"]].to_numpy(float))
    return found.reset_index(drop=True).reindex(np.where(distance < reach, index, -1)).set_index(truth.index)


def _vessels(points: pd.DataFrame, truth: pd.DataFrame) -> Iterator[Row]:
    """Means over the centre-line points that were measured, beside the true means over the same points."""
    for kind, true in truth[truth.clear].groupby("vessel_type"):
        found = _nearest(points[points.vessel_type == kind], true, true.diameter_px / 4)
        pairs = [(f"{kind} lumen (um)", found.diameter_um, true.diameter_px * true.pixel_size_um)]
        if kind == "artery":
            pairs.append(("wall-to-lumen ratio", found.wlr, true.outer_diameter_px / true.diameter_px - 1))
        for name, measured, exact in pairs:
            yield name, measured.mean(), (exact[measured.notna()] if measured.count() else exact).mean()


def _junctions(junctions: pd.DataFrame, truth: pd.DataFrame) -> Iterator[Row]:
    for kind in "bifurcation", "crossing":
        yield f"{kind}s", (junctions.kind == kind).sum(), (truth.kind == kind).sum()
    widest = truth[truth.kind == "bifurcation"].nlargest(1, "d0_px")
    found = _nearest(junctions[junctions.kind == "bifurcation"], widest, FORK_REACH_PX)
    for fork, true in zip(found.to_dict("records"), widest.to_dict("records"), strict=True):
        for size in "d0", "d1", "d2":
            yield f"bifurcation {size} (um)", fork[f"{size}_um"], true[f"{size}_px"] * true["pixel_size_um"]
        yield (
            "beta_dev",
            fork["beta_dev"],
            murray(*widest[["d0_px", "d1_px", "d2_px"]].to_numpy().T)["beta_dev"][0],
        )
