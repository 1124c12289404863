"""Dynamic programming down a strip, which starts each snake clear of local minima.

A path takes one column in each row, and pays `bend` times the square of each move.
"""

import numpy as np

from libc.stdint cimport int64_t

from portable cimport vectorised

cdef enum:
    PLACES = 32             # columns that a path may take
    MOVE = 2                # the most columns that it moves in one row
    LINE = PLACES + 2 * MOVE

cdef float NEVER = -1e30


cdef inline void move_across(const float* before, float bend, float* after) noexcept nogil:
    """The best total with which each place can be reached. `before` has MOVE cells of NEVER on either side."""
    cdef Py_ssize_t k
    cdef float near, far
    for k in range(PLACES):
        near, far = max(before[k - 1], before[k + 1]), max(before[k - 2], before[k + 2])
        after[k] = max(before[k], max(near - bend, far - 4 * bend))


cdef inline Py_ssize_t best_near(const float* totals, Py_ssize_t place, Py_ssize_t reach, float bend) noexcept nogil:
    cdef Py_ssize_t k, best = place
    for k in range(max(place - reach, 0), min(place + reach + 1, <Py_ssize_t>PLACES)):
        if totals[k] - bend * (k - place) * (k - place) > totals[best] - bend * (best - place) * (best - place):
            best = k
    return best


cdef vectorised extend_path(const float* before, const float* gain, float bend, float* after) noexcept nogil:
    cdef float[PLACES] reached
    cdef Py_ssize_t k
    move_across(before, bend, reached)
    for k in range(PLACES):
        after[k] = reached[k] + gain[k]


def best_path(const float[:, ::1] gain, const int64_t[::1] offsets, float bend):
    """For each curve, the path through (rows, 32) gains with the highest total."""
    path = np.empty(gain.shape[0])
    cdef double[::1] out = path
    cdef float[:, ::1] totals = np.full((np.diff(offsets).max() + 1, LINE), NEVER, np.float32)
    cdef Py_ssize_t curve, i, first, rows, place
    totals[0, MOVE:MOVE + PLACES] = 0
    with nogil:
        for curve in range(offsets.shape[0] - 1):
            first, rows = offsets[curve], offsets[curve + 1] - offsets[curve]
            for i in range(rows):
                extend_path(&totals[i, MOVE], &gain[first + i, 0], bend, &totals[i + 1, MOVE])
            place = best_near(&totals[rows, MOVE], PLACES // 2, PLACES, 0)
            for i in range(rows - 1, -1, -1):
                out[first + i] = place
                place = best_near(&totals[i, MOVE], place, MOVE, bend)
    return path
