"""Draw vessels over a background.

Every edge is an error function of the signed distance to the lumen, so it is steepest exactly on the true border, at
any pixel size and with a blur that changes along the vessel.
"""

import math

import numpy as np
from numba import njit
from numpy.typing import NDArray

from vesselfast.graph import Floats, Indices
from vesselfast.simulation import appearance as look
from vesselfast.simulation.tubes import Tree

Pixels = NDArray[np.float32]

FAR_UM = 1e6
FILLET = 0.3  # How much the corners of a fork are rounded, in radii of the thinner tube.
PIXEL_BLUR = 0.35  # The standard deviation, in pixels, that stands in for averaging over a pixel.
TILE_UM = 24.0


def draw_tree(canvas: Pixels, grain: Pixels, tree: Tree, table: Floats, origin: Floats, pixel_um: float) -> Pixels:
    """Draw a tree over `canvas`, whose first pixel is centred on `origin`. `grain` mottles the reflection.

    Returns the signed distance in micrometres to the tree's lumen: negative inside, and FAR_UM far from it.
    """
    distance = np.full(canvas.shape, FAR_UM, np.float32)
    offsets = np.cumsum([0, *(len(tube.radius) for tube in tree.tubes)], dtype=np.int64)
    table = table.copy()
    table[:, look.ROW : look.COL + 1] -= origin
    table[:, look.BLUR] = np.hypot(table[:, look.BLUR], PIXEL_BLUR * pixel_um)
    tile = int(np.clip(TILE_UM / pixel_um, 2, 32))
    _draw(canvas, grain, distance, table, offsets, float(pixel_um), tile)
    return distance


@njit(cache=True, nogil=True)
def _draw(
    canvas: Pixels, grain: Pixels, distance: Pixels, table: Floats, offsets: Indices, pixel: float, tile: int
) -> None:
    """Each tile finds the nearest point of every tube once, and its pixels walk on from there."""
    n_tubes = len(offsets) - 1
    nearest, tubes = np.empty(n_tubes, np.int64), np.empty(n_tubes, np.int64)
    here, blend = np.empty(look.N_COLUMNS), np.empty(look.N_COLUMNS)
    for top in range(0, canvas.shape[0], tile):
        for left in range(0, canvas.shape[1], tile):
            count = 0
            for tube in range(n_tubes):
                point, away = _coarse_nearest(
                    table, offsets[tube], offsets[tube + 1], (top + tile / 2) * pixel, (left + tile / 2) * pixel
                )
                if away < _reach(table, point) + (tile + 1) * pixel:
                    nearest[count], tubes[count] = point, tube
                    count += 1
            if count == 0:
                continue
            for row in range(top, min(top + tile, canvas.shape[0])):
                for col in range(left, min(left + tile, canvas.shape[1])):
                    signed, shine = FAR_UM, 0.0
                    for k in range(count):
                        y, x = row * pixel, col * pixel
                        nearest[k] = _project(table, offsets[tubes[k]], offsets[tubes[k] + 1], nearest[k], y, x, here)
                        dy, dx = y - here[look.ROW], x - here[look.COL]
                        signed = _join(signed, math.sqrt(dy * dy + dx * dx) - here[look.RADIUS], blend, here)
                        shine = max(shine, _reflection(here, dy, dx))
                    distance[row, col] = signed
                    canvas[row, col] = _shade(canvas[row, col], signed, shine * grain[row, col], blend)


@njit(inline="always")
def _squared(table: Floats, point: int, y: float, x: float) -> float:
    return (table[point, look.ROW] - y) ** 2 + (table[point, look.COL] - x) ** 2


@njit(inline="always")
def _coarse_nearest(table: Floats, first: int, stop: int, y: float, x: float) -> tuple[int, float]:
    best, least = first, math.inf
    for point in range(first, stop, 3):
        squared = _squared(table, point, y, x)
        if squared < least:
            best, least = point, squared
    return best, math.sqrt(least)


@njit(inline="always")
def _reach(table: Floats, point: int) -> float:
    """The distance from the axis past which a tube changes nothing."""
    blur = table[point, look.BLUR] + table[point, look.SOFTNESS]
    return (
        1.1 * table[point, look.RADIUS] + table[point, look.WALL] + max(2.4 * table[point, look.HALO_WIDTH], 4 * blur)
    )


@njit(inline="always")
def _project(table: Floats, first: int, stop: int, point: int, y: float, x: float, here: Floats) -> int:
    """Walk downhill from `point` to the axis point nearest (y, x), and fill `here` with the table's row there."""
    while point + 1 < stop and _squared(table, point + 1, y, x) < _squared(table, point, y, x):
        point += 1
    while point > first and _squared(table, point - 1, y, x) < _squared(table, point, y, x):
        point -= 1
    a = point
    if a + 1 == stop or (a > first and _squared(table, a - 1, y, x) < _squared(table, a + 1, y, x)):
        a -= 1
    dy, dx = table[a + 1, look.ROW] - table[a, look.ROW], table[a + 1, look.COL] - table[a, look.COL]
    along = ((y - table[a, look.ROW]) * dy + (x - table[a, look.COL]) * dx) / (dy * dy + dx * dx + 1e-12)
    along = min(max(along, 0.0), 1.0)
    for column in range(look.N_COLUMNS):
        here[column] = table[a, column] + along * (table[a + 1, column] - table[a, column])
    return point


@njit(inline="always")
def _join(signed: float, other: float, blend: Floats, here: Floats) -> float:
    """The rounded union of the tubes so far with one more. `blend` moves towards the looks of the nearer one."""
    first = signed == FAR_UM
    radius = here[look.RADIUS] if first else min(here[look.RADIUS], blend[look.RADIUS])
    share = min(max(0.5 + (signed - other) / radius, 0.0), 1.0)
    for column in range(look.N_COLUMNS):
        blend[column] = here[column] if first else blend[column] + share * (here[column] - blend[column])
    overlap = max(FILLET * radius - abs(signed - other), 0.0)
    return min(signed, other) - overlap * overlap / (4 * FILLET * radius)


@njit(inline="always")
def _reflection(here: Floats, dy: float, dx: float) -> float:
    variance = here[look.REFLECTION_WIDTH] ** 2 + here[look.BLUR] ** 2
    squared = ((dy - here[look.REFLECTION_ROW]) ** 2 + (dx - here[look.REFLECTION_COL]) ** 2) / variance
    if squared > 16:
        return 0.0
    return here[look.REFLECTION] * here[look.REFLECTION_WIDTH] / math.sqrt(variance) * math.exp(-squared / 2)


@njit
def _cover(signed: float, radius: float, blur: float) -> float:
    """The blurred share of a band of this radius, at a signed distance from its nearer edge."""
    near, far = signed / blur, (signed + 2 * radius) / blur
    if near > 4:
        return 0.0
    return (1.0 if near < -4 else math.erfc(near / math.sqrt(2)) / 2) - (
        0.0 if far > 4 else math.erfc(far / math.sqrt(2)) / 2
    )


@njit(inline="always")
def _shade(under: float, signed: float, shine: float, at: Floats) -> float:
    radius, wall, blur = at[look.RADIUS], at[look.WALL], at[look.BLUR]
    outside = under * (1 + at[look.HALO] * math.exp(-((max(signed - wall, 0.0) / at[look.HALO_WIDTH]) ** 2)))
    lumen = _cover(signed, radius, math.sqrt(blur**2 + at[look.SOFTNESS] ** 2))
    level = at[look.FLOOR] + at[look.BOWL] * min(max(1 + signed / radius, 0.0), 1.0) ** 2
    value = outside + lumen * (level * (1 + at[look.SHEER] * (under - 1)) - outside)
    if at[look.WALL_VISIBILITY] > 0:
        middle, whole = _cover(signed - wall / 2, radius + wall / 2, blur), _cover(signed - wall, radius + wall, blur)
        texture = 1 + 0.6 * (under - 1)
        shoulder = (middle - lumen) * (at[look.WALL_INNER] * texture - outside)
        value += at[look.WALL_VISIBILITY] * (shoulder + (whole - middle) * (at[look.WALL_OUTER] * texture - outside))
    return under + at[look.OPACITY] * (value + shine - under)
