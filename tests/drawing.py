"""Masks of vessels whose geometry is known exactly."""

from itertools import pairwise

import numpy as np


def signed_distance(shape, path, width):
    """To the border of a round-ended vessel along a polyline of (row, col); negative inside."""
    rows, cols = np.ogrid[: shape[0], : shape[1]]
    nearest = np.full(shape, np.inf)
    for (row, col), (to_row, to_col) in pairwise(path):
        down, right = to_row - row, to_col - col
        share = (((rows - row) * down + (cols - col) * right) / (down**2 + right**2)).clip(0, 1)
        nearest = np.minimum(nearest, (rows - row - share * down) ** 2 + (cols - col - share * right) ** 2)
    return np.sqrt(nearest) - width / 2


def vessel(shape, path, width):
    return signed_distance(shape, path, width) < 0


def towards(start, degrees, length):
    """The point `length` from `start`; 0 degrees is to the right, and 90 is down."""
    return start[0] + length * np.sin(np.radians(degrees)), start[1] + length * np.cos(np.radians(degrees))


def middle(size):
    return size / 2 - 0.3, size / 2 + 0.15


def star(size, arms, length=None):
    """Straight vessels, each (degrees, width), that meet at `middle(size)`."""
    centre = middle(size)
    paths = [([centre, towards(centre, degrees, length or 0.42 * size)], width) for degrees, width in arms]
    return np.any([vessel((size, size), path, width) for path, width in paths], axis=0)


def bar(size, degrees, width, length=None):
    return star(size, [(degrees, width), (degrees + 180, width)], length and length / 2)
