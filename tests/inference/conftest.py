import pytest
from toy_models import write_ridge_model

from vesselfast import Segmenter


@pytest.fixture(scope="session")
def ridge(tmp_path_factory):
    return write_ridge_model(tmp_path_factory.mktemp("models") / "ridge")


@pytest.fixture(scope="session")
def ridge_segmenter(ridge):
    return Segmenter(ridge.path, backend="openvino")


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VESSELFAST_CACHE", str(tmp_path / "cache"))
