from pathlib import Path

import click


@click.command()
@click.option(
    "-o",
    "--out",
    default="vesselfast-demo",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder for the images, tables, overlays and report.",
)
def command(out: Path) -> None:
    """Simulate a few images, analyse them, and print measured beside true values."""
    from vesselfast.simulation.demo import run_demo

    click.echo("Simulating and analysing three adaptive-optics fields...", err=True)
    table, report, n_failed = run_demo(out)
    for image, rows in table.groupby("image"):
        click.echo(f"\n{image:<26}{'measured':>10}{'true':>10}")
        for quantity, measured, true in zip(rows["quantity"], rows["measured"], rows["true"], strict=True):
            digits = 1 if quantity.endswith("(um)") else 0 if quantity.endswith("s") else 3
            click.echo(f"  {quantity:<24}{measured:>10.{digits}f}{true:>10.{digits}f}")
    click.echo(f"\nTables and overlays: {report.parents[1]}\nReport: {report}")
    if n_failed:
        click.echo(f"{n_failed} images failed; the report says why", err=True)
        raise SystemExit(1)
