# The two borders beside each sample of a centre line: where the vessel falls to half its peak, along the normal.

cdef double RAY_STEP = 0.6
cdef double RIM_PIXELS = 3  # a border this near the field's rim may be the rim itself


cdef struct Sample:
    Vec at
    Vec normal
    Vec borders  # signed distances along the normal, the lower first
    double radius
    bint hidden
    bint seen


cdef struct Ray:
    Vec start
    Vec direction
    double reach  # of the latest look
    double limit
    double value  # there
    double before  # a step earlier
    double peak


cdef cppclass Rays:
    vector[Ray] rays  # two for each sample in `looking`: backwards, then forwards
    vector[int] looking, running


cdef inline double to_edge(const Scene* scene, Vec start, Vec direction) noexcept nogil:
    """How far a ray stays between the outermost pixel centres."""
    cdef double rows = scene.rows - 1 - start.row if direction.row > 0 else start.row
    cdef double cols = scene.cols - 1 - start.col if direction.col > 0 else start.col
    return min((rows - 1e-6) / (fabs(direction.row) + 1e-12), (cols - 1e-6) / (fabs(direction.col) + 1e-12))


cdef inline void aim(
    const Level* levels, const Scene* scene, Ray* ray, Vec start, Vec direction, double peak, double inside, double limit
) noexcept nogil:
    """A ray skips what the inscribed circle shows to be `inside`, unless the vessel is already dim there."""
    ray.start, ray.direction, ray.reach, ray.limit, ray.peak = start, direction, inside, limit, peak
    ray.value = interpolate_inside[Level](levels, scene.cols, along(start, direction, inside))
    if ray.value < peak / 2:
        ray.reach, ray.value = 0, peak


cdef inline bint aim_across(const Level* levels, const Scene* scene, Sample* s, Ray* rays) noexcept nogil:
    cdef double room = min(s.at.row, scene.rows - 1 - s.at.row, s.at.col, scene.cols - 1 - s.at.col) - 1e-6
    if s.hidden or not room > 0:
        return False
    cdef double limit = 1.8 * s.radius + 3, inside = max(depth_at(scene, s.at) - 1.1, 0.0)
    cdef double peak = interpolate_inside[Level](levels, scene.cols, s.at)
    cdef double back = limit if limit < room else min(limit, to_edge(scene, s.at, reverse(s.normal)))
    cdef double ahead = limit if limit < room else min(limit, to_edge(scene, s.at, s.normal))
    if peak < 0.2 or inside + RAY_STEP > min(back, ahead):
        return False
    aim[Level](levels, scene, rays, s.at, reverse(s.normal), peak, inside, back)
    aim[Level](levels, scene, rays + 1, s.at, s.normal, peak, inside, ahead)
    return True


cdef inline void advance(const Level* levels, Py_ssize_t cols, Ray* rays, int* running, int n) noexcept nogil:
    """Step all rays together until each is past its border or at its limit.

    Following one ray at a time would be simpler, but the CPU guesses wrongly where nearly every one ends.
    """
    cdef Ray* ray
    cdef int k, still
    for k in range(n):
        running[k] = k
    while n:
        still = 0
        for k in range(n):
            ray = rays + running[k]
            ray.before, ray.peak, ray.reach = ray.value, max(ray.peak, ray.value), ray.reach + RAY_STEP
            ray.value = interpolate_inside[Level](levels, cols, along(ray.start, ray.direction, ray.reach))
            running[still] = running[k]
            still += (ray.value >= ray.peak / 2) & (ray.reach + RAY_STEP <= ray.limit)
        n = still


cdef inline double to_border(const Ray* ray) noexcept nogil:
    if ray.value >= ray.peak / 2:
        return NAN
    return ray.reach - RAY_STEP * (ray.peak / 2 - ray.value) / (ray.before - ray.value)


cdef inline void accept(const Scene* scene, Sample* s, double low, double high) noexcept nogil:
    """A chord much longer than the inscribed circle is wide runs into a neighbour, and is not taken."""
    if high - low < 2.6 * s.radius + 2.5 and (
        scene.fov == NULL
        or in_view(scene, along(s.at, s.normal, low - RIM_PIXELS))
        and in_view(scene, along(s.at, s.normal, high + RIM_PIXELS))
    ):
        s.borders, s.seen = vec(low, high), True


cdef void look_across(const Level* levels, const Scene* scene, vector[Sample]& samples, Rays* work) noexcept nogil:
    cdef Ray* rays = work.rays.data()
    cdef int k, n = 0
    for k in range(<int>samples.size()):
        work.looking[n] = k
        n += aim_across[Level](levels, scene, &samples[k], rays + 2 * n)
    advance[Level](levels, scene.cols, rays, work.running.data(), 2 * n)
    for k in range(n):
        accept(scene, &samples[work.looking[k]], -to_border(rays + 2 * k), to_border(rays + 2 * k + 1))


cdef int find_borders(vector[Sample]& samples, Rays* work, const Scene* scene) except -1 nogil:
    cdef int last = samples.size() - 1, k
    if work.looking.size() < samples.size():
        work.looking.resize(samples.size())
        work.running.resize(2 * samples.size())
        work.rays.resize(2 * samples.size())
    for k in range(last + 1):
        samples[k].normal = normal_to(heading(samples[max(k - 1, 0)].at, samples[min(k + 1, last)].at))
        samples[k].seen = False
    if scene.probability != NULL:
        look_across[float](scene.probability, scene, samples, work)
    else:
        look_across[uint8_t](scene.mask, scene, samples, work)
    return 0
