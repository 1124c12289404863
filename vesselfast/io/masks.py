"""Vessel masks from files, as people and programs save them."""

import os
import struct
import zlib

import cv2
import numpy as np
from imagecodecs import zlibng_encode
from numpy.typing import NDArray

from vesselfast.arrays import ARTERY_LABEL, UNKNOWN_LABEL, VEIN_LABEL
from vesselfast.io.decoding import Decoded, UnusableFile, decode_file
from vesselfast.io.images import without_alpha

# With more grey levels than this, a mask may have soft edges: JPEG, a soft brush, resizing, or probabilities.
MAX_CLASSES = 8
# JPEG's ripples on a black background stay below this level.
RIPPLE = 40

Bytes = NDArray[np.uint8]


def read_mask(path: str | os.PathLike[str]) -> Bytes:
    """Read a mask as (H, W) uint8: 0 and 255, or artery/vein labels (128 artery, 255 vein, 64 unknown).

    In a mask of classes or instances, whatever is not black is vessel. One with soft edges is cut at half its height.
    Types come from those three grey levels, or from a picture with both red arteries and blue veins.
    """
    return _read(path)[0]


def read_prediction(path: str | os.PathLike[str]) -> NDArray[np.float32] | NDArray[np.bool_]:
    """Read a probability map as float32 from 0 to 1, or any other mask as bool."""
    labels, soft = _read(path)
    if soft is None:
        return labels != 0
    full_scale = np.iinfo(soft.dtype).max if soft.dtype.kind in "iu" else 1 if soft.max() <= 1 else 255
    return np.clip(soft.astype(np.float32) / np.float32(full_scale), 0, 1)


def encode_mask(labels: Bytes) -> bytes:
    """An 8-bit grey PNG. On a mask, zlib-ng with no row filter is four times as fast as OpenCV's or Pillow's writer."""
    rows, cols = labels.shape
    lines = np.zeros((rows, 1 + cols), np.uint8)  # each starts with its filter, 0
    lines[:, 1:] = labels
    header, data = struct.pack(">IIBBBBB", cols, rows, 8, 0, 0, 0, 0), bytes(zlibng_encode(lines.tobytes(), level=2))
    chunks = (b"IHDR" + header, b"IDAT" + data, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def _read(path: str | os.PathLike[str]) -> tuple[Bytes, NDArray | None]:
    """The labels, and the file's own values if they may be probabilities."""
    decoded = decode_file(path)
    pixels = _on_black(decoded)
    if pixels.dtype.kind == "f" and not np.isfinite(pixels).all():
        raise UnusableFile(path, "the mask has NaN or infinite values; save it with 0 for the background")
    level = pixels if pixels.ndim == 2 else np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    drawn = level != 0
    values = level[drawn]
    classes = np.flatnonzero(np.bincount(values)) if level.dtype == np.uint8 else np.unique(values)
    if decoded.lossy and 0 < level.max() < RIPPLE:
        raise UnusableFile(path, f"the mask's highest value is {level.max()}, which JPEG ruins; save it as 0 and 255")
    if len(classes) <= MAX_CLASSES or (not decoded.lossy and _has_hard_edges(level, drawn)):
        if pixels.ndim == 3:
            return _colour_labels(pixels, drawn), None
        return _grey_labels(level, drawn, set(classes.tolist())), None

    peak = max(float(classes[-1]), 1.0) if level.dtype != np.uint8 else 255.0
    scaled = np.clip(level * np.float32(255 / peak) + 0.5, 0, 255).astype(np.uint8)
    counts = np.bincount(scaled.ravel(), minlength=256)
    if counts[RIPPLE:-RIPPLE].sum() > scaled.size / 2:
        raise UnusableFile(path, "most of this picture is grey, so it is not a mask; pass one with a black background")
    if pixels.ndim == 3:
        return _colour_labels(pixels, scaled > scaled.max() // 2), None
    # Soft edges spread evenly over the middle levels, whereas arteries make a peak there.
    if counts[112:144].sum() > 3 * counts[160:224].sum() and counts[112:144].sum() > counts[224:].sum() / 10 > 0:
        return _soft_labels(scaled), None
    return (scaled > 127) * np.uint8(255), None if decoded.lossy else level


def _on_black(decoded: Decoded) -> NDArray:
    pixels = without_alpha(decoded.pixels)
    if decoded.pixels.ndim == 3 and decoded.pixels.shape[2] in (2, 4):
        alpha = decoded.pixels[..., -1]
        opaque = alpha > alpha.max() / 2
        if opaque.any() and not opaque.all():
            # A layer drawn over the image: what is transparent is background, and the ink may be black.
            if not pixels[opaque].any() and not pixels[~opaque].any():
                return opaque * np.uint8(255)
            if pixels[opaque].any():
                return pixels * (opaque if pixels.ndim == 2 else opaque[..., None])
    # ImageJ and tifffile mark masks white-is-zero yet store vessels as ones, and others mean it. The corners tell.
    if decoded.stored_inverted and np.count_nonzero(pixels[[0, 0, -1, -1], [0, -1, 0, -1]]) > 2:
        return pixels.max() - pixels
    return pixels


def _has_hard_edges(level: NDArray, drawn: NDArray[np.bool_]) -> bool:
    """Whether the values step straight from the background to a plateau, as numbered vessels do."""
    steps = borders = 0
    for values, inside in (level, drawn), (level.T, drawn.T):
        steps += int(np.count_nonzero((values[1:] != values[:-1]) & inside[1:] & inside[:-1]))
        borders += int(np.count_nonzero(inside[1:] != inside[:-1]))
    return steps < borders / 2


def _grey_labels(level: NDArray, drawn: NDArray[np.bool_], classes: set[float]) -> Bytes:
    typed = ARTERY_LABEL in classes and (VEIN_LABEL in classes or classes <= {UNKNOWN_LABEL, ARTERY_LABEL})
    if typed and len(classes) <= MAX_CLASSES:
        return _labels(drawn, level == ARTERY_LABEL, level == VEIN_LABEL)
    return drawn * np.uint8(255)


def _soft_labels(level: Bytes) -> Bytes:
    plateau = cv2.dilate(level, np.ones((3, 3), np.uint8))
    vessel = (level > plateau // 2) & (level > RIPPLE)
    return _labels(vessel, (plateau >= 96) & (plateau < 192), plateau >= 192)


def _colour_labels(pixels: NDArray, vessel: NDArray[np.bool_]) -> Bytes:
    red, green, blue = (pixels[..., channel].astype(np.float32) for channel in range(3))
    artery, vein = vessel & (red > 1.5 * np.maximum(green, blue)), vessel & (blue > 1.5 * np.maximum(green, red))
    # One colour alone is just the ink that the mask was drawn in.
    return _labels(vessel, artery, vein) if artery.any() and vein.any() else vessel * np.uint8(255)


def _labels(vessel: NDArray[np.bool_], artery: NDArray[np.bool_], vein: NDArray[np.bool_]) -> Bytes:
    labels = vessel * np.uint8(UNKNOWN_LABEL)
    labels[vessel & artery], labels[vessel & vein] = ARTERY_LABEL, VEIN_LABEL
    return labels
