import cv2
import numpy as np
import pytest
from cohorts import picture

import vesselfast as vf
from vesselfast.report.evidence import image_quality


@pytest.mark.parametrize(("sigma", "contrast"), [(2, 0.5), (4, 0.2)])
def test_quality_of_an_edge_with_known_blur_and_depth(sigma, contrast):
    mask = cv2.line(np.zeros((256, 256), np.uint8), (0, 90), (256, 170), 255, 24)
    quality = image_quality(picture(mask, sigma, contrast), vf.trace(mask))
    # A step under a Gaussian rises at 1 / (sigma sqrt(2 pi)) of its height.
    assert quality["blur_px"] == pytest.approx(sigma * np.sqrt(2 * np.pi), rel=0.15)
    assert quality["contrast"] == pytest.approx(contrast, abs=0.01)
    assert image_quality(0 * mask, vf.trace(0 * mask)) == {}
