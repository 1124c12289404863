"""Cross-validate the type network on the training images of `slo`. Its design was chosen by such figures.

usage: python benchmarks/type_folds.py      (images are read from $VESSELFAST_DATA)

The masks come from `slo`, which was trained on the vessels of these images, though not on their types.
"""

import numpy as np
from inputs import DATA
from slo_accuracy import SET_ASIDE
from timing import print_table

import vesselfast as vf
from vesselfast.training.examples import read_examples
from vesselfast.training.folders import DataSet
from vesselfast.training.type_examples import training_graphs
from vesselfast.training.type_training import fit_types, type_accuracy

FOLDS = 3


def main():
    segmenter = vf.Segmenter("slo")
    data = DataSet(
        folders=[(DATA / name / "images", DATA / name / "av") for name in ("iostar-train", "ravir")], exclude=SET_ASIDE
    )
    examples = read_examples(data.pairs(), segmenter.model.card)
    graphs, counts = training_graphs(examples, segmenter, seed=0), {"colour": np.zeros(2), "infrared": np.zeros(2)}
    for fold in range(FOLDS):
        weights = fit_types([graph for n, copies in enumerate(graphs) if n % FOLDS != fold for graph in copies], seed=0)
        for example, (plain, *_) in zip(examples[fold::FOLDS], graphs[fold::FOLDS], strict=True):
            kind = "infrared" if len(example.planes) == 3 else "colour"
            counts[kind] += np.array([type_accuracy(weights, [plain]), 1]) * plain.counts.sum()
    rows = ([kind, f"{right / total:.3f}"] for kind, (right, total) in counts.items())
    print_table(f"Centre-line pixels of the right type, over {FOLDS} folds", ["images", "share"], rows)


if __name__ == "__main__":
    main()
