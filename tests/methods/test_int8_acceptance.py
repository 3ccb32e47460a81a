"""The acceptance rule for int8 networks."""

import numpy as np
import pytest

from blobs import create_toy_phantom
from neuroseg.core.bounding_box import create_full_box
from neuroseg.core.label_schemes import ANATOMY, GLIOMA, WHOLE_TUMOUR
from neuroseg.core.prediction import Prediction
from neuroseg.methods.int8_acceptance import compute_agreement, is_int8_acceptable
from neuroseg.methods.scoring import MetricAccumulator, find_positive_indices


def test_each_nested_region_must_agree_and_other_labels_on_average():
    comparison = MetricAccumulator()
    voxels = np.arange(100)
    fp32 = {"first": voxels, "second": voxels, "empty": voxels[:0]}
    comparison.add_agreement(fp32 | {"second": voxels + 4}, fp32)
    assert compute_agreement(comparison, GLIOMA) == pytest.approx(0.96)
    assert compute_agreement(comparison, ANATOMY) == pytest.approx(0.98)
    assert not is_int8_acceptable(comparison, GLIOMA)
    assert is_int8_acceptable(comparison, ANATOMY)


def test_an_empty_comparison_is_rejected():
    assert not is_int8_acceptable(MetricAccumulator(), GLIOMA)


@pytest.mark.parametrize(("lost_fraction", "expected"), [(0.005, True), (0.03, False)])
def test_labelled_cases_also_limit_the_dice_loss(lost_fraction, expected):
    reference = create_toy_phantom(0).labels
    geometry = reference.volume.geometry
    fp32 = reference.get_region_mask("WT").astype("f4", order="C")
    int8 = fp32.copy()
    voxels = np.flatnonzero(fp32)
    int8.flat[voxels[: int(lost_fraction * len(voxels))]] = 0
    comparison = MetricAccumulator()
    positives = []
    for precision, probability in ("int8", int8), ("fp32", fp32):
        prediction = Prediction(
            WHOLE_TUMOUR, geometry, create_full_box(geometry.shape), {"WT": probability}, []
        )
        comparison.add_prediction(precision, prediction, reference)
        positives.append(find_positive_indices(prediction))
    comparison.add_agreement(*positives)
    assert compute_agreement(comparison, WHOLE_TUMOUR) > 0.97
    assert is_int8_acceptable(comparison, WHOLE_TUMOUR) == expected
