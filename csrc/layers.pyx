"""The two operations of a small graph network. NumPy's products would start threads, and round as each CPU likes."""

import numpy as np

from libc.stdint cimport int64_t

from portable cimport vectorised


cdef vectorised add_product(
    const float* values, const float* weights, float* out, Py_ssize_t n_values, Py_ssize_t n_out
) noexcept nogil:
    cdef Py_ssize_t k, i
    cdef float a, b, c, d
    cdef const float* rows
    for k in range(0, n_values - 3, 4):
        a, b, c, d, rows = values[k], values[k + 1], values[k + 2], values[k + 3], weights + k * n_out
        for i in range(n_out):
            out[i] += a * rows[i] + b * rows[n_out + i] + c * rows[2 * n_out + i] + d * rows[3 * n_out + i]
    for k in range(n_values - n_values % 4, n_values):
        a = values[k]
        for i in range(n_out):
            out[i] += a * weights[k * n_out + i]


def dense(const float[:, ::1] values, const float[:, ::1] weights):
    """`values @ weights[:-1] + weights[-1]`."""
    if weights.shape[0] != values.shape[1] + 1:
        raise ValueError("weights need a row for each column of values, and one for the bias")
    result = np.empty((values.shape[0], weights.shape[1]), np.float32)
    cdef float[:, ::1] out = result
    cdef Py_ssize_t row, i
    with nogil:
        for row in range(values.shape[0]):
            for i in range(out.shape[1]):
                out[row, i] = weights[values.shape[1], i]
            add_product(&values[row, 0], &weights[0, 0], &out[row, 0], values.shape[1], out.shape[1])
    return result


def add_rows(const float[:, ::1] values, const int64_t[::1] places, Py_ssize_t count):
    """`count` rows, each the sum of the rows of `values` whose place it is. All places must be below `count`."""
    result = np.zeros((count, values.shape[1]), np.float32)
    cdef float[:, ::1] out = result
    cdef Py_ssize_t row, i
    for row in range(values.shape[0]):
        for i in range(values.shape[1]):
            out[places[row], i] += values[row, i]
    return result
