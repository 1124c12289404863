"""From a skeleton to the arrays of a VesselGraph."""

import numpy as np

from libc.math cimport INFINITY, NAN, copysign, fabs, log, round, sin
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memcpy, memset
from libcpp.algorithm cimport lower_bound, sort
from libcpp.pair cimport pair
from libcpp.vector cimport vector

from banded cimport add_bending, factor_banded, solve_banded
from circle cimport grow_circle
from plane cimport (
    Level, Scene, Vec, along, angle_between, apart, between, cross, depth_at, depth_of, dot, heading, in_view,
    interpolate, interpolate_inside, minus, normal_to, pixel_at, reaches_rim, reverse, scene_of, vec, vesselness,
)
from portable cimport lowest_bit
from scan cimport next_set
from sets cimport group_by, make_sets, number_sets, root_of, unite

include "trace_network.pxi"
include "trace_pairing.pxi"
include "trace_junctions.pxi"
include "trace_borders.pxi"
include "trace_lines.pxi"


cdef cppclass Traced:
    vector[Vec] points, normals, inner, centres
    vector[double] radius
    vector[uint8_t] measured, touches_border
    vector[int64_t] offsets, ends, vessel_id, kind


cdef int collect_junctions(Traced* out, Network* net, const Scene* scene, Junctions* work) except -1 nogil:
    cdef vector[int] number
    cdef vector[Vec] border
    cdef int node
    number.assign(net.nodes.size(), -1)
    for node in range(<int>net.nodes.size()):
        if work.kind[node] != NO_JUNCTION:
            inscribe_circle(&net.nodes[node], scene, work.kind[node] != CROSSING, border)
            number[node] = out.kind.size()
            out.kind.push_back(work.kind[node])
            out.centres.push_back(net.nodes[node].at)
            out.radius.push_back(net.nodes[node].radius)
    for node in net.node:
        out.ends.push_back(-1 if node == CLOSED else number[node])
    return 0


cdef int collect_vessels(Traced* out, Junctions* work) except -1 nogil:
    cdef vector[int] vessel
    cdef int arm
    make_sets(vessel, work.partner.size() // 2)
    for arm in range(<int>work.partner.size()):
        if work.partner[arm] >= 0:
            unite(vessel, arm >> 1, work.partner[arm] >> 1)
    number_sets(vessel)
    out.vessel_id.assign(vessel.begin(), vessel.end())
    return 0


cdef int collect_branches(Traced* out, Network* net, const Scene* scene) except -1 nogil:
    cdef Line line
    cdef int path, side
    cdef size_t k, expected = net.points.size() * 4 // 3
    out.points.reserve(expected)
    out.normals.reserve(expected)
    out.inner.reserve(expected)
    out.offsets.push_back(0)
    for path in range(count_paths(net)):
        for side in range(2):
            line.pinned[side] = out.ends[2 * path + side] >= 0
            line.loose[side] = not line.pinned[side] and net.node[2 * path + side] != CLOSED
        out.touches_border.push_back(fit_line(&line, net, scene, path))
        for k in range(line.samples.size()):
            out.points.push_back(line.samples[k].at)
            out.normals.push_back(line.samples[k].normal)
            out.inner.push_back(line.samples[k].borders)
            out.measured.push_back(line.samples[k].seen)
        out.offsets.push_back(out.points.size())
    return 0


cdef object copied(const void* data, Py_ssize_t n_bytes, dtype):
    array = np.empty(n_bytes, np.uint8)
    cdef uint8_t[::1] view = array
    if n_bytes:
        memcpy(&view[0], data, n_bytes)
    return array.view(dtype)


def trace_skeleton(
    uint8_t[:, ::1] skeleton,
    const uint8_t[:, ::1] mask,
    const float[:, ::1] distance,
    const uint8_t[:, ::1] fov,
    const float[:, ::1] probability,
    const float[:, ::1] artery,
):
    """The traced fields of a VesselGraph, by name. Scribbles on `skeleton`; the last three arguments may be None."""
    cdef Scene scene = scene_of(mask, distance, fov, probability)
    cdef TypeMap types = TypeMap(0, 0, NULL)
    cdef Network net
    cdef Junctions work
    cdef Traced out
    if artery is not None:
        types = TypeMap(artery.shape[0], artery.shape[1], &artery[0, 0])
    with nogil:
        walk(&net, &scene, &skeleton[0, 0])
        prune(&net, &scene)
        part_at_rim(&net, &scene)
        find_junctions(&net, &scene, &types, &work)
        collect_junctions(&out, &net, &scene, &work)
        collect_vessels(&out, &work)
        collect_branches(&out, &net, &scene)
    return {
        "offsets": copied(out.offsets.data(), 8 * out.offsets.size(), np.int64),
        "points": copied(out.points.data(), 16 * out.points.size(), np.float64).reshape(-1, 2),
        "normals": copied(out.normals.data(), 16 * out.normals.size(), np.float64).reshape(-1, 2),
        "inner": copied(out.inner.data(), 16 * out.inner.size(), np.float64).reshape(-1, 2),
        "measured": copied(out.measured.data(), out.measured.size(), np.bool_),
        "ends": copied(out.ends.data(), 8 * out.ends.size(), np.int64).reshape(-1, 2),
        "vessel_id": copied(out.vessel_id.data(), 8 * out.vessel_id.size(), np.int64),
        "touches_border": copied(out.touches_border.data(), out.touches_border.size(), np.bool_),
        "centres": copied(out.centres.data(), 16 * out.centres.size(), np.float64).reshape(-1, 2),
        "radius": copied(out.radius.data(), 8 * out.radius.size(), np.float64),
        "kind": copied(out.kind.data(), 8 * out.kind.size(), np.int64),
    }
