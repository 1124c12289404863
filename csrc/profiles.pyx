"""The brightness across pieces of vessel. Piece p owns the points starts[p]:starts[p + 1] of a checked VesselGraph."""

import numpy as np

from libc.math cimport fabs, sqrt
from libc.stdint cimport int64_t, uint8_t

from plane cimport Vec, along, interpolate, vec
from portable cimport vectorised

cdef enum:
    PLACES = 11  # to each side of the axis
    COLOURS = 2  # red and green: the blue of an SLO image is empty, or made up

# Each place lies so many radii, plus so many working pixels, from the axis. The ninth and tenth are the background.
cdef float[PLACES] RADII = [0, 0.2, 0.4, 0.6, 0.8, 1, 1.25, 1.6, 1.3, 1.3, 1.3]
cdef float[PLACES] PIXELS = [0, 0, 0, 0, 0, 0, 0, 0, 3, 6, 11]
cdef double STEP = 2  # working pixels between profiles
cdef float UNMEASURED_WEIGHT = 0.05  # such a point may lie on another vessel
cdef float[256] LOGARITHM = np.log(np.arange(256) + 4).tolist()


cdef inline double weight_at(const uint8_t[::1] measured, Py_ssize_t point) noexcept nogil:
    return 1 if measured[point] else UNMEASURED_WEIGHT


def measure_pieces(graph, const int64_t[::1] starts, const float[:, ::1] probability):
    """(5, P): each piece's weight in points, and its mean radius, SD of the radius, bend and vessel probability."""
    cdef const double[:, ::1] points = graph.points, normals = graph.normals, inner = graph.inner
    cdef const uint8_t[::1] measured = graph.measured.view(np.uint8)
    result = np.zeros((5, starts.shape[0] - 1))
    cdef double[:, ::1] out = result
    cdef Py_ssize_t piece, i, k, rows = probability.shape[0], cols = probability.shape[1]
    cdef double weight, radius
    cdef Vec at
    with nogil:
        for piece in range(out.shape[1]):
            for i in range(starts[piece], starts[piece + 1]):
                weight, radius = weight_at(measured, i), max((inner[i, 1] - inner[i, 0]) / 2, 0.5)
                out[0, piece] += weight
                out[1, piece] += weight * radius
                out[2, piece] += weight * radius * radius
                k, at = max(i - 1, starts[piece]), vec(points[i, 0], points[i, 1])
                out[3, piece] += weight * fabs(normals[i, 0] * normals[k, 1] - normals[i, 1] * normals[k, 0])
                out[4, piece] += weight * interpolate[float](&probability[0, 0], rows, cols, at)
            for k in range(1, 5):
                out[k, piece] /= out[0, piece]
            out[2, piece] = sqrt(max(out[2, piece] - out[1, piece] * out[1, piece], 0.0))
    return result


cdef struct Image:
    const uint8_t* pixels
    int rows, cols, channels


cdef vectorised add_profile(
    Image image, Vec middle, Vec normal, const float* offsets, float weight, float* moments, float* levels
) noexcept nogil:
    """Add one profile to a piece's results. Nearest pixels will do, since a piece averages dozens of profiles."""
    cdef int[2 * PLACES] at
    cdef float[2][PLACES][COLOURS] seen
    cdef float[COLOURS] background
    cdef float* flat = &seen[0][0][0]
    cdef float row = middle.row + 0.5, col = middle.col + 0.5, down = normal.row, right = normal.col
    cdef float brightest, darkest, value
    cdef int k, side, colour, green = image.channels > 1
    for k in range(2 * PLACES):
        at[k] = image.channels * (
            max(0, min(<int>(row + offsets[k] * down), image.rows - 1)) * image.cols
            + max(0, min(<int>(col + offsets[k] * right), image.cols - 1))
        )
    for k in range(2 * PLACES):
        flat[2 * k], flat[2 * k + 1] = LOGARITHM[image.pixels[at[k]]], LOGARITHM[image.pixels[at[k] + green]]
    for colour in range(COLOURS):
        background[colour] = (seen[0][8][colour] + seen[0][9][colour] + seen[1][8][colour] + seen[1][9][colour]) / 4
        brightest = seen[0][0][colour]
        for side in range(2):
            brightest = max(brightest, seen[side][1][colour], seen[side][2][colour])
            darkest = min(seen[side][2][colour], seen[side][3][colour], seen[side][4][colour], seen[side][5][colour])
            levels[COLOURS + colour] -= weight * darkest / 2
        levels[colour] += weight * background[colour]
        levels[COLOURS + colour] += weight * brightest
    for k in range(2 * PLACES):
        flat[2 * k] -= background[0]
        flat[2 * k + 1] -= background[1]
    for k in range(2 * PLACES * COLOURS):
        value = flat[k]
        moments[k] += weight * value
        moments[2 * PLACES * COLOURS + k] += weight * value * value


def sample_profiles(
    graph, const int64_t[::1] starts, const double[::1] radii, const uint8_t[:, :, ::1] pixels, double scale
):
    """Means along each piece of the logarithm of brightness. `scale` is working pixels for each image pixel.

    The first result is (P, 2 powers, 2 sides, PLACES, COLOURS): the profile less its background, and its square. The
    second is (P, 2, COLOURS): that background, and how far the central reflection rises above the darkest of the lumen.
    """
    cdef const double[:, ::1] points = graph.points, normals = graph.normals, inner = graph.inner
    cdef const uint8_t[::1] measured = graph.measured.view(np.uint8)
    moment_array = np.zeros((radii.shape[0], 2, 2, PLACES, COLOURS), np.float32)
    level_array = np.zeros((radii.shape[0], 2, COLOURS), np.float32)
    cdef float[:, :, :, :, ::1] moments = moment_array
    cdef float[:, :, ::1] levels = level_array
    cdef float[2 * PLACES] offsets
    cdef Py_ssize_t piece, station, n_stations, i, place
    cdef double stride, total
    cdef Vec normal, middle
    cdef Image image = Image(&pixels[0, 0, 0], pixels.shape[0], pixels.shape[1], pixels.shape[2])
    with nogil:
        for piece in range(radii.shape[0]):
            n_stations = 1 + <Py_ssize_t>((starts[piece + 1] - starts[piece]) * min(scale / STEP, 1.0))
            stride, total = (starts[piece + 1] - starts[piece]) / <double>n_stations, 0
            for place in range(PLACES):
                offsets[PLACES + place] = RADII[place] * radii[piece] + PIXELS[place] / scale
                offsets[place] = -offsets[PLACES + place]
            for station in range(n_stations):
                total += weight_at(measured, starts[piece] + <Py_ssize_t>((station + 0.5) * stride))
            for station in range(n_stations):
                i = starts[piece] + <Py_ssize_t>((station + 0.5) * stride)
                normal = vec(normals[i, 0], normals[i, 1])
                middle = along(vec(points[i, 0], points[i, 1]), normal, (inner[i, 0] + inner[i, 1]) / 2)
                add_profile(
                    image, middle, normal, offsets, weight_at(measured, i) / total,
                    &moments[piece, 0, 0, 0, 0], &levels[piece, 0, 0],
                )
    return moment_array, level_array
