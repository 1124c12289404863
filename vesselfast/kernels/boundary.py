"""Boundary F1."""

import math
from functools import lru_cache
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vesselfast.arrays import as_mask
from vesselfast.errors import InputError
from vesselfast.kernels import _boundary
from vesselfast.kernels.morphology import distance_transform

# Up to one word's width, boundaries are dilated as bits. Past it the distance transform costs the same for any reach.
WORD_PX = 64


def boundary_f1(prediction: ArrayLike, truth: ArrayLike, tolerance: float = 3.0) -> float:
    """The harmonic mean of the shares of each mask's boundary that lie near the other's.

    A boundary pixel is a vessel pixel with background among its four neighbours; the image's edge is no boundary.

    Parameters
    ----------
    prediction, truth : (H, W) arrays
        Non-zero is vessel.
    tolerance : float
        Pixels strictly closer than this are near.

    Returns
    -------
    float
        From 0 to 1; NaN if neither mask has a boundary.

    References
    ----------
    Trimeche, Rossant, Bloch and Paques, IPTA 2020, equations 2 and 3.
    """
    return f1_of_matches(boundary_matches(prediction, truth, tolerance))


def boundary_matches(
    prediction: ArrayLike, truth: ArrayLike, tolerance: float, fov: ArrayLike | None = None
) -> NDArray[np.int64]:
    """Counts of boundary pixels, (prediction, truth) by (near the other's, all). The rim of `fov` is no boundary."""
    if not isinstance(tolerance, Real) or not tolerance > 0:
        raise InputError(f"tolerance {tolerance!r} is not a positive number; give a distance in pixels, such as 3")
    first = as_mask(prediction, "prediction")
    second = as_mask(truth, "truth", first.shape)
    inside = None if fov is None else as_mask(fov, "fov", first.shape).view(np.uint8)
    reach = float(min(tolerance, sum(first.shape)))
    if reach <= WORD_PX:
        return _boundary.count_matches(first.view(np.uint8), second.view(np.uint8), inside, _disc(reach))
    edges = [_boundary.boundary(mask.view(np.uint8), inside) for mask in (first, second)]
    apart = [distance_transform(~edges[1 - k])[edges[k]] for k in (0, 1)]
    return np.array([[np.count_nonzero(each < reach), each.size] for each in apart], np.int64)


@lru_cache(16)
def _disc(reach: float) -> NDArray[np.int64]:
    """How far each row of a disc runs to either side, from the middle row out."""
    shifts = np.arange(math.ceil(reach))
    return (np.sqrt(shifts[:, None] ** 2 + shifts**2) < reach).sum(1, dtype=np.int64) - 1


def f1_of_matches(counts: NDArray[np.int64]) -> float:
    (right, predicted), (found, true) = counts.tolist()
    if predicted == true == 0:
        return math.nan
    return 2 * right * found / (right * true + found * predicted) if right else 0.0
