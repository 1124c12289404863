"""Accuracy of tracing, for docs/methods.md. Rows that need the real data are left out without it.

usage: python benchmarks/accuracy_geometry.py
"""

import numpy as np
import pandas as pd
from inputs import DATA
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from timing import print_table

import vesselfast as vf
from vesselfast.analyzer import analyze_mask
from vesselfast.simulation import simulate

# The tracer's constants were chosen on the images up to these numbers.
LAST_FOR_DEVELOPMENT = {"drive": 30, "iostar": 20}


def paired_junctions(found, truth, reach):
    """The two tables side by side, a row for each junction; the side that lacks it is NaN."""
    distances = cdist(found[["row", "col"]], truth[["row", "col"]])
    ours, theirs = linear_sum_assignment(np.where(distances <= reach, distances, reach * len(truth) + 1))
    partner = {a: b for a, b in zip(ours, theirs, strict=True) if distances[a, b] <= reach}
    found = found.assign(pair=[partner.get(a, -1 - a) for a in range(len(found))])
    return found.merge(truth.assign(pair=range(len(truth))), "outer", "pair", suffixes=("", "_true"))


def f1(found, true):
    return f"{2 * (found & true).sum() / (found.sum() + true.sum()):.3f}"


def published_rows():
    points = pd.read_csv(DATA / "junctions" / "junctions.csv")
    parts = {"development": [], "held out": []}
    for name, truth in points.groupby("image"):
        found = analyze_mask(vf.read_image(DATA / "junctions" / "vessels" / f"{name}.png").pixels > 0).junctions
        source, number = name.split("-")
        part = "development" if int(number) <= LAST_FOR_DEVELOPMENT[source] else "held out"
        parts[part].append(paired_junctions(found, truth, 5))
    for part, images in (parts | {"all": parts["development"] + parts["held out"]}).items():
        pairs = pd.concat(images)
        both = pairs.dropna(subset=["kind", "kind_true"])
        junction_f1 = f1(pairs.kind.notna(), pairs.kind_true.notna())
        yield part, len(images), junction_f1, f1(both.kind == "crossing", both.kind_true == "crossing")


def simulated_rows():
    fields = [simulate(seed, shape=(720, 720), pixel_size_um=1.6, difficulty=0.4) for seed in range(20_000, 20_100)]
    for name, part in ("mask", "mask"), ("artery/vein labels", "labels"):
        images, parents = [], []
        for field in fields:
            result = analyze_mask(getattr(field, part))
            images.append(paired_junctions(result.junctions, field.junctions, 25))
            for fork in images[-1].query("kind == 'bifurcation' and kind_true == 'bifurcation'").itertuples():
                on_parent = cdist([[fork.parent_row, fork.parent_col]], result.graph.points).argmin()
                parents.append(result.graph.branch_of_point[on_parent] == fork.parent_branch)
        pairs = pd.concat(images)
        right = (pairs.kind == pairs.kind_true).sum()
        yield (
            name,
            f"{2 * right / (pairs.kind.count() + pairs.kind_true.count()):.3f}",
            f"{sum(parents)} of {len(parents)}",
        )


def bar_rows():
    rows, cols = np.indices((300, 300)) - 149.6
    for width in 5, 9, 15, 41:
        branches = []
        for angle in np.radians(np.arange(4, 180, 8.3)):
            turned = (cols + 1j * rows) * np.exp(-1j * angle)
            branches.append(analyze_mask(np.abs(turned - turned.real.clip(-120, 120)) < width / 2).branches)
        found = pd.concat(branches)
        yield width, f"{(found.diameter_px - width).abs().max():.2f}", f"{found.tortuosity.max():.4f}"


def main():
    print_table("Straight bars", ("Width, px", "Worst width error, px", "Worst tortuosity"), bar_rows())
    print_table("Junctions in 100 simulated fields", ("From", "F1 with kind", "Right parents"), simulated_rows())
    if DATA.is_dir():
        print_table("Published junctions", ("Masks", "Images", "Junction F1", "Crossing F1"), published_rows())


if __name__ == "__main__":
    main()
