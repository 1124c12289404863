import numpy as np
from numpy.typing import NDArray

def distance_transform(mask: NDArray[np.uint8]) -> NDArray[np.float32]: ...
