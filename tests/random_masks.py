"""Masks for property-based tests: noise, blobs and extremes, at sizes on both sides of a word and a tile."""

import numpy as np
from hypothesis import strategies as st
from scipy import ndimage

sides = st.one_of(st.integers(1, 150), st.sampled_from([1, 2, 16, 17, 63, 64, 65, 128]))
shapes = st.tuples(sides, sides)


@st.composite
def masks(draw, shape=shapes):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    field = ndimage.gaussian_filter(rng.random(draw(shape)), draw(st.sampled_from([0, 0.7, 2, 6])))
    share = draw(st.sampled_from([0.5, 0.2, 0.8, 0.02, 0.98, 0, 1]))
    mask = field <= np.quantile(field, share) if share else np.zeros(field.shape, bool)
    return mask


def with_any_bytes(mask):
    """The same mask as a bool array whose true bytes are not all 1."""
    return (mask * np.random.default_rng(0).integers(1, 256, mask.shape)).astype(np.uint8).view(bool)
