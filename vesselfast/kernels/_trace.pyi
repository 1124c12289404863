import numpy as np
from numpy.typing import NDArray

def trace_skeleton(
    skeleton: NDArray[np.uint8],
    mask: NDArray[np.uint8],
    distance: NDArray[np.float32],
    fov: NDArray[np.uint8] | None,
    probability: NDArray[np.float32] | None,
    artery: NDArray[np.float32] | None,
) -> dict[str, NDArray]: ...
