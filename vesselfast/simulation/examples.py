"""Training examples: simulated fields at a network's working scale, spoilt as exported pictures are."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from vesselfast.arrays import ARTERY_LABEL, VEIN_LABEL
from vesselfast.simulation.field import simulate

Bytes = NDArray[np.uint8]

WORKING_SCALE = 0.25
PIXEL_SIZE_RANGE_UM = (0.7, 3.0)
CROP_SHARE = 0.06  # of examples: a small crop, with its own contrast and little context, mirrored to fill the square


def example(seed: int, side: int) -> tuple[Bytes, Bytes]:
    """An image and its artery/vein labels, `side` pixels square, as a field looks after shrinking by WORKING_SCALE."""
    rng = np.random.default_rng([seed, 1])
    low, high = PIXEL_SIZE_RANGE_UM
    # Most exports are at the fine end of the range.
    pixel_um = 0.9 * low * (1.2 * high / low) ** rng.random() ** 1.5 / WORKING_SCALE
    rows, cols = rng.integers(side // 6 + 1, side // 2 + 2, 2) if rng.random() < CROP_SHARE else (side, side)
    field = simulate(
        seed,
        shape=(rows, cols),
        pixel_size_um=pixel_um,
        difficulty=min(1.15 * rng.random() ** 0.7, 1),
        layout=str(rng.choice(["mixed", "parallel", "shallow_crossing", "empty"], p=[0.82, 0.07, 0.05, 0.06])),
        lettering=rng.random() < 0.15,
    )
    labels = field.labels
    if field.on_cones and rng.random() < 0.5:  # Shadows show no type, and the network should say so.
        labels = np.select([labels == ARTERY_LABEL, labels == VEIN_LABEL], [VEIN_LABEL, ARTERY_LABEL]).astype(np.uint8)
    image, labels = (
        np.pad(part, ((0, side - rows), (0, side - cols)), "reflect")
        for part in (_export(rng, field.image, pixel_um), labels)
    )
    return _frame(rng, image, labels)


def examples(seeds: range, side: int, workers: int) -> list[tuple[Bytes, Bytes]]:
    """One example for each seed, whatever the number of worker processes."""
    first = example(seeds[0], side)  # This also compiles the kernels once, for all workers.
    if workers == 1:
        return [first, *(example(seed, side) for seed in seeds[1:])]
    with ProcessPoolExecutor(workers, get_context("spawn"), initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        return [first, *pool.map(partial(example, side=side), seeds[1:], chunksize=32)]


def _export(rng: Generator, image: Bytes, pixel_um: float) -> Bytes:
    """Lost resolution, sharpening, a tone curve and compression."""
    picture: NDArray = image.astype(np.float32)
    if rng.random() < 0.35:
        shrink = min(pixel_um / rng.uniform(6, 13), rng.uniform(0.7, 1))
        small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        picture = cv2.resize(
            cv2.GaussianBlur(small, (0, 0), rng.uniform(0.2, 0.8)), image.shape[::-1], interpolation=cv2.INTER_CUBIC
        )
    if rng.random() < 0.35:
        picture += rng.uniform(0.3, 1.2) * (picture - cv2.GaussianBlur(picture, (0, 0), rng.uniform(6, 35) / pixel_um))
    if rng.random() < 0.4:
        black, white = np.percentile(picture[::2, ::2], [2 * rng.random() ** 2, 100 - 2 * rng.random() ** 2])
        picture = 255 * np.clip((picture - black) / (white - black + 1), 0, 1) ** np.exp(rng.uniform(-0.4, 0.4))
    image = np.clip(picture + 0.5, 0, 255).astype(np.uint8)
    if rng.random() < 0.1:
        packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 95))])[1]
        image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return image


def _frame(rng: Generator, image: Bytes, labels: Bytes) -> tuple[Bytes, Bytes]:
    """Now and then a dark margin, a bar or a montage's corner, none of which is a vessel."""
    side = len(image)
    if rng.random() < 0.12:  # Registered frames fade out where few of them overlap.
        edge = np.minimum(np.arange(side), np.arange(side)[::-1])
        rows, cols = (1 - rng.uniform(0.3, 1) * np.exp(-((edge / rng.uniform(2, 16)) ** 2)) for _ in range(2))
        image = (image * rows[:, None] * cols).astype(np.uint8)
    if rng.random() < 0.25:  # Inference mirrors an image's rim, to fill a multiple of the network's stride.
        rows, cols = rng.integers(1, side // 10 + 2, 2)
        image, labels = (np.pad(part[rows:, cols:], ((0, rows), (0, cols)), "reflect") for part in (image, labels))
    if rng.random() < 0.1:
        padding = np.zeros(image.shape, bool)
        for _ in range(rng.integers(1, 5)):
            depth, length = int(1 + side * 0.35 * rng.random() ** 2), int(side * rng.uniform(0.2, 2))
            np.rot90(padding, int(rng.integers(4)))[:depth, :length] = True
        image, labels = np.where(padding, np.uint8(255 * (rng.random() < 0.25)), image), labels * ~padding
    return image, labels
