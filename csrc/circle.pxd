# The largest circle that holds none of a set of border points.

from libc.math cimport INFINITY, sqrt
from libcpp.vector cimport vector

from plane cimport Vec, along, apart, dot, minus, normal_to, vec


cdef inline double clearance(vector[Vec]& border, Vec centre, double wanted) noexcept nogil:
    """The distance to the nearest point, or 0 once one is nearer than `wanted`. That one moves forward."""
    cdef double least = INFINITY
    cdef size_t k
    for k in range(border.size()):
        least = min(least, dot(minus(border[k], centre), minus(border[k], centre)))
        if least < wanted * wanted:
            border[k], border[k // 4] = border[k // 4], border[k]
            return 0
    return sqrt(least)


cdef inline double grow_circle(vector[Vec]& border, Vec* centre, double leash) noexcept nogil:
    """Move `centre`, by at most `leash`, to where the circle is largest, and return that radius. A pattern search."""
    cdef Vec start = centre[0], move, trial
    cdef Vec[12] compass
    cdef double step = leash / 2, radius = clearance(border, start, 0), best, found
    cdef int k, ties, _
    compass[0], compass[1], compass[2] = vec(1, 0), vec(sqrt(0.75), 0.5), vec(0.5, sqrt(0.75))
    for k in range(3, 12):
        compass[k] = normal_to(compass[k - 3])
    for _ in range(40):
        if step < 0.06:
            break
        best, ties, move = radius + 1e-6, 0, vec(0, 0)
        for k in range(12):
            trial = along(centre[0], compass[k], step)
            found = clearance(border, trial, best - 2e-9) if apart(trial, start) <= leash + 1e-9 else 0
            if found > best + 1e-9:
                best, ties, move = found, 1, compass[k]
            elif found > best - 1e-9:  # a pixel grid is full of ties, and their mean favours no direction
                ties, move = ties + 1, along(move, compass[k], 1)
        trial = along(centre[0], move, step / max(ties, 1))
        if ties > 1:
            best = clearance(border, trial, 0)
        if ties and best > radius + 1e-9:
            centre[0], radius = trial, best
        else:
            step /= 2
    return radius
