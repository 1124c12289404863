import numpy as np
from numpy.typing import NDArray

from vesselfast.graph import Floats

def fit_peaks(profiles: NDArray[np.float32], filters: NDArray[np.float32], overlap: NDArray[np.float32]) -> Floats: ...
