"""Which pieces of vessel are neighbours, and how each pair lies. Arm 2 * piece + end is an end of a piece."""

import numpy as np

from libc.math cimport fabs, log
from libc.stdint cimport int64_t
from libcpp.algorithm cimport partial_sort, sort, unique
from libcpp.pair cimport pair
from libcpp.vector cimport vector

from messages cimport CROSSING, group_arms
from plane cimport Vec, along, apart, dot, heading, minus, vec
from sets cimport group_by

cdef enum:
    NEAREST = 8
    FREE_END = -1
    FEATURES = 33

cdef double REACH = 160  # working pixels


cdef struct Arm:
    Vec at  # in working pixels
    Vec outward
    int64_t junction  # or FREE_END, or below that where the branch goes on
    int64_t kind  # of that junction, or -1
    double straightest  # the lowest cosine to another arm there
    double widest  # the largest log_radius of another arm there


cdef struct Piece:
    Arm[2] arms
    Vec middle
    Vec chord
    double log_radius
    double log_branch_length
    int64_t branch
    int64_t vessel
    int64_t[2] branch_ends


cdef inline Vec point_at(const double[:, ::1] points, Py_ssize_t i, double scale) noexcept nogil:
    return vec(scale * points[i, 0], scale * points[i, 1])


cdef int lay_out(
    vector[Piece]& pieces, graph, const int64_t[::1] starts, const int64_t[::1] branches, const int64_t[:, ::1] ends,
    const double[::1] radii, double scale,
) except -1:
    cdef const double[:, ::1] points = graph.points
    cdef const int64_t[::1] offsets = graph.offsets, vessel_of = graph.vessel_id, kind = graph.kind
    cdef const int64_t[:, ::1] branch_ends = graph.ends
    cdef Py_ssize_t p, end, first, last, run
    cdef Piece* piece
    cdef Arm* arm
    pieces.resize(branches.shape[0])
    for p in range(branches.shape[0]):
        piece = &pieces[p]
        piece.branch, piece.vessel, piece.log_radius = branches[p], vessel_of[branches[p]], log(radii[p] * scale)
        piece.log_branch_length = log((offsets[piece.branch + 1] - offsets[piece.branch]) * scale / 40)
        first, last = starts[p], min(starts[p + 1], offsets[piece.branch + 1] - 1)
        run = min(last - first, <Py_ssize_t>(6 / scale + 2 * radii[p]))
        for end in range(2):
            arm = &piece.arms[end]
            arm.at = point_at(points, last if end else first, scale)
            arm.outward = heading(point_at(points, last - run if end else first + run, scale), arm.at)
            arm.junction, arm.kind = ends[p, end], kind[ends[p, end]] if ends[p, end] >= 0 else -1
            arm.straightest, arm.widest = 1, -1
            piece.branch_ends[end] = branch_ends[piece.branch, end]
        piece.middle = point_at(points, (first + last) // 2, scale)
        piece.chord = heading(piece.arms[0].at, piece.arms[1].at)
    return 0


cdef inline int add_pair(vector[int64_t]& keys, int64_t one, int64_t other) except -1 nogil:
    if one != other:
        keys.push_back(min(one, other) << 32 | max(one, other))
    return 0


cdef int pair_the_joined(
    vector[Piece]& pieces, const int64_t[::1] ends, Py_ssize_t n_junctions, vector[int64_t]& keys
) except -1 nogil:
    """Also tells each arm of its rivals at the junction."""
    cdef vector[int] starts, arms
    cdef int p, junction, k, m
    cdef Arm* arm
    cdef Piece* other
    for p in range(1, <int>pieces.size()):
        if pieces[p].branch == pieces[p - 1].branch:
            add_pair(keys, p - 1, p)
    group_arms(ends, n_junctions, starts, arms)
    for junction in range(n_junctions):
        for k in range(starts[junction], starts[junction + 1]):
            arm = &pieces[arms[k] >> 1].arms[arms[k] & 1]
            for m in range(starts[junction], starts[junction + 1]):
                if m != k:
                    other = &pieces[arms[m] >> 1]
                    arm.straightest = min(arm.straightest, dot(arm.outward, other.arms[arms[m] & 1].outward))
                    arm.widest = max(arm.widest, other.log_radius)
                    add_pair(keys, arms[k] >> 1, arms[m] >> 1)
    return 0


cdef int pair_the_nearest(vector[Piece]& pieces, int rows, int cols, vector[int64_t]& keys) except -1 nogil:
    """`rows` and `cols` count the cells, each REACH wide, that cover the image."""
    cdef vector[int] cells, starts, members
    cdef vector[pair[double, int]] near
    cdef int p, row, col, k, count
    cdef double distance
    for p in range(<int>pieces.size()):
        row, col = <int>(pieces[p].middle.row / REACH), <int>(pieces[p].middle.col / REACH)
        cells.push_back(max(0, min(row, rows - 1)) * cols + max(0, min(col, cols - 1)))
    group_by(cells, rows * cols, starts, members)
    for p in range(<int>pieces.size()):
        near.clear()
        col = cells[p] % cols
        for row in range(max(cells[p] // cols - 1, 0), min(cells[p] // cols + 2, rows)):
            for k in range(starts[row * cols + max(col - 1, 0)], starts[row * cols + min(col + 2, cols)]):
                distance = apart(pieces[p].middle, pieces[members[k]].middle)
                if distance < REACH and members[k] != p:
                    near.push_back(pair[double, int](distance, members[k]))
        count = min(NEAREST, <int>near.size())
        partial_sort(near.begin(), near.begin() + count, near.end())
        for k in range(count):
            add_pair(keys, p, near[k].second)
    return 0


cdef void describe(const Piece* one, const Arm* a, const Piece* other, const Arm* b, float* out) noexcept nogil:
    """`other` as `one` sees it. `a` and `b` are their closest ends. Each value is scaled to vary by about 1."""
    cdef bint same_branch = one.branch == other.branch, joined = a.junction >= 0 and a.junction == b.junction
    cdef bint adjacent = False
    cdef int k
    cdef double gap = apart(a.at, b.at), cosine = dot(a.outward, b.outward)
    cdef Vec over_gap = heading(a.at, b.at) if gap > 1.5 else vec(0, 0), between = heading(one.middle, other.middle)
    cdef Vec start = other.arms[0].at
    cdef double run = max(0.0, min(dot(minus(a.at, start), other.chord), apart(start, other.arms[1].at)))
    cdef Vec closest = along(start, other.chord, run)
    cdef double clearance = apart(a.at, closest)
    for k in range(4):
        adjacent |= one.branch_ends[k >> 1] >= 0 and one.branch_ends[k >> 1] == other.branch_ends[k & 1]
    out[0], out[1] = same_branch and gap < 1e-6, same_branch
    out[2], out[3], out[4] = joined and a.kind == 0, joined and a.kind == 1, joined and a.kind == CROSSING
    out[5], out[6] = one.vessel == other.vessel and not same_branch, adjacent and not same_branch
    out[7], out[8], out[9] = a.junction == FREE_END, a.kind == 0, a.kind == CROSSING
    out[10], out[11], out[12] = b.junction == FREE_END, b.kind == 0, b.kind == CROSSING
    out[13], out[14], out[15] = log(gap + 3) - 3, log(apart(one.middle, other.middle) + 3) - 4, log(clearance + 3) - 3
    out[16], out[17], out[18] = cosine, dot(a.outward, over_gap), dot(b.outward, over_gap)
    out[19] = dot(a.outward, heading(a.at, closest)) if clearance > 1.5 else 0
    out[20] = fabs(dot(one.chord, other.chord))
    out[21], out[22] = fabs(dot(one.chord, between)), fabs(dot(other.chord, between))
    out[23], out[24] = 2 * (one.log_radius - other.log_radius), 2 * fabs(one.log_radius - other.log_radius)
    out[25], out[26] = 2 * (one.log_radius - 1), 2 * (other.log_radius - 1)
    out[27], out[28] = joined * (cosine - a.straightest), joined * (cosine - b.straightest)
    out[29], out[30] = joined * 2 * (a.widest - other.log_radius), joined * 2 * (b.widest - one.log_radius)
    out[31], out[32] = one.log_branch_length, other.log_branch_length


def pair_pieces(graph, starts, branches, ends, radii, double scale):
    """The two pieces of each of E pairs, (2, E), and how each of the two sees the other, (2, E, FEATURES).

    Piece p has the points starts[p]:starts[p + 1] of branch branches[p], and the junctions ends[p].
    """
    cdef vector[Piece] pieces
    cdef vector[int64_t] keys
    cdef const int64_t[::1] arm_ends = ends.reshape(-1)
    cdef int rows = 1 + <int>(graph.shape[0] * scale / REACH), cols = 1 + <int>(graph.shape[1] * scale / REACH)
    cdef Py_ssize_t n_junctions = graph.n_junctions, e, k, best
    cdef Piece* one
    cdef Piece* other
    cdef double gap, least
    lay_out(pieces, graph, starts, branches, ends, radii, scale)
    with nogil:
        pair_the_joined(pieces, arm_ends, n_junctions, keys)
        pair_the_nearest(pieces, rows, cols, keys)
        sort(keys.begin(), keys.end())
        keys.erase(unique(keys.begin(), keys.end()), keys.end())
    pair_array, feature_array = np.empty((2, keys.size()), np.int64), np.empty((2, keys.size(), FEATURES), np.float32)
    cdef int64_t[:, ::1] pairs = pair_array
    cdef float[:, :, ::1] features = feature_array
    with nogil:
        for e in range(pairs.shape[1]):
            pairs[0, e], pairs[1, e] = keys[e] >> 32, keys[e] - (keys[e] >> 32 << 32)
            one, other, best, least = &pieces[pairs[0, e]], &pieces[pairs[1, e]], 0, 0
            for k in range(4):
                gap = apart(one.arms[k >> 1].at, other.arms[k & 1].at)
                if k == 0 or gap < least:
                    best, least = k, gap
            describe(one, &one.arms[best >> 1], other, &other.arms[best & 1], &features[0, e, 0])
            describe(other, &other.arms[best & 1], one, &one.arms[best >> 1], &features[1, e, 0])
    return pair_array, feature_array
