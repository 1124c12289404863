from dataclasses import replace

import numpy as np
import pytest
from toy_models import RIDGE_CARD

from vesselfast import InputError
from vesselfast.arrays import as_image
from vesselfast.inference.preprocessing import is_blank, prepare, working_shape
from vesselfast.inference.probe import probe_image

PICTURE = probe_image((90, 130), 0)
FORMS = {
    "16 bits": lambda p: p * np.uint16(257),
    "16 bits, shifted": lambda p: p * np.uint16(256),
    "12 bits": lambda p: np.rint(p * (4095 / 255)).astype(np.uint16),
    "12 bits, shifted": lambda p: p * np.uint16(16),
    "8 bits in 16, big-endian": lambda p: p.astype(">u2"),
    "float fraction": lambda p: p / 255,
    "float fraction of 12 bits": lambda p: p * np.float32(16 / 65535),
    "float counts": lambda p: p.astype(np.float32),
    "int64": lambda p: p.astype(np.int64),
    "alpha, Fortran order": lambda p: np.asfortranarray(np.dstack([p, p[..., 0]]) if p.ndim == 3 else p),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("picture", [PICTURE, PICTURE[..., 1], PICTURE // 2], ids=["colour", "grey", "dim"])
def test_every_form_of_a_picture_is_prepared_alike(picture, form):
    for card in RIDGE_CARD, replace(RIDGE_CARD, channels=3, normalization="unit", scale=0.3):
        expected, got = (prepare(as_image(image), card).normalized() for image in (picture, FORMS[form](picture)))
        np.testing.assert_array_equal(got, expected)


@pytest.mark.parametrize(
    "form",
    [
        lambda p: p * 1e-7,
        lambda p: p * 1e30,
        lambda p: p / 20 - 6,
        lambda p: p / 100,
        lambda p: np.where(np.arange(p.size).reshape(p.shape) == 777, 65535, p * np.uint16(4)).astype(np.uint16),
    ],
    ids=["tiny", "huge", "signed", "small counts", "hot pixel"],
)
def test_unusual_ranges_keep_their_detail(form):
    grey = PICTURE[..., 1]
    got = prepare(as_image(form(grey)), RIDGE_CARD).normalized()
    assert np.corrcoef(np.delete(got, 777), np.delete(grey, 777))[0, 1] > 0.999


def test_grey_saved_as_colour_is_grey():
    card = replace(RIDGE_CARD, channels=3, normalization="flattened")
    grey, tripled, colour = (
        prepare(as_image(image), card) for image in (PICTURE[..., 0], PICTURE[..., [0] * 3], PICTURE)
    )
    assert (grey.grey, tripled.grey, colour.grey) == (True, True, False)
    np.testing.assert_array_equal(grey.normalized(), tripled.normalized())


def test_normalizations():
    def normalized(kind):
        return prepare(PICTURE, replace(RIDGE_CARD, channels=3, normalization=kind)).normalized().transpose(1, 2, 0)

    np.testing.assert_allclose(normalized("unit"), PICTURE / 255, atol=1e-6)
    np.testing.assert_allclose(normalized("symmetric"), PICTURE / 127.5 - 1, atol=1e-6)
    np.testing.assert_allclose(normalized("standard"), (PICTURE - PICTURE.mean()) / PICTURE.std(), atol=1e-4)


def test_a_black_surround_does_not_change_the_normalization():
    plain, framed = (prepare(image, RIDGE_CARD) for image in (PICTURE, np.pad(PICTURE, ((30,), (30,), (0,)))))
    assert (framed.gain, framed.offset) == pytest.approx((plain.gain, plain.offset), rel=1e-4)


def test_the_noise_of_a_flat_image_is_not_stretched():
    flat = np.random.default_rng(0).integers(127, 130, (64, 64), np.uint8)
    assert prepare(flat, RIDGE_CARD).normalized().std() < 0.2


@pytest.mark.parametrize(("pixel_size", "side"), [(None, 250), (1, 250), (2, 250), (4, 500), (0.25, 125)])
def test_a_known_pixel_size_is_brought_into_the_models_range(pixel_size, side):
    card = replace(RIDGE_CARD, scale=0.25, pixel_size_range_um=(0.5, 2))
    assert working_shape((1000, 1), card, pixel_size) == (side, 1)


def test_a_small_image_of_unknown_pixel_size_is_shrunk_less():
    card = replace(RIDGE_CARD, scale=0.25, pixel_size_range_um=(0.5, 2))
    assert (working_shape((400, 200), card), working_shape((400, 200), card, 1)) == ((140, 70), (100, 50))
    assert working_shape((400, 200), RIDGE_CARD) == (400, 200)


def test_an_absurd_enlargement_is_refused():
    with pytest.raises(InputError, match="pixel size"):
        working_shape((2000, 2000), replace(RIDGE_CARD, pixel_size_range_um=(5, 15)), 200)


def test_a_line_that_padding_would_make_huge_is_refused():
    with pytest.raises(InputError, match="too long and thin"):
        working_shape((1, 10**7), replace(RIDGE_CARD, stride=64))


def test_one_odd_pixel_is_not_blank():
    image = np.full((300, 300, 3), (9, 80, 0), np.uint8)
    assert is_blank(image)
    image[298, 2, 2] = 1
    assert not is_blank(image)
