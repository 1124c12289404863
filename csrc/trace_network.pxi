# The skeleton as a network of pixel paths: walking it, joining paths, and pruning spurs.
# Each end of a path is an "arm", numbered 2 * path + side, so that arm ^ 1 is the other end.

# A dead end is a spur unless it sticks out of its junction's circle by this many pixels and this share of the radius.
cdef double SPUR_PIXELS = 1.6, SPUR_SHARE = 0.6
# Where the rim cuts a vessel, thinning sends prongs into the corners of the cut, up to this many radii long.
cdef double PRONG_RADII = 6
cdef double HAIRPIN = 1.75  # radians between the two legs
cdef double THIN_RADIUS = 5
cdef int SHORTEST_LEG = 10  # points
cdef int PRUNING_ROUNDS = 8
cdef int CLOSED = -1  # the node of both ends of a ring

cdef int[8] STEP_ROW = [-1, -1, 0, 1, 1, 1, 0, -1]
cdef int[8] STEP_COL = [0, 1, 1, 1, 0, -1, -1, -1]
cdef uint8_t WALKED = 128


cdef struct Point:
    Vec at
    double radius
    bint hidden  # inside a junction or under another vessel, where the borders are not this vessel's


cdef cppclass Network:
    vector[Point] points
    vector[int] offsets  # of each path in points
    vector[int] node  # of each arm
    vector[Point] nodes
    vector[int] arm_starts, arms  # arms grouped by node


cdef inline int count_paths(Network* net) noexcept nogil:
    return net.offsets.size() - 1


cdef inline int count_points(Network* net, int arm) noexcept nogil:
    return net.offsets[(arm >> 1) + 1] - net.offsets[arm >> 1]


cdef inline Point* point_of(Network* net, int arm, int k) noexcept nogil:
    """The kth point of a path, counted from this arm's end."""
    return &net.points[net.offsets[(arm >> 1) + 1] - 1 - k if arm & 1 else net.offsets[arm >> 1] + k]


cdef inline int degree(Network* net, int node) noexcept nogil:
    return 0 if node == CLOSED else net.arm_starts[node + 1] - net.arm_starts[node]


cdef inline int arm_at(Network* net, int node, int k) noexcept nogil:
    return net.arms[net.arm_starts[node] + k]


cdef inline int index_arms(Network* net) except -1 nogil:
    return group_by(net.node, net.nodes.size(), net.arm_starts, net.arms)


cdef inline int end_path(Network* net, int first_node, int last_node) except -1 nogil:
    net.offsets.push_back(net.points.size())
    net.node.push_back(first_node)
    net.node.push_back(last_node)
    return 0


cdef double path_length(Network* net, int path) noexcept nogil:
    """From chords over three steps, which take out most of a pixel chain's zigzag."""
    cdef int last = count_points(net, 2 * path) - 1, k
    cdef double length = 0
    for k in range(-2, last):
        length += apart(point_of(net, 2 * path, max(k, 0)).at, point_of(net, 2 * path, min(k + 3, last)).at)
    return round(length * 1e6) / 3e6  # the same to the last bit from either end


cdef inline int links_of(const Scene* scene, const uint8_t* skeleton, int row, int col) noexcept nogil:
    """A bit for each neighbour. A diagonal one counts only if no side neighbour leads to it: corners are no forks."""
    cdef int bits = 0, d, sides
    cdef bint inland = 0 < row < scene.rows - 1 and 0 < col < scene.cols - 1
    for d in range(8):
        if inland or 0 <= row + STEP_ROW[d] < scene.rows and 0 <= col + STEP_COL[d] < scene.cols:
            bits |= (skeleton[(row + STEP_ROW[d]) * scene.cols + col + STEP_COL[d]] != 0) << d
    sides = bits & 0x55
    return bits & ~((sides << 1) | (sides >> 1) | (sides << 7))


cdef inline bint is_plain(int links) noexcept nogil:
    """Exactly two links."""
    links &= links - 1
    return links != 0 and links & (links - 1) == 0


cdef inline Point pixel_point(const Scene* scene, int row, int col) noexcept nogil:
    return Point(vec(row, col), depth_of(scene, row * scene.cols + col), False)


cdef int follow(Network* net, const Scene* scene, uint8_t* skeleton, int* pixel, int links) except -1 nogil:
    """Walk from `pixel` by the lowest of `links` to the next node or back to the start. Returns the link back."""
    cdef int start = pixel[0], row = start // scene.cols, col = start % scene.cols, d, back
    net.points.push_back(pixel_point(scene, row, col))
    while True:
        d = lowest_bit(links)
        row, col, back = row + STEP_ROW[d], col + STEP_COL[d], 1 << (d + 4) % 8
        pixel[0] = row * scene.cols + col
        skeleton[pixel[0]] = WALKED
        net.points.push_back(pixel_point(scene, row, col))
        links = links_of(scene, skeleton, row, col)
        if pixel[0] == start or not is_plain(links):
            return back
        links &= ~back


cdef int walk(Network* net, const Scene* scene, uint8_t* skeleton) except -1 nogil:
    """Every pixel without exactly two links is a node. What no walk from a node reaches is a ring."""
    cdef vector[int] node_pixels, unwalked, plain_pixels
    cdef int row, col, pixel, links, node, reached, back
    for row in range(scene.rows):
        col = next_set(skeleton + row * scene.cols, 0, scene.cols)
        while col < scene.cols:
            links = links_of(scene, skeleton, row, col)
            if is_plain(links):
                plain_pixels.push_back(row * scene.cols + col)
            else:
                node_pixels.push_back(row * scene.cols + col)
                unwalked.push_back(links)
                net.nodes.push_back(pixel_point(scene, row, col))
            col = next_set(skeleton + row * scene.cols, col + 1, scene.cols)
    net.points.reserve(plain_pixels.size() + 4 * node_pixels.size())
    net.offsets.push_back(0)
    for node in range(<int>node_pixels.size()):
        while unwalked[node]:
            pixel = node_pixels[node]
            back = follow(net, scene, skeleton, &pixel, unwalked[node])
            reached = lower_bound(node_pixels.begin(), node_pixels.end(), pixel) - node_pixels.begin()
            unwalked[node] &= unwalked[node] - 1
            unwalked[reached] &= ~back
            end_path(net, node, reached)
    for pixel in plain_pixels:
        if skeleton[pixel] != WALKED:
            follow(net, scene, skeleton, &pixel, links_of(scene, skeleton, pixel // scene.cols, pixel % scene.cols))
            end_path(net, CLOSED, CLOSED)
    return index_arms(net)


cdef int join_paths(Network* net, vector[char]& dropped, vector[int]& joined, vector[int]& renamed) except -1 nogil:
    """Leave out the dropped paths, and run each arm on into the arm it is `joined` to (-1 for none).

    `renamed` gets the new number of each arm that is still an end, else -1.
    """
    cdef Network new
    cdef int rings, start, arm, k
    new.offsets.push_back(0)
    new.points.reserve(net.points.size())
    renamed.assign(net.node.size(), -1)
    for rings in range(2):
        for start in range(<int>net.node.size()):
            if dropped[start >> 1] or (joined[start] >= 0 and not rings):
                continue
            arm = start
            while True:
                dropped[arm >> 1] = True
                for k in range(count_points(net, arm)):
                    new.points.push_back(point_of(net, arm, k)[0])
                if joined[arm ^ 1] < 0 or joined[arm ^ 1] == start:
                    break
                arm = joined[arm ^ 1]
            if rings:
                end_path(&new, CLOSED, CLOSED)
            else:
                renamed[start], renamed[arm ^ 1] = new.node.size(), new.node.size() + 1
                end_path(&new, net.node[start], net.node[arm ^ 1])
    net.points.swap(new.points)
    net.offsets.swap(new.offsets)
    net.node.swap(new.node)
    return index_arms(net)


cdef int drop_paths(Network* net, vector[char]& dropped) except -1 nogil:
    """Remove paths, and join the two that remain where a node has just two."""
    cdef vector[int] joined, renamed
    cdef int arm, node
    for arm in range(<int>net.node.size()):
        if dropped[arm >> 1]:
            net.node[arm] = CLOSED
    index_arms(net)
    joined.assign(net.node.size(), -1)
    for node in range(<int>net.nodes.size()):
        if degree(net, node) == 2:
            joined[arm_at(net, node, 0)], joined[arm_at(net, node, 1)] = arm_at(net, node, 1), arm_at(net, node, 0)
    return join_paths(net, dropped, joined, renamed)


cdef int count_at_rim(Network* net, const Scene* scene, int arm) noexcept nogil:
    """How many points in a row, from this end, have a circle that the rim cuts."""
    cdef int k = 0
    while k < count_points(net, arm) and reaches_rim(scene, point_of(net, arm, k).at, point_of(net, arm, k).radius):
        k += 1
    return k


cdef bint is_spur(Network* net, const Scene* scene, int path) noexcept nogil:
    cdef int tip = 2 * path + (degree(net, net.node[2 * path]) != 1)
    cdef Point* base = point_of(net, tip ^ 1, 0)
    cdef int middle = count_points(net, tip) // 2
    cdef double length
    if net.node[tip] == net.node[tip ^ 1]:  # a loop that stays within its own vessel
        return path_length(net, path) < 3 * base.radius + 2
    if degree(net, net.node[tip]) != 1:
        return False
    length = path_length(net, path)
    if degree(net, net.node[tip ^ 1]) == 1:  # on its own: a blob, unless longer than wide
        return length < max(3.0, point_of(net, tip, middle).radius, point_of(net, tip ^ 1, middle).radius)
    if length < PRONG_RADII * base.radius and count_at_rim(net, scene, tip) >= 0.8 * count_points(net, tip):
        return True
    return length + point_of(net, tip, 0).radius - 1 - base.radius < max(SPUR_PIXELS, SPUR_SHARE * base.radius)


cdef int prune(Network* net, const Scene* scene) except -1 nogil:
    """In rounds, since a spur can carry spurs. A round removes all of them at once, so no direction is favoured."""
    cdef vector[char] spurs
    cdef int path, found, _
    for _ in range(PRUNING_ROUNDS):
        spurs.assign(count_paths(net), False)
        found = 0
        for path in range(count_paths(net)):
            spurs[path] = is_spur(net, scene, path)
            found += spurs[path]
        if not found:
            break
        drop_paths(net, spurs)
    return 0


cdef inline bint may_turn_at_rim(const Scene* scene, const Point* points, int k, int last) noexcept nogil:
    """A thin vessel is first asked whether it turns sharply, which is far cheaper than looking for the rim."""
    cdef Vec at = points[k].at
    if points[k].radius > THIN_RADIUS:
        return reaches_rim(scene, at, 1.5 * points[k].radius)
    if k < SHORTEST_LEG or k + SHORTEST_LEG > last:
        return False
    return (
        dot(minus(points[k - SHORTEST_LEG].at, at), minus(points[k + SHORTEST_LEG].at, at)) > 0
        and reaches_rim(scene, at, 1.5 * THIN_RADIUS)
    )


cdef int hairpin_at_rim(Network* net, const Scene* scene, int path, int start) noexcept nogil:
    """From `start` on, the middle of the first stretch along the rim where a path doubles back; else -1."""
    cdef int last = count_points(net, 2 * path) - 1, k, first = -1, reach
    cdef Point* points = point_of(net, 2 * path, 0)
    cdef Vec before, after
    for k in range(start, last + 1):
        if may_turn_at_rim(scene, points, k, last):
            first = k if first < 0 else first
        elif first >= 0:
            reach = max(<int>(2 * max(points[first].radius, points[k - 1].radius)), SHORTEST_LEG)
            if first - reach >= start and k - 1 + reach <= last:
                before = heading(points[first].at, points[first - reach].at)
                after = heading(points[k - 1].at, points[k - 1 + reach].at)
                if angle_between(before, after) < HAIRPIN:
                    return (first + k) // 2
            first = -1
    return -1


cdef int part_at_rim(Network* net, const Scene* scene) except -1 nogil:
    """Two vessels that meet where the rim cuts them thin into one hairpin. Give each its own end."""
    cdef Network parted
    cdef int path, cut, first_node
    parted.offsets.push_back(0)
    for path in range(count_paths(net)):
        first_node = net.node[2 * path]
        cut = -1 if first_node == CLOSED else hairpin_at_rim(net, scene, path, 0)
        while cut >= 0:
            net.nodes.resize(net.nodes.size() + 2, point_of(net, 2 * path, cut)[0])
            parted.offsets.push_back(net.offsets[path] + cut)
            parted.node.push_back(first_node)
            parted.node.push_back(net.nodes.size() - 2)
            first_node, cut = net.nodes.size() - 1, hairpin_at_rim(net, scene, path, cut)
        parted.offsets.push_back(net.offsets[path + 1])
        parted.node.push_back(first_node)
        parted.node.push_back(net.node[2 * path + 1])
    net.offsets.swap(parted.offsets)
    net.node.swap(parted.node)
    return index_arms(net)
