"""The errors that a caller can act on. Each message gives the value, the rule and the fix."""


class VesselfastError(Exception):
    """Base of every error that this library raises on purpose."""


class InputError(VesselfastError, ValueError):
    """An image, mask, file or setting cannot be used."""


class ModelError(VesselfastError, ValueError):
    """A model is missing, damaged or of an unknown format."""


class BackendError(VesselfastError, RuntimeError):
    """A back end or an optional dependency cannot run here."""


def install_command(extra: str) -> str:
    return f'pip install ".[{extra}]" (in a clone of vesselfast)'
