"""From the light that leaves the retina to an exported picture. The response is linear, so borders stay in place."""

import string

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from vesselfast.simulation.background import blurred, noise
from vesselfast.simulation.rendering import Pixels

SENSOR_PIXEL_UM = 1.2


def expose(rng: Generator, scene: Pixels, pixel_um: float, difficulty: float) -> NDArray[np.uint8]:
    shape = scene.shape
    light = scene * np.exp(
        rng.uniform(0.02, 0.08 + 0.17 * difficulty) * noise(rng, shape, rng.uniform(400, 900) / pixel_um)
    )
    if rng.random() < 0.5 * difficulty:
        rows, cols = (np.linspace(-1, 1, size, dtype=np.float32) + rng.uniform(-0.3, 0.3) for size in shape)
        light *= np.exp(-rng.uniform(0.1, 0.5) * (rows[:, None] ** 2 + cols**2))
    if rng.random() < 0.8 * difficulty:
        # A flood-illumination camera subtracts the scattered light, which leaves a bright band beside a dark vessel.
        haze = blurred(light, 40 * 3 ** rng.random() / pixel_um)
        light -= rng.uniform(0.3, 1) * (haze - haze.mean())
    grain = rng.uniform(0.005, 0.02 + 0.06 * difficulty)
    light += (
        grain * np.sqrt(np.maximum(light, 0.1)) * noise(rng, shape, SENSOR_PIXEL_UM * rng.uniform(0.7, 2) / pixel_um)
    )
    darkest, typical, brightest = np.percentile(light[::3, ::3], [0.1, 60, 99.8])
    black = min(darkest, 0.5 * typical) * rng.uniform(-0.3 * difficulty, 1)
    gain = min(rng.uniform(95 - 35 * difficulty, 150) / (typical - black), 270 / (brightest - black))
    return np.clip((light - black) * gain + 0.5, 0, 255).astype(np.uint8)


def add_lettering(rng: Generator, image: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A copy with burnt-in words, arrows and a scale bar, as in a figure or a screen capture."""
    fine = max(min(1200 // max(image.shape), 4), 1)  # Small pictures are lettered on a finer grid, for thin strokes.
    ink = np.zeros((image.shape[0] * fine, image.shape[1] * fine), np.uint8)
    size = np.array(ink.shape[::-1])
    height = size.max() * rng.uniform(0.015, 0.06)
    stroke = max(round(height * rng.uniform(0.08, 0.22)), 1)
    font = int(rng.choice([cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_COMPLEX]))
    letters = list(3 * string.ascii_lowercase + string.ascii_uppercase + string.digits + "()   ")
    for _ in range(rng.integers(1, 7)):
        corner = size * rng.uniform(-0.05, 0.95, 2)
        for line in range(rng.integers(1, 3)):
            word = "".join(rng.choice(letters, rng.integers(2, 18)))
            cv2.putText(
                ink,
                word,
                _pixel(corner + np.array([0, 1.4 * line * height])),
                font,
                height / 25,
                255,
                stroke,
                cv2.LINE_AA,
            )
        if rng.random() < 0.6:
            tail = corner + height * rng.uniform(-2, 4, 2)
            tip = tail + height * rng.uniform(-6, 6, 2)
            cv2.arrowedLine(
                ink, _pixel(tail), _pixel(tip), 255, round(stroke * rng.uniform(1, 2)), cv2.LINE_AA, tipLength=0.2
            )
    if rng.random() < 0.6:
        corner = size * rng.uniform(0, 0.9, 2)
        cv2.rectangle(ink, _pixel(corner), _pixel(corner + height * rng.uniform((2, 0.2), (8, 0.7))), 255, -1)
    cover = cv2.resize(ink, image.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    colour = 255 if rng.random() < 0.8 else 0
    return (image + cover * (colour - image.astype(np.float32)) + 0.5).astype(np.uint8)


def _pixel(place: np.ndarray) -> tuple[int, int]:
    return int(place[0]), int(place[1])
