"""Straightened strips: the image sampled along one ray for each station of a curve."""

import numpy as np

from libc.math cimport ceil, expf
from libc.stdint cimport int64_t, uint8_t, uint16_t

from plane cimport Vec, apart, between
from portable cimport vectorised

ctypedef fused Pixel:
    uint8_t
    uint16_t
    float

cdef enum:
    MOST_COLUMNS = 64
    MOST_RAYS = 8
    MOST_TAPS = 20      # on each side of a blur


cdef inline void split(double start, double step, int size, int count, int* whole, float* part) noexcept nogil:
    """Samples beyond the image take its edge. `whole` leaves room for a next pixel, unless there is only one."""
    cdef int k, last = max(size - 2, 0)
    cdef double at, end = size - 1
    for k in range(count):
        at = start + k * step
        at = at if at > 0 else 0
        at = at if at < end else end
        whole[k] = min(<int>at, last)
        part[k] = <float>(at - whole[k])


cdef vectorised read_ray(const Pixel[:, :, ::1] image, Vec origin, Vec step, int count, float* out) noexcept nogil:
    """Bilinear samples of the sum of the channels. Only the fetching of pixels is not vector code."""
    cdef Py_ssize_t k, channel, channels = image.shape[2], line = image.shape[1] * channels
    cdef Py_ssize_t next_col = channels if image.shape[1] > 1 else 0, next_row = line if image.shape[0] > 1 else 0
    cdef int[MOST_COLUMNS] top, left
    cdef float[MOST_COLUMNS] down, right
    cdef Pixel[MOST_COLUMNS] a, b, c, d
    cdef const Pixel* corner
    cdef float upper, lower
    split(origin.row, step.row, image.shape[0], count, top, down)
    split(origin.col, step.col, image.shape[1], count, left, right)
    for k in range(count):
        out[k] = 0
    for channel in range(channels):
        for k in range(count):
            corner = &image[0, 0, channel] + top[k] * line + left[k] * channels
            a[k], b[k], c[k], d[k] = corner[0], corner[next_col], corner[next_row], corner[next_row + next_col]
        for k in range(count):
            upper, lower = a[k] + right[k] * (b[k] - a[k]), c[k] + right[k] * (d[k] - c[k])
            out[k] += upper + down[k] * (lower - upper)


def sample(
    const Pixel[:, :, ::1] image,
    const int64_t[::1] offsets,
    const double[:, ::1] origins,
    const double[:, ::1] steps,
    int count,
    double spacing,
):
    """(stations, count <= 64) samples at origin + k * step.

    Each row is a tent-weighted mean of rays, up to `spacing` apart, between its station and the two beside it.
    """
    strip = np.zeros((origins.shape[0], count), np.float32)
    cdef float[:, ::1] out = strip
    cdef const Vec* origin = <const Vec*>&origins[0, 0]
    cdef const Vec* step = <const Vec*>&steps[0, 0]
    cdef Py_ssize_t curve, i, k
    cdef int rays, n
    cdef double wanted
    cdef Vec start, stride
    cdef float share, here, there
    cdef float[MOST_COLUMNS] values
    with nogil:
        for curve in range(offsets.shape[0] - 1):
            for i in range(offsets[curve], offsets[curve + 1] - 1):
                wanted = ceil(apart(origin[i], origin[i + 1]) / spacing)
                rays = max(<int>wanted, 1) if wanted < MOST_RAYS else MOST_RAYS
                for n in range(rays):
                    share = (n + 0.5) / rays
                    start, stride = between(origin[i], origin[i + 1], share), between(step[i], step[i + 1], share)
                    read_ray(image, start, stride, count, values)
                    here = (1 - share) / rays * (2 if i == offsets[curve] else 1)
                    there = share / rays * (2 if i + 2 == offsets[curve + 1] else 1)
                    for k in range(count):
                        out[i, k] += here * values[k]
                    for k in range(count):
                        out[i + 1, k] += there * values[k]
    return strip


cdef vectorised blur_row(const float* row, float sigma, float* out) noexcept nogil:
    cdef float[MOST_COLUMNS + 2 * MOST_TAPS] padded
    cdef float[MOST_COLUMNS] total
    cdef Py_ssize_t k, tap, taps = <Py_ssize_t>(3 * sigma + 1) if 0 < sigma < (MOST_TAPS - 1) / 3.0 else MOST_TAPS
    # A Gaussian's successive ratios fall by a constant factor, so one exponential gives every weight.
    cdef float ratio = expf(-0.5 / (sigma * sigma)), factor = ratio * ratio, weight = 1, weights = 1
    for k in range(MOST_TAPS):
        padded[k] = padded[MOST_TAPS + MOST_COLUMNS + k] = 0
    for k in range(MOST_COLUMNS):
        padded[MOST_TAPS + k] = total[k] = row[k]
    for tap in range(1, taps + 1):
        weight, ratio = weight * ratio, ratio * factor
        weights += 2 * weight
        for k in range(MOST_COLUMNS):
            total[k] += weight * (padded[MOST_TAPS + k - tap] + padded[MOST_TAPS + k + tap])
    weight = 1 / weights
    for k in range(MOST_COLUMNS):
        out[k] = total[k] * weight


def blur_rows(const float[:, ::1] strip, const double[::1] sigma):
    """Each row of a (rows, 64) strip through a Gaussian of its own positive scale, with zeros beyond its ends."""
    blurred = np.empty((strip.shape[0], MOST_COLUMNS), np.float32)
    cdef float[:, ::1] out = blurred
    cdef Py_ssize_t i
    with nogil:
        for i in range(strip.shape[0]):
            blur_row(&strip[i, 0], <float>sigma[i], &out[i, 0])
    return blurred
