"""600 candidates in a whole-body scan: radiomics against PyRadiomics, classifying, thresholds."""

import logging
from functools import partial
from pathlib import Path

import numpy as np
import SimpleITK
from radiomics.featureextractor import RadiomicsFeatureExtractor

from lesions import WHOLE_BODY_GEOMETRY, create_lesion_probabilities
from measuring import measure_median_seconds, measure_neuroseg, measure_seconds, print_result
from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.core.resampling import resample
from neuroseg.core.volume import Volume
from neuroseg.datasets.body_phantoms import REALISTIC_SPACING_MM, generate_body_phantom
from neuroseg.io.nifti import encode_nifti
from neuroseg.lesions.classifier import ClassifierMetadata, ClassifierModel, SizeLimits
from neuroseg.lesions.components import Candidates, SparseProbabilityMap
from neuroseg.lesions.feature_selection import fit_forests
from neuroseg.lesions.radiomics import IN_PLANE_MM, compute_candidate_features, list_feature_names

BASELINE_SAMPLE_SIZE = 5  # the number of candidates that PyRadiomics is timed on


def measure_pyradiomics(scan: Volume, candidates: Candidates) -> float:
    """Return the seconds per candidate on the whole image, which is preprocessed only once."""
    geometry = WHOLE_BODY_GEOMETRY.with_spacing(
        np.array([REALISTIC_SPACING_MM[0], IN_PLANE_MM, IN_PLANE_MM])
    )
    mean, std = scan.compute_nonzero_statistics()

    def to_itk_image(array: np.ndarray):
        image = SimpleITK.GetImageFromArray(array.T)
        image.SetSpacing(geometry.spacing.tolist())
        return image

    image = to_itk_image((resample(scan, geometry) - mean) / std * 100)
    masks = [
        to_itk_image((resample(candidates.create_mask(candidate_id), geometry) > 0.5).astype("u1"))
        for candidate_id in range(1, 600, 600 // BASELINE_SAMPLE_SIZE)
    ]
    extractor = RadiomicsFeatureExtractor(additionalInfo=False)
    extractor.enableImageTypeByName("Wavelet")
    return (
        measure_seconds(lambda: [extractor.execute(image, mask) for mask in masks])
        / BASELINE_SAMPLE_SIZE
    )


def run(_: Path, work_directory: Path) -> None:
    logging.disable()
    background = generate_body_phantom(
        "", 0, REALISTIC_SPACING_MM, tumour_count=0
    ).study.reference.array
    classifier = None
    seconds_by_count = {}
    for lesion_count in 600, 6000:
        probabilities = create_lesion_probabilities(lesion_count)
        scan = Volume(background + (500 * probabilities).astype(np.int16), WHOLE_BODY_GEOMETRY)
        sparse_map = SparseProbabilityMap(
            [probabilities], WHOLE_TUMOUR, WHOLE_BODY_GEOMETRY, BodyRegions(), 0.1
        )
        candidates = sparse_map.find_candidates(0.5)
        assert len(candidates.table) == lesion_count
        if classifier is None:
            classifier = compare_feature_extraction(scan, candidates)
            measure_candidates_command(scan, probabilities, work_directory)
        seconds_by_count[lesion_count] = (
            measure_median_seconds(partial(sparse_map.find_candidates, 0.25)),
            measure_seconds(partial(classify_candidates, classifier, scan, candidates)),
        )
    for index, (name, limit) in enumerate({"A new threshold": 0.2, "Classifying": 10}.items()):
        seconds = seconds_by_count[600][index]
        print_result(f"{name}, 600 candidates", seconds, "s", maximum=limit)
        print_result(
            f"{name}, 6,000 against 600", seconds_by_count[6000][index] / seconds, "x", maximum=12
        )


def classify_candidates(classifier: ClassifierModel, scan: Volume, candidates: Candidates) -> None:
    classifier.bind_scan(scan).classify(candidates)


def compare_feature_extraction(scan: Volume, candidates: Candidates) -> ClassifierModel:
    """Time the feature extraction, and return a classifier that is fitted to random labels.

    Random labels make it select features of every type.
    """
    baseline_seconds = measure_pyradiomics(scan, candidates)
    features: dict[int, np.ndarray] = {}
    names_by_id = {candidate.id: list_feature_names() for candidate in candidates.table}
    total_seconds = measure_seconds(
        lambda: features.update(compute_candidate_features(scan, candidates, names_by_id))
    )
    neuroseg_seconds = total_seconds / len(names_by_id)
    print_result("PyRadiomics on the whole image, a candidate", baseline_seconds, "s")
    print_result("All features, a candidate", neuroseg_seconds, "s")
    print_result(
        "All features, against PyRadiomics", baseline_seconds / neuroseg_seconds, "x", minimum=30
    )
    targets = np.random.default_rng(0).integers(2, size=len(features))
    columns, forest, _ = fit_forests(np.array([*features.values()]), targets, targets * 0)["pooled"]
    metadata = ClassifierMetadata(
        sequence=None,
        trained_on="scans",
        limits=SizeLimits(),
        features={"pooled": [list_feature_names()[index] for index in columns]},
        examples={},
    )
    return ClassifierModel(metadata, {"pooled": forest})


def measure_candidates_command(
    scan: Volume, probabilities: np.ndarray, work_directory: Path
) -> None:
    files = [work_directory / name for name in ("scan.nii.gz", "confidence.nii.gz")]
    for file, array in zip(files, (scan.array, probabilities), strict=True):
        file.write_bytes(encode_nifti(array, WHOLE_BODY_GEOMETRY))
    measurement = measure_neuroseg("candidates", *files, "-o", work_directory / "out")
    print_result("neuroseg candidates, whole command", measurement.seconds, "s")
    print_result("neuroseg candidates, peak memory", measurement.peak_gb, "GB")
