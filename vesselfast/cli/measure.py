from pathlib import Path
from typing import Any

import click

from vesselfast.cli._cohort import cohort_options, run_with_progress


@click.command()
@click.argument("inputs", metavar="MASK...", nargs=-1, required=True, type=click.Path(path_type=Path))
@cohort_options
def command(**options: Any) -> None:
    """Measure the vessels in masks, without their images.

    MASK is mask files, folders (with their subfolders), or one manifest (CSV or xlsx). Whatever is not black is vessel.
    Artery/vein labels are 128 and 255, or red and blue.
    """
    from vesselfast.batch import measure_files

    run_with_progress(measure_files, options)
