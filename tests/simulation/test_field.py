import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from vesselfast import InputError
from vesselfast.simulation import LAYOUTS, simulate

SMALL = {"shape": (150, 150), "pixel_size_um": 8}


def across(field, picture, offsets):
    """Samples of `picture` along the normals of the clear centre-line points, and those points."""
    parts = []
    for _, branch in field.profiles.groupby("branch_id"):
        points = branch[["row", "col"]].to_numpy()
        tangents = np.gradient(points, axis=0)
        normals = tangents[:, ::-1] * (-1, 1) / np.hypot(*tangents.T)[:, None]
        places = points[:, None] + offsets(branch)[..., None] * normals[:, None]
        parts.append(ndimage.map_coordinates(picture.astype(float), np.moveaxis(places, -1, 0), order=1)[branch.clear])
    return np.concatenate(parts), field.profiles[field.profiles.clear]


def test_the_seed_decides_everything():
    a, b, other = (simulate(seed, lettering=True, **SMALL) for seed in (5, 5, 6))
    assert np.array_equal(a.image, b.image)
    assert a.profiles.equals(b.profiles)
    assert not np.array_equal(a.image, other.image)


def test_a_reduced_rendering_shows_the_same_vessels():
    fine, coarse = simulate(2, shape=(450, 600), pixel_size_um=2), simulate(2, shape=(150, 200), pixel_size_um=6)
    assert fine.mask.any()
    assert (fine.labels[1::3, 1::3] != coarse.labels).mean() < 1e-3
    np.testing.assert_allclose(fine.profiles.diameter_px, 3 * coarse.profiles.diameter_px)


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.floats(0, 1))
def test_true_diameters_are_those_of_the_mask(seed, difficulty):
    field = simulate(seed, shape=(400, 400), pixel_size_um=2, difficulty=difficulty, layout="mixed")
    steps = np.linspace(-1, 1, 201)
    inside, points = across(field, field.mask, lambda branch: (branch.diameter_px.to_numpy()[:, None] / 2 + 2) * steps)
    error = inside.sum(axis=1) * (points.diameter_px + 4) / 200 - points.diameter_px
    assert abs(error.mean()) < 0.15
    assert error.abs().max() < 1.5
    labels = field.labels[points.row.round().astype(int), points.col.round().astype(int)]
    assert np.array_equal(labels, points.vessel_type.map({"artery": 128, "vein": 255}))


@pytest.mark.parametrize("column", ["diameter_px", "outer_diameter_px"])
def test_borders_lie_at_the_steepest_rise(column):
    steps, errors = np.linspace(-3.5, 3.5, 29), []
    for seed in range(3):
        field = simulate(seed, shape=(600, 600), pixel_size_um=0.8, difficulty=0, layout="single")
        samples, points = across(field, field.image, lambda branch: branch[column].to_numpy()[:, None] / 2 + steps)
        slope = ndimage.gaussian_filter1d(np.gradient(samples.mean(axis=0)), 2, mode="nearest")
        assert points.wall_visible.all()
        errors.append(steps[slope.argmax()])
    assert np.abs(errors).max() <= 0.25


@pytest.mark.parametrize("seed", range(3))
def test_a_fork_matches_the_largest_circle_in_its_mask(seed):
    field = simulate(seed, shape=(500, 500), pixel_size_um=2, difficulty=0, layout="bifurcation")
    (fork,) = field.junctions.itertuples()
    depth = ndimage.distance_transform_edt(field.mask)
    row, col = round(fork.row), round(fork.col)
    assert depth[row - 8 : row + 9, col - 8 : col + 9].max() == pytest.approx(fork.radius_px, abs=0.8)
    assert depth[row, col] > fork.radius_px - 0.8
    away = np.hypot(field.profiles.row - fork.row, field.profiles.col - fork.col) / fork.radius_px
    medians = field.profiles[away.between(2, 3)].groupby("branch_id").diameter_px.median()
    expected = medians[[fork.parent_branch, fork.child1_branch, fork.child2_branch]]
    np.testing.assert_allclose([fork.d0_px, fork.d1_px, fork.d2_px], expected, rtol=0.01)
    assert fork.d0_px > fork.d2_px


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("layout", "kinds", "types"),
    [
        ("empty", [], set()),
        ("single", [], {"artery"}),
        ("bifurcation", ["bifurcation"], {"artery"}),
        ("confluence", ["bifurcation"], {"vein"}),
        ("trifurcation", ["trifurcation"], {"artery"}),
        ("wide_child", ["bifurcation"], {"artery"}),
        ("crossing", ["crossing"], {"artery", "vein"}),
        ("shallow_crossing", ["crossing"], {"artery", "vein"}),
        ("parallel", [], {"artery", "vein"}),
    ],
)
def test_each_layout_holds_what_it_names(layout, kinds, types, seed):
    field = simulate(seed, layout=layout, difficulty=0.2, **SMALL)
    assert list(field.junctions.kind.unique()) == kinds
    assert set(field.profiles.vessel_type) == types
    assert field.mask.any() == bool(types)
    if layout == "wide_child":
        assert field.junctions.d1_px[0] > field.junctions.d0_px[0]
    if layout.endswith("crossing"):
        assert (field.junctions.angle_deg.min() < 40) == (layout == "shallow_crossing")


def test_hard_fields_have_faded_walls_thin_vessels_and_blur():
    clean, hard = (
        [simulate(seed, difficulty=level, layout="mixed", **SMALL).profiles for seed in range(12)] for level in (0, 1)
    )

    def walls(tables):
        return np.mean(np.concatenate([table.wall_visibility[table.vessel_type == "artery"] for table in tables]))

    assert walls(clean) > 0.95 > 0.6 > walls(hard)
    assert min(table.diameter_px.min() for table in hard) * 8 < 30
    assert max(table.blur_px.max() for table in hard) > 2 * max(table.blur_px.max() for table in clean)


@settings(max_examples=40)
@given(
    st.integers(0, 2**70),
    st.integers(1, 70),
    st.integers(1, 70),
    st.sampled_from([0.1, 0.7, 3, 12, 200]),
    st.floats(0, 1),
    st.sampled_from(LAYOUTS),
)
def test_any_field_size_works(seed, rows, cols, pixel_size_um, difficulty, layout):
    field = simulate(
        seed, shape=(rows, cols), pixel_size_um=pixel_size_um, difficulty=difficulty, layout=layout, lettering=True
    )
    assert field.image.shape == field.labels.shape == (rows, cols)
    assert field.profiles.row.between(-0.5, rows - 0.5).all()
    assert field.junctions.col.between(-0.5, cols - 0.5).all()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": -1}, "seed -1"),
        ({"shape": 100}, "shape 100"),
        ({"shape": (0, 5)}, "positive"),
        ({"shape": (20_000, 20_000)}, "megapixels"),
        ({"pixel_size_um": 100}, "limits"),
        ({"pixel_size_um": None}, "needs one"),
        ({"difficulty": float("nan")}, "difficulty nan"),
        ({"layout": "loop"}, "choose from mixed"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        simulate(**arguments)
