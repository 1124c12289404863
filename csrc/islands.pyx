"""The connected pieces of a mask that are too small or too doubtful to be vessels."""

import numpy as np

from libc.stdint cimport uint8_t
from libcpp.vector cimport vector

from runs cimport Run, label_runs
from sets cimport number_sets


def find_islands(const uint8_t[:, ::1] mask, const float[:, ::1] probability, double least_area, double least_mean):
    """The flat indices of their pixels."""
    cdef vector[Run] runs
    cdef vector[int] piece
    cdef vector[double] area, total
    cdef vector[Py_ssize_t] found
    cdef Py_ssize_t k, col
    with nogil:
        label_runs(mask, False, runs, piece)
        number_sets(piece)
        area.assign(runs.size(), 0)
        total.assign(runs.size(), 0)
        for k in range(<Py_ssize_t>runs.size()):
            area[piece[k]] += runs[k].stop - runs[k].start
            for col in range(runs[k].start, runs[k].stop):
                total[piece[k]] += probability[runs[k].row, col]
        for k in range(<Py_ssize_t>runs.size()):
            if area[piece[k]] < least_area or total[piece[k]] < least_mean * area[piece[k]]:
                for col in range(runs[k].start, runs[k].stop):
                    found.push_back(runs[k].row * mask.shape[1] + col)
    return np.array(<Py_ssize_t[:found.size()]>found.data()) if found.size() else np.empty(0, np.intp)
