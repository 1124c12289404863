"""Least-squares fits of one peak and of two to a profile, by trying every place, gap and blur."""

import numpy as np

from portable cimport vectorised

cdef enum:
    PLACES = 32     # for the first peak
    PADDED = 64     # at least the length of a profile


cdef vectorised correlate(const float* profile, Py_ssize_t length, const float* centred, float* match) noexcept nogil:
    """`centred` points at the middle of a symmetric filter that reaches PADDED to each side."""
    cdef float[PADDED] total
    cdef Py_ssize_t column, k
    for k in range(PADDED):
        total[k] = 0
    for column in range(length):
        if profile[column]:
            for k in range(PADDED):
                total[k] += profile[column] * centred[k - column]
    for k in range(PADDED):
        match[k] = total[k]


cdef inline float pair_energy(float first, float second, float overlap, float gain) noexcept nogil:
    """The squared norm that two unit peaks explain, from their correlations; none unless both come out positive."""
    cdef float a = first - overlap * second, b = second - overlap * first, zero = 0
    cdef float energy = (a * first + b * second) * gain
    return energy * <float>(min(a, b) > zero)


cdef inline float gain_of(float overlap) noexcept nogil:
    return 1 / (1 - overlap * overlap)


cdef vectorised best_energies(const float* match, const float* overlap, Py_ssize_t gaps, float* best) noexcept nogil:
    """For each place of the first peak, the best energy over all gaps."""
    cdef float[PLACES] found
    cdef float gain
    cdef Py_ssize_t gap, k
    for k in range(PLACES):
        found[k] = 0
    for gap in range(1, gaps):
        gain = gain_of(overlap[gap])
        for k in range(PLACES):
            found[k] = max(found[k], pair_energy(match[k], match[k + gap], overlap[gap], gain))
    for k in range(PLACES):
        best[k] = found[k]


cdef inline Py_ssize_t highest(const float* values, Py_ssize_t first, Py_ssize_t stop) noexcept nogil:
    cdef Py_ssize_t k, best = first
    cdef float most = values[first]
    for k in range(first, stop):
        if values[k] > most:
            best, most = k, values[k]
    return best


cdef inline float summit(const float* values, Py_ssize_t length) noexcept nogil:
    """The highest value, between samples too."""
    cdef Py_ssize_t k = highest(values, 1, length - 1)
    cdef float slope = (values[k + 1] - values[k - 1]) / 2, bend = 2 * values[k] - values[k + 1] - values[k - 1]
    return values[k] + (slope * slope / (2 * bend) if bend > abs(slope) else 0)


cdef inline float refine_gap(const float* match, const float* overlap, Py_ssize_t gap, int direction) noexcept nogil:
    """How far past the grid the peak `direction * gap` from match[0] lies, by a parabola through three energies."""
    cdef float[3] energy
    cdef Py_ssize_t k, trial
    for k in range(3):
        trial = gap + k - 1
        energy[k] = pair_energy(match[0], match[direction * trial], overlap[trial], gain_of(overlap[trial]))
    cdef float slope = (energy[2] - energy[0]) / 2, bend = 2 * energy[1] - energy[0] - energy[2]
    return slope / bend if bend > abs(slope) else 0


def fit_peaks(const float[:, ::1] profiles, const float[:, ::1] filters, const float[:, ::1] overlap):
    """(7, profiles): the best peak's blur and correlation; the best pair's blur, gap, correlations and overlap.

    `filters` is (blurs, 128), each centred on column 64 and of unit norm. `overlap` is (blurs, gaps), the correlation
    of two such peaks. Profiles are 31 + gaps long.
    """
    fits = np.zeros((7, profiles.shape[0]))
    cdef double[:, ::1] out = fits
    cdef Py_ssize_t n, blur, k, gap, gaps = overlap.shape[1], length = profiles.shape[1]
    cdef float[PADDED] match
    cdef float[PADDED] energies
    cdef float best, lone, shared
    with nogil:
        for n in range(profiles.shape[0]):
            best = -1
            for blur in range(filters.shape[0]):
                correlate(&profiles[n, 0], length, &filters[blur, PADDED], match)
                lone = summit(match, length)
                if lone > out[1, n]:
                    out[0, n], out[1, n] = blur, lone
                best_energies(match, &overlap[blur, 0], gaps, energies)
                k = highest(energies, 0, PLACES)
                if energies[k] > best:
                    best = energies[k]
                    for gap in range(1, gaps):
                        shared = overlap[blur, gap]
                        energies[gap] = pair_energy(match[k], match[k + gap], shared, gain_of(shared))
                    gap = highest(energies, 1, gaps)
                    out[2, n], out[3, n], out[4, n], out[5, n] = blur, gap, match[k], match[k + gap]
                    out[6, n] = overlap[blur, gap]
                    if k > 0 and 1 < gap < gaps - 1:
                        out[3, n] += refine_gap(&match[k], &overlap[blur, 0], gap, 1)
                        out[3, n] += refine_gap(&match[k + gap], &overlap[blur, 0], gap, -1)
    return fits
