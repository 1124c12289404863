import numpy as np
from numpy.typing import NDArray

from vesselfast.graph import Floats, Indices, VesselGraph

def pair_pieces(
    graph: VesselGraph, starts: Indices, branches: Indices, ends: Indices, radii: Floats, scale: float
) -> tuple[Indices, NDArray[np.float32]]: ...
