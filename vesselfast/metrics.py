"""Segmentation scores, for one image or pooled over many."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vesselfast.arrays import as_mask
from vesselfast.errors import InputError
from vesselfast.kernels.boundary import boundary_matches, f1_of_matches

Histogram = tuple[NDArray[np.floating], NDArray[np.int64]]

BLOCK_PIXELS = 2**18


@dataclass(frozen=True, eq=False)
class Tally:
    """All that the scores need to know of one image, or of several together. See `tally` and `pool`."""

    confusion: NDArray[np.int64]
    """(2, 2) pixel counts, by truth and then by prediction."""
    boundary: NDArray[np.int64]
    """(2, 2) boundary pixels of the prediction and of the truth: those near the other's, and all."""
    background: tuple[Histogram, ...]
    """For each image, the distinct predicted values on true background, rising, and how often each occurs."""
    vessel: tuple[Histogram, ...]
    """The same on true vessels."""

    def scores(self) -> dict[str, float]:
        """As `score` returns them."""
        (tn, fp), (fn, tp) = self.confusion.tolist()
        return {
            "dice": _ratio(2 * tp, 2 * tp + fp + fn),
            "precision": _ratio(tp, tp + fp),
            "sensitivity": _ratio(tp, tp + fn),
            "specificity": _ratio(tn, tn + fp),
            "accuracy": _ratio(tp + tn, tp + tn + fp + fn),
            "mcc": _ratio(tp * tn - fp * fn, math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))),
            "auc": _ratio(self._ordered_pairs(), (tp + fn) * (tn + fp)),
            "bf1": f1_of_matches(self.boundary),
        }

    def _ordered_pairs(self) -> float:
        """Pairs of a vessel and a background pixel in which the vessel scores higher. A tie counts a half."""
        if not self.vessel:
            return 0.0
        (levels, counts), (values, weights) = _merge(self.background), _merge(self.vessel)
        below = np.concatenate([[0], counts.cumsum()])
        twice = below[levels.searchsorted(values, "left")] + below[levels.searchsorted(values, "right")]
        return float((twice * weights.astype(np.float64)).sum()) / 2


def score(
    prediction: ArrayLike,
    truth: ArrayLike,
    fov: ArrayLike | None = None,
    *,
    threshold: float = 0.5,
    tolerance: float = 3.0,
) -> dict[str, float]:
    """Compare a segmentation with the truth.

    Parameters
    ----------
    prediction : (H, W) array
        Floats are probabilities, from 0 to 1. Anything else is a mask, where non-zero is vessel.
    truth : (H, W) array
        Non-zero is vessel.
    fov : (H, W) array, optional
        Only its non-zero pixels are scored, and its rim is no boundary.
    threshold : float
        A probability of this or more is vessel.
    tolerance : float
        For `bf1`, in pixels; see `vesselfast.kernels.boundary_f1`.

    Returns
    -------
    dict
        dice, precision, sensitivity, specificity, accuracy, mcc, auc and bf1; NaN where one is 0 / 0. The AUC is
        exact, and a tie counts a half, so that of a mask is the mean of sensitivity and specificity.

    Examples
    --------
    >>> scores = score([[0.9, 0.4, 0.2, 0.1]], [[1, 1, 0, 0]])
    >>> scores["sensitivity"], scores["auc"]
    (0.5, 1.0)
    """
    return tally(prediction, truth, fov, threshold=threshold, tolerance=tolerance).scores()


def tally(
    prediction: ArrayLike,
    truth: ArrayLike,
    fov: ArrayLike | None = None,
    *,
    threshold: float = 0.5,
    tolerance: float = 3.0,
) -> Tally:
    """The counts behind `score`, which takes the same arguments."""
    if not isinstance(threshold, Real) or not 0 < float(threshold) <= 1:
        raise InputError(f"threshold {threshold!r} is not above 0 and at most 1; give a probability, such as 0.5")
    predicted = as_mask(prediction, "prediction")
    true = as_mask(truth, "truth", predicted.shape)
    inside = None if fov is None else as_mask(fov, "fov", predicted.shape)
    probability = _as_probability(np.asarray(prediction))
    if probability is not None:
        predicted = probability >= threshold
    boundary = boundary_matches(predicted, true, tolerance, inside)

    confusion = _confusion(predicted, true, inside)
    if probability is None:
        background, vessel = ((np.array([0, 1], np.float32), counts) for counts in confusion)
    else:
        classes = [~true, true] if inside is None else [~true & inside, true & inside]
        background, vessel = (np.unique(probability[each], return_counts=True) for each in classes)
    return Tally(confusion, boundary, (background,), (vessel,))


def pool(tallies: Iterable[Tally]) -> Tally:
    """Several images as one: every pixel counts once, as in the usual protocol for a test set.

    An exact AUC needs every distinct probability, which takes up to 12 bytes a pixel. Masks take no room.
    """
    parts, nothing = list(tallies), np.zeros((2, 2), np.int64)
    return Tally(
        sum((part.confusion for part in parts), nothing),
        sum((part.boundary for part in parts), nothing),
        tuple(each for part in parts for each in part.background),
        tuple(each for part in parts for each in part.vessel),
    )


def _confusion(predicted: NDArray, true: NDArray, inside: NDArray | None) -> NDArray[np.int64]:
    """Counted in blocks that stay in the cache."""
    counts = np.zeros(3, np.int64)
    for start in range(0, true.size, BLOCK_PIXELS):
        block = np.s_[start : start + BLOCK_PIXELS]
        found, marked = predicted.ravel()[block], true.ravel()[block]
        if inside is not None:
            found, marked = found & inside.ravel()[block], marked & inside.ravel()[block]
        counts += np.array([np.count_nonzero(each) for each in (found, marked, found & marked)])
    size, (positive, vessel, hits) = true.size if inside is None else np.count_nonzero(inside), counts
    return np.array([[size - positive - vessel + hits, positive - hits], [vessel - hits, hits]])


def _as_probability(prediction: NDArray) -> NDArray[np.floating] | None:
    if prediction.dtype.kind != "f":
        return None
    if prediction.ndim != 2 and prediction.shape[2] != 1:
        raise InputError(f"prediction has shape {prediction.shape}; pass probabilities as one (H, W) array")
    low, high = prediction.min(), prediction.max()
    if low < 0 or high > 1:
        raise InputError(
            f"prediction runs from {low:g} to {high:g}, but floats are probabilities from 0 to 1;"
            " apply a sigmoid to logits, or pass `prediction > 0` for a mask"
        )
    return prediction.reshape(prediction.shape[:2])


def _merge(histograms: tuple[Histogram, ...]) -> Histogram:
    """One rising list, in which a value may occur more than once."""
    if len(histograms) == 1:
        return histograms[0]
    values, counts = (np.concatenate(each) for each in zip(*histograms, strict=True))
    order = values.argsort(kind="stable")
    return values[order], counts[order]


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan
