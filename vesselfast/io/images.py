"""Retinal images from files."""

import math
import os
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vesselfast.arrays import PIXEL_SIZE_RANGE_UM, is_grey
from vesselfast.io.decoding import decode_file

# Two pixel sizes closer than this share count as the same.
SIZE_TOLERANCE = 0.01


@dataclass(frozen=True, eq=False)
class Scan:
    pixels: NDArray
    """(H, W) grey or (H, W, 3) RGB, at the file's own bit depth. Zero is black."""
    spacing_um: tuple[float, float] | None = None
    """The distance between rows and between columns, as the header gives it."""

    @property
    def has_square_pixels(self) -> bool:
        return self.spacing_um is None or math.isclose(*self.spacing_um, rel_tol=SIZE_TOLERANCE)

    @property
    def pixel_size_um(self) -> float | None:
        """The header's pixel size; None if it gives none, an implausible one, or pixels that are not square."""
        if self.spacing_um is None or not self.has_square_pixels:
            return None
        size = round(sum(self.spacing_um) / 2, 9)
        return size if PIXEL_SIZE_RANGE_UM[0] <= size <= PIXEL_SIZE_RANGE_UM[1] else None


def read_image(path: str | os.PathLike[str]) -> Scan:
    """Read a PNG, JPEG, BMP, GIF, TIFF, DICOM or Heidelberg .vol file.

    Alpha is dropped, and a grey picture stored as colour comes back grey. Only DICOM and .vol files give a pixel size:
    the dots per inch of other formats describe a print, not a retina.

    Raises
    ------
    InputError
        If the file is missing, damaged, truncated, a stack of frames, or over 100 megapixels.
    """
    decoded = decode_file(path)
    spacing = decoded.spacing_mm
    spacing_um = (spacing[0] * 1000, spacing[1] * 1000) if spacing and all(side > 0 for side in spacing) else None
    return Scan(without_alpha(decoded.pixels), spacing_um)


def without_alpha(pixels: NDArray) -> NDArray:
    """One layout for every way of storing a picture: native, writable, and with one channel if it is grey."""
    if pixels.ndim == 3:
        pixels = pixels[..., 0] if pixels.shape[2] < 3 or is_grey(pixels) else pixels[..., :3]
    if pixels.dtype == np.bool_:
        return (pixels.view(np.uint8) != 0) * np.uint8(255)
    return np.require(pixels, pixels.dtype.newbyteorder("="), ["C", "W"])
