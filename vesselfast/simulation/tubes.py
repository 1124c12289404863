"""Single vessels as centre lines with a radius, and how two of them meet. Lengths are in micrometres."""

from dataclasses import dataclass

import numpy as np
from numba import njit
from numpy.random import Generator

from vesselfast.graph import Flags, Floats, Indices

STEP_UM = 5.0
MARGIN_UM = 180.0  # Vessels run this far past the field, so that neither their ends nor their halos show in it.


@dataclass(frozen=True, eq=False)
class Tube:
    """A stretch of vessel between forks, running away from the root of its tree."""

    points: Floats
    """(N, 2) the axis as (row, col), about STEP_UM apart."""
    radius: Floats
    """(N,) the radius of the lumen."""
    parent: int = -1
    """The tube of the same tree at whose end this one starts."""

    @property
    def arc(self) -> Floats:
        return np.r_[0, np.hypot(*np.diff(self.points, axis=0).T).cumsum()]

    @property
    def normals(self) -> Floats:
        tangents = np.gradient(self.points, axis=0)
        return tangents[:, ::-1] * (-1, 1) / np.hypot(*tangents.T)[:, None]

    def heading(self, index: int) -> float:
        step = self.points[min(index + 1, len(self.points) - 1)] - self.points[max(index - 1, 0)]
        return float(np.arctan2(*step))


@dataclass(frozen=True, eq=False)
class Tree:
    artery: bool
    tubes: tuple[Tube, ...]

    @property
    def points(self) -> Floats:
        return np.concatenate([tube.points for tube in self.tubes])

    @property
    def radius(self) -> Floats:
        return np.concatenate([tube.radius for tube in self.tubes])

    @property
    def forks(self) -> dict[int, list[int]]:
        """The children of each tube that has some."""
        children: dict[int, list[int]] = {}
        for index, tube in enumerate(self.tubes):
            if tube.parent >= 0:
                children.setdefault(tube.parent, []).append(index)
        return children


def inside(points: Floats, extent: Floats, margin: float | Floats = 0.0) -> Flags:
    within = (points >= -margin) & (points <= extent + margin)
    return within[..., 0] & within[..., 1]


def wander(rng: Generator, position: Floats, shortest: float, longest: float) -> Floats:
    """A smooth random function of (N,) arc lengths or (N, 2) places, within -1 to 1, with wavelengths as given."""
    frequency = 2 * np.pi / (shortest * (longest / shortest) ** rng.random(3))
    if position.ndim == 2:
        turn = rng.uniform(0, np.pi, 3)
        phase = position @ (frequency * np.array([np.sin(turn), np.cos(turn)]))
    else:
        phase = position[:, None] * frequency
    return np.sin(phase + rng.uniform(0, 2 * np.pi, 3)) @ np.full(3, 1 / 3)


def course(rng: Generator, start: Floats, heading: float, diameter: float, extent: Floats, difficulty: float) -> Floats:
    """A winding path from `start` until it has left the field. Thin vessels wind more tightly."""
    arc = np.arange(0, 2 * (np.hypot(*extent) + 2 * MARGIN_UM), 3 * STEP_UM)
    turn = rng.uniform(0.1, 0.7) * wander(rng, arc, 900, 3000)
    turn += rng.random() ** 2 * (0.15 + 0.75 * difficulty) * wander(rng, arc, 6 * diameter, 14 * diameter)
    turn = np.interp(np.arange(0, arc[-1], STEP_UM), arc, turn + heading - turn[0])
    steps = STEP_UM * np.stack([np.sin(turn), np.cos(turn)], axis=1)
    points = start + steps.cumsum(axis=0) - steps[0]
    outside = np.flatnonzero(~inside(points, extent, MARGIN_UM))
    return points[: max(outside[0] + 1, 3)] if len(outside) else points


def calibre(rng: Generator, count: int, diameter: float, difficulty: float) -> Floats:
    """Radii along a vessel: slightly uneven, at times beaded as in hypertension, at times focally narrowed."""
    arc = STEP_UM * np.arange(count, dtype=float)
    scale = 1 + rng.uniform(0.01, 0.03 + 0.07 * difficulty) * wander(rng, arc, 4 * diameter, 14 * diameter)
    if rng.random() < 0.15 * difficulty:
        scale += rng.uniform(0.08, 0.2) * wander(rng, arc, 2.5 * diameter, 5 * diameter)
    if rng.random() < 0.1 + 0.25 * difficulty:
        away = (arc - rng.uniform(0.2, 0.9) * arc[-1]) / (rng.uniform(0.7, 1.8) * diameter)
        scale *= 1 - rng.uniform(0.12, 0.25 + 0.2 * difficulty) * np.exp(-(away**2))
    return scale * diameter / 2


def gaps(points: Floats, radius: Floats, other: Tube | Tree) -> Floats:
    """How far the lumen at each point is from the other's lumen; negative where they overlap."""
    distance, nearest = _nearest(np.ascontiguousarray(points), np.ascontiguousarray(other.points))
    return distance - radius - other.radius[nearest]


def crossings(a: Tube, b: Tube) -> list[tuple[Floats, float]]:
    """The places where two axes cross, each with the acute angle between them in degrees."""
    distance, nearest = _nearest(np.ascontiguousarray(a.points[:-1]), np.ascontiguousarray(b.points))
    close = np.flatnonzero(distance < 2 * STEP_UM)
    i, j = close.repeat(5), (nearest[close, None] + np.arange(-2, 3)).ravel()
    i, j = (index[(j >= 0) & (j < len(b.points) - 1)] for index in (i, j))
    along_a, along_b, apart = a.points[i + 1] - a.points[i], b.points[j + 1] - b.points[j], b.points[j] - a.points[i]
    area = _cross(along_a, along_b)
    with np.errstate(divide="ignore", invalid="ignore"):
        s, t = _cross(apart, along_b) / area, _cross(apart, along_a) / area
    angle = np.degrees(np.arctan2(np.abs(area), np.abs((along_a * along_b).sum(axis=1))))
    hits = np.flatnonzero((s >= 0) & (s < 1) & (t >= 0) & (t < 1))
    return [(a.points[i[k]] + s[k] * along_a[k], float(angle[k])) for k in hits]


@njit(cache=True, nogil=True)
def _nearest(points: Floats, others: Floats) -> tuple[Floats, Indices]:
    """The distance to, and index of, the nearest of `others`. Axes are too short for a search tree to pay."""
    distance, nearest = np.empty(len(points)), np.empty(len(points), np.int64)
    best = 0
    for i in range(len(points)):
        least = (points[i, 0] - others[best, 0]) ** 2 + (points[i, 1] - others[best, 1]) ** 2
        for j in range(len(others)):
            squared = (points[i, 0] - others[j, 0]) ** 2 + (points[i, 1] - others[j, 1]) ** 2
            if squared < least:
                least, best = squared, j
        distance[i], nearest[i] = least**0.5, best
    return distance, nearest


def _cross(a: Floats, b: Floats) -> Floats:
    return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
