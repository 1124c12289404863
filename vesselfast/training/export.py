"""From a PyTorch network to a model folder."""

import copy
import os

import torch

from vesselfast.inference.model_folder import INPUT_NAME, OUTPUT_NAME, ModelCard, ModelFolder, write_model
from vesselfast.training.networks import Network


def export_model(network: Network, card: ModelCard, folder: str | os.PathLike[str]) -> ModelFolder:
    """Write `network` as a new model, whose graph takes any batch and any sides that are multiples of the stride."""
    network = copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    sides = {axis: card.stride * torch.export.Dim(name) for axis, name in ((2, "rows"), (3, "cols"))}
    program = torch.onnx.export(
        network,
        (torch.zeros(2, card.channels, 2 * card.stride, 3 * card.stride),),
        input_names=[INPUT_NAME],
        output_names=[OUTPUT_NAME],
        dynamic_shapes=({0: torch.export.Dim.DYNAMIC, **sides},),
        optimize=False,
        verbose=False,
    )
    assert program is not None
    weights = {name: values.numpy() for name, values in network.state_dict().items()}
    return write_model(folder, card, program.model_proto, weights)
