"""The exact geometry of a simulated field, as tables in pixels."""

from itertools import combinations

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from vesselfast.graph import Floats
from vesselfast.simulation import appearance as look
from vesselfast.simulation.rendering import FILLET, PIXEL_BLUR, draw_tree
from vesselfast.simulation.tubes import Tree, Tube, crossings, gaps, inside

PROFILE_COLUMNS = [
    "tree_id", "branch_id", "vessel_type", "position_px", "row", "col", "diameter_px", "outer_diameter_px",
    "wall_visibility", "wall_visible", "blur_px", "clear",
]  # fmt: skip
JUNCTION_COLUMNS = [
    "row", "col", "kind", "vessel_type", "parent_branch", "child1_branch", "child2_branch", "parent_row", "parent_col",
    "radius_px", "d0_px", "d1_px", "d2_px", "angle_deg",
]  # fmt: skip
CLEARANCE_UM = 12.0


def profiles(trees: list[Tree], tables: list[Floats], extent: Floats, pixel_um: float) -> pd.DataFrame:
    """A row for each axis point in the field."""
    if not trees:
        return pd.DataFrame(columns=PROFILE_COLUMNS)
    owners = [(number, tree, tube) for number, tree in enumerate(trees) for tube in tree.tubes]
    looks = np.split(np.concatenate(tables), np.cumsum([len(tube.radius) for *_, tube in owners])[:-1])
    bodies = [
        Tube(tube.points, tube.radius + table[:, look.WALL]) for (*_, tube), table in zip(owners, looks, strict=True)
    ]
    parts = []
    for branch, ((number, tree, tube), table, body) in enumerate(zip(owners, looks, bodies, strict=True)):
        clear = np.ones(len(table), bool)
        for border in body.points + body.radius[:, None] * body.normals * np.array([-1, 1])[:, None, None]:
            clear &= inside(border, extent, -CLEARANCE_UM)
            for other in bodies:
                if other is not body:
                    room = np.maximum(CLEARANCE_UM, FILLET * tube.radius)
                    clear &= (gaps(border, room, other) > 0) & (gaps(tube.points, room, other) > 0)
        wall, visibility = table[:, look.WALL], table[:, look.WALL_VISIBILITY] * table[:, look.OPACITY]
        blur = np.hypot(table[:, look.BLUR], PIXEL_BLUR * pixel_um)
        row, col = (tube.points / pixel_um - 0.5).T
        values = (
            number, branch, _type(tree), tube.arc / pixel_um, row, col, 2 * tube.radius / pixel_um,
            np.where(wall > 0, 2 * body.radius / pixel_um, np.nan), visibility, (visibility > 0.5) & (wall > 2 * blur),
            blur / pixel_um, clear,
        )  # fmt: skip
        parts.append(pd.DataFrame(dict(zip(PROFILE_COLUMNS, values, strict=True)))[inside(tube.points, extent)])
    return pd.concat(parts, ignore_index=True)


def junctions(trees: list[Tree], tables: list[Floats], extent: Floats, pixel_um: float) -> pd.DataFrame:
    """A row for each fork and crossing in the field."""
    rows, first_branch = [], 0
    for tree, table in zip(trees, tables, strict=True):
        rows += [_fork(tree, table, parent, first_branch, pixel_um) for parent in tree.forks]
        first_branch += len(tree.tubes)
    for a, b in combinations(trees, 2):
        for centre, angle in (found for first in a.tubes for second in b.tubes for found in crossings(first, second)):
            row, col = centre / pixel_um - 0.5
            rows.append({"row": row, "col": col, "kind": "crossing", "vessel_type": "unknown", "angle_deg": angle})
    frame = pd.DataFrame(rows, columns=JUNCTION_COLUMNS)
    frame = frame.astype(
        {
            name: "Int64" if name.endswith("branch") else float
            for name in JUNCTION_COLUMNS
            if name not in ("kind", "vessel_type")
        }
    )
    return frame[inside((frame[["row", "col"]].to_numpy() + 0.5) * pixel_um, extent)].reset_index(drop=True)


def _type(tree: Tree) -> str:
    return "artery" if tree.artery else "vein"


def _fork(tree: Tree, table: Floats, parent: int, first_branch: int, pixel_um: float) -> dict[str, object]:
    """Diameters and directions come from the axes, 2 to 3 radii from the centre of the inscribed circle."""
    centre, radius = _inscribed_circle(tree, table, tree.tubes[parent])
    diameter, place = {}, {}
    for number in parent, *tree.forks[parent]:
        tube = tree.tubes[number]
        outward = slice(None, None, -1 if number == parent else 1)
        away = np.maximum.accumulate(np.hypot(*(tube.points[outward] - centre).T))
        stretch = radius * np.linspace(2, 3, 21)
        diameter[number] = 2 * np.median(np.interp(stretch, away, tube.radius[outward])) / pixel_um
        place[number] = np.array([np.interp(stretch, away, axis[outward]).mean() for axis in tube.points.T])
    wide, narrow, *more = sorted(tree.forks[parent], key=lambda child: -diameter[child])
    turn = np.arctan2(*(place[wide] - centre)) - np.arctan2(*(place[narrow] - centre))
    values = (
        *(centre / pixel_um - 0.5), "trifurcation" if more else "bifurcation", _type(tree),
        *(first_branch + number for number in (parent, wide, narrow)), *(place[parent] / pixel_um - 0.5),
        radius / pixel_um, diameter[parent], diameter[wide], diameter[narrow], np.degrees(np.arccos(np.cos(turn))),
    )  # fmt: skip
    return dict(zip(JUNCTION_COLUMNS, values, strict=True))


def _inscribed_circle(tree: Tree, table: Floats, parent: Tube) -> tuple[Floats, float]:
    """The largest circle in the lumen whose centre is within a radius of the point where the axes meet."""
    half, step = 100, parent.radius[-1] / 32
    canvas = np.ones((2 * half + 1, 2 * half + 1), np.float32)
    signed = draw_tree(canvas, canvas, tree, table, parent.points[-1] - half * step, step)
    border = []
    for axis, (before, after) in enumerate([(signed[:-1], signed[1:]), (signed[:, :-1], signed[:, 1:])]):
        crossed = (before < 0) != (after < 0)
        found = np.argwhere(crossed).astype(float)
        found[:, axis] += before[crossed] / (before[crossed] - after[crossed])
        border.append(found)
    nearest, centre = KDTree(np.concatenate(border)), np.array([half, half], float)
    grid = np.mgrid[-10:11, -10:11].reshape(2, -1).T
    for spacing in 2.0, 0.3, 0.04:
        candidates = centre + spacing * grid
        room = nearest.query(candidates)[0] * (signed[*candidates.round().astype(int).T] < 0)
        centre = candidates[room.argmax()]
    return parent.points[-1] + (centre - half) * step, float(room.max() * step)
