# Disjoint sets over 0..n-1, and lists grouped by an integer key.

from libcpp.vector cimport vector


cdef inline int make_sets(vector[int]& parent, Py_ssize_t n) except -1 nogil:
    cdef Py_ssize_t i
    parent.resize(n)
    for i in range(n):
        parent[i] = i
    return 0


cdef inline int root_of(vector[int]& parent, int item) noexcept nogil:
    while parent[item] != item:
        parent[item] = parent[parent[item]]
        item = parent[item]
    return item


cdef inline int unite(vector[int]& parent, int a, int b) noexcept nogil:
    """Join two sets. The root is always the lowest member."""
    a, b = root_of(parent, a), root_of(parent, b)
    parent[max(a, b)] = min(a, b)
    return min(a, b)


cdef inline void number_sets(vector[int]& parent) noexcept nogil:
    """Replace each entry by the number of its set, counted from 0. A parent always comes before its children."""
    cdef int item, count = 0
    for item in range(<int>parent.size()):
        if parent[item] == item:
            parent[item], count = count, count + 1
        else:
            parent[item] = parent[parent[item]]


cdef inline int group_by(vector[int]& keys, Py_ssize_t n_keys, vector[int]& starts, vector[int]& items) except -1 nogil:
    """Afterwards items[starts[k]:starts[k + 1]] are the indices with key k, ascending. Negative keys are left out."""
    cdef Py_ssize_t i
    starts.assign(n_keys + 2, 0)
    for i in range(<Py_ssize_t>keys.size()):
        if keys[i] >= 0:
            starts[keys[i] + 2] += 1
    for i in range(n_keys):
        starts[i + 2] += starts[i + 1]
    items.resize(starts[n_keys + 1])
    for i in range(<Py_ssize_t>keys.size()):
        if keys[i] >= 0:
            items[starts[keys[i] + 1]] = i
            starts[keys[i] + 1] += 1
    return 0
