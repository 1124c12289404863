# Symmetric positive-definite pentadiagonal systems, solved in linear time by LDL' factorisation.


cdef inline void factor_banded(double* diagonal, double* first, double* second, Py_ssize_t n) noexcept nogil:
    """In place. On entry first[i] is A[i, i + 1] and second[i] is A[i, i + 2]; entries past the matrix are zero."""
    cdef Py_ssize_t i
    cdef double inverse, near, far
    for i in range(n):
        inverse, near, far = 1 / diagonal[i], first[i], second[i]
        diagonal[i], first[i], second[i] = inverse, near * inverse, far * inverse
        if i + 1 < n:
            diagonal[i + 1] -= near * first[i]
            first[i + 1] -= near * second[i]
        if i + 2 < n:
            diagonal[i + 2] -= far * second[i]


cdef inline void solve_banded(
    const double* diagonal, const double* first, const double* second, double* values, Py_ssize_t n, Py_ssize_t width
) noexcept nogil:
    """Replace the (n, width) right-hand sides by the solutions, given the output of `factor_banded`."""
    cdef Py_ssize_t i, k
    cdef double value
    for i in range(1, n):
        for k in range(i * width, (i + 1) * width):
            values[k] -= first[i - 1] * values[k - width] + (second[i - 2] * values[k - 2 * width] if i > 1 else 0)
    for i in range(n - 1, -1, -1):
        for k in range(i * width, (i + 1) * width):
            value = values[k] * diagonal[i] - (second[i] * values[k + 2 * width] if i + 2 < n else 0)
            values[k] = value - (first[i] * values[k + width] if i + 1 < n else 0)


cdef inline void add_bending(
    double* diagonal, double* first, double* second, Py_ssize_t i, double weight
) noexcept nogil:
    """Add weight * (x[i - 1] - 2 x[i] + x[i + 1])^2 to the quadratic form."""
    diagonal[i - 1] += weight
    diagonal[i] += 4 * weight
    diagonal[i + 1] += weight
    first[i - 1] -= 2 * weight
    first[i] -= 2 * weight
    second[i - 1] += weight
