"""No graph that passes its own check may crash the snakes, hang them or come back invalid."""

import copy
from dataclasses import fields, replace

import numpy as np
import pytest
from drawing import star
from hypothesis import given
from hypothesis import strategies as st
from random_masks import masks, with_any_bytes

import vesselfast as vf
from vesselfast.geometry import refinement

pytestmark = pytest.mark.filterwarnings("error")

FORK = star(90, [(0, 9), (130, 11), (220, 7)]) | np.eye(90, k=-60, dtype=bool)
generators = st.integers(0, 2**32).map(np.random.default_rng)
modalities = st.sampled_from(["aoo", "slo"])


def picture(rng, mask):
    noise = rng.random(mask.shape)
    return [noise, noise / 5 - mask, np.zeros(mask.shape), (noise > 0.999) * 1e25, noise * 1e-40][rng.integers(5)]


def check_refinement(graph, image, modality):
    before = copy.deepcopy(graph)
    result = vf.refine(graph, image, modality)
    result.check()
    for field in fields(graph):
        np.testing.assert_array_equal(getattr(graph, field.name), getattr(before, field.name))
    np.testing.assert_array_equal(np.isfinite(result.diameter_se), result.measured)
    np.testing.assert_array_equal(np.isfinite(result.wlr_se), np.isfinite(result.outer).all(1))
    assert (result.inner[:, 0] < result.inner[:, 1]).all()
    assert not ((result.outer - result.inner) * (-1, 1) <= 0).any()
    vf.measure(result).columns("junctions")
    return result


@given(masks(), generators, modalities, st.booleans())
def test_any_mask_on_any_image(mask, rng, modality, whole_image):
    fov = None if whole_image else with_any_bytes(np.tri(*mask.shape, k=20, dtype=bool))
    result = check_refinement(vf.trace(with_any_bytes(mask), fov=fov), picture(rng, mask), modality)
    assert whole_image or not result.mask[~fov].any()


@given(generators, modalities, st.sets(st.sampled_from(["points", "normals", "inner", "centres", "radius"])))
def test_degenerate_curves_and_curves_that_leave_the_image(rng, modality, spoiled):
    graph, changes = vf.trace(FORK), {}
    for name in sorted(spoiled):
        values, limit = getattr(graph, name), 1 if name == "normals" else 300
        wild = rng.uniform(-limit, limit, values.shape)
        choice = [
            values * 0,
            wild,
            wild / 8,
            values + 60,
            -values,
            np.where(rng.random(values.shape) < 0.1, wild, values),
        ]
        changes[name] = choice[rng.integers(6)].clip(0 if name == "radius" else -limit, limit)
    graph = replace(graph, measured=rng.random(len(graph.points)) < rng.choice([0, 0.5, 1]), **changes)
    check_refinement(graph, picture(rng, FORK), modality)


def test_a_refined_graph_can_be_refined_again():
    image = 1.0 - FORK
    once = check_refinement(vf.trace(FORK), image, "aoo")
    assert check_refinement(once, image, "aoo").n_branches == once.n_branches


def test_batches_do_not_change_the_result(monkeypatch):
    mask = np.tile(FORK, (2, 2))
    graph, image = vf.trace(mask), np.random.default_rng(0).random(mask.shape) / 9 - mask
    expected = vf.refine(graph, image, "aoo")
    monkeypatch.setattr(refinement, "BATCH_POINTS", 50)
    monkeypatch.setattr(refinement, "BATCH_JUNCTIONS", 1)
    result = vf.refine(graph, image, "aoo")
    np.testing.assert_allclose(result.inner_contours, expected.inner_contours, atol=1e-3)
    np.testing.assert_allclose(result.curve_points, expected.curve_points, atol=1e-3)


@pytest.mark.parametrize(
    ("changes", "image", "modality", "message"),
    [
        ({"inner": np.zeros((3, 2))}, FORK, "aoo", "graph.inner has shape"),
        ({"offsets": np.array([0, 10**9])}, FORK, "aoo", "graph.offsets"),
        ({}, FORK[:50], "aoo", "image is 50 x 90 px"),
        ({}, np.full(FORK.shape, np.nan), "aoo", "NaN"),
        ({}, FORK * 3e38, "aoo", "scale it down"),
        ({}, FORK, "oct", "modality 'oct'"),
    ],
)
def test_bad_arguments_are_named(changes, image, modality, message):
    with pytest.raises(vf.InputError, match=message):
        vf.refine(replace(vf.trace(FORK), **changes), image, modality)
