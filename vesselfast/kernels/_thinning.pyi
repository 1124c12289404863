import numpy as np
from numpy.typing import NDArray

def skeletonize(mask: NDArray[np.uint8]) -> NDArray[np.bool_]: ...
