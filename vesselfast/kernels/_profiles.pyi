import numpy as np
from numpy.typing import NDArray

from vesselfast.graph import Floats, Indices, VesselGraph

def measure_pieces(graph: VesselGraph, starts: Indices, probability: NDArray[np.float32]) -> Floats: ...
def sample_profiles(
    graph: VesselGraph, starts: Indices, radii: Floats, image: NDArray[np.uint8], scale: float
) -> tuple[NDArray[np.float32], NDArray[np.float32]]: ...
