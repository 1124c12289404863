"""Vessel types between the pixel grid and the branches of a checked VesselGraph."""

import numpy as np

from libc.math cimport sqrt
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

from plane cimport Vec, along, vec

cdef double UNMEASURED_WEIGHT = 0.1  # such a point may lie on another vessel


def mean_on_branches(graph, const float[:, ::1] values):
    """The mean under each centre line of a map on any grid that covers the image, and the weight of its points."""
    cdef const int64_t[::1] offsets = graph.offsets
    cdef const double[:, ::1] points = graph.points
    cdef const uint8_t[::1] measured = graph.measured.view(np.uint8)
    cdef double row_scale = values.shape[0] / <double>graph.shape[0]
    cdef double col_scale = values.shape[1] / <double>graph.shape[1]
    figure_array = np.zeros((2, offsets.shape[0] - 1))
    cdef double[:, ::1] figures = figure_array
    cdef Py_ssize_t branch, i, row, col
    cdef double weight
    with nogil:
        for branch in range(figures.shape[1]):
            for i in range(offsets[branch], offsets[branch + 1]):
                row = max(0, min(<Py_ssize_t>((points[i, 0] + 0.5) * row_scale), values.shape[0] - 1))
                col = max(0, min(<Py_ssize_t>((points[i, 1] + 0.5) * col_scale), values.shape[1] - 1))
                weight = 1 if measured[i] else UNMEASURED_WEIGHT
                figures[0, branch] += weight * values[row, col]
                figures[1, branch] += weight
            figures[0, branch] /= figures[1, branch]
    return figure_array


cdef inline void stamp_disc(uint8_t[:, ::1] canvas, Vec centre, double radius, uint8_t value) noexcept nogil:
    cdef Py_ssize_t row, left, right, top = <Py_ssize_t>max(centre.row - radius + 1, 0.0)
    cdef double half
    for row in range(top, <Py_ssize_t>min(centre.row + radius + 1, canvas.shape[0])):
        half = sqrt(max(radius * radius - (row - centre.row) * (row - centre.row), 0.0))
        left = <Py_ssize_t>max(centre.col - half + 1, 0.0)
        right = <Py_ssize_t>min(centre.col + half + 1, canvas.shape[1])
        if left < right:
            memset(&canvas[row, left], value, right - left)


def paint_branches(graph, const int64_t[::1] sequence, const uint8_t[::1] values, uint8_t elsewhere):
    """The mask, with each pixel set to the value of its branch; later branches of `sequence` lie on top.

    Discs are stamped along each branch twice: generous ones to cover bumps and corners, then tight ones so that a
    neighbour keeps its own pixels.
    """
    cdef const int64_t[::1] offsets = graph.offsets
    cdef const double[:, ::1] points = graph.points, normals = graph.normals, inner = graph.inner
    cdef const uint8_t[:, ::1] mask_view = graph.mask.view(np.uint8)
    canvas_array = np.full(graph.shape, elsewhere, np.uint8)
    cdef uint8_t[:, ::1] canvas = canvas_array
    cdef uint8_t* pixels = &canvas[0, 0]
    cdef const uint8_t* mask = &mask_view[0, 0]
    cdef Py_ssize_t k, i, last, size = canvas.shape[0] * canvas.shape[1]
    cdef int tight
    cdef double radius
    cdef Vec middle
    with nogil:
        for tight in range(2):
            for k in range(sequence.shape[0]):
                i, last = offsets[sequence[k]], offsets[sequence[k] + 1] - 1
                while True:
                    middle = vec(points[i, 0], points[i, 1])
                    middle = along(middle, vec(normals[i, 0], normals[i, 1]), (inner[i, 0] + inner[i, 1]) / 2)
                    radius = max(inner[i, 1] - inner[i, 0], 0.0) / 2
                    radius = radius + 0.5 if tight else 1.5 * radius + 3
                    stamp_disc(canvas, middle, radius, values[sequence[k]])
                    if i == last:
                        break
                    i = min(i + 1 + <Py_ssize_t>(radius / 2 if tight else radius), last)
        for i in range(size):
            pixels[i] &= -(mask[i] != 0)
    return canvas_array
