"""The accuracy of the snakes on synthetic images.

usage: python benchmarks/snake_accuracy.py

1. The adaptive-optics paper's Table III, for the network's raw mask and after the snakes.
2. Errors and the coverage of the standard errors, point by point, on simulated fields.
3. How often a crossing is found when its vein is cut out of the mask on both sides of the artery.
"""

import numpy as np
import pandas as pd
from inputs import DATA, source
from scipy import ndimage
from scipy.optimize import brentq
from scipy.spatial import KDTree
from skimage.measure import find_contours
from timing import print_table

import vesselfast as vf
from vesselfast.arrays import ARTERY_LABEL
from vesselfast.simulation import simulate

FIRST_SEED = 50_000  # the snakes' constants were chosen on other seeds
SIZES = ["d0_px", "d1_px", "d2_px"]


def field(seed, pixel_size_um, **options):
    side = round(1152 / pixel_size_um)
    return simulate(FIRST_SEED + seed, shape=(side, side), pixel_size_um=pixel_size_um, **options)


def phantoms():
    """Images, true masks and true junctions."""
    if source("aoo") == "simulated":
        for seed in range(20):
            made = field(seed, 0.8, layout="bifurcation", difficulty=0.3)
            yield made.image, made.mask, made.junctions
        return
    folder = DATA / source("aoo")
    junctions = pd.read_csv(folder / "junctions.csv", dtype={"image": str})
    for path in sorted((folder / "images").iterdir()):
        mask = vf.read_image(next((folder / "vessels").glob(f"{path.stem}.*"))).pixels > 0
        yield vf.read_image(path).pixels, mask, junctions[junctions.image == path.stem]


def murray(d0, d1, d2):
    """beta_dev and the junction exponent, written apart from the library's."""
    ratio = d2 / d1
    exponent = brentq(lambda x: (d1 / d0) ** x + (d2 / d0) ** x - 1, 0.01, 1e4) if d0 > 1.001 * max(d1, d2) else np.nan
    return np.array([(1 + ratio**2) / (1 + ratio**3) ** (2 / 3) - (d1**2 + d2**2) / d0**2, exponent])


def outline(mask):
    return np.concatenate(find_contours(mask, 0.5))


def bifurcation_errors(result, mask, junctions):
    """A row for each true bifurcation that was found: contour error, and errors of d, beta_dev and x."""
    found = result.junctions[result.junctions.kind == "bifurcation"].dropna(subset=SIZES)
    for true in junctions[junctions.kind == "bifurcation"].dropna(subset=SIZES).itertuples():
        apart = np.hypot(found.row - true.row, found.col - true.col)
        if apart.min() < true.d0_px / 2:
            got, sizes = found.loc[apart.idxmin()], np.array([true.d0_px, true.d1_px, true.d2_px])
            contour = outline(result.mask)
            contour = contour[np.hypot(*(contour - (true.row, true.col)).T) < 4 * got.radius_px]
            off = KDTree(outline(mask)).query(contour)[0]
            biomarkers = np.array([got.beta_dev, got.junction_exponent]) - murray(*sizes)
            yield np.sqrt(np.mean(off**2)), np.mean(got[SIZES] - sizes), *biomarkers


def table_iii():
    cases, segmenter = list(phantoms()), vf.Segmenter("aoo")
    segmented = [segmenter.segment(image) for image, _, _ in cases]
    total = sum((junctions.kind == "bifurcation").sum() for _, _, junctions in cases)
    for name, refine in ("raw mask", False), ("after the snakes", True):
        analyzer, rows = vf.Analyzer("aoo", refine=refine), []
        for (image, mask, junctions), segmentation in zip(cases, segmented, strict=True):
            rows += bifurcation_errors(analyzer.analyze_segmented(image, segmentation), mask, junctions)
        spreads = zip(np.nanmean(rows, 0), np.nanstd(rows, 0, ddof=1), (2, 2, 3, 2), strict=True)
        yield name, f"{len(rows)} of {total}", *(f"{mean:+.{n}f} ± {sd:.{n}f}" for mean, sd, n in spreads)


def point_errors(made, graph):
    true = made.profiles[made.profiles.clear]
    away, nearest = KDTree(graph.points).query(true[["row", "col"]])
    seen = graph.measured[nearest] & graph.converged[graph.branch_of_point[nearest]] & (away < true.diameter_px / 4)
    inner = np.where(seen, np.diff(graph.inner[nearest])[:, 0], np.nan)
    ratio = np.diff(graph.outer[nearest])[:, 0] / inner
    return true.assign(
        error=inner - true.diameter_px,
        se=graph.diameter_se[nearest],
        walled=np.isfinite(ratio),
        wlr_error=ratio - true.outer_diameter_px / true.diameter_px,
        wlr_se=graph.wlr_se[nearest],
    )


def coverage():
    analyzer, tables = vf.Analyzer("aoo"), {}
    for step, difficulty in enumerate((0, 0.3, 0.6, 0.9)):
        fields = [
            field(100 * step + n, (0.8, 1.5, 2.7)[n % 3], difficulty=difficulty, layout="mixed") for n in range(30)
        ]
        graphs = [analyzer(made.image, pixel_size_um=made.pixel_size_um).graph for made in fields]
        tables[difficulty] = pd.concat(
            point_errors(*pair) for pair in zip(fields, graphs, strict=True) if pair[1].n_branches
        )
    for name, points in (tables | {"all": pd.concat(tables)}).items():
        lumens, walls = points.dropna(subset="error"), points.dropna(subset="wlr_error")
        shares = (
            len(lumens) / len(points),
            (lumens.error.abs() < 2 * lumens.se).mean(),
            (walls.wlr_error.abs() < 2 * walls.wlr_se).mean(),
            lumens.walled[lumens.wall_visibility > 0.9].mean(),
            lumens.walled[~(lumens.wall_visibility >= 0.1)].mean(),
        )
        errors = f"{lumens.error.mean():+.2f} ± {lumens.error.std():.2f}", f"{walls.wlr_error.abs().median():.4f}"
        yield name, *errors, *(f"{share:.1%}" for share in shares)


def bridging():
    fields = [field(500 + n, 2.4, difficulty=0.3, layout="crossing") for n in range(40)]
    for gap_um in 15, 40, 80:
        found = np.zeros(3, int)
        for made in fields:
            from_artery = ndimage.distance_transform_edt(made.labels != ARTERY_LABEL) * made.pixel_size_um
            cut = vf.trace(made.mask & ((from_artery == 0) | (from_artery > gap_um)))
            for true in made.junctions[made.junctions.kind == "crossing"].itertuples():
                found += 1, *(has_crossing(graph, true) for graph in (cut, vf.refine(cut, made.image, "aoo")))
        yield gap_um, *found


def has_crossing(graph, true):
    junctions = vf.measure(graph).junctions
    return (np.hypot(junctions.row - true.row, junctions.col - true.col)[junctions.kind == "crossing"] < 20).any()


if __name__ == "__main__":
    header = "Contours", "Bifurcations", "Contour error, px", "d, px", "beta_dev", "x"
    print_table(f"Table III ({source('aoo')})", header, table_iii())
    header = "Difficulty", "Diameter error, px", "Median WLR error", "Measured", "Diameters within 2 SE"
    print_table("Simulated fields", (*header, "WLRs within 2 SE", "Walls found", "Walls invented"), coverage())
    print_table("Faded veins", ("Gap on each side, um", "Crossings", "Found by tracing", "After bridging"), bridging())
