from pathlib import Path

import click

from vesselfast.simulation import LAYOUTS


@click.command(context_settings={"show_default": True})
@click.option("-o", "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder to fill.")
@click.option("-n", "--count", default=10, type=click.IntRange(1), help="Number of fields.")
@click.option("--seed", default=0, type=click.IntRange(0), help="Seed of the first field; the next has one more.")
@click.option("--size", default=1440, type=click.IntRange(1), help="Width and height in pixels.")
@click.option("--pixel-size-um", default=0.8, help="Micrometres a pixel.")
@click.option("--difficulty", default=0.5, help="From 0 (clean) to 1 (worst case).")
@click.option("--layout", type=click.Choice(LAYOUTS), help="What each field holds.  [default: mixed, at times empty]")
@click.option("--lettering", is_flag=True, help="Burn in words, arrows and a scale bar.")
def command(
    out: Path,
    count: int,
    seed: int,
    size: int,
    pixel_size_um: float,
    difficulty: float,
    layout: str | None,
    lettering: bool,
) -> None:
    """Simulate adaptive-optics images with their truth.

    Writes images/, masks/ (128 artery, 255 vein) and truth/ (centre lines, diameters, walls and junctions).
    """
    from tqdm import trange

    from vesselfast.simulation import simulate
    from vesselfast.simulation.folder import write_fields

    fields = (
        simulate(
            number,
            shape=(size, size),
            pixel_size_um=pixel_size_um,
            difficulty=difficulty,
            layout=layout,
            lettering=lettering,
        )
        for number in trange(seed, seed + count, unit="field", disable=None, leave=False)
    )
    write_fields(out, fields)
    click.echo(f"Wrote {count} simulated field{'s' * (count != 1)} to {out}")
