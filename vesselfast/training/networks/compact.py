"""The network of the bundled models: a U-Net that does almost no work at high resolution."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from vesselfast.training.networks.layers import ConvUnit, Network

VESSEL_PRIOR_LOGIT = -2.0


class CompactUNet(Network):
    """A U-Net whose first level is at 1/`patch` scale, with added skips and a pixel-shuffle head.

    Each further level halves the scale and costs a quarter as much for its width, so the deep levels buy the wide
    context that tells arteries from veins almost for nothing. `encoder` and `decoder` count each level's residual
    units. After folding there are only convolutions, ReLU, additions, nearest enlargement and one pixel shuffle.
    """

    def __init__(
        self,
        in_channels: int = 3,
        out_channels: int = 1,
        patch: int = 2,
        widths: Sequence[int] = (16, 24, 40, 64, 96, 96),
        encoder: Sequence[int] = (0, 1, 1, 2, 2, 2),
        decoder: Sequence[int] = (0, 1, 1, 1, 1),
        head_kernel: int = 3,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        entries = [ConvUnit(in_channels, widths[0], 2 * patch, patch)]
        entries += [ConvUnit(fine, coarse, stride=2) for fine, coarse in pairwise(widths)]
        self.encoder = nn.ModuleList(
            nn.Sequential(entry, *_units(width, depth))
            for entry, width, depth in zip(entries, widths, encoder, strict=True)
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(widths))
        self.decoder = nn.ModuleList(
            nn.Sequential(*_units(width, depth)) for width, depth in zip(widths[:-1], decoder, strict=True)
        )
        self.dropout = nn.Dropout2d(dropout)
        self.head = nn.Conv2d(widths[0], out_channels * patch**2, head_kernel, padding=head_kernel // 2)
        self.patch = patch
        with torch.no_grad():
            # The pixels of a patch start alike, which keeps a chequered pattern out of the output.
            self.head.weight.copy_(self.head.weight[:: patch**2].repeat_interleave(patch**2, 0))
            self.head.get_parameter("bias").zero_()[: patch**2] = VESSEL_PRIOR_LOGIT

        steps = [patch * 2**level for level in range(len(widths))]
        self.stride = steps[-1]
        units = sum(step * (down + up) for step, down, up in zip(steps, encoder, [*decoder, 0], strict=True))
        self.reach = units + 2 * steps[-1] + patch * (head_kernel // 2)

    def forward(self, image: Tensor) -> Tensor:
        skips, features = [], image
        for level in self.encoder:
            features = level(features)
            skips.append(features)
        for index in reversed(range(len(self.decoder))):
            # Only the deep levels are wide enough to learn the training images by heart.
            context = self.narrow[index](self.dropout(features) if index >= len(self.decoder) - 3 else features)
            features = self.decoder[index](torch.relu_(_enlarged(context) + skips[index]))
        return nn.functional.pixel_shuffle(self.head(features), self.patch)


def _enlarged(features: Tensor) -> Tensor:
    # Autocast would run this copy in float32 on CUDA, at twice the memory traffic.
    with torch.autocast("cuda", enabled=False):
        return nn.functional.interpolate(features, scale_factor=2.0)


def _units(width: int, count: int) -> list[ConvUnit]:
    return [ConvUnit(width, width, residual=True) for _ in range(count)]
