"""Where an artery's wall is visible.

A wall is a shoulder on the rise from lumen to background: two peaks of the outward derivative with a valley between.
The best such pair is found on each side of every vessel, and counts only where it stands well above the texture.
"""

from dataclasses import dataclass

import numpy as np

from vesselfast.geometry.snakes.stations import Curves
from vesselfast.geometry.snakes.strip import BEND, FIRST, Rise, Rows
from vesselfast.graph import Flags, Floats
from vesselfast.kernels import _paths, _snakes

THINNEST = 4  # columns: a tenth of a large radius, and under two pixels on a small one
SWELL = 1.0  # what a pair pays for each column by which its gap changes
SHARPENING = 1.2
SURVEY_REACH, LOCAL_REACH = 6, 1.5  # stations
TEXTURE_COLUMNS = slice(48, 60)
LEAST_PROMINENCE, TEXTURE_MARGIN = 0.2, 4.0
LOCAL_SHARE = 0.4  # of that threshold, which the wall must still reach at the point itself
AGREEMENT = 0.2  # the relative difference in thickness at which two sides stop supporting each other
LEAST_SURVEYED = 4.0  # stations, on either side

# Where a pair is read, from the inner peak (0) to the outer (1). The last three look for the valley.
_READINGS = np.array([0, 1, 0.35, 0.5, 0.65])[:, None]


@dataclass(frozen=True, eq=False)
class Walls:
    visible: Flags
    """For each station, whether the wall shows on at least one side."""
    thickness: Floats
    """In columns, from the sides and stations where it shows."""

    @classmethod
    def none(cls, stations: Curves) -> "Walls":
        return cls(np.zeros(stations.size, bool), np.full(stations.size, float(THINNEST)))


def find_walls(stations: Curves, rise: Rise, prior: Rows, clear: Flags) -> Walls:
    """`rise`, `prior` and `clear` hold one side of each station and then the other."""
    sides = rise.curves
    sharp = rise.fine + SHARPENING * rise.detail
    column, gap = _paths.best_pair(np.ascontiguousarray(sharp[:, FIRST:]), prior, sides.offsets, THINNEST, BEND, SWELL)
    column, gap = sides.smooth(FIRST + column, None, 1, 2), sides.mean(gap, 3)
    heights = _snakes.read_ridge(sharp, column + gap * _READINGS)[0].T
    texture = np.abs(rise.detail[:, TEXTURE_COLUMNS]).mean(1)

    survey = sides.mean(np.column_stack([heights, texture]), SURVEY_REACH, clear)
    # The less of a side can be seen, the more of its texture survives averaging.
    surveyed = np.minimum(
        2 * SURVEY_REACH * sides.mean(clear, SURVEY_REACH), np.bincount(sides.owner, clear)[sides.owner]
    )
    prominence = _prominence(survey) * np.minimum(surveyed / LEAST_SURVEYED, 1)
    noise = survey[:, -1] * np.sqrt(2 * SURVEY_REACH / np.maximum(surveyed, 1))
    threshold = (LEAST_PROMINENCE + TEXTURE_MARGIN * noise).reshape(2, -1)

    gaps = gap.reshape(2, -1)
    agreement = np.exp(-(((gaps[0] - gaps[1]) / (AGREEMENT * gaps.mean(0))) ** 2))
    own, local = prominence.reshape(2, -1), _prominence(sides.mean(heights, LOCAL_REACH, clear)).reshape(2, -1)
    shows = (
        clear.reshape(2, -1)
        & (own + agreement * own[::-1] > threshold)
        & (local + agreement * local[::-1] > LOCAL_SHARE * threshold)
    )
    # Two sides that disagree cannot both be the wall, so the clearer one speaks.
    weight = shows * own**2 * np.where(own >= own[::-1], 1, agreement)
    thickness = (weight * gaps).sum(0) / np.maximum(weight.sum(0), 1e-12)
    return Walls(shows.any(0), np.maximum(stations.mean(thickness, 1, weight.sum(0)), THINNEST))


def _prominence(heights: Floats) -> Floats:
    """How far the lower peak stands above the valley, and above no rise at all."""
    valley = np.minimum(np.minimum(heights[:, 2], heights[:, 3]), heights[:, 4])
    return np.maximum(np.minimum(heights[:, 0], heights[:, 1]) - np.maximum(valley, 0), 0)
