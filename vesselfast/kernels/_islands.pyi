import numpy as np
from numpy.typing import NDArray

def find_islands(
    mask: NDArray[np.uint8], probability: NDArray[np.float32], least_area: float, least_mean: float
) -> NDArray[np.intp]: ...
