"""What the tree as a whole says: the direction of branching, and one type along each vessel.

Both pass messages between neighbouring junctions (belief propagation), which is exact on a tree and copes with loops.
An arm is a branch's end, numbered 2 * branch + end.
"""

import numpy as np

from libc.math cimport NAN, atanh, fabs, log, tanh
from libc.stdint cimport int64_t
from libcpp.vector cimport vector

from plane cimport Vec, along, dot, minus, vec
from sets cimport group_by

cdef enum:
    CROSSING = 2  # as JunctionKind
    MOST_ROUNDS = 40

cdef double SETTLED = 0.01
# Log-odds that an arm is the parent: for pointing away from the others, and for being wide.
cdef double ANGLE_WEIGHT = 3, WIDTH_WEIGHT = 4
cdef double FLOW_PENALTY = 3  # for a vessel that is the parent at both its ends, or at neither


cdef int group_arms(const int64_t[::1] ends, Py_ssize_t n_junctions, vector[int]& starts, vector[int]& arms) except -1 nogil:
    cdef vector[int] keys
    cdef Py_ssize_t arm
    for arm in range(ends.shape[0]):
        keys.push_back(ends[arm])
    return group_by(keys, n_junctions, starts, arms)


cdef int score_as_parent(
    const int* arms, int n, const double[:, ::1] directions, const double[::1] widths, vector[double]& score
) except -1 nogil:
    cdef Vec total = vec(0, 0), own
    cdef double known = 0, mean_size = 0
    cdef int k
    for k in range(n):
        total = along(total, vec(directions[0, arms[k]], directions[1, arms[k]]), 1)
        if widths[arms[k]] > 0:
            known += 1
            mean_size += (log(widths[arms[k]]) - mean_size) / known
    for k in range(n):
        own = vec(directions[0, arms[k]], directions[1, arms[k]])
        score[arms[k]] = -ANGLE_WEIGHT * dot(own, minus(total, own))
        score[arms[k]] += WIDTH_WEIGHT * (log(widths[arms[k]]) if widths[arms[k]] > 0 else mean_size)
    return 0


cdef inline int likeliest(const int* arms, int n, vector[double]& score, vector[double]& heard, int leave_out) noexcept nogil:
    cdef int k, best = -1
    for k in range(n):
        if arms[k] != leave_out and (best < 0 or score[arms[k]] + heard[arms[k]] > score[best] + heard[best]):
            best = arms[k]
    return best


cdef int count_generations(vector[int]& upstream, double[::1] order) except -1 nogil:
    """0 for a vessel with nothing upstream; NaN in and below a circle of parents."""
    cdef vector[int] starts, children, queue
    cdef size_t head = 0
    cdef int vessel, k
    group_by(upstream, upstream.size(), starts, children)
    for vessel in range(<int>upstream.size()):
        order[vessel] = 0 if upstream[vessel] < 0 else NAN
        if upstream[vessel] < 0:
            queue.push_back(vessel)
    while head < queue.size():
        vessel, head = queue[head], head + 1
        for k in range(starts[vessel], starts[vessel + 1]):
            order[children[k]] = order[vessel] + 1
            queue.push_back(children[k])
    return 0


def root_trees(graph, const double[:, ::1] directions, const double[::1] widths):
    """Each junction's parent arm and the two arms after it (-1 at a crossing), and each vessel's branch order."""
    cdef const int64_t[::1] ends = graph.ends.reshape(-1), vessel_of = graph.vessel_id, kind = graph.kind
    roles_array, order_array = np.full((3, kind.shape[0]), -1, np.int64), np.empty(vessel_of.shape[0])
    cdef int64_t[:, ::1] roles = roles_array
    cdef double[::1] order = order_array
    cdef vector[int] starts, arms, far, first_arm, upstream
    cdef vector[double] score, heard
    cdef int junction, arm, rival, n, k, role, _
    cdef const int* own
    cdef double message, change
    with nogil:
        group_arms(ends, kind.shape[0], starts, arms)
        far.assign(ends.shape[0], -1)
        score.assign(ends.shape[0], 0)
        heard.assign(ends.shape[0], 0)
        first_arm.assign(vessel_of.shape[0], -1)
        upstream.assign(vessel_of.shape[0], -1)
        for junction in range(kind.shape[0]):
            if kind[junction] != CROSSING:
                own, n = &arms[starts[junction]], starts[junction + 1] - starts[junction]
                score_as_parent(own, n, directions, widths, score)
                for k in range(n):
                    arm = first_arm[vessel_of[own[k] >> 1]]
                    if arm >= 0:
                        far[arm], far[own[k]] = own[k], arm
                    first_arm[vessel_of[own[k] >> 1]] = own[k]
        for _ in range(MOST_ROUNDS):
            change = 0
            for arm in range(ends.shape[0]):
                if far[arm] >= 0:
                    rival = likeliest(&arms[starts[ends[arm]]], starts[ends[arm] + 1] - starts[ends[arm]], score, heard, arm)
                    message = max(-FLOW_PENALTY, min(FLOW_PENALTY, score[rival] + heard[rival] - score[arm]))
                    change = max(change, fabs(message - heard[far[arm]]))
                    heard[far[arm]] += 0.7 * (message - heard[far[arm]])
            if change < SETTLED:
                break
        for junction in range(kind.shape[0]):
            if kind[junction] != CROSSING:
                own, n = &arms[starts[junction]], starts[junction + 1] - starts[junction]
                arm = likeliest(own, n, score, heard, -1)
                roles[0, junction], role = arm, 1
                for k in range(n):
                    if own[k] != arm:
                        upstream[vessel_of[own[k] >> 1]] = vessel_of[arm >> 1]
                        if role < 3:
                            roles[role, junction], role = own[k], role + 1
        count_generations(upstream, order)
    return roles_array, order_array


cdef void sides_of_crossing(const int* arms, int n, const int64_t[::1] vessel_of, double tie, vector[double]& ties) noexcept nogil:
    """The junction takes the type of the first vessel through it, and the second vessel is tied to the other type."""
    cdef int k, other
    cdef int64_t first = -1
    for k in range(n):
        ties[arms[k]] = 0
        for other in range(n):
            if other != k and vessel_of[arms[other] >> 1] == vessel_of[arms[k] >> 1]:
                first = vessel_of[arms[k] >> 1] if first < 0 else first
                ties[arms[k]] = tie if vessel_of[arms[k] >> 1] == first else -tie


cdef inline double through_tie(double log_odds, double tie) noexcept nogil:
    return 2 * atanh(tie * tanh(log_odds / 2))


def spread_types(graph, const double[::1] evidence, double fork_trust, double crossing_trust):
    """Log-odds that each branch is an artery, from its own `evidence` and its neighbours'.

    A trust is the chance that an arm has the type that its junction implies.
    """
    cdef const int64_t[::1] ends = graph.ends.reshape(-1), vessel_of = graph.vessel_id, kind = graph.kind
    belief_array = np.array(evidence)
    cdef double[::1] belief = belief_array
    cdef vector[int] starts, arms
    cdef vector[double] ties, inward, outward
    cdef int junction, arm, k, _
    cdef double total, change, message
    with nogil:
        group_arms(ends, kind.shape[0], starts, arms)
        ties.assign(ends.shape[0], 2 * fork_trust - 1)
        inward.assign(ends.shape[0], 0)
        outward.assign(ends.shape[0], 0)
        for junction in range(kind.shape[0]):
            if kind[junction] == CROSSING:
                sides_of_crossing(
                    &arms[starts[junction]], starts[junction + 1] - starts[junction], vessel_of, 2 * crossing_trust - 1, ties
                )
        for _ in range(MOST_ROUNDS):
            change = 0
            for junction in range(kind.shape[0]):
                total = 0
                for k in range(starts[junction], starts[junction + 1]):
                    arm = arms[k]
                    inward[arm] = through_tie(belief[arm >> 1] - outward[arm], ties[arm])
                    total += inward[arm]
                for k in range(starts[junction], starts[junction + 1]):
                    arm = arms[k]
                    message = through_tie(total - inward[arm], ties[arm])
                    change = max(change, fabs(message - outward[arm]))
                    belief[arm >> 1] += message - outward[arm]
                    outward[arm] = message
            if change < SETTLED:
                break
    return belief_array
