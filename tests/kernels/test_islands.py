import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from random_masks import masks, with_any_bytes
from scipy import ndimage

from vesselfast.kernels import _islands


@given(masks(), st.integers(0, 12), st.sampled_from([0, 0.45, 0.55]), st.integers(0, 2**31))
def test_islands_agree_with_scipys_pieces(mask, least_area, least_mean, seed):
    probability = np.random.default_rng(seed).random(mask.shape, np.float32)
    labels = ndimage.label(mask, np.ones((3, 3)))[0].ravel()
    areas = np.bincount(labels)
    dropped = (areas < least_area) | (np.bincount(labels, probability.ravel()) < least_mean * areas)
    pixels = np.ascontiguousarray(with_any_bytes(mask)).view(np.uint8)
    found = _islands.find_islands(pixels, probability, least_area, least_mean)
    np.testing.assert_array_equal(found, np.flatnonzero(dropped[labels] & (labels > 0)))
