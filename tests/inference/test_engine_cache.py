import subprocess
import sys

import pytest

from vesselfast import BackendError
from vesselfast.inference.engine_cache import engine_path, load_or_build


@pytest.fixture
def path():
    return engine_path("fp16", {"gpu": "A"})


def fetch(path, plan, load=bytes.decode, prove=len):
    return load_or_build(path, lambda: plan, load, prove)


def test_an_engine_is_built_once_for_each_key(path, tmp_path):
    assert path.is_relative_to(tmp_path)
    assert (fetch(path, b"first"), fetch(path, b"second")) == ("first", "first")
    assert fetch(engine_path("fp16", {"gpu": "B"}), b"third") == "third"


@pytest.mark.parametrize("damage", [lambda b: b[:-1], lambda b: b"", lambda b: b[:-1] + b"x"])
def test_a_damaged_engine_is_rebuilt_without_being_loaded(path, damage):
    fetch(path, b"first")
    path.write_bytes(damage(path.read_bytes()))
    assert (fetch(path, b"second"), fetch(path, b"third")) == ("second", "second")


def test_an_engine_that_no_longer_loads_is_rebuilt(path):
    fetch(path, b"old")
    assert fetch(path, b"new", load={b"new": "loaded"}.get) == "loaded"
    with pytest.raises(BackendError, match="cannot load"):
        fetch(path, b"newer", load={}.get)


def test_an_engine_that_fails_its_proof_is_not_cached(path):
    def refuse(engine):
        raise BackendError(f"{engine} is refused")

    with pytest.raises(BackendError, match="wrong is refused"):
        fetch(path, b"wrong", prove=refuse)
    assert fetch(path, b"right") == "right"


def test_a_cache_that_cannot_be_written_gives_the_fix(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BackendError, match="VESSELFAST_CACHE"):
        fetch(tmp_path / "file" / "a.engine", b"plan")


def test_of_several_processes_one_builds_and_all_get_its_engine(path):
    script = """
import os, pathlib, sys, time
from vesselfast.inference.engine_cache import load_or_build
print(flush=True), input()
print(load_or_build(pathlib.Path(sys.argv[1]), lambda: time.sleep(0.3) or b"%d" % os.getpid(), int, bool))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", script, path], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    (engine,) = {process.communicate()[0] for process in processes}
    assert int(engine) == fetch(path, b"0", load=int) != 0
