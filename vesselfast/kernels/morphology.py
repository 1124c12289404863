"""The distance transform and thinning."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vesselfast.arrays import as_mask
from vesselfast.kernels import _distance, _thinning


def distance_transform(mask: ArrayLike) -> NDArray[np.float32]:
    """The exact Euclidean distance from each pixel to the nearest background pixel.

    Parameters
    ----------
    mask : (H, W) array
        Non-zero is vessel.

    Returns
    -------
    (H, W) float32 array
        In pixels, as `scipy.ndimage.distance_transform_edt`: 0 on the background, and the image's edge is not
        background. A mask with no background at all gives infinity.

    Examples
    --------
    >>> distance_transform([[0, 1, 1, 1, 0]])
    array([[0., 1., 2., 1., 0.]], dtype=float32)
    """
    return _distance.distance_transform(as_mask(mask).view(np.uint8))


def skeletonize(mask: ArrayLike) -> NDArray[np.bool_]:
    """Thin a mask to lines one pixel wide, with the same pieces (8-connected) and holes (4-connected).

    Only the ends of lines could be taken away without changing that, so an ordinary pixel has exactly two neighbours.
    Turning or mirroring the mask changes only which pixel is kept where a line would be two pixels thick.

    Parameters
    ----------
    mask : (H, W) array
        Non-zero is vessel. Outside the image is background.

    Returns
    -------
    (H, W) bool array

    Examples
    --------
    >>> skeletonize(np.ones((3, 6))).astype(int)
    array([[0, 0, 0, 0, 0, 0],
           [0, 1, 1, 1, 1, 0],
           [0, 0, 0, 0, 0, 0]])
    """
    return _thinning.skeletonize(as_mask(mask).view(np.uint8))
