"""Are SLO widths more repeatable from the probability map, or refined on the image?

usage: python benchmarks/slo_repeatability.py IMAGES [COUNT]

Each image is analysed several times, with fresh noise and a fresh sub-pixel shift. Widths are compared at the same
places, and only where both methods measured one in every repeat.
"""

import sys
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from scipy.spatial import KDTree
from timing import print_table

import vesselfast as vf

REPEATS = 4
NOISES = (0, 2, 5)  # standard deviations, in grey levels of 255
METHODS = {"probability map": vf.Analyzer("slo", refine=False), "snakes": vf.Analyzer("slo", refine=True)}


def disturbed(image, noise, rng):
    shift = rng.integers(-16, 17, 2) / 32
    matrix = np.array([[1, 0, shift[1]], [0, 1, shift[0]]])
    moved = cv2.warpAffine(
        image.astype(np.float32), matrix, image.shape[1::-1], None, cv2.INTER_LANCZOS4, cv2.BORDER_REFLECT
    )
    grain = noise * rng.standard_normal(image.shape[:2], np.float32)
    return (moved.T + grain.T).T.round().clip(0, 255).astype(np.uint8), shift


def widths_at(graph, places):
    away, nearest = KDTree(graph.points).query(places)
    return np.where(graph.measured[nearest] & (away < 1.5), np.diff(graph.inner[nearest])[:, 0], np.nan)


def spreads(image, noise, rng):
    """For each method: the variance of a point's width and of a branch's mean, the mean width, the share measured."""
    first = METHODS["probability map"]
    reference = first(image).graph
    places, branch = reference.points[reference.measured], reference.branch_of_point[reference.measured]
    widths = np.empty((len(METHODS), REPEATS, len(places)))
    for repeat in range(REPEATS):
        again, shift = disturbed(image, noise, rng)
        segmentation = first.segmenter.segment(again)
        for n, analyzer in enumerate(METHODS.values()):
            widths[n, repeat] = widths_at(analyzer.analyze_segmented(again, segmentation).graph, places + shift)
    shared = np.isfinite(widths).all((0, 1))
    for each in widths:
        points = pd.DataFrame(each[:, shared].T)
        branches = points.groupby(branch[shared]).mean()[points.groupby(branch[shared]).size() >= 10]
        yield points.var(axis=1).mean(), branches.var(axis=1).mean(), points.mean(axis=None), np.isfinite(each).mean()


def rows(images):
    rng = np.random.default_rng(0)
    for noise in NOISES:
        means = np.mean([list(spreads(image, noise, rng)) for image in images], 0)
        for name, (point, branch, width, share) in zip(METHODS, means, strict=True):
            yield noise, name, f"{point**0.5:.3f}", f"{branch**0.5:.3f}", f"{width:.2f}", f"{share:.1%}"


if __name__ == "__main__":
    paths = sorted(Path(sys.argv[1]).iterdir())[: int(sys.argv[2]) if len(sys.argv) > 2 else 6]
    header = "Noise", "Widths from", "SD at a point, px", "SD of a branch, px", "Mean width, px", "Measured"
    print_table(f"{len(paths)} images, {REPEATS} repeats", header, rows([vf.read_image(p).pixels for p in paths]))
