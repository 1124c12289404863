import numpy as np
from numpy.typing import NDArray

def fill_pin_holes(mask: NDArray[np.uint8]) -> int: ...
