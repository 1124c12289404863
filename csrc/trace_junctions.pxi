# From skeleton nodes to junctions. Thinning splits most crossings into two forks with a bridge between them, so each
# bridge is tested against the picture of two smooth vessels that overlap there.

cdef enum:
    BIFURCATION, TRIFURCATION, CROSSING  # as JunctionKind
    NO_JUNCTION = -1
    MOST_ARMS = 6  # keeps a dense mesh from merging into one junction

# The cost of reading two arms as one vessel adds squared departures from a straight, even run, each over its scale.
cdef double BEND_SCALE = 0.70, WIDTH_SCALE = 0.6, BRIDGE_SCALE = 0.6
cdef double FREE_BRIDGE = 0.7  # the share of the expected overlap that a bridge may span at no cost
cdef double FREE_TURN = 0.85, TURN_SCALE = 0.2  # beyond this, two arms on one side are more likely a trifurcation's
cdef double TYPE_COST = 3  # for two arms that are surely of different types
cdef double KIN_COST = 4.5  # for two vessels that are surely of one type, and so hardly ever cross
cdef double CROSSING_COST = 4.5, CLUMP_CROSSING_COST = 4.0  # the most that both vessels may cost together
cdef double SHALLOWEST = 0.15  # radians
# Nodes closer than this share of their summed radii are one junction: two forks, and a fork beside a crossing.
cdef double CLUMP_SHARE = 0.75, CROSSING_CLUMP_SHARE = 0.3


cdef struct Arm:
    Vec anchor  # the first point clear of the junction
    Vec direction  # outwards from there
    double width
    double artery  # from -1, surely a vein, to 1


cdef struct TypeMap:
    Py_ssize_t rows
    Py_ssize_t cols
    const float* artery  # the probability, on any grid that covers the image; NULL without one


cdef struct Pairing:
    double cost
    int arms[4]  # two vessels: arms 0 and 1, and arms 2 and 3
    bint touching  # side by side, not across


cdef cppclass Junctions:
    vector[Arm] arms
    vector[int] cluster  # disjoint sets of nodes
    vector[int] arm_count  # of each cluster, at its root
    vector[char] dropped  # paths inside a junction
    vector[int] partner  # the arm that continues each arm through a crossing, or -1
    vector[int] joined  # the same where no junction is left between them
    vector[int] kind  # of each node


cdef double artery_at(const TypeMap* types, const Scene* scene, Vec p) noexcept nogil:
    p = vec((p.row + 0.5) * types.rows / scene.rows - 0.5, (p.col + 0.5) * types.cols / scene.cols - 0.5)
    return 2 * interpolate[float](types.artery, types.rows, types.cols, p) - 1


cdef int count_within(Network* net, int arm, double radius) noexcept nogil:
    cdef int k = 0
    while k < count_points(net, arm) and apart(point_of(net, arm, k).at, point_of(net, arm, 0).at) < radius:
        k += 1
    return k


cdef Arm describe_arm(Network* net, const Scene* scene, const TypeMap* types, int arm) noexcept nogil:
    cdef int last = count_points(net, arm) - 1, k, stop
    cdef int near = min(count_within(net, arm, point_of(net, arm, 0).radius + 1), last // 3)
    cdef int far = min(near + <int>(6 + 2.5 * point_of(net, arm, min(2 * near, last)).radius), last)
    cdef Arm described = Arm(point_of(net, arm, near).at, vec(0, 0), 0, 0)
    described.direction = heading(described.anchor, point_of(net, arm, far).at)
    for k in range(near, far + 1):
        described.width += (2 * point_of(net, arm, k).radius - 0.5) / (far + 1 - near)
    if types.artery != NULL:  # a stub says little, so the mean is over a fixed reach
        stop = min(near + <int>(20 + 4 * described.width), last + 1)
        for k in range(near, stop):
            described.artery += artery_at(types, scene, point_of(net, arm, k).at)
        described.artery /= max(stop - near, 8 + described.width)
    return described


cdef double continuation_cost(Arm* a, Arm* b) noexcept nogil:
    cdef Vec chord = heading(a.anchor, b.anchor)
    cdef double entry = angle_between(reverse(a.direction), chord), leaving = angle_between(chord, b.direction)
    cdef double turn = max(angle_between(reverse(a.direction), b.direction) - FREE_TURN, 0.0)
    cdef double taper = log((a.width + 1) / (b.width + 1))
    return (
        (entry * entry + leaving * leaving) / (BEND_SCALE * BEND_SCALE)
        + turn * turn / (TURN_SCALE * TURN_SCALE)
        + taper * taper / (WIDTH_SCALE * WIDTH_SCALE)
        + TYPE_COST * max(0.0, -a.artery * b.artery)
    )


cdef inline bint straddles(Arm* a, Arm* b, Arm* c, Arm* d) noexcept nogil:
    """Whether c and d lie on opposite sides of the line through a and b."""
    cdef Vec line = minus(b.anchor, a.anchor)
    return cross(line, minus(c.anchor, a.anchor)) * cross(line, minus(d.anchor, a.anchor)) < 0


cdef double surely_typed(Junctions* work, Pairing* pairing, double relation) noexcept nogil:
    """From 0 to 1, how surely each vessel has one type, the same as the other's (`relation` 1) or not (-1)."""
    cdef double total = 0, lowest = 1, highest = -1, vote
    cdef int k
    for k in range(4):
        vote = work.arms[pairing.arms[k]].artery * (1 if k < 2 else relation)
        total, lowest, highest = total + vote, min(lowest, vote), max(highest, vote)
    return max(fabs(total) / 4 - 2 * max(-lowest if total > 0 else highest, 0.0), 0.0)  # an arm may be silent, not opposed


cdef inline bint is_credible(Junctions* work, Pairing* pairing) noexcept nogil:
    """Shape alone cannot tell two vessels that touch from two that cross, or from two forks on one side."""
    return not pairing.touching or surely_typed(work, pairing, -1) > 0.6


cdef Pairing pair_up(Junctions* work, int a, int b, int c, int d) noexcept nogil:
    """Arms a and b as one vessel, and c and d as another."""
    cdef Arm* arms = work.arms.data()
    cdef Pairing pairing
    pairing.arms[0], pairing.arms[1], pairing.arms[2], pairing.arms[3] = a, b, c, d
    pairing.cost = continuation_cost(arms + a, arms + b) + continuation_cost(arms + c, arms + d)
    pairing.cost += KIN_COST * surely_typed(work, &pairing, 1) ** 2 - TYPE_COST * surely_typed(work, &pairing, -1)
    pairing.touching = not (
        straddles(arms + a, arms + b, arms + c, arms + d) or straddles(arms + c, arms + d, arms + a, arms + b)
    )
    return pairing


cdef double bridge_cost(Network* net, Junctions* work, Pairing* pairing, int path) noexcept nogil:
    """What it costs for a bridge to be longer than the overlap of two straight vessels at their angle."""
    cdef Arm* arms = work.arms.data()
    cdef int* of = pairing.arms
    cdef Vec first = minus(arms[of[1]].direction, arms[of[0]].direction)
    cdef Vec second = minus(arms[of[3]].direction, arms[of[2]].direction)
    cdef double angle = max(min(angle_between(first, second), angle_between(first, reverse(second))), SHALLOWEST)
    cdef double one = (arms[of[0]].width + arms[of[1]].width) / 2, other = (arms[of[2]].width + arms[of[3]].width) / 2
    cdef double excess = path_length(net, path) / ((one + other + 1) / (2 * sin(angle / 2))) - FREE_BRIDGE, width = 0
    cdef int k, n = count_points(net, 2 * path)
    for k in range(n):
        width += (2 * point_of(net, 2 * path, k).radius - 0.5) / n
    if width > max(one, other) + max(0.6 * min(one, other), 2.0):  # wide enough to hold both, however long it is
        excess = min(excess, BRIDGE_SCALE)
    return (max(excess, 0.0) / BRIDGE_SCALE) ** 2


cdef Pairing read_bridge(Network* net, Junctions* work, int path) noexcept nogil:
    """The best reading of the four arms around a bridge as two vessels."""
    cdef int[4] around
    cdef int side, k, found = 0
    cdef Pairing best, pairing
    for side in range(2):
        for k in range(3):
            if arm_at(net, net.node[2 * path + side], k) != 2 * path + side:
                around[found] = arm_at(net, net.node[2 * path + side], k)
                found += 1
    best.cost = INFINITY
    for k in range(2):
        pairing = pair_up(work, around[0], around[2 + k], around[1], around[3 - k])
        pairing.touching = (
            cross(work.arms[around[0]].direction, work.arms[around[1]].direction)
            * cross(work.arms[around[2 + k]].direction, work.arms[around[3 - k]].direction)
        ) < 0
        if not is_credible(work, &pairing):
            continue
        pairing.cost += bridge_cost(net, work, &pairing, path)
        if pairing.cost < best.cost:
            best = pairing
    return best


cdef inline void set_partners(vector[int]& partner, int a, int b) noexcept nogil:
    partner[a], partner[b] = b, a


cdef void merge_along(Network* net, Junctions* work, int path) noexcept nogil:
    cdef int a = root_of(work.cluster, net.node[2 * path]), b = root_of(work.cluster, net.node[2 * path + 1])
    cdef int count = work.arm_count[a] + (work.arm_count[b] if a != b else 0) - 2
    work.arm_count[unite(work.cluster, a, b)] = count
    work.dropped[path] = True


cdef int run_beside(Network* net, Junctions* work, int path, int a, int b, int neighbour) except -1 nogil:
    """Join arms a and b by a new, hidden path along the side of the bridge away from their neighbour."""
    cdef int n = count_points(net, 2 * path), k, reach, arm = net.node.size()
    cdef double radius = (work.arms[a].width + work.arms[b].width) / 4
    cdef double side = copysign(1, cross(work.arms[neighbour].direction, work.arms[a].direction))
    cdef Point point
    cdef Vec tangent
    for k in range(n):
        point = point_of(net, 2 * path, k)[0]
        reach = <int>point.radius + 2
        tangent = heading(point_of(net, 2 * path, max(k - reach, 0)).at, point_of(net, 2 * path, min(k + reach, n - 1)).at)
        point.at = along(point.at, normal_to(tangent), -side * max(point.radius - radius, 0.0))
        point.radius, point.hidden = radius, True
        net.points.push_back(point)
    end_path(net, CLOSED, CLOSED)
    work.dropped.push_back(False)
    work.partner.resize(arm + 2, -1)
    work.joined.resize(arm + 2, -1)
    set_partners(work.joined, a, arm)
    set_partners(work.joined, b, arm + 1)
    return 0


cdef int find_crossings(Network* net, Junctions* work) except -1 nogil:
    """Take the bridges that read best as two vessels first; a fork belongs to at most one."""
    cdef vector[pair[double, int]] ranked
    cdef pair[double, int] entry
    cdef Pairing pairing
    cdef int path, a, b
    for path in range(count_paths(net)):
        a, b = net.node[2 * path], net.node[2 * path + 1]
        if a != b and degree(net, a) == 3 and degree(net, b) == 3:
            pairing = read_bridge(net, work, path)
            if pairing.cost < CROSSING_COST:
                ranked.push_back(pair[double, int](pairing.cost, path))
    sort(ranked.begin(), ranked.end())
    for entry in ranked:
        path = entry.second
        a, b = root_of(work.cluster, net.node[2 * path]), root_of(work.cluster, net.node[2 * path + 1])
        if work.arm_count[a] != 3 or work.arm_count[b] != 3:
            continue
        pairing = read_bridge(net, work, path)
        merge_along(net, work, path)
        if pairing.touching:
            run_beside(net, work, path, pairing.arms[0], pairing.arms[1], pairing.arms[2])
            run_beside(net, work, path, pairing.arms[2], pairing.arms[3], pairing.arms[0])
            work.arm_count[min(a, b)] = 0
        else:
            set_partners(work.partner, pairing.arms[0], pairing.arms[1])
            set_partners(work.partner, pairing.arms[2], pairing.arms[3])
    return 0


cdef int merge_clumps(Network* net, Junctions* work) except -1 nogil:
    """Merge nodes whose circles mostly overlap, closest first."""
    cdef vector[pair[double, int]] ranked
    cdef pair[double, int] entry
    cdef int path, a, b
    cdef double share, closeness
    for path in range(count_paths(net)):
        a, b = net.node[2 * path], net.node[2 * path + 1]
        if not work.dropped[path] and degree(net, a) > 2 and degree(net, b) > 2:
            share = CLUMP_SHARE
            if max(work.arm_count[root_of(work.cluster, a)], work.arm_count[root_of(work.cluster, b)]) > 3:
                share = CROSSING_CLUMP_SHARE
            closeness = path_length(net, path) / (1.5 + share * (net.nodes[a].radius + net.nodes[b].radius - 2))
            if closeness < 1:
                ranked.push_back(pair[double, int](closeness, path))
    sort(ranked.begin(), ranked.end())
    for entry in ranked:
        path = entry.second
        a, b = root_of(work.cluster, net.node[2 * path]), root_of(work.cluster, net.node[2 * path + 1])
        if min(work.arm_count[a], work.arm_count[b]) > 2 and (
            a == b or work.arm_count[a] + work.arm_count[b] - 2 <= MOST_ARMS
        ):
            merge_along(net, work, path)
    return 0


cdef int kind_of_clump(Junctions* work, const int* arms, int n) noexcept nogil:
    """With four arms or more: a crossing or a mere touch if two vessels run through, else a trifurcation."""
    cdef Pairing best, pairing
    cdef int a, b, c, d
    best.cost = CLUMP_CROSSING_COST
    for a in range(n):
        for b in range(a + 1, n):
            for c in range(a + 1, n):
                for d in range(c + 1, n):
                    if b != c and b != d:
                        pairing = pair_up(work, arms[a], arms[b], arms[c], arms[d])
                        if pairing.cost < best.cost and is_credible(work, &pairing) and (n == 4 or not pairing.touching):
                            best = pairing
    if best.cost == CLUMP_CROSSING_COST:
        return TRIFURCATION
    if best.touching:
        set_partners(work.joined, best.arms[0], best.arms[1])
        set_partners(work.joined, best.arms[2], best.arms[3])
        return NO_JUNCTION
    set_partners(work.partner, best.arms[0], best.arms[1])
    set_partners(work.partner, best.arms[2], best.arms[3])
    return CROSSING


cdef int settle(Network* net, Junctions* work, int node) except -1 nogil:
    """Give a merged node its kind, or take it apart where it is no junction."""
    cdef int n = degree(net, node), k, paired = 0
    cdef const int* arms = net.arms.data() + net.arm_starts[node]
    if n < 2 or work.joined[arms[0]] >= 0:
        return 0
    for k in range(n):
        paired += work.partner[arms[k]] >= 0
    if n == paired == 4:
        work.kind[node] = CROSSING
        return 0
    for k in range(n):
        work.partner[arms[k]] = -1
    if n > 3:
        work.kind[node] = kind_of_clump(work, arms, n)
    elif n == 2:
        set_partners(work.joined, arms[0], arms[1])
    else:
        work.kind[node] = BIFURCATION
    return 0


cdef int gather_clusters(Network* net, Junctions* work) except -1 nogil:
    """Hide each arm's points inside its own node, then move the arm to the mean of the merged nodes."""
    cdef vector[int] members
    cdef int arm, node, root, k
    for arm in range(<int>net.node.size()):
        if degree(net, net.node[arm]) > 2:
            for k in range(count_within(net, arm, 1.2 * point_of(net, arm, 0).radius - 0.05)):
                point_of(net, arm, k).hidden = True
        if net.node[arm] != CLOSED:
            net.node[arm] = CLOSED if work.dropped[arm >> 1] else root_of(work.cluster, net.node[arm])
    members.assign(net.nodes.size(), 1)
    for node in range(<int>net.nodes.size()):
        root = root_of(work.cluster, node)
        if root != node:
            members[root] += 1
            net.nodes[root].at = between(net.nodes[root].at, net.nodes[node].at, 1.0 / members[root])
            net.nodes[root].radius = max(net.nodes[root].radius, net.nodes[node].radius)
    return index_arms(net)


cdef int find_junctions(Network* net, const Scene* scene, const TypeMap* types, Junctions* work) except -1 nogil:
    """Afterwards each path is a branch, and `work.kind` and `work.partner` describe the network as it then is."""
    cdef vector[int] renamed, partner
    cdef int arm, node
    work.arms.resize(net.node.size())
    for arm in range(<int>net.node.size()):
        if degree(net, net.node[arm]) > 2:
            work.arms[arm] = describe_arm(net, scene, types, arm)
    make_sets(work.cluster, net.nodes.size())
    for node in range(<int>net.nodes.size()):
        work.arm_count.push_back(degree(net, node))
    work.dropped.assign(count_paths(net), False)
    work.partner.assign(net.node.size(), -1)
    work.joined.assign(net.node.size(), -1)
    work.kind.assign(net.nodes.size(), NO_JUNCTION)

    find_crossings(net, work)
    merge_clumps(net, work)
    gather_clusters(net, work)
    for node in range(<int>net.nodes.size()):
        settle(net, work, node)
    join_paths(net, work.dropped, work.joined, renamed)
    partner.assign(net.node.size(), -1)
    for arm in range(<int>renamed.size()):
        if renamed[arm] >= 0 and work.partner[arm] >= 0:
            partner[renamed[arm]] = renamed[work.partner[arm]]
    work.partner.swap(partner)
    return 0
