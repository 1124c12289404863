# Skipping along rows of bytes, many at a time.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memchr

from portable cimport lowest_bit, zero_bytes_64


cdef inline Py_ssize_t next_set(const uint8_t* values, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
    """The first non-zero byte from `start` on, or `stop`."""
    cdef uint64_t found
    while start + 64 <= stop:
        found = ~zero_bytes_64(values + start)
        if found:
            return start + lowest_bit(found)
        start += 64
    while start < stop and not values[start]:
        start += 1
    return start


cdef inline Py_ssize_t next_clear(const uint8_t* values, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
    """The first zero byte from `start` on, or `stop`."""
    cdef const uint8_t* found = <const uint8_t*>memchr(values + start, 0, stop - start)
    return stop if found == NULL else found - values
