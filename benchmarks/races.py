"""Each job, its baselines and its target, for run.py and for pytest-benchmark alike."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import baselines
import numpy as np
from inputs import cases
from skimage.morphology import skeletonize
from timing import over

import vesselfast as vf


class Race(NamedTuple):
    target: float
    """The least speed-up over the fastest baseline."""
    runners: dict[str, Callable[[], None]]
    """vesselfast first. Each runs once over all the cases."""


@cache
def races(modality):
    pairs = cases(modality)
    masks = [mask for _, mask in pairs]
    displaced = [(mask, np.roll(mask, (2, 3), (0, 1))) for mask in masks]
    analyzer = vf.Analyzer(modality, backend="openvino", threads=2)

    def tables(image, mask=None):
        result = analyzer(image, mask=mask)
        return result.branches, result.junctions

    def on(items, **functions):
        return {name: over(items, function) for name, function in functions.items()}

    widths = {"scikit-image + SciPy + skan": over(masks, baselines.skan_widths)}
    return {
        "distance transform": Race(
            3,
            on(
                masks,
                vesselfast=vf.kernels.distance_transform,
                edt=baselines.edt_distance,
                OpenCV=baselines.opencv_distance,
            ),
        ),
        "boundary F1": Race(
            2,
            on(
                displaced,
                vesselfast=lambda pair: vf.kernels.boundary_f1(*pair),
                OpenCV=lambda pair: baselines.opencv_boundary_f1(*pair),
            ),
        ),
        "thinning": Race(10, on(masks, vesselfast=vf.kernels.skeletonize) | {"scikit-image": over(masks, skeletonize)}),
        "tracing": Race(
            5, on(masks, vesselfast=vf.trace) | {"scikit-image + skan": over(masks, baselines.skan_branches)}
        ),
        "mask to tables": Race(8, on(pairs, vesselfast=lambda pair: tables(*pair)) | widths),
        "image to tables": Race(
            {"slo": 2, "aoo": 6}[modality], on(pairs, vesselfast=lambda pair: tables(pair[0])) | widths
        ),
    }
