"""The cost of everything around the network on the CPU: `segment` beside the bare network on ready-made bytes."""

import pytest
from inputs import cases

import vesselfast as vf
from vesselfast.inference.preprocessing import prepare


@pytest.mark.parametrize("job", ["network", "predict", "segment"])
@pytest.mark.parametrize("modality", ["slo", "aoo"])
def test_one_image(benchmark, modality, job):
    benchmark.group = f"inference, {modality}"
    segmenter, image = vf.Segmenter(modality, backend="openvino", threads=2), cases(modality)[0][0]
    if job == "network":
        benchmark(segmenter._run, [prepare(image, segmenter.model.card)], 1)
    else:
        benchmark(getattr(segmenter, job), image)
