"""Tiny labelled images that a network learns in a few dozen steps."""

import cv2
import numpy as np

TINY_COMPACT = {"patch": 2, "widths": (8, 8), "encoder": (0, 1), "decoder": (1,)}


def drawn_field(seed, side=64):
    """A noisy grey image with a dark vein and a paler artery, and its labels."""
    rng = np.random.default_rng(seed)
    labels = np.zeros((side, side), np.uint8)
    left, right, top, bottom = rng.integers(8, side - 8, 4).tolist()
    cv2.line(labels, (0, left), (side, right), 255, 5)
    cv2.line(labels, (top, 0), (bottom, side), 128, 5)
    image = np.select([labels == 255, labels == 128], [40, 110], 180) + rng.normal(0, 4, labels.shape)
    return image.astype(np.uint8), labels


def write_fields(folder, count=4, *, typed=True):
    """Write images/ and masks/, named as IOSTAR names them."""
    for part in ("images", "masks"):
        (folder / part).mkdir(parents=True)
    for seed in range(count):
        image, labels = drawn_field(seed)
        cv2.imwrite(str(folder / "images" / f"STAR 0{seed}_OSC.png"), image)
        cv2.imwrite(str(folder / "masks" / f"STAR 0{seed}_OSC_GT.tif"), labels if typed else np.sign(labels) * 255)
    return folder / "images", folder / "masks"
