"""Which back ends can run here. Finding out imports nothing heavy unless there is a GPU."""

import ctypes
import sys
from importlib.util import find_spec

from vesselfast.errors import BackendError, InputError, install_command

BACKENDS = ("auto", "tensorrt", "torch", "openvino")
PRECISIONS = ("fp32", "fp16", "bf16", "int8")
AGREEMENT_DICE = 0.995  # masks agree with those of float32 on the CPU if their Dice is at least this
TENSORRT_MODULES = ("tensorrt", "tensorrt_rtx")  # they share one API; the first that is installed is used


def candidates(backend: str = "auto") -> list[str]:
    """The back ends to try, best first. One that is asked for by name is the only candidate, or an error."""
    if not isinstance(backend, str) or backend not in BACKENDS:
        raise InputError(f"back end {backend!r} is unknown; choose one of {', '.join(BACKENDS)}")
    if backend == "auto":
        return [*filter(uses_gpu, ("tensorrt", "torch")), "openvino"]
    if reason := why_unusable(backend):
        raise BackendError(f"the {backend} back end cannot run: {reason}")
    return [backend]


def uses_gpu(backend: str = "auto") -> bool:
    """Whether this choice of back end would run on a GPU."""
    if backend == "auto":
        return len(candidates()) > 1
    if backend == "openvino" or why_unusable(backend) or why_no_gpu():
        return False
    if backend == "torch":
        import torch

        return torch.cuda.is_available()
    return True


def why_unusable(backend: str) -> str | None:
    """The reason that a back end cannot run here, with the fix; None if it can."""
    if backend == "openvino":
        return _missing(["openvino"], "pip install openvino")
    if backend == "torch":
        return _missing(["torch"], install_command("torch"))
    install = f"{install_command('tensorrt')}, or the tensorrt-rtx extra for an RTX card"
    if reason := _missing([tensorrt_module_name(), "cuda.bindings", "onnx"], install):
        return reason
    if reason := why_no_gpu():
        return f"{reason}; use the openvino back end, or {install_command('tensorrt')} on a machine with a GPU"
    return None


def tensorrt_module_name() -> str:
    return next(filter(_installed, TENSORRT_MODULES), TENSORRT_MODULES[0])


def why_no_gpu() -> str | None:
    """Ask the NVIDIA driver itself. This must come first, because TensorRT crashes where there is no driver."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return "no NVIDIA driver is installed"
    count = ctypes.c_int(0)
    if status := driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return f"the NVIDIA driver finds no usable GPU (CUDA error {status})"
    return None if count.value else "the NVIDIA driver finds no GPU"


def _missing(modules: list[str], install: str) -> str | None:
    absent = [module for module in modules if not _installed(module)]
    return f"{' and '.join(absent)} not installed; run {install}" if absent else None


def _installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # its parent package
        return False
