import cv2
import numpy as np
import pytest

import vesselfast as vf
from vesselfast.inference.model_folder import read_model
from vesselfast.training.networks import load_network


@pytest.fixture(scope="module")
def slo():
    return vf.Segmenter("slo", backend="openvino", threads=1)


@pytest.mark.parametrize("name", ["slo", "drnet"])
def test_the_card_fits_the_network_and_credits_the_data(name):
    card, network = read_model(name).card, load_network(name)
    assert (card.stride, card.margin) == (network.stride, network.reach)
    assert "IOSTAR" in card.training_data
    assert "research use" in card.terms


def test_slo_finds_a_drawn_vessel_and_not_the_lettering(slo):
    vessel = cv2.line(np.zeros((256, 256), np.uint8), (0, 30), (255, 140), 1, 7)
    image = (
        160
        - 60 * cv2.GaussianBlur(vessel.astype(float), (0, 0), 1)
        + np.random.default_rng(0).normal(0, 2, vessel.shape)
    )
    image = cv2.putText(image.astype(np.uint8), "OD 30 ART", (10, 230), cv2.FONT_HERSHEY_SIMPLEX, 0.8, 255, 2)
    mask = slo.segment(image).mask
    assert vf.score(mask, vessel)["dice"] > 0.8
    assert not mask[190:].any()


@pytest.mark.parametrize("shape", [(512, 512), (512, 512, 3)])
@pytest.mark.parametrize("strength", [2, 10, 60])
def test_slo_finds_nothing_in_noise(slo, shape, strength):
    noise = np.random.default_rng(0).normal(120, strength, shape).clip(0, 255).astype(np.uint8)
    assert not slo.segment(noise).mask.any()


def test_slo_on_an_infrared_image_that_it_never_saw(slo, real_data):
    image, truth = (
        vf.read_image(real_data / "ravir" / part / "IR_Case_052.png").pixels for part in ("images", "vessels")
    )
    assert vf.score(slo.segment(image).mask, truth)["dice"] > 0.78
