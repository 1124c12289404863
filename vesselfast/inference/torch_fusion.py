"""Rewrite a network for inference, so that each feature map passes through memory as seldom as it can."""

from typing import Any

import torch
from torch import Tensor, fx, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

RELUS = (torch.relu, torch.relu_, nn.functional.relu)


class ConvRelu(nn.Module):
    """A convolution, its bias and a ReLU, as one cuDNN kernel."""

    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.conv = conv

    def forward(self, features: Tensor) -> Tensor:
        conv: Any = self.conv
        if not torch.backends.cudnn.is_acceptable(features):
            return conv(features).relu_()
        return torch.cudnn_convolution_relu(
            features, conv.weight, conv.bias, conv.stride, conv.padding, conv.dilation, conv.groups
        )


def fuse(network: nn.Module) -> fx.GraphModule:
    """Merge each convolution with the batch norm and the ReLU that follow it. `network`, in eval mode, is used up."""
    for name, module in list(network.named_modules()):
        if isinstance(module, nn.BatchNorm2d) and isinstance(activation := getattr(module, "act", None), nn.Module):
            # timm's norms hold their activation.
            norm = nn.BatchNorm2d(module.num_features, module.eps).eval()
            norm.load_state_dict(module.state_dict())
            network.set_submodule(name, nn.Sequential(norm, activation))
    traced = fx.symbolic_trace(network)

    def layer(node: fx.Node) -> object:
        return traced.get_submodule(str(node.target)) if node.op == "call_module" else node.target

    def skip(node: fx.Node) -> None:
        node.replace_all_uses_with(node.all_input_nodes[0])
        traced.graph.erase_node(node)

    for node in list(traced.graph.nodes):
        if isinstance(layer(node), nn.Identity | nn.Dropout | nn.Dropout2d):
            skip(node)
    for node in list(traced.graph.nodes):
        while isinstance(conv := layer(node), nn.Conv2d) and len(node.users) == 1:
            (user,) = node.users
            if isinstance(follower := layer(user), nn.BatchNorm2d):
                merged: nn.Module = fuse_conv_bn_eval(conv, follower)
            elif isinstance(follower, nn.ReLU) or follower in RELUS:
                merged = ConvRelu(conv)
            else:
                break
            node.target = f"fused_{node.name}"
            traced.add_submodule(node.target, merged)
            skip(user)
    traced.delete_all_unused_submodules()
    traced.recompile()
    return traced
