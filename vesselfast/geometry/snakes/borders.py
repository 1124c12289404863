"""Parallel snakes for the inner and outer borders of branches, with their standard errors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vesselfast.geometry.snakes.stations import Stations
from vesselfast.geometry.snakes.strip import MOST_STEPS, START, Rise, in_view, value_at
from vesselfast.geometry.snakes.walls import THINNEST, Walls, find_walls
from vesselfast.graph import Flags, Floats, VesselGraph
from vesselfast.kernels import _snakes

# Lengths are in stations along a branch and in columns across it. A typical border is a ridge of height 1.
START_TENSION, START_RIGIDITY = 4.0, 30.0  # smooth the mask's borders before the strip is laid on them
PRIOR = 3.0
PULL, TENSION, RIGIDITY = 0.001, 0.05, 0.3
WALL_TENSION, COUPLING = 1.0, 0.02
WALL_MEMORY = 12  # stations for which a wall that has faded still tells the inner rise from the outer
SHARPENING = 0.3
FAINTEST = 0.1  # a border that rises less than this is not seen
ERROR_REACH = 8
SCATTER_SHARE, BLUR_SHARE = 0.5, 0.1  # fitted on simulated fields, so that two standard errors cover 95%

# How far outside the mask's border other vessels and the rim must stay: (share of the radius, pixels).
LUMEN_ROOM, WALL_ROOM = (0.1, 2.0), (0.45, 2.0)


@dataclass(frozen=True, eq=False)
class Borders:
    """For each station, as in VesselGraph, but `outer` is filled in where `walled` is false."""

    inner: Floats
    outer: Floats
    measured: Flags
    walled: Flags
    diameter_se: Floats
    wlr_se: Floats
    converged: Flags


def fit_borders(
    graph: VesselGraph,
    image: NDArray,
    stations: Stations,
    points: Floats,
    normals: Floats,
    traced: Floats,
    seen: Flags,
    look_for_walls: bool,
) -> Borders:
    """Move the `traced` borders of the stations onto the image's steepest rises."""
    start = stations.smooth(traced, None, START_TENSION, START_RIGIDITY)
    radius = np.tile(np.maximum(start[:, 1] - start[:, 0], 1) / 2, 2)
    # From here on, arrays hold the lower side of every station and then the upper, and distances count outward.
    sides, axis, outward = stations.both_sides, np.concatenate([points, points]), np.concatenate([-normals, normals])
    start, traced = (np.concatenate([-borders[:, 0], borders[:, 1]]) for borders in (start, traced))
    room = np.array([traced + share * radius + pixels for share, pixels in (LUMEN_ROOM, WALL_ROOM)])
    outside = axis + room[..., None] * outward
    lumen_clear, wall_clear = np.logical_and.accumulate(
        np.tile(seen, 2) & in_view(graph, outside) & ~value_at(graph.mask, outside)
    )

    rise = Rise.beside(image, sides, axis + start[:, None] * outward, outward, radius, lumen_clear)
    prior = rise.prior(PRIOR)
    walls = find_walls(stations, rise, prior, wall_clear) if look_for_walls else Walls.none(stations)
    wall, walled = np.tile(walls.thickness, 2), np.tile(walls.visible, 2) & wall_clear
    remembered = np.tile(stations.mean(walls.visible, WALL_MEMORY) > 0.1, 2) & wall_clear
    column = sides.smooth(rise.best_path(prior, remembered, wall), None, 1, 0)
    ridge = rise.fine + SHARPENING * rise.detail
    converged = _snakes.relax_parallel(
        ridge, stations.offsets, walled.astype(np.float64), column, wall,
        START, PULL, TENSION, RIGIDITY, WALL_TENSION, COUPLING, THINNEST - 1, MOST_STEPS,
    )  # fmt: skip

    height, slope, curvature = _snakes.read_ridge(ridge, np.array([column, column + wall]))
    rises = lumen_clear & (sides.mean(height[0], 2, lumen_clear) > FAINTEST)
    errors = [
        _position_error(rise, height[k], slope[k], curvature[k], weight)
        for k, weight in enumerate((lumen_clear, walled))
    ]
    inner = (start + (column - START) * rise.width).reshape(2, -1)
    is_open = inner.sum(0) > 0.5
    inner = np.where(is_open, inner, radius.reshape(2, -1))
    outer = inner + (np.maximum(wall, 1) * rise.width).reshape(2, -1)
    measured = rises.reshape(2, -1).all(0) & is_open
    diameter_se, outer_se = (np.hypot(*error.reshape(2, -1)) for error in errors)
    return Borders(
        inner=inner.T * (-1, 1),
        outer=outer.T * (-1, 1),
        measured=measured,
        walled=measured & walls.visible,
        diameter_se=diameter_se,
        wlr_se=np.hypot(outer_se, diameter_se * outer.sum(0) / inner.sum(0)) / inner.sum(0),
        converged=converged,
    )


def _position_error(rise: Rise, height: Floats, slope: Floats, curvature: Floats, weight: Flags) -> Floats:
    """In pixels, from how far single stations would move the curve and from how blurred its edge is."""
    height, scatter, curvature = rise.curves.mean(
        np.column_stack([height, slope**2, -curvature]), ERROR_REACH, weight
    ).T
    curvature = np.maximum(curvature, 1e-3)
    variance = SCATTER_SHARE**2 * scatter / curvature**2 + BLUR_SHARE**2 * np.abs(height) / curvature
    return np.minimum(np.sqrt(variance) * rise.width, rise.radius / 4)
