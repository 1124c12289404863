"""Boundary pixels, and how many of them lie near another mask's, 64 pixels at a time."""

import numpy as np

from libc.stdint cimport int64_t, uint8_t, uint64_t

from bitplane cimport Layout, east, inside_image, layout_of, north, pack, south, unpack, west, word_at
from portable cimport count_bits, vectorised


cdef vectorised find_boundary(
    const uint8_t* mask, const uint8_t* fov, Layout layout, uint64_t* background, uint64_t* boundary
) noexcept nogil:
    """Vessel pixels with background among their four neighbours. Outside the image or `fov` there is neither."""
    cdef Py_ssize_t strip, at
    cdef uint64_t inside
    cdef const uint64_t* word
    pack(mask, layout, True, background)
    if fov:
        pack(fov, layout, False, boundary)
        for at in range(layout.size):
            background[at] &= boundary[at]
    for strip in range(layout.strips):
        inside = inside_image(layout, strip)
        for at in range(word_at(layout, 0, strip), word_at(layout, layout.rows, strip)):
            word = background + at
            boundary[at] = (boundary[at] if fov else inside) & ~word[0] & (
                north(word) | south(word) | west(word, layout.stride) | east(word, layout.stride)
            )


cdef inline uint64_t near_pixels(
    const uint64_t* word, Py_ssize_t row, Layout layout, const int64_t* half_widths, Py_ssize_t n
) noexcept nogil:
    """One word of a plane's dilation by a disc. Rows join from the widest on, and spread by what each has left."""
    cdef uint64_t left = 0, middle = 0, right = 0
    cdef Py_ssize_t away, _spread
    cdef const uint64_t* above
    cdef const uint64_t* below
    for away in range(n):
        above, below = word - min(away, row + 1), word + min(away, layout.rows - row)
        left |= above[-layout.stride] | below[-layout.stride]
        middle |= above[0] | below[0]
        right |= above[layout.stride] | below[layout.stride]
        for _spread in range(half_widths[away] - (half_widths[away + 1] if away + 1 < n else 0)):
            middle |= middle << 1 | middle >> 1 | left >> 63 | right << 63
            left |= left << 1
            right |= right >> 1
    return middle


cdef vectorised count_near(
    const uint64_t* own, const uint64_t* other, Layout layout, const int64_t* half_widths, Py_ssize_t n, int64_t* counts
) noexcept nogil:
    cdef Py_ssize_t strip, row, at
    cdef int64_t near = 0, total = 0
    for strip in range(layout.strips):
        for row in range(layout.rows):
            at = word_at(layout, row, strip)
            if own[at]:
                near += count_bits(own[at] & near_pixels(other + at, row, layout, half_widths, n))
                total += count_bits(own[at])
    counts[0], counts[1] = near, total


def count_matches(
    const uint8_t[:, ::1] first, const uint8_t[:, ::1] second, const uint8_t[:, ::1] fov, const int64_t[::1] half_widths
):
    """(2 masks, [near, all]) boundary pixels. The disc's row k reaches half_widths[k] < 64 pixels to each side."""
    cdef Layout layout = layout_of(first.shape[0], first.shape[1])
    counts = np.zeros((2, 2), np.int64)
    cdef int64_t[:, ::1] out = counts
    cdef uint64_t[:, ::1] planes = np.zeros((3, layout.size), np.uint64)
    cdef const uint8_t* inside = <const uint8_t*>NULL if fov is None else &fov[0, 0]
    cdef int k
    with nogil:
        find_boundary(&first[0, 0], inside, layout, &planes[2, 0], &planes[0, 0])
        find_boundary(&second[0, 0], inside, layout, &planes[2, 0], &planes[1, 0])
        for k in range(2):
            count_near(&planes[k, 0], &planes[1 - k, 0], layout, &half_widths[0], half_widths.shape[0], &out[k, 0])
    return counts


def boundary(const uint8_t[:, ::1] mask, const uint8_t[:, ::1] fov):
    cdef Layout layout = layout_of(mask.shape[0], mask.shape[1])
    pixels = np.zeros((layout.rows, layout.cols), np.bool_)
    cdef uint8_t[:, ::1] out = pixels.view(np.uint8)
    cdef uint64_t[:, ::1] planes = np.zeros((2, layout.size), np.uint64)
    cdef const uint8_t* inside = <const uint8_t*>NULL if fov is None else &fov[0, 0]
    with nogil:
        find_boundary(&mask[0, 0], inside, layout, &planes[1, 0], &planes[0, 0])
        unpack(&planes[0, 0], layout, &out[0, 0])
    return pixels
