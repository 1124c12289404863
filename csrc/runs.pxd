# Connected regions of a mask, from its runs along the rows.

from libc.stdint cimport uint8_t
from libcpp.vector cimport vector

from scan cimport next_clear, next_set
from sets cimport make_sets, unite


cdef struct Run:
    int row
    int start
    int stop


cdef inline Py_ssize_t next_of(bint background, const uint8_t* row, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
    return next_clear(row, start, stop) if background else next_set(row, start, stop)


cdef inline int label_runs(
    const uint8_t[:, ::1] mask, bint background, vector[Run]& runs, vector[int]& region
) except -1 nogil:
    """Disjoint sets of runs: the background is 4-connected, and vessels 8-connected.

    Run 0 is empty. It stands for the outside, and owns all background that touches the edge.
    """
    cdef Py_ssize_t rows = mask.shape[0], cols = mask.shape[1], row, col, above = 1, row_start, k, this
    cdef int slant = not background
    cdef Run run = Run(0, 0, 0)
    cdef bint at_edge
    runs.push_back(run)
    make_sets(region, 1)
    for row in range(rows):
        row_start = runs.size()
        col = next_of(background, &mask[row, 0], 0, cols)
        while col < cols:
            run.row, run.start, run.stop = row, col, next_of(not background, &mask[row, 0], col, cols)
            this, at_edge = runs.size(), row == 0 or row == rows - 1 or col == 0 or run.stop == cols
            runs.push_back(run)
            region.push_back(0 if background and at_edge else this)
            while above < row_start and runs[above].stop + slant <= run.start:
                above += 1
            k = above
            while k < row_start and runs[k].start < run.stop + slant:
                unite(region, k, this)
                k += 1
            col = next_of(background, &mask[row, 0], run.stop, cols)
        above = row_start
    return 0
