"""What an overlay shows, and in which colours, for OpenCV and Matplotlib alike."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vesselfast.graph import Flags, Floats, JunctionKind, VesselGraph, VesselType

Colour = tuple[int, int, int]

BORDER_COLOURS = {VesselType.ARTERY: (255, 50, 50), VesselType.VEIN: (40, 130, 255), VesselType.UNKNOWN: (40, 220, 90)}
CENTRE_LINE, NOT_MEASURED, WALL, FORK_CONTOUR = (255, 255, 255), (255, 160, 40), (255, 235, 60), (255, 170, 200)
# Corners of the marker's outline, so that kinds differ in shape as well as in colour.
MARKERS = {
    JunctionKind.BIFURCATION: (24, (255, 235, 60)),
    JunctionKind.TRIFURCATION: (3, (255, 70, 255)),
    JunctionKind.CROSSING: (4, (0, 255, 255)),
}


class Stroke(NamedTuple):
    label: str
    colour: Colour
    lines: list[Floats]
    """Polylines as (col, row)."""


def strokes(graph: VesselGraph, step: int, smallest_marker: float) -> list[Stroke]:
    """The polylines to draw, in order, with a vertex about every `step` points."""
    branch = graph.branch_of_point
    measured = graph.measured & graph.converged[branch]
    inner, types = graph.inner_contours, graph.vessel_type[branch]

    def lines(shown: Flags, *curves: Floats) -> list[Floats]:
        return _stretches(shown, branch, step, curves)

    beside_gap = ~measured | np.roll(~measured, 1) | np.roll(~measured, -1)
    drawn = [
        Stroke("centre line", CENTRE_LINE, lines(measured, graph.points)),
        Stroke("not measured", NOT_MEASURED, lines(beside_gap, graph.points)),
    ]
    if graph.walls_sought:
        outer = graph.outer_contours
        walls = [line for side in (0, 1) for line in lines(measured & ~np.isnan(graph.outer[:, side]), outer[:, side])]
        drawn.append(Stroke("wall", WALL, walls))
    curve = np.repeat(np.arange(len(graph.curve_junction)), np.diff(graph.curve_offsets))
    forks = _stretches(np.ones(len(curve), bool), curve, step, (graph.curve_points,))
    drawn.append(Stroke("fork contour", FORK_CONTOUR, forks))
    for member, colour in BORDER_COLOURS.items():
        drawn.append(Stroke(member.name.lower(), colour, lines(measured & (types == member), inner[:, 0], inner[:, 1])))
    for kind, (corners, colour) in MARKERS.items():
        chosen = graph.kind == kind
        turn = np.linspace(0, 2 * np.pi, corners + 1)
        radius = np.maximum(graph.radius[chosen], smallest_marker * (1 + 2 / corners))
        outlines = graph.centres[chosen, None, ::-1] + radius[:, None, None] * np.stack(
            [np.sin(turn), -np.cos(turn)], 1
        )
        drawn.append(Stroke(kind.name.lower(), colour, list(outlines)))
    return [stroke for stroke in drawn if stroke.lines]


def backdrop(graph: VesselGraph, image: NDArray | None, size: tuple[int, int]) -> NDArray[np.uint8]:
    """The image in grey at (cols, rows), so that colours stand out. Outside the field, where names may be, is black."""

    def resized(picture: NDArray) -> NDArray:
        return cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)

    if image is None:
        return resized(graph.mask * np.uint8(90))
    grey = resized(image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY))
    field = np.ones(grey.shape, bool) if graph.fov is None else resized(graph.fov * np.uint8(255)) == 255
    sample = grey[::8, ::8][field[::8, ::8]]
    low, high = np.percentile(sample.astype(float), (0.2, 99.8)) if sample.size else (0, 0)
    gain = 215 / (high - low) if high > low else 0
    return cv2.addWeighted(grey, gain, grey, 0, 10 - low * gain, dtype=cv2.CV_8U) * field


def _stretches(shown: Flags, owner: NDArray, step: int, curves: tuple[Floats, ...]) -> list[Floats]:
    """Each run of shown points with one owner, thinned out but for its two ends, in each of the curves."""
    continues = np.r_[False, shown[1:] & shown[:-1] & (owner[1:] == owner[:-1]), False][: len(shown) + 1]
    at_end = ~(continues[:-1] & continues[1:])
    at_end[::step] = True
    kept = np.flatnonzero(shown & at_end)
    starts = np.flatnonzero(~continues[kept]).tolist()
    spans = [slice(a, b) for a, b in zip(starts, [*starts[1:], len(kept)], strict=False) if b - a > 1]
    return [vertices[span] for vertices in (curve[kept, ::-1] for curve in curves) for span in spans]
