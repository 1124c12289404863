"""Fills holes that are small beside the vessel around them. Each would otherwise thin into a false loop."""

import numpy as np

from libc.math cimport sqrt
from libc.stdint cimport uint8_t
from libc.string cimport memset
from libcpp.algorithm cimport sort
from libcpp.pair cimport pair
from libcpp.vector cimport vector

from plane cimport Vec, along, pixel_at, reverse, vec
from runs cimport Run, label_runs
from sets cimport group_by, root_of

cdef double ALWAYS_PIN_AREA = 2
# A pin hole's extent is under this share of every chord of the vessel through it. A slit between two vessels is not.
cdef double PIN_SHARE = 0.45


cdef double reach_across(const uint8_t[:, ::1] mask, Vec centre, Vec direction, double limit) noexcept nogil:
    """From inside a hole, the distance to the far side of the vessel around it, up to `limit`."""
    cdef double travelled = 0
    cdef bint entered = False
    cdef Py_ssize_t pixel
    while travelled < limit:
        pixel = pixel_at(mask.shape[0], mask.shape[1], along(centre, direction, travelled))
        if pixel < 0 or (entered and not (&mask[0, 0])[pixel]):
            return travelled - 0.25
        entered = (&mask[0, 0])[pixel] != 0
        travelled += 0.5
    return limit


cdef bint is_pin_hole(const uint8_t[:, ::1] mask, Vec centre, double area, double extent) noexcept nogil:
    cdef double needed = extent / PIN_SHARE, slant = sqrt(0.5), chord
    cdef Vec[4] directions = [vec(0, 1), vec(1, 0), vec(slant, slant), vec(slant, -slant)]
    cdef Vec direction
    if area <= ALWAYS_PIN_AREA:
        return True
    for direction in directions:
        chord = reach_across(mask, centre, direction, needed) + reach_across(mask, centre, reverse(direction), needed)
        if chord < needed:
            return False
    return True


def fill_pin_holes(mask_array):
    """A filled copy of a bool mask, or the mask itself if it has none.

    The smallest go first, so that specks do not make a vessel look thin.
    """
    cdef const uint8_t[:, ::1] mask = mask_array.view(np.uint8)
    cdef uint8_t[:, ::1] solid
    cdef vector[Run] runs
    cdef vector[int] region, holes, starts, members
    cdef vector[pair[int, int]] by_area
    cdef pair[int, int] hole
    cdef Py_ssize_t i, k
    cdef int area, left, right, height
    cdef Vec centre
    cdef Run run = Run(0, 0, 0)
    cdef bint copied = False
    with nogil:
        label_runs(mask, True, runs, region)
        for i in range(<Py_ssize_t>runs.size()):
            holes.push_back(root_of(region, i) if root_of(region, i) else -1)
        group_by(holes, runs.size(), starts, members)
        for i in range(<Py_ssize_t>runs.size()):
            area = 0
            for k in range(starts[i], starts[i + 1]):
                area += runs[members[k]].stop - runs[members[k]].start
            if area:
                by_area.push_back(pair[int, int](area, i))
        sort(by_area.begin(), by_area.end())
        for hole in by_area:
            centre, left, right = vec(0, 0), mask.shape[1], 0
            for k in range(starts[hole.second], starts[hole.second + 1]):
                run = runs[members[k]]
                centre = along(centre, vec(run.row, (run.start + run.stop - 1) / 2.0), run.stop - run.start)
                left, right = min(left, run.start), max(right, run.stop)
            centre = vec(centre.row / hole.first, centre.col / hole.first)
            height = run.row - runs[hole.second].row + 1
            if is_pin_hole(mask, centre, hole.first, max(right - left, height)):
                if not copied:
                    with gil:
                        mask_array, copied = mask_array.copy(), True
                        solid = mask_array.view(np.uint8)
                        mask = solid
                for k in range(starts[hole.second], starts[hole.second + 1]):
                    run = runs[members[k]]
                    memset(&solid[run.row, run.start], 1, run.stop - run.start)
    return mask_array
