import numpy as np
from numpy.typing import NDArray

from vesselfast.graph import Floats, Indices

def best_path(gain: NDArray[np.float32], offsets: Indices, bend: float) -> Floats: ...
