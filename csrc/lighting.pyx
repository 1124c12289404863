"""Multiplying bytes by a gain that is known on a few rows."""

import numpy as np

from libc.stdint cimport uint8_t

from portable cimport vectorised


cdef vectorised scale_row(
    const uint8_t* source, const float* above, const float* below, float share, uint8_t* out, Py_ssize_t n
) noexcept nogil:
    cdef Py_ssize_t i
    cdef float half = 0.5
    for i in range(n):
        out[i] = min(<int>(source[i] * (above[i] + share * (below[i] - above[i])) + half), 255)


def apply_gain(const uint8_t[:, ::1] pixels, const float[:, ::1] gain):
    """The rounded product. `gain` has as many columns, lies from 0 to 255, and is enlarged linearly down the rows."""
    result = np.empty((pixels.shape[0], pixels.shape[1]), np.uint8)
    cdef uint8_t[:, ::1] out = result
    cdef Py_ssize_t row, above, below
    cdef double place
    with nogil:
        for row in range(pixels.shape[0]):
            place = max((row + 0.5) * gain.shape[0] / pixels.shape[0] - 0.5, 0.0)
            above = <Py_ssize_t>place
            below = min(above + 1, gain.shape[0] - 1)
            scale_row(&pixels[row, 0], &gain[above, 0], &gain[below, 0], place - above, &out[row, 0], out.shape[1])
    return result
