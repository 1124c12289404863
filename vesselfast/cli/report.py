from pathlib import Path

import click


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
def command(out: Path) -> None:
    """Write pages for checking a run by eye.

    OUT is the output folder of `analyze` or `measure`. The pages go into OUT/report, and open offline.
    """
    from vesselfast.report.pages import write_report

    click.echo(f"Open {write_report(out).absolute()} in a browser.")
