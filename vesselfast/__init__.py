"""Vessel measurements from SLO and adaptive-optics retinal images."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from vesselfast import kernels
    from vesselfast.analyzer import Analyzer
    from vesselfast.batch import analyze_files
    from vesselfast.biomarkers.tables import Tables, measure
    from vesselfast.errors import BackendError, InputError, ModelError, VesselfastError
    from vesselfast.geometry.refinement import refine
    from vesselfast.geometry.tracing import trace
    from vesselfast.graph import VesselGraph
    from vesselfast.inference.segmenter import Segmenter
    from vesselfast.io.images import read_image
    from vesselfast.metrics import score
    from vesselfast.result import Result

__all__ = [
    "Analyzer",
    "BackendError",
    "InputError",
    "ModelError",
    "Result",
    "Segmenter",
    "Tables",
    "VesselGraph",
    "VesselfastError",
    "analyze_files",
    "kernels",
    "measure",
    "read_image",
    "refine",
    "score",
    "trace",
]

# Imported on first use, so that `import vesselfast` and `vesselfast --help` load nothing heavy.
_HOMES = {
    "Analyzer": "analyzer",
    "BackendError": "errors",
    "InputError": "errors",
    "ModelError": "errors",
    "Result": "result",
    "Segmenter": "inference.segmenter",
    "Tables": "biomarkers.tables",
    "VesselGraph": "graph",
    "VesselfastError": "errors",
    "analyze_files": "batch",
    "measure": "biomarkers.tables",
    "read_image": "io.images",
    "refine": "geometry.refinement",
    "score": "metrics",
    "trace": "geometry.tracing",
}


def __getattr__(name: str) -> Any:
    if name == "kernels":
        return import_module("vesselfast.kernels")
    if name not in _HOMES:
        raise AttributeError(f"module 'vesselfast' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"vesselfast.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
