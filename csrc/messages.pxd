# What flow.pyx and voting.pyx share. Both pass messages between neighbouring junctions (belief propagation), which is
# exact on a tree and copes with loops. An arm is a branch's end, numbered 2 * branch + end.

from libc.stdint cimport int64_t
from libcpp.vector cimport vector

from sets cimport group_by

cdef enum:
    CROSSING = 2  # as JunctionKind
    MOST_ROUNDS = 40


cdef inline bint is_settled(double change) noexcept nogil:
    return change < 0.01


cdef inline int group_arms(
    const int64_t[::1] ends, Py_ssize_t n_junctions, vector[int]& starts, vector[int]& arms
) except -1 nogil:
    cdef vector[int] keys
    cdef Py_ssize_t arm
    for arm in range(ends.shape[0]):
        keys.push_back(ends[arm])
    return group_by(keys, n_junctions, starts, arms)
