"""Dice before and after fine-tuning `aoo` on five images of a look that it has never seen.

usage: python benchmarks/fine_tuning.py

The images are simulated, then given the look of a non-confocal scanning system: a relief lit from one side, in which a
vessel has a bright edge and a dark one, with scan lines. Ten more images of that look are only scored.
"""

import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from timing import print_table

import vesselfast as vf
from vesselfast.simulation import simulate
from vesselfast.training.folders import DataSet, train_on_folders
from vesselfast.training.recipes import FINE_TUNING

LABELLED, SCORED = range(5), range(100, 110)


def relief(seed):
    field = simulate(seed, layout="mixed")
    smooth = cv2.GaussianBlur(field.image.astype(np.float32), (0, 0), 4)
    slope = np.gradient(smooth, axis=0) + np.gradient(smooth, axis=1)
    lines = np.random.default_rng(seed).normal(0, 10, (len(smooth), 1))
    return (128 + 30 * slope / slope.std() + lines).clip(0, 255).astype(np.uint8), field.mask


def mean_dice(model, fields):
    segmenter = vf.Segmenter(model)
    return f"{np.mean([vf.score(segmenter.segment(image).mask, mask)['dice'] for image, mask in fields]):.3f}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        images, masks, tuned = (Path(scratch, name) for name in ("images", "masks", "tuned"))
        images.mkdir(), masks.mkdir()
        for seed in LABELLED:
            image, mask = relief(seed)
            cv2.imwrite(str(images / f"{seed}.png"), image)
            cv2.imwrite(str(masks / f"{seed}.png"), mask * np.uint8(255))
        start = time.perf_counter()
        model = train_on_folders(DataSet(folders=[(images, masks)]), tuned, FINE_TUNING, init="aoo")
        took = f"{time.perf_counter() - start:.0f} s on {model.card.training['device']}"
        unseen = [relief(seed) for seed in SCORED]
        row = [mean_dice("aoo", unseen), mean_dice(tuned, unseen), took]
    print_table("Fine-tuning on five images", ["Dice before", "Dice after", "time"], [row])
