import numpy as np
from numpy.typing import NDArray

from vesselfast.graph import Floats, Indices, VesselGraph

def mean_on_branches(graph: VesselGraph, values: NDArray[np.float32]) -> Floats: ...
def paint_branches(
    graph: VesselGraph, sequence: Indices, values: NDArray[np.uint8], elsewhere: int
) -> NDArray[np.uint8]: ...
