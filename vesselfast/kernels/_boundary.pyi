import numpy as np
from numpy.typing import NDArray

def count_matches(
    first: NDArray[np.uint8], second: NDArray[np.uint8], fov: NDArray[np.uint8] | None, half_widths: NDArray[np.int64]
) -> NDArray[np.int64]: ...
def boundary(mask: NDArray[np.uint8], fov: NDArray[np.uint8] | None) -> NDArray[np.bool_]: ...
