"""Components, body regions, the anatomy mask and radiomics, against independent oracles."""

import ast
import csv
from dataclasses import replace

import numpy as np
import pytest
import SimpleITK
from hypothesis import given
from hypothesis import strategies as st
from radiomics.featureextractor import RadiomicsFeatureExtractor
from scipy import ndimage
from scipy.spatial.distance import pdist
from scipy.spatial.transform import Rotation
from sklearn.ensemble import RandomForestClassifier

from neuroseg import NeuroSegError
from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.label_schemes import ANATOMY, GLIOMA, WHOLE_TUMOUR
from neuroseg.core.resampling import resample_labels
from neuroseg.core.volume import Volume
from neuroseg.io.image_reader import read_volume
from neuroseg.lesions.components import SparseProbabilityMap
from neuroseg.lesions.feature_selection import fit_forests, select_features
from neuroseg.lesions.forest import Forest
from neuroseg.lesions.radiomics import (
    compute_candidate_features,
    compute_features,
    list_feature_names,
)
from neuroseg.preprocessing.representations.anatomy import (
    convert_mrsegmentator_labels,
    load_anatomy_mask,
)
from servers import AFFINE
from support import score_detection_f1
from user_files import read_voxels, run_neuroseg, save_nifti


def find_candidates(probabilities, affine, threshold=0.5, regions=None):
    geometry = Geometry(probabilities.shape, affine)
    regions = regions or BodyRegions()
    return SparseProbabilityMap(
        [probabilities], WHOLE_TUMOUR, geometry, regions, 0.1
    ).find_candidates(threshold)


def read_candidate_table(directory):
    with (directory / "candidates.csv").open() as file:
        return list(csv.DictReader(file))


@given(
    st.tuples(*[st.integers(1, 14)] * 3),
    st.integers(0, 999),
    st.floats(0.1, 0.95),
    st.permutations(range(3)),
    st.sampled_from("CF"),
)
def test_candidates_match_scipy_components(shape, seed, threshold, order, layout):
    probabilities, inner = np.random.default_rng(seed).random((2, *shape), "f4").copy(layout)
    geometry = Geometry(shape, AFFINE[:, [*order, 3]])
    sparse_map = SparseProbabilityMap(
        [probabilities, inner, inner - 0.2], GLIOMA, geometry, BodyRegions(), 0.1
    )
    candidates = sparse_map.find_candidates(threshold)
    above = probabilities > np.float32(threshold)
    components, count = ndimage.label(above)
    assert len(candidates.table) == count
    assert np.array_equal(
        candidates.labels(), above * np.select([inner - 0.2 > 0.5, inner > 0.5], [3, 1], 2)
    )
    mask = (inner > 0.9).astype(np.uint8)
    assert len(candidates.find_overlapping_ids(mask)) == len(set(components[mask == 1]) - {0})
    assert sorted(candidates.table, key=lambda candidate: -candidate.volume_ml) == candidates.table
    for candidate in candidates.table[:4]:
        component_mask = (
            components
            == components[*candidates.runs.starts[candidates.runs.candidate_ids == candidate.id][0]]
        )
        points = np.argwhere(component_mask) @ geometry.affine[:3, :3].T + geometry.affine[:3, 3]
        assert candidates.create_mask(candidate.id).array.sum() == component_mask.sum()
        assert candidate.volume_ml == pytest.approx(
            component_mask.sum() * geometry.voxel_ml, abs=1e-5
        )
        assert candidate.centroid == pytest.approx(points.mean(0), abs=0.01)
        assert (
            probabilities[*candidates.peaks[candidate.id - 1]]
            == probabilities[component_mask].max()
        )
        assert candidate.confidence == pytest.approx(probabilities[component_mask].mean(), abs=1e-4)
        assert candidate.diameter_mm == pytest.approx(pdist(points).max(initial=0) + 1, abs=0.01)


@pytest.mark.parametrize("shape", [(300, 1, 40), (1, 300, 1), (1, 300, 3), (30, 30, 30)])
def test_the_diameter_of_large_and_flat_candidates(shape):
    affine = np.diag([3, 2, 1, 1.0])
    (candidate,) = find_candidates(np.ones(shape, "f4"), affine).table
    diagonal = np.linalg.norm(np.subtract(shape, 1) * [3, 2, 1])
    assert candidate.diameter_mm == pytest.approx(diagonal + 1, abs=0.01)


def test_detection_f1_matches_manual_calculation():
    reference, prediction = np.zeros((2, 20, 1, 1), bool)
    reference[[0, 2, 5, 6, 7, 12]] = True  # Four lesions, of which the last is a false negative.
    # One component spans two lesions, two share a lesion, and two are false positives.
    prediction[[0, 1, 2, 5, 7, 15, 18]] = True
    assert score_detection_f1(prediction, reference) == pytest.approx(2 * 3 / (2 * 3 + 1 + 2))


def test_anatomy_label_conversion_matches_published_method():
    spacing = np.array([7.8, 2.5, 1.5])
    rng = np.random.default_rng(0)
    source_labels = np.zeros((12, 40, 50), np.uint8)
    for value in [*range(1, 41), *[25, 10, 11] * 3]:
        corner = rng.integers(0, np.subtract(source_labels.shape, 2))
        source_labels[tuple(slice(start, start + 3) for start in corner)] = value
    expected = np.zeros_like(source_labels)
    for target_value, values, radius in (11, [25], (1, 3, 5)), (10, [10, 11], (1, 4, 7)):
        organ = np.isin(source_labels, values)
        expected[ndimage.binary_dilation(organ, np.ones(2 * np.array(radius) + 1))] = 12
        expected[organ] = target_value
    other_groups = [[24], [2, 3], [1, 6], [5], [12], [27, 28], [29, 30], range(31, 41), [26]]
    for target_value, values in enumerate(other_groups, 1):
        expected[np.isin(source_labels, values)] = target_value
    assert np.array_equal(convert_mrsegmentator_labels(source_labels, spacing), expected)


def get_regions_at(anatomy, *heights):
    return BodyRegions.from_anatomy(anatomy).get_region_names(np.array(heights))


@pytest.mark.parametrize("axes", ["ASR", "LPS", "RAI", "ILP"])
def test_candidates_are_invariant_to_storage_order(whole_body_phantom, axes):
    def measure_candidates(reorient):
        labels, anatomy = (
            reorient(whole_body_phantom.labels.volume),
            reorient(whole_body_phantom.study.anatomy[0]),
        )
        regions = BodyRegions.from_anatomy(anatomy)
        candidates = find_candidates(
            labels.array.astype("f4"), labels.geometry.affine, 0.5, regions
        )
        names = list_feature_names()[::9]
        return candidates.table, compute_candidate_features(
            reorient(whole_body_phantom.study.reference), candidates, {3: names}
        )[3]

    reoriented_table, features = measure_candidates(
        lambda volume: volume.reorient_to(create_orientation_affine(axes))
    )
    canonical_table, canonical_features = measure_candidates(Volume.to_canonical)
    assert reoriented_table == canonical_table
    assert {candidate.region for candidate in reoriented_table} >= {"legs", "abdomen", "chest"}
    assert features == pytest.approx(canonical_features, rel=1e-4, abs=1e-3, nan_ok=True)


def test_body_regions_tolerate_outliers_missing_organs_and_rotation(whole_body_phantom):
    (anatomy,) = whole_body_phantom.study.anatomy
    heights = (500, 950, 1250, 1500)
    all_regions = ["legs", "abdomen", "chest", "head and neck"]

    def remove_organs(*names):
        is_removed = np.isin(anatomy.array, [ANATOMY.values[name] for name in names])
        return replace(anatomy, array=anatomy.array * ~is_removed)

    with_outlier = remove_organs()
    with_outlier.array[9, 20:24, 40:44] = ANATOMY.values["lungs"]
    for mask in anatomy, with_outlier, remove_organs("hips"):
        assert get_regions_at(mask, *heights) == all_regions
    assert get_regions_at(remove_organs("lungs"), *heights) == ["legs", "abdomen", "chest", "chest"]
    assert get_regions_at(remove_organs("lungs", "heart"), 500, 950) == ["legs", "abdomen"]
    assert get_regions_at(remove_organs(*ANATOMY.values), 500) == ["unassigned"]
    tilt = np.eye(4)
    tilt[:3, :3] = Rotation.from_euler("x", 4, degrees=True).as_matrix()
    geometry = Geometry(anatomy.array.shape, tilt @ anatomy.geometry.affine)
    oblique = Volume(resample_labels(anatomy, geometry), geometry)
    assert BodyRegions.from_anatomy(oblique).borders == pytest.approx(
        BodyRegions.from_anatomy(anatomy).borders, abs=12
    )


def test_anatomy_file_is_resampled_and_invalid_files_are_rejected(whole_body_phantom, tmp_path):
    (anatomy,) = whole_body_phantom.study.anatomy
    geometry = whole_body_phantom.study.reference.geometry
    fine_geometry = anatomy.to_canonical().geometry.with_spacing(np.array([2, 4, 4.0]))
    source_values = np.array([0, 24, 2, 1, 5, 12, 27, 29, 31, 26, 10, 25], np.uint8)
    file = save_nifti(
        tmp_path / "a.nii",
        source_values[resample_labels(anatomy, fine_geometry)],
        fine_geometry.affine,
    )
    loaded = load_anatomy_mask(geometry, [file]).array
    assert np.array_equal(loaded[loaded != 12], anatomy.array[loaded != 12])
    assert set(anatomy.array[loaded == 12]) == {0, 11}  # The lungs' margin overlaps the spine.
    assert (loaded == 12).any()
    for array, affine, message in (
        (whole_body_phantom.labels.volume.array, geometry.affine, "not an anatomy mask"),
        (whole_body_phantom.study.reference.array, geometry.affine, "not a label map"),
        (anatomy.array, np.diag([1, 1, -1, 1]), "outside the scan"),
    ):
        with pytest.raises(NeuroSegError, match=message):
            load_anatomy_mask(geometry, [save_nifti(tmp_path / "b.nii", array, affine)])


@pytest.mark.parametrize("case", ["brain2", "breast1"])
@pytest.mark.parametrize(
    "class_name", ["shape", "firstorder", "glcm", "gldm", "glrlm", "glszm", "ngtdm"]
)
def test_features_match_pyradiomics_baselines(real_data_directory, case, class_name):
    with (real_data_directory / "radiomics" / f"baseline_{class_name}.csv").open() as file:
        rows = {row["featureName"]: row[case] for row in csv.DictReader(file)}
    settings = ast.literal_eval(rows["diagnostics_Configuration_Settings"])
    image, label = (
        read_volume(real_data_directory / "radiomics" / f"{case}_{suffix}.nrrd")
        for suffix in ("image", "label")
    )
    names = [name for name in list_feature_names() if name.startswith(f"original_{class_name}_")]
    actual = compute_features(image, label.array == 1, names, **settings)
    assert len(names) >= 5
    assert actual == pytest.approx([float(rows[name]) for name in names], rel=1e-6)


def test_features_of_crops_match_features_of_full_image():
    rng = np.random.default_rng(0)
    image = ndimage.gaussian_filter(rng.normal(500, 300, (31, 28, 15)), 0.7).astype("f4")
    probabilities = np.zeros(image.shape, "f4")
    probabilities[9:20, 8:17, 5:10] = rng.random((11, 9, 5)) < 0.9
    affine = np.diag([1.5, 1.5, 6, 1])
    candidates = find_candidates(probabilities, affine)
    scan = Volume(image, Geometry(image.shape, affine))
    actual = compute_candidate_features(scan, candidates, {1: list_feature_names()})[1]
    z_scores = (image - np.float32(image.mean(dtype=float))) / np.float32(image.std(dtype=float))
    itk_images = [
        SimpleITK.GetImageFromArray(array.T)
        for array in (z_scores * 100.0, candidates.labels().astype(int))
    ]
    for itk_image in itk_images:
        itk_image.SetSpacing([1.5, 1.5, 6])
    extractor = RadiomicsFeatureExtractor(additionalInfo=False)
    extractor.enableImageTypeByName("Wavelet")
    expected = extractor.execute(*itk_images)
    assert sorted(expected) == sorted(list_feature_names())
    assert actual == pytest.approx(
        [float(np.real(expected[name])) for name in list_feature_names()], 1e-3, 1e-3
    )


def test_selection_keeps_ten_informative_uncorrelated_features():
    rng = np.random.default_rng(0)
    rows, targets = rng.normal(size=(200, 40)), np.arange(200) % 2
    rows[:, 7] += 2 * targets
    rows[:, 0], rows[:, 8] = 3, np.exp(rows[:, 7])
    selected = select_features(rows, targets).tolist()
    assert len(selected) == 10
    assert (7 in selected, 8 in selected, 0 in selected) == (True, False, False)
    assert list(fit_forests(rows[:, :9], targets, np.array(["chest"] * 180 + ["legs"] * 20))) == [
        "pooled",
        "chest",
    ]
    with pytest.raises(NeuroSegError, match="200 true and 0 false"):
        fit_forests(rows, targets | 1, targets)


@pytest.mark.parametrize("seed", range(3))
def test_a_stored_forest_scores_as_scikit_learn_does(seed):
    rng = np.random.default_rng(seed)
    rows, targets = rng.normal(size=(300, 5)).round(seed), rng.integers(2, size=300)
    fitted = RandomForestClassifier(20, class_weight="balanced", random_state=seed)
    fitted.fit(rows[:100] + targets[:100, None], targets[:100])
    rows[-50:] += 0.5  # This moves some values exactly onto split thresholds.
    assert Forest.from_estimator(fitted).predict_probabilities(rows) == pytest.approx(
        fitted.predict_proba(rows)[:, 1]
    )


@pytest.fixture
def edge_case_files(tmp_path):
    """Return a scan and a map with single-voxel, single-slice, border and faint candidates."""
    image = np.random.default_rng(0).integers(1, 900, (6, 40, 40)).astype("i2")
    probabilities = np.zeros(image.shape, "f4")
    probabilities[2, 20, 20] = probabilities[3, 5:14, 5:14] = probabilities[:2, 30:, 32:] = 0.9
    probabilities[4:, 20:24, :4] = 0.3
    affine = create_orientation_affine("ASR") @ np.diag([7.8, 0.625, 0.625, 1])
    return save_nifti(tmp_path / "t2.nii", image, affine), save_nifti(
        tmp_path / "p.nii", probabilities, affine
    )


def test_command_handles_edge_case_candidates(edge_case_files, tmp_path):
    output_directory = tmp_path / "out"
    assert (
        "none ran"
        in run_neuroseg("candidates", *edge_case_files, "-o", output_directory, "--features").stdout
    )
    rows = read_candidate_table(output_directory)
    voxel_ml = 7.8 * 0.625**2 / 1000
    assert [round(float(row["volume_ml"]) / voxel_ml) for row in rows] == [160, 81, 1]
    assert all(len(row) == 10 + 851 and row["wavelet-HHH_firstorder_Mean"] for row in rows)
    run_neuroseg(
        "candidates",
        *edge_case_files,
        "-o",
        output_directory,
        "--threshold",
        "0.25",
        "--reject",
        "1",
    )
    assert [row["decision"] for row in read_candidate_table(output_directory)] == [
        "rejected",
        *["accepted"] * 3,
    ]
    assert read_voxels(output_directory / "segmentation.nii.gz").sum() == 81 + 32 + 1
    run_neuroseg(
        "candidates", *edge_case_files, "-o", output_directory, "--threshold", "0.95", "--features"
    )
    assert read_candidate_table(output_directory) == []
    assert not read_voxels(output_directory / "segmentation.nii.gz").any()


def test_command_rejects_invalid_input_and_preserves_edits(edge_case_files, tmp_path):
    def get_error_output(*arguments):
        return run_neuroseg(
            "candidates", *arguments, "-o", tmp_path / "out", expect_success=False
        ).stderr

    assert "Give the scan first" in get_error_output(*edge_case_files[::-1])
    assert "between 0 and 1" in get_error_output(*edge_case_files, "--threshold", "50")
    assert "no candidate 9" in get_error_output(*edge_case_files, "--accept", "9")
    assert "no candidate classifier" in get_error_output(*edge_case_files, "--classifier", "glioma")
    assert "not on the grid" in get_error_output(
        edge_case_files[0], save_nifti(tmp_path / "q.nii", read_voxels(edge_case_files[1]))
    )
    save_nifti(tmp_path / "out" / "segmentation.nii.gz", np.ones((2, 2, 2), "u1"))
    assert "was edited" in get_error_output(*edge_case_files)
