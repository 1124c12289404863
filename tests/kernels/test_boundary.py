import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from random_masks import masks, shapes, with_any_bytes
from scipy import ndimage
from scipy.spatial import KDTree

from vesselfast import InputError
from vesselfast.kernels import boundary_f1
from vesselfast.kernels.boundary import boundary_matches

triples = shapes.flatmap(lambda shape: st.tuples(*[masks(st.just(shape))] * 3))
tolerances = st.sampled_from([3, 0.5, 1, 1.5, 2**0.5, 5, 12.3, 63.5, 64, 65, 100, 1e300, np.inf])


def slow_matches(first, second, tolerance, fov):
    edges = [np.argwhere(m & fov & ndimage.binary_dilation(~m & fov)) for m in (first, second)]
    return [[(KDTree(edges[1 - k]).query(edges[k])[0] < tolerance).sum(), len(edges[k])] for k in (0, 1)]


@given(triples, tolerances, st.booleans())
def test_counts_agree_with_nearest_neighbours(triple, tolerance, whole_image):
    first, second, fov = triple
    counts = boundary_matches(with_any_bytes(first), second, tolerance, None if whole_image else with_any_bytes(fov))
    assert counts.tolist() == slow_matches(first, second, tolerance, fov | whole_image)


@pytest.mark.parametrize("apart", [(0, 3), (3, 4), (0, 63), (60, 11), (0, 64), (120, 50)])
def test_only_distances_strictly_below_the_tolerance_count(apart):
    first, second = np.zeros((2, 200, 200), bool)
    first[5, 63] = second[5 + apart[0], 63 + apart[1]] = True
    assert boundary_f1(first, second, np.hypot(*apart)) == 0
    assert boundary_f1(first, second, np.hypot(*apart) + 0.01) == 1


def test_score_is_the_harmonic_mean():
    first, second = np.zeros((2, 20, 20), bool)
    first[2, 2] = first[10, 10] = first[17, 2] = first[17, 17] = second[2, 3] = second[2, 17] = True
    assert boundary_f1(first, second) == pytest.approx(2 / (4 + 2))


def test_masks_without_a_boundary():
    empty, full, dot = np.zeros((5, 5)), np.ones((5, 5)), np.eye(5)
    assert np.isnan(boundary_f1(empty, full))
    assert boundary_f1(empty, dot) == boundary_f1(dot, full) == 0


@pytest.mark.parametrize("tolerance", [0, -1, np.nan, "3", None])
def test_a_bad_tolerance_is_refused(tolerance):
    with pytest.raises(InputError, match="tolerance"):
        boundary_f1(np.eye(3), np.eye(3), tolerance)


def test_masks_of_two_sizes_are_refused():
    with pytest.raises(InputError, match="truth is 4 x 4"):
        boundary_f1(np.eye(3), np.eye(4))
