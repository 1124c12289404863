"""Compiled kernels on masks. Each runs on one thread, without the GIL, in time linear in the number of pixels."""

from vesselfast.kernels.boundary import boundary_f1
from vesselfast.kernels.morphology import distance_transform, skeletonize

__all__ = ["boundary_f1", "distance_transform", "skeletonize"]
