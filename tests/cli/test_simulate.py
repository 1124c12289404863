import numpy as np
import pandas as pd
from click.testing import CliRunner
from PIL import Image

from vesselfast.cli import main
from vesselfast.io.pairing import pair_folders
from vesselfast.simulation import simulate

OPTIONS = ["-n", "2", "--seed", "7", "--size", "200", "--pixel-size-um", "5", "--layout", "bifurcation"]


def test_writes_images_masks_and_truth(tmp_path):
    assert CliRunner().invoke(main, ["simulate", "-o", str(tmp_path), *OPTIONS]).exit_code == 0
    _, (image, mask) = pair_folders(tmp_path / "images", tmp_path / "masks")
    field = simulate(8, shape=(200, 200), pixel_size_um=5, layout="bifurcation")
    assert image.name == "0002.png"
    assert np.array_equal(Image.open(image), field.image)
    assert np.array_equal(Image.open(mask), field.labels)
    for name in "profiles", "junctions":
        table = pd.read_csv(tmp_path / "truth" / f"{name}.csv")
        np.testing.assert_allclose(table.row[table.image_id == "0002.png"], getattr(field, name).row, atol=1e-4)


def test_never_overwrites(tmp_path):
    (tmp_path / "masks").mkdir()
    run = CliRunner().invoke(main, ["simulate", "-o", str(tmp_path), *OPTIONS])
    assert run.exit_code == 2
    assert "never overwritten" in run.output
    assert not (tmp_path / "images").exists()


def test_a_bad_setting_writes_nothing(tmp_path):
    run = CliRunner().invoke(main, ["simulate", "-o", str(tmp_path / "out"), "--difficulty", "3"])
    assert run.exit_code == 2
    assert not (tmp_path / "out").exists()
