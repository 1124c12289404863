"""The test that a new engine must pass: it answers as the CPU back end does on made-up vessel images."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vesselfast.errors import BackendError
from vesselfast.inference.model_folder import ModelCard
from vesselfast.inference.preprocessing import prepare
from vesselfast.inference.runner import GPU_BATCH_SIDE, Backend, Runner

# Of the logits' spread. Logits, because two engines that both see no vessel agree on probabilities for no good reason.
TOLERANCE = 0.02
# A batch, and a tile too long to be batched. None is square, so that swapped axes show.
PROBE_SHAPES = ((256, 384), (256, 384), (64, GPU_BATCH_SIDE + 1))


def probe_image(shape: tuple[int, int], seed: int) -> NDArray[np.uint8]:
    """Dark, wavy RGB vessels of several widths on a noisy background."""
    random = np.random.default_rng(seed)
    image = np.full((*shape, 3), random.uniform(0.7, 1.2) * np.array([170, 130, 90]), np.uint8)
    cols = np.arange(shape[1])
    for width in range(2, 14, 2):
        rows = shape[0] * (random.random() + 0.3 * np.sin(cols / random.uniform(40, 120) + width))
        cv2.polylines(image, [np.stack([cols, rows], 1).astype(np.int32)], False, (90, 60, 50), width, cv2.LINE_AA)
    return np.clip(cv2.GaussianBlur(image, (0, 0), 1) + random.normal(0, 4, image.shape), 0, 255).astype(np.uint8)


def disagreement(candidate: Backend, reference: Backend, card: ModelCard) -> float:
    """The worst root-mean-square difference of logits over the probes, as a share of their spread; NaN if any is."""
    probes = [prepare(probe_image(shape, seed), replace(card, scale=1)) for seed, shape in enumerate(PROBE_SHAPES)]
    answers = [Runner(backend, card)(probes, len(card.outputs)) for backend in (candidate, reference)]
    errors = []
    for maps, expected_maps in zip(*answers, strict=True):
        for got, expected in zip(map(_logits, maps), map(_logits, expected_maps), strict=True):
            errors.append(np.sqrt(np.mean((got - expected) ** 2)) / max(expected.std(), 1))
    return float(np.max(errors))


def prove(candidate: Backend, reference: Backend, card: ModelCard) -> None:
    error = disagreement(candidate, reference, card)
    if not error <= TOLERANCE:
        raise BackendError(
            f"the new {candidate.precision} {candidate.name} engine is refused: on a probe image it differs from the"
            f" CPU by {error:.1%}, and the limit is {TOLERANCE:.0%}; use precision fp32, or another back end"
        )


def _logits(probability: NDArray[np.float32]) -> NDArray[np.float64]:
    clipped = probability.astype(np.float64).clip(1e-5, 1 - 1e-5)
    return np.log(clipped / (1 - clipped))
