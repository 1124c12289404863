# From pixel paths to smooth sub-pixel centre lines with their two borders.
# Smoothing is penalised least squares on second differences: it keeps straight lines and barely shrinks arcs.

# Wiggles shorter than about six of these scales go: pixels, plus a share of the local radius.
cdef double LINE_PIXELS = 1.5, LINE_SHARE = 0.5, BORDER_PIXELS = 1.5, BORDER_SHARE = 0.1
cdef double HIDDEN_WEIGHT = 0.03, PINNED_WEIGHT = 1e6
cdef double TIP_STEP = 0.237  # never lands exactly between two pixels, where rounding would favour one side


cdef cppclass Line:
    vector[Sample] samples, spare
    vector[double] diagonal, first, second
    vector[Vec] values
    Rays rays
    bint pinned[2]  # at a junction
    bint loose[2]  # a dead end; the ends of a ring are neither
    double spacing


cdef inline Sample sample_at(Vec at, double radius, bint hidden) noexcept nogil:
    return Sample(at, vec(0, 0), vec(-radius, radius), radius, hidden, not hidden)


cdef inline Sample* from_end(Line* line, int side, int k) noexcept nogil:
    return &line.samples[line.samples.size() - 1 - k if side else k]


cdef int resample(Line* line, double spacing, double shadow) except -1 nogil:
    """To equal steps of about `spacing`, keeping both ends. A hidden sample hides the `shadow` share of each step."""
    cdef Sample* old = line.samples.data()
    cdef int last = line.samples.size() - 1, k, i = 0, steps
    cdef double length = 0, passed = 0, span, share
    for k in range(last):
        length += apart(old[k].at, old[k + 1].at)
    steps = max(<int>(length / spacing + 0.501), 1)
    line.spacing = max(length / steps, 1e-3)
    line.spare.resize(steps + 1)
    span = apart(old[0].at, old[1].at)
    for k in range(steps):
        while i + 1 < last and passed + span < k * line.spacing:
            passed, i = passed + span, i + 1
            span = apart(old[i].at, old[i + 1].at)
        share = min((k * line.spacing - passed) / span, 1.0) if span > 0 else 0
        line.spare[k] = sample_at(
            between(old[i].at, old[i + 1].at, share),
            old[i].radius + share * (old[i + 1].radius - old[i].radius),
            (old[i].hidden and share < shadow) or (old[i + 1].hidden and 1 - share < shadow),
        )
    line.spare[steps] = sample_at(old[last].at, old[last].radius, old[last].hidden)
    line.samples.swap(line.spare)
    return 0


cdef int smooth(Line* line, bint borders, double pixels, double share) except -1 nogil:
    """Smooth the positions or the borders. Samples that were not seen count for little."""
    cdef int n = line.samples.size(), k
    cdef Sample* samples = line.samples.data()
    cdef double weight, scale
    line.diagonal.resize(n)
    line.values.resize(n)
    line.first.assign(n, 0)
    line.second.assign(n, 0)
    for k in range(n):
        weight = 1 if samples[k].seen else HIDDEN_WEIGHT
        if not borders and ((k == 0 and line.pinned[0]) or (k == n - 1 and line.pinned[1])):
            weight = PINNED_WEIGHT
        line.diagonal[k] = weight
        line.values[k] = along(vec(0, 0), samples[k].borders if borders else samples[k].at, weight)
    for k in range(1, n - 1):
        scale = min((pixels + share * samples[k].radius) / line.spacing, 100.0)
        add_bending(line.diagonal.data(), line.first.data(), line.second.data(), k, scale * scale * scale * scale)
    factor_banded(line.diagonal.data(), line.first.data(), line.second.data(), n)
    solve_banded(line.diagonal.data(), line.first.data(), line.second.data(), <double*>line.values.data(), n, 2)
    for k in range(n):
        if borders:
            samples[k].borders = vec(min(line.values[k].row, line.values[k].col - 0.1), line.values[k].col)
        else:
            samples[k].at = line.values[k]
    return 0


cdef void fill_unseen(Line* line) noexcept nogil:
    """Interpolate the borders between seen samples, and hold them beyond the first and the last."""
    cdef int n = line.samples.size(), previous = -1, k, i
    cdef Sample* samples = line.samples.data()
    for k in range(n):
        if samples[k].seen:
            for i in range(previous + 1, k):
                samples[i].borders = samples[k].borders if previous < 0 else between(
                    samples[previous].borders, samples[k].borders, (i - previous) / <double>(k - previous)
                )
            previous = k
    if previous >= 0:
        for i in range(previous + 1, n):
            samples[i].borders = samples[previous].borders


cdef void centre_between_borders(Line* line) noexcept nogil:
    cdef Sample* s
    cdef size_t k
    for k in range(line.samples.size()):
        s = &line.samples[k]
        if s.seen:
            s.at = along(s.at, s.normal, (s.borders.row + s.borders.col) / 2)
            s.radius = (s.borders.col - s.borders.row) / 2


cdef int drop_unseen_ends(Line* line) except -1 nogil:
    """Nothing has centred the samples past the last seen one, so a straight line from there is the better guess."""
    cdef int[2] unseen = [0, 0]
    cdef int n = line.samples.size(), side, k
    for side in range(2):
        k = 0
        while line.loose[side] and k < n - 1 and not from_end(line, side, k).seen:
            k += 1
        if k * line.spacing < 3 * from_end(line, side, k).radius:
            unseen[side] = k
    if n - unseen[0] - unseen[1] >= 4:
        line.samples.resize(n - unseen[1])
        line.samples.erase(line.samples.begin(), line.samples.begin() + unseen[0])
    return 0


cdef int count_unreliable(Network* net, const Scene* scene, int arm) noexcept nogil:
    """The points at a dead end where thinning wanders: those in its cap, and those that the rim pulls aside."""
    cdef int most = (count_points(net, arm) - 1) * 2 // 5, k = 0
    cdef double widest = 0
    while k < most and k < 2 * widest + 2:
        widest = max(widest, point_of(net, arm, k).radius)
        k += 1
    k = min(count_at_rim(net, scene, arm), most)
    if k:
        return min(k + <int>(point_of(net, arm, k).radius / 2), most)
    while k < most and point_of(net, arm, k).radius < 0.8 * widest - 1:
        k += 1
    return min(k + <int>(widest / 2), most)


cdef inline bint on_mask(const Scene* scene, Vec p) noexcept nogil:
    return in_view(scene, p) and interpolate[uint8_t](scene.mask, scene.rows, scene.cols, p) > 0.45


cdef int reach_tip(Line* line, const Scene* scene, int side) except -1 nogil:
    """Run a dead end straight on to the rim, or to the centre of its cap. Returns whether the rim cuts it."""
    cdef Sample tip = from_end(line, side, 0)[0]
    cdef Vec direction = heading(from_end(line, side, 1).at, tip.at)
    cdef double reach = 0, limit = 12 * tip.radius + 4
    while reach < limit and on_mask(scene, along(tip.at, direction, reach + TIP_STEP)):
        reach += TIP_STEP
    cdef bint cut = reaches_rim(scene, along(tip.at, direction, reach), 0.5)
    reach = reach - 0.5 if cut else reach - tip.radius
    if reach > 0.05:
        tip.at = along(tip.at, direction, reach)
        line.samples.insert(line.samples.end() if side else line.samples.begin(), tip)
    return cut


cdef int lay_path(Line* line, Network* net, const Scene* scene, int path) except -1 nogil:
    """Fill the line with the path's reliable pixels, and with the centres of the junctions at its ends."""
    cdef int[2] skip = [0, 0]
    cdef int n = count_points(net, 2 * path), side, k, arm
    cdef Point* point
    cdef Sample centre
    for side in range(2):
        arm = 2 * path + side
        if line.pinned[side]:
            while skip[side] < n // 2 and point_of(net, arm, skip[side]).hidden:
                skip[side] += 1
        elif line.loose[side]:
            skip[side] = count_unreliable(net, scene, arm)
    line.samples.clear()
    for k in range(skip[0], n - skip[1]):
        point = point_of(net, 2 * path, k)
        line.samples.push_back(sample_at(point.at, point.radius - 0.25, point.hidden))
    for side in range(2):
        if line.pinned[side]:
            arm = 2 * path + side
            centre = sample_at(net.nodes[net.node[arm]].at, point_of(net, arm, skip[side]).radius - 0.25, True)
            line.samples.insert(line.samples.end() if side else line.samples.begin(), centre)
    return 0


cdef int fit_line(Line* line, Network* net, const Scene* scene, int path) except -1 nogil:
    """Smooth, centre between the borders, smooth again, then measure. Returns whether the rim cuts the branch."""
    cdef int side, cut = False
    cdef size_t k
    cdef double thinnest = INFINITY
    lay_path(line, net, scene, path)
    for k in range(line.samples.size()):
        thinnest = min(thinnest, line.samples[k].radius)
    resample(line, max(2.0, thinnest / 5), 0.999)
    smooth(line, False, LINE_PIXELS, LINE_SHARE)
    find_borders(line.samples, &line.rays, scene)
    centre_between_borders(line)
    drop_unseen_ends(line)
    smooth(line, False, LINE_PIXELS, LINE_SHARE)
    for side in range(2):
        if line.loose[side]:
            cut |= reach_tip(line, scene, side)
    resample(line, 1, 0.49)
    if thinnest > 10:  # round off the corners between the coarse samples
        smooth(line, False, thinnest / 5, 0)
    find_borders(line.samples, &line.rays, scene)
    fill_unseen(line)
    smooth(line, True, BORDER_PIXELS, BORDER_SHARE)
    return cut


cdef int inscribe_circle(Point* node, const Scene* scene, bint may_move, vector[Vec]& border) except -1 nogil:
    """Find the largest circle near a node, from the points where the border passes between two pixels."""
    cdef double leash = 0.5 + 0.35 * node.radius if may_move else 0, reach = node.radius + 2 * leash + 1
    cdef double here, there, share
    cdef Py_ssize_t row, col, pixel, k
    cdef Vec start, neighbour
    border.clear()
    for row in range(max(<int>(node.at.row - reach), 0), min(<int>(node.at.row + reach) + 2, scene.rows)):
        for col in range(max(<int>(node.at.col - reach), 0), min(<int>(node.at.col + reach) + 2, scene.cols)):
            if scene.distance[row * scene.cols + col] != 1 or apart(vec(row, col), node.at) > reach:
                continue
            for k in range(4):
                start, neighbour = vec(row, col), vec(row + STEP_ROW[2 * k], col + STEP_COL[2 * k])
                pixel = pixel_at(scene.rows, scene.cols, neighbour)
                if pixel >= 0 and not scene.mask[pixel]:
                    here, there = vesselness(scene, start), vesselness(scene, neighbour)
                    share = (here - 0.5) / (here - there) if here > 0.5 > there else 0.5
                    border.push_back(between(start, neighbour, share))
    if border.size():
        node.radius = max(grow_circle(border, &node.at, leash), 0.5)
    return 0
