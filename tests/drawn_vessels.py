"""Vessels drawn from a formula, so that every border is known exactly."""

import numpy as np
from scipy.special import ndtr


def shade(outside, radius, *, wall=0.0, blur=2.0, shoulder=0.4, reflection=0.0, off_centre=None, noise=0.0, seed=0):
    """An image from the signed distance to the lumen. Its borders are error functions, steepest on the truth."""
    across = outside + radius if off_centre is None else off_centre
    rise = shoulder * ndtr(outside / blur) + (1 - shoulder) * ndtr((outside - wall) / blur)
    light = 0.25 + 0.75 * rise + reflection * np.exp(-0.5 * (across / (0.2 * radius)) ** 2)
    return 120 * (light + noise * np.random.default_rng(seed).normal(size=outside.shape))


def axes(shape, degrees, centre=None):
    """Distances across and along a line through the image's centre, which lies between pixels."""
    rows, cols = np.indices(shape) - np.reshape(centre or (shape[0] / 2 - 0.3, shape[1] / 2 + 0.2), (2, 1, 1))
    angle = np.radians(degrees)
    return rows * np.cos(angle) - cols * np.sin(angle), rows * np.sin(angle) + cols * np.cos(angle)


def fork(shape, arms):
    """The signed distance to tubes, given as (degrees, radius), that start at the image's centre."""
    tubes = [(*axes(shape, degrees), radius) for degrees, radius in arms]
    return np.min([np.hypot(across, np.minimum(along, 0)) - radius for across, along, radius in tubes], axis=0)
