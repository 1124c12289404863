"""Edits of a model's ONNX graph."""

import json
from collections.abc import Mapping

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from vesselfast.inference.model_folder import WEIGHTS_FILE


def refer_to_weights(model: onnx.ModelProto, weights: Mapping[str, NDArray], stored: bytes) -> onnx.ModelProto:
    """A copy of `model` whose kernels are read from `stored`, the safetensors form of `weights`.

    The exporter's annotations are dropped, since they hold stack traces with the paths of the training machine.
    """
    data_start = 8 + int.from_bytes(stored[:8], "little")
    header = json.loads(stored[8:data_start])
    names = {values.tobytes(): name for name, values in weights.items() if header[name]["dtype"] == "F16"}
    casts, initializers = [], []
    for tensor in model.graph.initializer:
        values = numpy_helper.to_array(tensor)
        name = names.get(values.tobytes()) if values.dtype == np.float32 else None
        if name is None:
            initializers.append(numpy_helper.from_array(values, tensor.name))
            continue
        start, stop = header[name]["data_offsets"]
        half = TensorProto(name=f"{tensor.name}.half", dims=values.shape, data_type=TensorProto.FLOAT16)
        half.data_location = TensorProto.EXTERNAL
        for key, value in {"location": WEIGHTS_FILE, "offset": data_start + start, "length": stop - start}.items():
            half.external_data.add(key=key, value=str(value))
        initializers.append(half)
        casts.append(helper.make_node("Cast", [half.name], [tensor.name], to=TensorProto.FLOAT))
    graph = helper.make_graph(
        [*casts, *model.graph.node], "network", model.graph.input, model.graph.output, initializers
    )
    for part in (*graph.node, *graph.input, *graph.output):
        part.ClearField("doc_string")
        part.ClearField("metadata_props")
    return helper.make_model(
        graph, ir_version=model.ir_version, opset_imports=model.opset_import, functions=model.functions
    )
