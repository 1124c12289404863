"""One type along each vessel and through its forks, and two at a crossing."""

import numpy as np

from libc.math cimport atanh, fabs, tanh
from libc.stdint cimport int64_t
from libcpp.vector cimport vector

from messages cimport CROSSING, MOST_ROUNDS, group_arms, is_settled


cdef void sides_of_crossing(
    const int* arms, int n, const int64_t[::1] vessel_of, double tie, vector[double]& ties
) noexcept nogil:
    """The junction takes the type of the first vessel through it, and the second vessel is tied to the other type."""
    cdef int k, other
    cdef int64_t first = -1
    for k in range(n):
        ties[arms[k]] = -tie / 2 if n == 3 else 0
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
                k = starts[junction]
                sides_of_crossing(&arms[k], starts[junction + 1] - k, vessel_of, 2 * crossing_trust - 1, ties)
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
            if is_settled(change):
                break
    return belief_array
