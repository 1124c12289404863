import pytest
from click.testing import CliRunner

from vesselfast.cli import main
from vesselfast.simulation.demo import compare


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo")
    return out, CliRunner().invoke(main, ["demo", "-o", str(out)])


def test_prints_values_and_writes_overlays_and_a_report(demo):
    out, run = demo
    assert run.exit_code == 0, run.output
    assert run.stdout.count("wall-to-lumen ratio") == 3
    assert len(list((out / "results" / "overlays").iterdir())) == 3
    assert (out / "results" / "report" / "index.html").is_file()


def test_measured_values_are_near_the_true_ones(demo):
    table = compare(demo[0] / "results", demo[0] / "simulated" / "truth")
    tolerance = table.quantity.map(lambda name: 2 if name.endswith("(um)") else 0.05)
    assert ((table.measured - table.true).abs() <= tolerance).all(), table


def test_a_second_run_says_the_same(demo):
    out, first = demo
    second = CliRunner().invoke(main, ["demo", "-o", str(out)])
    assert (second.exit_code, second.stdout) == (0, first.stdout)


def test_a_foreign_folder_is_left_alone(tmp_path):
    (tmp_path / "simulated").mkdir()
    assert CliRunner().invoke(main, ["demo", "-o", str(tmp_path)]).exit_code == 2
    assert [path.name for path in tmp_path.rglob("*")] == ["simulated"]
