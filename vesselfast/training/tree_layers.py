"""An image parted into background, arteries and veins, so that the two trees can slide against each other.

A few dozen images hold too few places where an artery meets a vein. Sliding makes new ones, from real vessels.
"""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from vesselfast.training.batches import SURROUND_LEVEL
from vesselfast.training.examples import NO_TYPE, typed_pixels
from vesselfast.training.patches import smooth_noise

# In working pixels.
SLIDE, KNOTS = (7, 22), 5  # the range of the SD of a tree's smooth displacement; its knots along each side
HIDDEN_RUN = 17  # the longest stretch of a vessel that can lie under another
FRINGE = 5  # how far beyond its label a vessel still darkens the image
NEAR, FAR = 3, 12  # SDs of the means that stand in for the background under a vessel
BLACK = 4  # added before the logarithm, which would stretch the noise of dark pixels
SHOWING_THROUGH = 0.2  # of the fainter of two vessels that overlap


class TreeLayers:
    """From an example's planes, channels last. Vessels without a type slide with the arteries."""

    def __init__(self, planes: NDArray[np.uint8]) -> None:
        vessel, (artery, vein) = planes[..., -2] > 127, typed_pixels(planes)
        self._lit = planes[..., :-2].max(2, keepdims=True) > SURROUND_LEVEL
        # In logarithms, a vessel's shadow is the same on any background.
        light = np.log(planes[..., :-2] + np.float32(BLACK))
        clear = (_distance_to(vessel) > NEAR)[..., None] & self._lit
        shadow = (light - _filled(light, clear.astype(np.float32))) * self._lit

        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (HIDDEN_RUN, HIDDEN_RUN))
        artery, vein = (
            vessel & cv2.morphologyEx(tree.astype(np.uint8), cv2.MORPH_CLOSE, disc).astype(bool)
            for tree in (artery, vein)
        )
        upper = artery | (vessel & ~vein)
        to_upper, to_vein = _distance_to(upper)[..., None], _distance_to(vein)[..., None]
        shares = [
            (2 - 2 * own / FRINGE).clip(0, 1) * (1 + (other - own) / 2).clip(0, 1)
            for own, other in ((to_upper, to_vein), (to_vein, to_upper))
        ]
        self._background = light - shadow * np.maximum(*shares)
        self._layers = [shadow * shares[0], upper, artery], [shadow * shares[1], vein]

    def slid(self, rng: Generator) -> NDArray[np.uint8]:
        """Planes in which each tree has moved on its own."""
        (over, upper, artery), (under, vein) = (_displaced(layer, rng) for layer in self._layers)
        shadow = over + under - (1 - SHOWING_THROUGH) * np.maximum(over, under).clip(max=0)
        pixels = np.exp(self._background + shadow * self._lit) - BLACK
        vessel, types = (np.maximum(upper, vein) > 0.5) & self._lit, np.full(upper.shape, NO_TYPE, np.uint8)
        types[vein > 0.5], types[artery > 0.5] = 1, 255
        return np.dstack([pixels.clip(0, 255).round().astype(np.uint8), vessel * np.uint8(255), types])


def _distance_to(region: NDArray[np.bool_]) -> NDArray:
    """Capped, since an empty region is infinitely far."""
    return cv2.distanceTransform((~region).astype(np.uint8), cv2.DIST_L2, 3).clip(max=2 * FRINGE)


def _filled(values: NDArray, known: NDArray) -> NDArray:
    """The mean of the known values nearby, else of those farther off, else the value itself."""

    def around(planes: NDArray) -> NDArray:
        return np.atleast_3d(cv2.GaussianBlur(planes, (0, 0), NEAR) + cv2.GaussianBlur(planes, (0, 0), FAR) / 100)

    return (around(values * known) + 1e-6 * values) / (around(known) + 1e-6)


def _displaced(layer: list[NDArray], rng: Generator) -> list[NDArray]:
    rows, cols = layer[0].shape[:2]
    places = cv2.resize(smooth_noise(rng, KNOTS, 2) * rng.uniform(*SLIDE), (cols, rows))
    x, y = (
        places[..., 0] + np.arange(cols, dtype=np.float32),
        places[..., 1] + np.arange(rows, dtype=np.float32)[:, None],
    )
    return [
        np.atleast_3d(cv2.remap(part.astype(np.float32), x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))
        for part in layer
    ]
