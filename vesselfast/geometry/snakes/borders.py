"""Parallel snakes for the inner and outer borders of branches, with their standard errors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vesselfast.geometry.snakes.stations import Stations
from vesselfast.geometry.snakes.strip import CONTRAST_REACH, MOST_STEPS, START, Rise, divide_rows, in_view, value_at
from vesselfast.geometry.snakes.walls import Walls, find_walls
from vesselfast.graph import Flags, Floats, VesselGraph
from vesselfast.kernels import _snakes, _strips

# Lengths are in stations along a branch and in columns across it. A typical border is a ridge of height 1.
START_TENSION, START_RIGIDITY = 4.0, 30.0  # smooth the mask's borders before the strip is laid on them
PRIOR = 2.0
PULL, TENSION, RIGIDITY = 0.0004, 0.03, 0.6
WALL_TENSION, COUPLING, WALL_PULL = 0.5, 0.02, 0.004
MATCHING, STIFF_BLUR = 0.8, 4.0
ROUGH_TEXTURE, STIFF_TEXTURE = 0.04, 0.06
BACKGROUND = slice(42, 60)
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
    texture = _texture(rise, lumen_clear)
    walls = find_walls(stations, rise, texture, wall_clear) if look_for_walls else Walls.none(sides.size)
    column = sides.smooth(rise.best_path(rise.prior(PRIOR), walls.expected & wall_clear, walls.thickness), None, 1, 0)
    visible = walls.visible(stations, rise, column)
    wall, walled = walls.thickness.copy(), np.tile(visible, 2) & wall_clear

    # In rough texture a border is better placed through a filter as wide as its own blur, and by a stiffer snake.
    filtered = np.maximum(MATCHING * walls.blur * texture / (texture + ROUGH_TEXTURE), 0.3)
    blur = np.hypot(walls.blur, filtered)
    stiffening = (1 + (texture / STIFF_TEXTURE) ** 2 + (walls.blur / STIFF_BLUR) ** 4) * walls.blur / blur
    ridge = divide_rows(_strips.blur_rows(rise.values, filtered), stiffening, lumen_clear)
    outer_weight = walled * (1 - walls.inner_share)
    # Each of two overlapping peaks lies on the other's slope, which would draw the curves together.
    overlap = np.exp(-0.5 * (wall / blur) ** 2)
    both = sides.mean(_snakes.read_ridge(ridge, np.array([column, column + wall]))[0].sum(0), 3, walled) / (1 + overlap)
    repulsion = outer_weight * walls.inner_share * both * wall / blur**2 * overlap
    converged = _snakes.relax_parallel(
        ridge, stations.offsets, outer_weight, repulsion, column, wall,
        START, PULL, TENSION, RIGIDITY, WALL_TENSION, COUPLING, WALL_PULL, MOST_STEPS,
    )  # fmt: skip

    height, slope, curvature = _snakes.read_ridge(ridge, np.array([column, column + wall]))
    rises = lumen_clear & (sides.mean(height[0] * stiffening, 2, lumen_clear) > FAINTEST)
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
        walled=measured & visible,
        diameter_se=diameter_se,
        wlr_se=np.hypot(outer_se, diameter_se * outer.sum(0) / inner.sum(0)) / inner.sum(0),
        converged=converged,
    )


def _texture(rise: Rise, clear: Flags) -> Floats:
    """The typical size of fine detail in the background. Far more on one side only is a neighbour, not texture."""
    background = rise.values[:, BACKGROUND]
    own = rise.curves.mean(np.abs(background[:, 4:] - background[:, :-4]).mean(1) / 4, CONTRAST_REACH, clear).reshape(
        2, -1
    )
    return np.where(own[::-1] > 0, np.minimum(own, 1.5 * own[::-1]), own).ravel()


def _position_error(rise: Rise, height: Floats, slope: Floats, curvature: Floats, weight: Flags) -> Floats:
    """In pixels, from how far single stations would move the curve and from how blurred its edge is."""
    height, scatter, curvature = rise.curves.mean(
        np.column_stack([height, slope**2, -curvature]), ERROR_REACH, weight
    ).T
    curvature = np.maximum(curvature, 1e-3)
    variance = SCATTER_SHARE**2 * scatter / curvature**2 + BLUR_SHARE**2 * np.abs(height) / curvature
    return np.minimum(np.sqrt(variance) * rise.width, rise.radius / 4)
