import sys
from pathlib import Path

import click

_EXISTING = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("predictions", type=_EXISTING)
@click.argument("truth", type=_EXISTING)
@click.option("--fov", metavar="DIR", type=_EXISTING, help="Score only within these masks of the field of view.")
@click.option("--threshold", type=click.FloatRange(0, 1, min_open=True), default=0.5, help="For probabilities.")
@click.option("--tolerance", type=click.FloatRange(0), default=3.0, show_default=True, help="For bf1, in pixels.")
def command(predictions: Path, truth: Path, fov: Path | None, threshold: float, tolerance: float) -> None:
    """Compare segmentations with the truth.

    PREDICTIONS (masks or probability maps) and TRUTH are two folders, paired by name, or two files. Prints CSV: a row
    for each image, then one named "pooled" over all their pixels.
    """
    from vesselfast.batch.scoring import score_files
    from vesselfast.io.tables import csv_line

    scores, failures = score_files(predictions, truth, fov, threshold=threshold, tolerance=tolerance)
    click.echo(csv_line(["image_id", *scores[0][1]]), nl=False)
    for image_id, row in scores:
        click.echo(csv_line([image_id, *row.values()]), nl=False)
    for failure in failures:
        click.echo(f"Failed, and not pooled: {failure}", err=True)
    sys.exit(1 if failures else 0)
