"""Add an INT8 form to a model with NNCF, if one can be made whose masks agree with float32.

usage: python benchmarks/make_int8.py MODEL [IMAGE_FOLDER ...]      (needs nncf)

Give the model's training images; with none, adaptive-optics fields are simulated. Half of the images calibrate, and
the other half judge. The outermost layers lose most by rounding, so more and more of them stay float32, until every
mask agrees. Run it on a CPU without VNNI if you can, since INT8 is least exact there.
"""

import argparse
import logging
import os
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # NNCF reports through it too

import nncf
import numpy as np
import openvino as ov

import vesselfast as vf
from vesselfast.inference.backends import AGREEMENT_DICE
from vesselfast.inference.model_folder import INT8_FILES, file_hash, read_model, rewrite_card
from vesselfast.inference.precision import pooled_dice
from vesselfast.inference.preprocessing import prepare, to_bytes
from vesselfast.io.pairing import find_images
from vesselfast.simulation import simulate

# Depths to which convolutions are left as they are: from the input, by the longest or the shortest path, and from the
# output. The shortest takes in all that a skip connection reaches.
FLOAT_LAYERS = ((max, 1, 1), (max, 1, 2), (max, 2, 2), (max, 2, 3), (max, 3, 3), (min, 3, 1), (min, 3, 3), (min, 4, 1))
CALIBRATION_SIDE = 512
NEARLY_EMPTY = 0.002  # Dice means nothing where both masks cover less of the image than this


def pictures(folders):
    if not folders:
        return [simulate(seed, layout="mixed", difficulty=seed % 11 / 10).image for seed in range(40)]
    images = [vf.read_image(folder / name).pixels for folder in folders for name in find_images(folder)]
    return images + [to_bytes(image, 1) for image in images if image.ndim == 3][::3]


def calibration_input(image, card):
    values = prepare(image, card).normalized()
    rows, cols = (min(side, CALIBRATION_SIDE) // card.stride * card.stride for side in values.shape[1:])
    top, left = (values.shape[1] - rows) // 2, (values.shape[2] - cols) // 2
    return np.ascontiguousarray(values[None, :, top : top + rows, left : left + cols])


def outer_convolutions(nodes, neighbours, path, depth):
    """The names of those with fewer than `depth` others between them and the start of `nodes`."""
    passed, names = {}, set()
    for node in nodes:
        name = node.get_friendly_name()
        reached = [passed[other] for other in map(ov.Node.get_friendly_name, neighbours(node)) if other in passed]
        if reached or node.get_type_name() in ("Parameter", "Result"):
            is_convolution = node.get_type_name().startswith("Convolution")
            passed[name] = path(reached, default=0) + is_convolution
            if is_convolution and passed[name] <= depth:
                names.add(name)
    return names


def sources(node):
    return [value.get_node() for value in node.input_values()]


def users(node):
    return [port.get_node() for output in node.outputs() for port in output.get_target_inputs()]


def quantized(model, inputs, path, first, last):
    network = ov.convert_model(model.graph_path)  # which folds the batch norms
    nodes = network.get_ordered_ops()
    names = outer_convolutions(nodes, sources, path, first) | outer_convolutions(nodes[::-1], users, min, last)
    return nncf.quantize(
        network,
        nncf.Dataset(inputs),
        subset_size=len(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=sorted(names), types=["Add", "Interpolate"], validate=False),
        # 7-bit weights guard against saturation on AVX2, but lose more than it does.
        # Bias correction evens out the mean over all pixels, and so shifts the few on a border.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.DISABLE, disable_bias_correction=True
        ),
    )


def attach(folder, source, dice):
    model = read_model(folder)
    hashes = {name: file_hash(Path(shutil.copy(source / name, model.path))) for name in INT8_FILES}
    card = model.card
    rewrite_card(model, replace(card, sha256=card.sha256 | hashes, precision_dice=card.precision_dice | {"int8": dice}))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("folders", nargs="*", type=Path)
    arguments = parser.parse_args()
    nncf.set_log_level(logging.ERROR)
    model, images = read_model(arguments.model), pictures(arguments.folders)
    inputs, judges = [calibration_input(image, model.card) for image in images[::2]], images[1::2]

    def masks(folder, precision):
        segmenter = vf.Segmenter(folder, backend="openvino", precision=precision)
        return [segmenter.segment(image).mask for image in judges]

    exact = masks(model.path, "fp32")
    for path, first, last in FLOAT_LAYERS:
        with tempfile.TemporaryDirectory() as scratch:
            ov.save_model(
                quantized(model, inputs, path, first, last), Path(scratch, INT8_FILES[0]), compress_to_fp16=False
            )
            trial = shutil.copytree(model.path, Path(scratch, "trial"))
            attach(trial, Path(scratch), 0.0)
            pairs = zip(exact, masks(trial, "int8"), strict=True)
            pairs = [(one, other) for one, other in pairs if (one | other).mean() > NEARLY_EMPTY]
            dice, worst = pooled_dice(pairs), min(pooled_dice([pair]) for pair in pairs)
            kept = f"first {first} ({path.__name__}) and last {last} in float32"
            print(f"{kept}: Dice {dice:.4f} on {len(pairs)} images, worst {worst:.4f}")
            if worst >= AGREEMENT_DICE:
                return attach(model.path, Path(scratch), round(dice, 5))
    sys.exit(f"no INT8 form reaches Dice {AGREEMENT_DICE} on every image; {model.name} is left as it was")


if __name__ == "__main__":
    main()
