"""The retina behind the vessels, with a mean brightness near 1."""

import cv2
import numpy as np
from numpy.random import Generator

from vesselfast.simulation.appearance import Optics
from vesselfast.simulation.rendering import PIXEL_BLUR, Pixels
from vesselfast.simulation.tubes import course

SUBPIXEL_BITS = 4


def noise(rng: Generator, shape: tuple[int, ...], cell_px: float) -> Pixels:
    """Smooth noise with a deviation near 1. Cells smaller than a pixel average out, as they would in a camera."""
    if cell_px <= 1:
        return cell_px * rng.standard_normal(shape, np.float32)
    if cell_px > 12:  # So smooth that a quarter of the samples will do.
        small = noise(rng, (shape[0] // 4 + 2, shape[1] // 4 + 2), cell_px / 4)
        return np.asarray(cv2.resize(small, None, fx=4, fy=4)[2 : 2 + shape[0], 2 : 2 + shape[1]], np.float32)
    coarse = rng.standard_normal((int(shape[0] / cell_px) + 4, int(shape[1] / cell_px) + 4), np.float32)
    fine = cv2.resize(coarse, None, fx=cell_px, fy=cell_px, interpolation=cv2.INTER_CUBIC)
    top, left = (cell_px * rng.uniform(1, 2, 2)).astype(int)
    return np.ascontiguousarray(fine[top : top + shape[0], left : left + shape[1]], np.float32)


def blurred(image: Pixels, sigma_px: float) -> Pixels:
    """A Gaussian blur, on a coarser grid where it is wide."""
    shrink = max(sigma_px / 4, 1)
    size = (max(round(image.shape[1] / shrink), 1), max(round(image.shape[0] / shrink), 1))
    small = cv2.GaussianBlur(cv2.resize(image, size, interpolation=cv2.INTER_AREA), (0, 0), sigma_px / shrink)
    return np.asarray(cv2.resize(small, image.shape[::-1], interpolation=cv2.INTER_LINEAR), np.float32)


def retina(rng: Generator, shape: tuple[int, int], pixel_um: float, optics: Optics) -> Pixels:
    hard = optics.difficulty
    # Clouds: octaves with a random slope, so that some fields are billowy and others mottled.
    cells = rng.uniform(5, 10) * 2.3 ** np.arange(5)
    weights = cells ** rng.uniform(-0.4, 0.5) * rng.uniform(0.4, 1, 5)
    weights *= rng.uniform(0.05, 0.12 + 0.17 * hard) / np.linalg.norm(weights)
    texture = np.zeros(shape, np.float32)
    for cell, weight in zip(cells, weights, strict=True):
        texture += np.float32(weight) * noise(rng, shape, cell / pixel_um)
    if rng.random() < 0.6 * hard:  # Bright blotches, with darker lanes between them.
        blotches = np.maximum(noise(rng, shape, rng.uniform(18, 50) / pixel_um), -0.7)
        texture += rng.uniform(0.05, 0.17) * blotches * (1 + 0.5 * noise(rng, shape, 200 / pixel_um))
    if not optics.on_cones and rng.random() < 0.55:
        texture += rng.uniform(0.02, 0.07 + 0.08 * hard) * _nerve_fibres(rng, shape, pixel_um)
    if optics.on_cones or rng.random() < 0.3:
        texture += rng.uniform(0.05, 0.4 if optics.on_cones else 0.1) * _cones(rng, shape, pixel_um)
    if rng.random() < 0.5 * hard:
        texture -= rng.uniform(0.1, 0.5) * _marbling(rng, shape, pixel_um)
    texture += _specks(rng, shape, pixel_um, hard)
    sharp = blurred(texture, 0.7 * optics.blur_um / pixel_um)
    if rng.random() < hard:
        defocus = np.clip(noise(rng, shape, 700 / pixel_um), 0, 1)
        sharp += defocus * (blurred(texture, rng.uniform(4, 12) / pixel_um) - sharp)
    return np.exp(sharp)


def _nerve_fibres(rng: Generator, shape: tuple[int, int], pixel_um: float) -> Pixels:
    turn = rng.uniform(0, np.pi)
    axes = np.array([[np.cos(turn), np.sin(turn), 0], [-np.sin(turn), np.cos(turn), 0]])
    streaks = np.zeros(shape, np.float32)
    for width in rng.uniform(3, 8), rng.uniform(10, 35):
        drawn = max(width, 1.2 * pixel_um)
        place = axes * pixel_um / np.array([[drawn], [width * rng.uniform(6, 25)]])
        strip = rng.standard_normal((64, 256), np.float32)
        warped = cv2.warpAffine(
            strip, place, shape[::-1], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_WRAP
        )
        streaks += rng.uniform(0.4, 1.3) * (width / drawn) ** 0.5 * warped
    return streaks


def _cones(rng: Generator, shape: tuple[int, int], pixel_um: float) -> Pixels:
    """A mosaic of bright dots of uneven brightness: band-passed noise, of which the peaks are kept."""
    spacing = rng.uniform(5, 11) / pixel_um
    dots = noise(rng, shape, spacing / 2)
    dots -= blurred(dots, max(spacing / 2, 1))
    return (np.maximum(dots, 0) * 2 - 0.5) * (1 + 0.4 * noise(rng, shape, 60 / pixel_um))


def _marbling(rng: Generator, shape: tuple[int, int], pixel_um: float) -> Pixels:
    """Patches of short, dark, winding streaks: the zero lines of one noise, broken up by another."""
    cell = max(rng.uniform(25, 70) / pixel_um, 4)
    lines = np.exp(-((noise(rng, shape, cell) / 0.35) ** 2))
    return lines * np.clip(noise(rng, shape, cell) + 0.6 * noise(rng, shape, 300 / pixel_um), 0, 1)


def _specks(rng: Generator, shape: tuple[int, int], pixel_um: float, hard: float) -> Pixels:
    """Capillaries, pigment, small haemorrhages and bright dots: dark or thin, but no vessels to be measured."""
    extent = pixel_um * np.array(shape, float)
    fields = min(extent.prod() / 1200**2, 30)
    scale = 2**SUBPIXEL_BITS / pixel_um
    dark, bright = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
    for _ in range(rng.poisson(fields * 8 * hard * rng.random())):
        width = rng.uniform(5, 12)
        path = course(rng, extent * rng.random(2), rng.uniform(0, 2 * np.pi), 2 * width, extent, 1)[
            : rng.integers(20, 120)
        ]
        level = rng.uniform(20, 70) * min(width / pixel_um / 1.4, 1)
        thickness = max(round(width / pixel_um) - 1, 1)
        cv2.polylines(
            dark, [(path[:, ::-1] * scale).astype(np.int32)], False, level, thickness, cv2.LINE_AA, SUBPIXEL_BITS
        )
    count = rng.poisson(fields * (10 + 120 * hard) * rng.random() ** 2)
    sizes = 2 + rng.exponential(3, count) + (rng.random(count) < 0.03 * hard) * rng.uniform(10, 45, count)
    for size, (row, col, stretch, turn, level, kind) in zip(sizes, rng.random((count, 6)), strict=True):
        centre = int(col * extent[1] * scale), int(row * extent[0] * scale)
        axes = int(size * scale), int(size * scale * (0.5 + stretch / 2))
        level = (30 + 130 * level) * min(size / pixel_um, 1) ** 2
        cv2.ellipse(
            dark if kind < 0.7 else bright, centre, axes, 180 * turn, 0, 360, level, -1, cv2.LINE_AA, SUBPIXEL_BITS
        )
    return blurred((bright.astype(np.float32) - dark) / 255, np.hypot(rng.uniform(1.5, 4) / pixel_um, PIXEL_BLUR))
