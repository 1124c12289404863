"""Write simulated fields and their truth to a folder."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from vesselfast.errors import InputError
from vesselfast.simulation.field import Field


def write_fields(folder: Path, fields: Iterable[Field]) -> None:
    """Write images/0001.png..., masks/0001.png... and truth/*.csv. Nothing already there is replaced."""
    for name in "images", "masks", "truth":
        if (folder / name).exists():
            raise InputError(f"{folder / name} already exists, and is never overwritten; choose another folder")
    for number, field in enumerate(fields, 1):
        name = f"{number:04d}.png"
        for subfolder, pixels in ("images", field.image), ("masks", field.labels):
            (folder / subfolder).mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels).save(folder / subfolder / name, compress_level=1)
        (folder / "truth").mkdir(exist_ok=True)
        for title, table in ("profiles", field.profiles), ("junctions", field.junctions):
            rows = table.assign(image_id=name, pixel_size_um=field.pixel_size_um)[["image_id", "pixel_size_um", *table]]
            rows.to_csv(
                folder / "truth" / f"{title}.csv", mode="a", header=number == 1, index=False, float_format="%.4f"
            )
