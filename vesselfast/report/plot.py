"""The overlay as a Matplotlib figure."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure, SubFigure
from numpy.typing import NDArray

from vesselfast.graph import VesselGraph
from vesselfast.report.strokes import backdrop, strokes


def plot_overlay(graph: VesselGraph, image: NDArray | None, ax: Axes | None) -> Figure | SubFigure:
    if ax is None:
        _, ax = plt.subplots(figsize=(9, 9.5), layout="constrained")
    rows, cols = graph.shape
    ax.imshow(backdrop(graph, image, (cols, rows)), cmap="gray", vmin=0, vmax=255)
    drawn = strokes(graph, step=1, smallest_marker=max(rows, cols) / 200)
    for stroke in drawn:
        lines, colour = stroke.split(stroke.vertices[:, ::-1]), tuple(np.divide(stroke.colour, 255))
        collection = LineCollection(lines, colors=[colour], linewidths=0.7, label=stroke.label)
        ax.add_collection(collection, autolim=False)
    if drawn:
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=5, facecolor="0.15", labelcolor="white")
    ax.set_axis_off()
    return ax.figure
