import numpy as np
import pytest
from scipy.ndimage import binary_dilation, binary_erosion, center_of_mass, label

from vesselfast.training.examples import Example, typed_pixels
from vesselfast.training.tree_layers import TreeLayers

GROUND, ARTERY, VEIN = 160, 120, 70


def crossing(channels=1, artery_label=128, vein_label=255):
    image, labels = np.full((240, 256), GROUND, np.uint8), np.zeros((240, 256), np.uint8)
    image[:, 124:133], labels[:, 124:133] = VEIN, vein_label
    image[116:123], labels[116:123] = ARTERY, artery_label
    image = image if channels == 1 else np.dstack([image] * channels)
    return Example.of("drawn", image, labels, typed=True).planes.numpy().transpose(1, 2, 0)


@pytest.mark.parametrize("channels", [1, 3])
def test_each_tree_slides_with_its_labels_and_leaves_no_trace(channels):
    planes = crossing(channels)
    slid = TreeLayers(planes).slid(np.random.default_rng(1))
    assert (slid.shape, slid.dtype) == (planes.shape, np.uint8)
    artery, vein = typed_pixels(slid)
    for tree, before, level in zip((artery, vein), typed_pixels(planes), (ARTERY, VEIN), strict=True):
        assert np.hypot(*np.subtract(center_of_mass(tree), center_of_mass(before))) > 1
        assert np.median(slid[binary_erosion(tree), 0]) == pytest.approx(level, abs=2)
    assert slid[~binary_dilation(artery | vein, iterations=3), :-2] == pytest.approx(GROUND, abs=2)
    assert label(vein)[1] == 2  # parted only where the artery lies now, and whole where it lay before


def test_vessels_without_a_type_keep_none():
    slid = TreeLayers(crossing(artery_label=64)).slid(np.random.default_rng(0))
    artery, vein = typed_pixels(slid)
    assert not artery.any()
    assert ((slid[..., -2] > 0) & ~vein).sum() > 1000


def test_a_black_image_stays_black():
    planes = crossing()
    planes[..., 0] = 0
    assert not TreeLayers(planes).slid(np.random.default_rng(0))[..., :-1].any()
