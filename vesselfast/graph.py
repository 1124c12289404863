"""The geometry of the vessels in one image, as flat arrays."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Flags = NDArray[np.bool_]

FREE_END = -1


class VesselType(IntEnum):
    UNKNOWN = 0
    ARTERY = 1
    VEIN = 2


class JunctionKind(IntEnum):
    BIFURCATION = 0
    TRIFURCATION = 1
    CROSSING = 2


@dataclass(frozen=True, eq=False, repr=False)
class VesselGraph:
    """B branches, made of N centre-line points, that meet in J junctions.

    Branch b owns the points ``offsets[b]:offsets[b + 1]``: at least two, in order and about a pixel apart, from the
    centre of junction ``ends[b, 0]`` to that of ``ends[b, 1]``. Coordinates are (row, col) of pixel centres, and
    lengths are in pixels. Stages return a new graph (`dataclasses.replace`) and never write to these arrays.
    """

    mask: Flags
    """(H, W) the lumen."""
    fov: Flags | None
    """(H, W) the field of view; None where it is the whole image."""

    offsets: Indices
    """(B + 1,) where each branch's points start."""
    points: Floats
    """(N, 2) the smooth centre line."""
    normals: Floats
    """(N, 2) unit normals: (-t_col, t_row) for the tangent t."""
    inner: Floats
    """(N, 2) signed distances along the normal to the two lumen borders, the lower first. Always finite."""
    measured: Flags
    """(N,) whether both borders were seen. Elsewhere (junctions, tips, the field's rim) `inner` is filled in."""
    outer: Floats
    """(N, 2) the same as `inner` for the outer borders of the wall; NaN where no wall is visible."""
    diameter_se: Floats
    """(N,) standard error of the lumen's diameter; NaN where it was not estimated."""
    wlr_se: Floats
    """(N,) standard error of the wall-to-lumen ratio; NaN where it was not estimated."""

    ends: Indices
    """(B, 2) the junction at each end of a branch, or FREE_END."""
    vessel_id: Indices
    """(B,) shared by the branches that continue one another through crossings."""
    vessel_type: Indices
    """(B,) VesselType."""
    type_confidence: Floats
    """(B,) from 0.5 to 1, how sure the likelier type is; NaN without evidence."""
    touches_border: Flags
    """(B,) whether the rim of the image or of the field of view cuts the branch."""
    converged: Flags
    """(B,) false where a snake ran out of steps."""

    centres: Floats
    """(J, 2) junction centres: for a fork, the centre of its largest inscribed circle."""
    radius: Floats
    """(J,) the radius of that circle."""
    kind: Indices
    """(J,) JunctionKind. Three branch ends meet in a bifurcation, and four or more in the other kinds."""

    curve_offsets: Indices
    """(C + 1,) where each curve of the bifurcation snakes starts in `curve_points`; [0] before `refine`."""
    curve_points: Floats
    """(M, 2) lumen contours around bifurcations, three curves for each one refined."""
    curve_junction: Indices
    """(C,) the junction of each curve."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.mask.shape[0], self.mask.shape[1]

    @property
    def n_branches(self) -> int:
        return len(self.ends)

    @property
    def n_junctions(self) -> int:
        return len(self.kind)

    @cached_property
    def branch_of_point(self) -> Indices:
        """(N,) the branch that owns each point."""
        return np.repeat(np.arange(self.n_branches), np.diff(self.offsets))

    @property
    def inner_contours(self) -> Floats:
        """(N, 2 sides, 2) the lumen's borders as (row, col)."""
        return self.points[:, None] + self.inner[..., None] * self.normals[:, None]

    @property
    def outer_contours(self) -> Floats:
        """(N, 2 sides, 2) the wall's outer borders as (row, col); NaN where no wall is visible."""
        return self.points[:, None] + self.outer[..., None] * self.normals[:, None]

    def __repr__(self) -> str:
        return f"VesselGraph(shape={self.shape}, branches={self.n_branches}, junctions={self.n_junctions})"
