"""The same jobs done with public tools, each in the fastest way that we know."""

import cv2
import edt
import numpy as np
import skan
from scipy import ndimage
from skimage.morphology import skeletonize


def edt_distance(mask):
    return edt.edt(mask, parallel=1)


def opencv_distance(mask):
    return cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)


def opencv_boundary_f1(prediction, truth):
    """Each boundary, dilated by a disc of the 3 px tolerance, against the other."""
    side_neighbours = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]], np.uint8)
    disc = np.ones((5, 5), np.uint8)
    ours, theirs = (cv2.subtract(m, cv2.erode(m, side_neighbours)) for m in (prediction.view("u1"), truth.view("u1")))
    precision = cv2.countNonZero(ours & cv2.dilate(theirs, disc)) / cv2.countNonZero(ours)
    recall = cv2.countNonZero(theirs & cv2.dilate(ours, disc)) / cv2.countNonZero(theirs)
    return 2 * precision * recall / (precision + recall)


def skan_branches(mask):
    return skan.summarize(skan.Skeleton(skeletonize(mask)), separator="_")


def skan_widths(mask):
    """A table of branches with mean radii, in whole pixels; no network, borders or junction geometry."""
    radii = np.where(skeletonize(mask), ndimage.distance_transform_edt(mask), 0)
    return skan.summarize(skan.Skeleton(radii), separator="_")
