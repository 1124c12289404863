# Skipping along rows of bytes, eight at a time.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memchr, memcpy


cdef inline Py_ssize_t next_set(const uint8_t* values, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
    """The first non-zero byte from `start` on, or `stop`."""
    cdef uint64_t word
    while start + 8 <= stop:
        memcpy(&word, values + start, 8)
        if word:
            break
        start += 8
    while start < stop and not values[start]:
        start += 1
    return start


cdef inline Py_ssize_t next_clear(const uint8_t* values, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
    """The first zero byte from `start` on, or `stop`."""
    cdef const uint8_t* found = <const uint8_t*>memchr(values + start, 0, stop - start)
    return stop if found == NULL else found - values
