"""The learning curve, as a picture and as a table."""

import csv
from pathlib import Path

from matplotlib.figure import Figure

SCORES = {"dice": "Dice", "accuracy": "accuracy", "type_accuracy": "artery/vein accuracy"}


def write_curve(folder: Path, history: list[dict[str, float]], kept_epoch: float) -> None:
    """Write learning_curve.png and learning_curve.csv."""
    scores = [name for name in SCORES if name in history[0]]
    with (folder / "learning_curve.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, ["epoch", "loss", *scores])
        table.writeheader()
        table.writerows({name: f"{value:.6g}" for name, value in row.items()} for row in history)

    figure = Figure((9, 3.5), layout="constrained")
    left, right = figure.subplots(1, 2, sharex=True)
    epochs = [row["epoch"] for row in history]
    left.plot(epochs, [row["loss"] for row in history], marker=".")
    left.set(xlabel="epoch", ylabel="training loss")
    for name in scores:
        right.plot(epochs, [row[name] for row in history], marker=".", label=SCORES[name])
    right.axvline(kept_epoch, color="grey", linestyle=":", label="weights kept")
    right.set(xlabel="epoch", ylabel="validation" if scores else "no validation images")
    right.legend()
    figure.savefig(folder / "learning_curve.png")
