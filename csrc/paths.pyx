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
    cdef float far = 4 * bend
    for k in range(PLACES):
        after[k] = max(before[k], max(max(before[k - 1], before[k + 1]) - bend, max(before[k - 2], before[k + 2]) - far))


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


cdef struct Pairing:
    Py_ssize_t thinnest, gaps
    float bend, swell


cdef vectorised extend_pair(
    const float* before, const float* rise, const float* prior, Pairing* pairing, float* after
) noexcept nogil:
    """Totals are (gaps, LINE), with a line of NEVER before and after. A pair gains by its weaker rise above all."""
    cdef float[LINE] swollen
    cdef float[PLACES] reached
    cdef Py_ssize_t n, k, gap
    cdef float bend = pairing.bend, swell = pairing.swell, inner, outer, valley, zero = 0
    for n in range(pairing.gaps):
        gap = pairing.thinnest + n
        for k in range(LINE):
            swollen[k] = max(before[k], max(before[k - LINE], before[k + LINE]) - swell)
        move_across(&swollen[MOVE], bend, reached)
        for k in range(PLACES):
            inner, outer, valley = rise[k], rise[k + gap], max(rise[k + gap // 2] + rise[k + (gap + 1) // 2], zero)
            reached[k] += (inner + outer - valley) * <float>0.5 + min(inner, outer) + prior[k]
        for k in range(PLACES):
            after[MOVE + k] = reached[k]
        before += LINE
        after += LINE


cdef inline void best_pair_near(
    const float* totals, Pairing pairing, Py_ssize_t reach, Py_ssize_t* gap, Py_ssize_t* place
) noexcept nogil:
    cdef Py_ssize_t n, k, old_gap = gap[0], old_place = place[0]
    cdef float total, best = NEVER
    for n in range(max(old_gap - reach, 0), min(old_gap + reach + 1, pairing.gaps)):
        k = best_near(totals + n * LINE + MOVE, old_place, MOVE * reach, pairing.bend)
        total = totals[n * LINE + MOVE + k] - pairing.bend * (k - old_place) * (k - old_place)
        total -= pairing.swell * (n != old_gap)
        if total > best:
            best, gap[0], place[0] = total, n, k


def best_pair(
    const float[:, ::1] rise,
    const float[:, ::1] prior,
    const int64_t[::1] offsets,
    Py_ssize_t thinnest,
    float bend,
    float swell,
):
    """The two paths that best follow two ridges with a valley between: the first's column, and the gap to the second.

    The first runs in the first 32 columns, where it also gains `prior`. The gap is at least `thinnest`, and changes by
    at most one column a row, for `swell`.
    """
    cdef Pairing pairing = Pairing(thinnest, rise.shape[1] - PLACES + 1 - thinnest, bend, swell)
    cdef Pairing free = Pairing(thinnest, pairing.gaps, 0, 0)
    pair = np.empty((2, rise.shape[0]))
    cdef double[:, ::1] out = pair
    cdef float[:, :, ::1] totals = np.full((np.diff(offsets).max() + 1, pairing.gaps + 2, LINE), NEVER, np.float32)
    cdef Py_ssize_t curve, i, first, rows, gap, place
    totals[0, 1:pairing.gaps + 1, MOVE:MOVE + PLACES] = 0
    with nogil:
        for curve in range(offsets.shape[0] - 1):
            first, rows = offsets[curve], offsets[curve + 1] - offsets[curve]
            for i in range(rows):
                extend_pair(&totals[i, 1, 0], &rise[first + i, 0], &prior[first + i, 0], &pairing, &totals[i + 1, 1, 0])
            gap, place = 0, PLACES // 2
            best_pair_near(&totals[rows, 1, 0], free, pairing.gaps + PLACES, &gap, &place)
            for i in range(rows - 1, -1, -1):
                out[0, first + i], out[1, first + i] = place, thinnest + gap
                best_pair_near(&totals[i, 1, 0], pairing, 1, &gap, &place)
    return pair
