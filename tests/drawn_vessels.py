"""Pictures of vessels drawn from a formula, so that every border is known exactly."""

import numpy as np
from scipy.special import ndtr


def shade(outside, *, wall=0.0, blur=2.0, shoulder=0.4, glow=0.0, noise=0.0, seed=0):
    """An image from the signed distance to the lumen. Its borders are error functions, steepest on the truth."""
    rise = shoulder * ndtr(outside / blur) + (1 - shoulder) * ndtr((outside - wall) / blur)
    return 120 * (0.25 + 0.75 * rise + glow + noise * np.random.default_rng(seed).normal(size=outside.shape))


def axes(shape, degrees):
    """Distances across and along a line through the image's centre, which lies between pixels."""
    rows, cols = np.indices(shape) - np.reshape([shape[0] / 2 - 0.3, shape[1] / 2 + 0.15], (2, 1, 1))
    angle = np.radians(degrees)
    return rows * np.cos(angle) - cols * np.sin(angle), rows * np.sin(angle) + cols * np.cos(angle)
