"""Table 1 of the DRNet paper for the bundled `drnet` and `slo`, and `slo` on infrared, on types and on altered images.

usage: python benchmarks/slo_accuracy.py [MODEL...]      (images are read from $VESSELFAST_DATA)
"""

import sys
from functools import cache

import cv2
import numpy as np
from inputs import DATA, grey
from skimage.morphology import skeletonize
from timing import print_table

import vesselfast as vf
from vesselfast.arrays import ARTERY_LABEL, UNKNOWN_LABEL, VEIN_LABEL
from vesselfast.io.masks import read_mask
from vesselfast.io.pairing import pair_folders
from vesselfast.metrics import pool, tally

PAPER = {"sensitivity": 0.8082, "specificity": 0.9854, "accuracy": 0.9713, "auc": 0.9873, "mcc": 0.8017}
SET_ASIDE = ("IR_Case_023", "IR_Case_040", "IR_Case_052")  # `slo` was neither trained nor tuned on these


@cache
def labelled(name, only=None):
    pairs = pair_folders(DATA / name / "images", DATA / name / "av")
    return [(vf.read_image(image).pixels, read_mask(mask)) for image, mask in pairs if not only or image.stem in only]


def table_1_row(model):
    """All pixels of the ten images together, with no field-of-view mask, as in the paper."""
    segmenter = vf.Segmenter(model)
    scores = pool([tally(segmenter.predict(image), labels) for image, labels in labelled("iostar-test")]).scores()
    return [model, *(f"{scores[name]:.4f}" for name in PAPER)]


def dice_and_types(analyzer, cases, pixel_size_um=None):
    """Mean Dice, and the shares of segmented centre-line pixels that get the right type, the wrong one, and none."""
    dice, counts = [], np.zeros(3)
    for image, labels in cases:
        result = analyzer(image, pixel_size_um=pixel_size_um)
        dice.append(vf.score(result.mask, labels)["dice"])
        for label, other in ((ARTERY_LABEL, VEIN_LABEL), (VEIN_LABEL, ARTERY_LABEL)):
            found = result.labels[skeletonize(labels == label) & result.mask]
            counts += [np.count_nonzero(found == value) for value in (label, other, UNKNOWN_LABEL)]
    typed = analyzer.segmenter.model.name != "drnet"
    return [f"{np.mean(dice):.3f}", *(f"{count / counts.sum():.3f}" if typed else "-" for count in counts)]


def enlarged(cases, factor):
    def resize(pixels, interpolation):
        return cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=interpolation)

    return [(resize(image, cv2.INTER_CUBIC), resize(labels, cv2.INTER_NEAREST_EXACT)) for image, labels in cases]


def condition_rows(model):
    analyzer, colour, infrared = vf.Analyzer("slo", model=model), labelled("iostar-test"), labelled("ravir", SET_ASIDE)
    yield model, "IOSTAR test", *dice_and_types(analyzer, colour)
    if model == "drnet":
        yield model, "RAVIR, all 16", *dice_and_types(analyzer, labelled("ravir"))
        return
    yield (
        model,
        "IOSTAR test, made grey",
        *dice_and_types(analyzer, [(grey(image), labels) for image, labels in colour]),
    )
    yield model, "RAVIR, 3 set aside", *dice_and_types(analyzer, infrared)
    for size in (15, 5):
        resized = enlarged(infrared, 12.5 / size)
        yield model, f"the same at {size} um, size given", *dice_and_types(analyzer, resized, size)
        yield model, f"the same at {size} um, size not given", *dice_and_types(analyzer, resized)


if __name__ == "__main__":
    models = sys.argv[1:] or ["drnet", "slo"]
    print_table("IOSTAR test set", ["", *PAPER], [["DRNet's paper", *PAPER.values()], *map(table_1_row, models)])
    header = ["model", "images", "Dice", "right type", "wrong type", "unknown"]
    print_table("Other images, and vessel types", header, (row for model in models for row in condition_rows(model)))
