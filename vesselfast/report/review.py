"""Which images someone should look at first, and why."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Summary = Mapping[str, Any]

# Limits that hold for any cohort.
LOWEST_CONTRAST = 0.03
HIGHEST_DENSITY = 0.5
# Limits against the cohort's median, which need a cohort.
FEWEST_TO_COMPARE = 5
BLUR_RATIO, CONTRAST_RATIO = 1.4, 0.5
OUTLIER_SDS = 4
# A cohort of near copies has no spread, which must not make every difference an outlier.
SMALLEST_SPREAD = 0.03
OUTLIER_COLUMNS = (
    "vessel_density",
    "median_diameter_px",
    "median_diameter_um",
    "tortuosity",
    "fractal_dimension",
    "wlr",
)


def review(summaries: Sequence[Summary]) -> list[list[str]]:
    """The findings for each image. An image with none is not doubtful."""
    findings = [[summary["message"]] if summary["message"] else [] for summary in summaries]

    def column(name: str) -> NDArray[np.float64]:
        return np.array([summary.get(name) for summary in summaries], float)

    def add(doubtful: NDArray[np.bool_], finding: str) -> None:
        for index in np.flatnonzero(doubtful):
            findings[index].append(finding)

    blur, contrast = column("blur_px"), column("contrast")
    add(blur > BLUR_RATIO * _median(blur), "blur")
    add((contrast < LOWEST_CONTRAST) | (contrast < CONTRAST_RATIO * _median(contrast)), "low contrast")
    add(column("vessel_density") > HIGHEST_DENSITY, "mostly vessel: is the mask inverted?")
    for name in OUTLIER_COLUMNS:
        values = column(name)
        middle = _median(values)
        spread = max(1.4826 * _median(np.abs(values - middle)), SMALLEST_SPREAD * abs(middle))
        add(values > middle + OUTLIER_SDS * spread, f"outlier: high {name}")
        add(values < middle - OUTLIER_SDS * spread, f"outlier: low {name}")
    return findings


def _median(values: NDArray[np.float64]) -> float:
    """NaN, which no comparison passes, where there are too few values."""
    known = values[np.isfinite(values)]
    return float(np.median(known)) if len(known) >= FEWEST_TO_COMPARE else np.nan
