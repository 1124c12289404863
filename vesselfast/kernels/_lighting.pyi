import numpy as np
from numpy.typing import NDArray

def apply_gain(pixels: NDArray[np.uint8], gain: NDArray[np.float32]) -> NDArray[np.uint8]: ...
