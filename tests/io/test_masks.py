import cv2
import numpy as np
import pytest
import tifffile
from cohorts import fork_mask, picture, save
from PIL import Image

from vesselfast import InputError
from vesselfast.io.masks import encode_mask, read_mask, read_prediction

MASK = fork_mask()[:120]
COLUMN = np.arange(128)
LABELS = np.where(MASK, np.select([COLUMN < 50, COLUMN < 100], [128, 255], 64), 0).astype(np.uint8)
COLOURS = np.zeros((256, 3), np.uint8)
COLOURS[[64, 128, 255]] = (0, 255, 0), (255, 0, 0), (0, 0, 255)
SOFT = cv2.GaussianBlur(MASK, (0, 0), 0.7)

PLAIN = {
    "bytes.png": lambda p: save(p, MASK),
    "ones.png": lambda p: save(p, MASK // 255),
    "classes.png": lambda p: save(p, LABELS // 64),
    "instances.png": lambda p: save(p, (MASK // 255 * (1 + COLUMN // 8)).astype(np.uint16)),
    "palette.gif": lambda p: save(p, MASK),
    "red_ink.png": lambda p: save(p, COLOURS[MASK // 255 * 128]),
    "black_ink_layer.png": lambda p: save(p, np.dstack([0 * MASK] * 3 + [MASK])),
    "white_layer.png": lambda p: save(p, np.dstack([0 * MASK + 255] * 3 + [MASK])),
    "float.tif": lambda p: tifffile.imwrite(p, MASK / 255),
    "tifffile_bool.tif": lambda p: tifffile.imwrite(p, MASK > 0),
    "white_is_zero.tif": lambda p: tifffile.imwrite(p, MASK == 0, photometric="miniswhite"),
    "lossy.jpg": lambda p: save(p, MASK, quality=60),
    "once_lossy.png": lambda p: Image.open(save(p, MASK, format="jpeg")).save(p),
}


@pytest.mark.parametrize("name", PLAIN)
def test_plain_masks(tmp_path, name):
    PLAIN[name](tmp_path / name)
    np.testing.assert_array_equal(read_mask(tmp_path / name), MASK, strict=True)


@pytest.mark.parametrize("labels", [MASK, LABELS, LABELS * (LABELS < 255), LABELS * (LABELS == 128), 0 * MASK])
def test_a_written_mask_reads_back_the_same(tmp_path, labels):
    (tmp_path / "a.png").write_bytes(encode_mask(labels))
    np.testing.assert_array_equal(read_mask(tmp_path / "a.png"), labels)
    np.testing.assert_array_equal(Image.open(tmp_path / "a.png"), labels)


def test_labels_in_colour_and_after_jpeg(tmp_path):
    np.testing.assert_array_equal(read_mask(save(tmp_path / "a.png", COLOURS[LABELS])), LABELS)
    for pixels in LABELS, COLOURS[LABELS]:
        wrong = read_mask(save(tmp_path / "a.jpg", pixels, quality=90)) != LABELS
        assert wrong.sum() < 0.1 * np.count_nonzero(LABELS)


def test_soft_edges_are_cut_at_half_height_or_kept_as_probabilities(tmp_path):
    path = save(tmp_path / "a.png", SOFT)
    np.testing.assert_array_equal(read_mask(path) > 0, SOFT > 127)
    np.testing.assert_allclose(read_prediction(path), SOFT / 255, atol=1e-6)
    np.testing.assert_array_equal(read_prediction(save(path, LABELS)), MASK > 0, strict=True)


def test_what_cannot_be_a_mask_is_refused(tmp_path):
    tifffile.imwrite(tmp_path / "nan.tif", np.where(MASK, 1, np.nan))
    for path, says in (
        (save(tmp_path / "photo.png", picture(MASK)), "not a mask"),
        (save(tmp_path / "ones.jpg", MASK // 255), "JPEG ruins"),
        (tmp_path / "nan.tif", "NaN"),
    ):
        with pytest.raises(InputError, match=says):
            read_mask(path)
