"""Raw scans: the time from DICOM to a mask against SimpleITK, and accuracy under motion."""

import json
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from dicom_files import write_study
from heads import (
    add_bias_field,
    add_skull,
    compute_alignment_error,
    simulate_motion,
    simulate_thick_slices,
)
from measuring import measure_command, measure_neuroseg, measure_seconds, print_result
from neuroseg import NeuroSegError, load_model, read_study
from neuroseg.core.resampling import resample_mask
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.io.label_reader import read_labels
from neuroseg.preprocessing.brain import preprocess_brain
from neuroseg.preprocessing.checks import Check, ValidationContext
from real_cases import find_validation_cases


def compute_whole_tumour_dice(mask: Volume, case: Case, transform: np.ndarray) -> float:
    """Return the Dice of `mask` against the reference of `case`, moved by `transform`."""
    reference = read_labels(case.labels[0])
    reference_mask = replace(reference.volume, array=reference.get_region_mask("WT"))
    moved_mask = reference_mask.apply_transform(transform)
    return compute_dice(mask.array > 0, resample_mask(moved_mask, mask.geometry))


def simulate_head(study: Study, rng: np.random.Generator) -> Study:
    study = add_skull(study, rng)
    volumes = {
        sequence: add_bias_field(volume, rng, 0.15) for sequence, volume in study.volumes.items()
    }
    return replace(study, volumes=volumes)


def compute_alignment_errors(estimates: Mapping, transforms: Mapping, brain: Volume) -> list[float]:
    return [
        compute_alignment_error(np.array(matrix), transforms, sequence, brain)
        for sequence, matrix in estimates.items()
    ]


def measure_speed(data_directory: Path, work_directory: Path) -> None:
    case = find_validation_cases(data_directory)[0]
    rng = np.random.default_rng(0)
    stripped_study = read_case(case)
    study, transforms = simulate_motion(simulate_head(stripped_study, rng), rng)
    dicom_directory = write_study(work_directory / "head", study.volumes)
    print(f"{case.name} in a generated skull, moved, as DICOM")
    result_directories = {
        "segment": work_directory / "neuroseg" / "head",
        "SimpleITK": work_directory / "baseline",
    }
    baseline_script = Path(__file__).with_name("usual_way.py")
    measurements = {
        "segment": measure_neuroseg("segment", dicom_directory, "-o", work_directory / "neuroseg"),
        "SimpleITK": measure_command(
            sys.executable, baseline_script, dicom_directory, result_directories["SimpleITK"]
        ),
    }
    record, baseline_record = (
        json.loads((directory / "result.json").read_text())
        for directory in result_directories.values()
    )
    estimates = {
        "segment": {
            sequence: entry["matrix"] for sequence, entry in record["preparation"]["moved"].items()
        },
        "SimpleITK": baseline_record["transforms"],
    }
    for name, measurement in measurements.items():
        errors = compute_alignment_errors(estimates[name], transforms, stripped_study.reference)
        mask = read_labels(result_directories[name] / "segmentation.nii.gz").volume
        dice = compute_whole_tumour_dice(mask, case, transforms["t1c"])
        max_seconds = 20 if name == "segment" else 0
        print_result(f"{name}: the whole command", measurement.seconds, "s", maximum=max_seconds)
        print_result(f"{name}: peak memory", measurement.peak_gb, "GB")
        print_result(f"{name}: alignment error, mean of the sequences", np.mean(errors), "mm")
        print_result(f"{name}: whole-tumour Dice", dice, "")
    speedup = measurements["SimpleITK"].seconds / measurements["segment"].seconds
    print_result("The command, times faster", speedup, "x", minimum=2)
    seconds = measure_seconds(
        lambda: preprocess_brain(read_study(dicom_directory), ValidationContext())
    )
    print_result("Reading and preprocessing alone", seconds, "s")
    speedup = baseline_record["seconds"] / seconds
    print_result("Reading and preprocessing alone, times faster", speedup, "x", minimum=2)
    real_head = measure_neuroseg(
        "segment", data_directory / "raw-head", "-o", work_directory / "real"
    )
    name = f"A real head in three NIfTI files (peak {real_head.peak_gb:.1f} GB)"
    print_result(name, real_head.seconds, "s")


def measure_accuracy(data_directory: Path, work_directory: Path) -> None:
    model = load_model(device="cpu")
    errors = []
    dice_pairs = []
    rejections = []
    previous_study = None
    for seed, case in enumerate(find_validation_cases(data_directory)):
        stripped_study = read_case(case)
        study, transforms = simulate_motion(stripped_study, np.random.default_rng(seed))
        dicom_directory = write_study(work_directory / case.name, study.volumes)
        # All checks are skipped, so a case that fails one is scored and its warning is printed.
        moved = model.predict(read_study(dicom_directory), list(Check))
        unmoved = model.predict(simulate_thick_slices(stripped_study), list(Check))
        for warning in (*moved.warnings, *unmoved.warnings):
            if "moved onto" not in warning:
                print(warning)
        estimates = moved.preprocessing.rigid_transforms
        errors.append(compute_alignment_errors(estimates, transforms, stripped_study.reference))
        dice_pairs.append(
            [
                compute_whole_tumour_dice(unmoved.segmentation, case, np.eye(4)),
                compute_whole_tumour_dice(moved.segmentation, case, transforms["t1c"]),
            ]
        )
        edge_match = min(moved.preprocessing.edge_matches.values())
        print(
            f"{case.name:22} {np.round(errors[-1], 2)} mm, Dice {np.round(dice_pairs[-1], 3)}, "
            f"edge match {edge_match:.2f}"
        )
        if previous_study:
            rejections.append(is_mixed_study_rejected(study, previous_study))
        previous_study = study
    unmoved_dice, moved_dice = np.transpose(dice_pairs)
    print_result("Alignment error, mean", np.mean(errors), "mm")
    print_result("Alignment error, worst sequence", np.max(errors), "mm", maximum=1)
    print_result("Whole-tumour Dice: stripped, thick slices, unmoved", unmoved_dice.mean(), "")
    print_result("Whole-tumour Dice: moved, from DICOM", moved_dice.mean(), "")
    print_result("Dice lost, mean", (unmoved_dice - moved_dice).mean(), "", maximum=0.03)
    print_result("Dice lost, worst case", (unmoved_dice - moved_dice).max(), "")
    print_result(
        f"Rejected, of {len(rejections)} with another patient's FLAIR", sum(rejections), ""
    )


def is_mixed_study_rejected(study: Study, other_study: Study) -> bool:
    """Return whether the T1c of `study` with the FLAIR of `other_study` is rejected."""
    volumes = {
        MRSequence.T1C: study.volumes[MRSequence.T1C],
        MRSequence.FLAIR: other_study.volumes[MRSequence.FLAIR],
    }
    try:
        preprocess_brain(replace(study, volumes=volumes), ValidationContext())
    except NeuroSegError as error:
        return "two heads" in str(error)
    return False
