"""Validating labelled cases, and caching them on disk in preprocessed form."""

import hashlib
import io
import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from neuroseg import __version__
from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, format_list, prefix_errors_with_case
from neuroseg.core.geometry import Geometry
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import WHOLE_TUMOUR, LabelScheme, get_scheme
from neuroseg.core.remedies import ChangeSetting
from neuroseg.core.resampling import resample
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.datasets.case import Case
from neuroseg.datasets.label_files import redact_errors
from neuroseg.datasets.patients import get_split_keys
from neuroseg.datasets.reviewed_case import check_scans_unchanged, get_skipped_checks
from neuroseg.datasets.source_labels import compute_label_digest, read_training_label
from neuroseg.datasets.study_reader import read_case
from neuroseg.io.atomic_writes import write_directory
from neuroseg.preprocessing.brain import PreprocessedBrain
from neuroseg.preprocessing.checks import ValidationContext
from neuroseg.training.exclusions import ExcludedCase, ExclusionHandler, report_exclusions

_CENTRES_PER_REGION = 300
_FINGERPRINTS_KEY = "likeness"  # The stored key of the scan fingerprints in case.json.


class PreprocessedCase(NamedTuple):
    """The arrays and intensity statistics of one case, as a method trains on them."""

    # Arrays by downsampling factor, from 1. The channels are the images, the nesting depth (0
    # outside the tissue, 1 in it, and 1 more for each region), and any additional label maps.
    levels: dict[int, np.ndarray]
    nested_masks: np.ndarray  # The masks whose sum is the nesting depth, at level 1.
    sequences: list[MRSequence]
    mean: list[float]  # Of each image within the tissue, or 0 for a missing sequence.
    std: list[float]

    @classmethod
    def from_brain(
        cls, brain: PreprocessedBrain, nested_masks: np.ndarray, *label_maps: np.ndarray
    ) -> PreprocessedCase:
        layers = brain.images, nested_masks.sum(0, np.uint8)[None], *label_maps
        levels = {1: np.concatenate(layers, dtype=np.float16)}
        return cls(levels, nested_masks, brain.sequences, brain.mean.tolist(), brain.std.tolist())


class CasePreprocessor(Protocol):
    """The part of a `TrainingMethod` that `prepare_training_data` uses."""

    required_sequences: list[MRSequence]
    cache_key: object  # It must change with every setting that affects `preprocess_case`.

    @property
    def max_missing_sequences(self) -> int: ...

    def preprocess_case(
        self, study: Study, labels: LabelMap, validation_context: ValidationContext
    ) -> PreprocessedCase: ...


@dataclass(frozen=True)
class TrainingCase:
    """A preprocessed case, whose arrays are cached in `directory`."""

    files: Case
    directory: Path
    scheme: str
    synthetic: bool
    sequences: list[str]
    mean: list[float]
    std: list[float]
    scan_fingerprints: list[str]
    # The split key, which `prepare_training_data` sets.
    patient: str = field(default="", repr=False)

    def load_volume(self, level: int) -> np.ndarray:
        return np.load(self.directory / f"level-{level}.npy", mmap_mode="c")

    def load_centres(self) -> np.ndarray:
        """Return sampled voxel indices at level 1: a row for tissue, and one per present region."""
        return np.load(self.directory / "centres.npy")


@dataclass(frozen=True)
class TrainingData:
    """The valid cases of a training run, and the label scheme to train."""

    cases: list[TrainingCase]
    scheme: LabelScheme

    @property
    def fingerprint(self) -> str:
        return compute_json_digest(
            sorted((case.directory.name, case.patient) for case in self.cases)
        )


def read_labelled_study(case: Case) -> tuple[Study, LabelMap]:
    study = read_case(case)
    with prefix_errors_with_case(case.name):
        check_scans_unchanged(case)
        return study, read_training_label(case)


def prepare_training_data(
    cases: Iterable[Case],
    cache_directory: Path,
    method: CasePreprocessor,
    scheme: str | None,
    skip_checks: Collection[str] = (),
    on_exclusion: ExclusionHandler | None = None,
) -> TrainingData:
    """Validate and cache `cases`, and raise one error that lists every invalid case.

    If `on_exclusion` is given, pass it each invalid case instead, and continue with the others.
    """
    loaded_cases, exclusions = read_valid_cases(
        cases, lambda case: _load_cached_case(case, cache_directory, method, skip_checks)
    )
    split_keys = get_split_keys([case.files for case in loaded_cases])
    loaded_cases = [
        replace(case, patient=key) for case, key in zip(loaded_cases, split_keys, strict=True)
    ]
    scheme_counts = Counter(case.scheme for case in loaded_cases)
    target_scheme = get_scheme(
        scheme or max(scheme_counts, key=scheme_counts.__getitem__, default="glioma")
    )
    case_names_by_fingerprint: dict[str, str] = {}
    valid_cases = []
    all_phantoms = all(case.synthetic for case in loaded_cases)
    for case in loaded_cases:
        reasons = []
        case_name = case.files.name
        earlier_count = len(exclusions)
        if case.scheme != target_scheme.name and (target_scheme is not WHOLE_TUMOUR or not scheme):
            reason = f"its label has the scheme {case.scheme}, not {target_scheme.name}."
            remedy = ChangeSetting("scheme=whole-tumour", "train on whole tumour from both kinds")
            exclusions.append(ExcludedCase(case=case_name, reason=reason, remedy=remedy))
        missing = [
            sequence for sequence in method.required_sequences if sequence not in case.sequences
        ]
        if len(missing) > method.max_missing_sequences or (
            MRSequence.T1C in missing and target_scheme is not WHOLE_TUMOUR
        ):
            reasons.append(
                f"it lacks {format_list(sequence.display_name for sequence in missing)}."
            )
        if duplicate := next(
            (
                case_names_by_fingerprint[fingerprint]
                for fingerprint in case.scan_fingerprints
                if fingerprint in case_names_by_fingerprint
            ),
            None,
        ):
            reasons.append(f"it has the same scan as case {duplicate}. Remove one.")
        if case.synthetic and not all_phantoms:
            reasons.append("it is a phantom among real scans. Remove it.")
        case_names_by_fingerprint |= dict.fromkeys(case.scan_fingerprints, case.files.name)
        exclusions += (ExcludedCase(case=case_name, reason=reason) for reason in reasons)
        if len(exclusions) == earlier_count:
            valid_cases.append(case)
    errors = []
    usable_cases = valid_cases if on_exclusion else loaded_cases
    if usable_cases and all(len(case.load_centres()) == 1 for case in usable_cases):
        errors.append("No label marks any tumour.")
    elif on_exclusion and not valid_cases:
        errors.append("Every case was left out.")
    report_exclusions(exclusions, on_exclusion, errors)
    return TrainingData(valid_cases, target_scheme)


def read_valid_cases[Read](
    cases: Iterable[Case], read: Callable[[Case], Read]
) -> tuple[list[Read], list[ExcludedCase]]:
    """Apply `read` to `cases`, and return the results and an exclusion for each failure."""
    results, exclusions = [], []
    for case in cases:
        try:
            with prefix_errors_with_case(case.name), redact_errors(case):
                if not case.labels:
                    raise NeuroSegError('it has no label. Name the file like "seg.nii.gz".')
                results.append(read(case))
        except NeuroSegError as error:
            exclusions.append(ExcludedCase.from_error(case.name, error))
    return results, exclusions


def _load_cached_case(
    case: Case, cache_directory: Path, method: CasePreprocessor, skip_checks: Collection[str]
) -> TrainingCase:
    """Return `case` from `cache_directory`, preprocessing it first if it is not there."""
    label_digest = compute_label_digest(case)
    skip_checks = {*skip_checks, *get_skipped_checks(case)}
    directory = cache_directory / compute_json_digest(
        [
            __version__,
            case.compute_content_digest(),
            label_digest,
            sorted(skip_checks),
            method.cache_key,
        ]
    )
    if not directory.is_dir():
        write_directory(directory, _create_cache_files(case, method, skip_checks))
    metadata = json.loads((directory / "case.json").read_bytes())
    scan_fingerprints = metadata.pop(_FINGERPRINTS_KEY)
    return TrainingCase(case, directory, scan_fingerprints=scan_fingerprints, **metadata)


def compute_nested_masks(labels: LabelMap, geometry: Geometry, tissue: np.ndarray) -> np.ndarray:
    """Return a stack of `tissue` and each region of `labels` within it, on `geometry`."""
    if not labels.scheme.is_nested:
        raise NeuroSegError(f"{labels.volume.source} marks {labels.scheme.name}, not a tumour.")
    masks = (labels.get_region_mask(region).view(np.uint8) for region in labels.scheme.regions)
    regions = [
        (resample(Volume(mask, labels.volume.geometry), geometry) > 0.5) & tissue for mask in masks
    ]
    return np.stack([tissue, *regions])


def compute_brain_masks(labels: LabelMap, brain: PreprocessedBrain) -> np.ndarray:
    """Return the nested masks within `brain`. Reject `labels` that cover most of the brain."""
    nested_masks = compute_nested_masks(labels, brain.geometry, brain.mask)
    if np.count_nonzero(nested_masks[1]) > 0.6 * np.count_nonzero(brain.mask):
        raise NeuroSegError(f"{labels.volume.source} marks the brain, not a tumour.")
    return nested_masks


def _create_cache_files(
    case: Case, method: CasePreprocessor, skip_checks: Collection[str]
) -> dict[str, bytes]:
    study, labels = read_labelled_study(case)
    with prefix_errors_with_case(case.name):
        preprocessed = method.preprocess_case(study, labels, ValidationContext(skip_checks))
    rng = np.random.default_rng(0)
    metadata = {
        "scheme": labels.scheme.name,
        "synthetic": study.is_synthetic,
        "sequences": preprocessed.sequences,
        "mean": preprocessed.mean,
        "std": preprocessed.std,
        _FINGERPRINTS_KEY: compute_scan_fingerprints(study),
    }
    flat_indices = (
        rng.choice(np.flatnonzero(mask), _CENTRES_PER_REGION)
        for mask in preprocessed.nested_masks
        if mask.any()
    )
    centres = [
        np.transpose(np.unravel_index(indices, preprocessed.nested_masks.shape[1:]))
        for indices in flat_indices
    ]
    arrays = {f"level-{level}": array for level, array in preprocessed.levels.items()}
    arrays["centres"] = np.stack(centres)
    files = {"case.json": json.dumps(metadata).encode()}
    for name, array in arrays.items():
        buffer = io.BytesIO()
        np.save(buffer, array)
        files[f"{name}.npy"] = buffer.getvalue()
    return files


def compute_scan_fingerprints(study: Study) -> list[str]:
    """Return a digest of each scan that is invariant to orientation, scale and data type."""
    samples = (
        volume.to_canonical().array[::4, ::4, ::4]
        for volume in study.volumes.values() or study.channels
    )
    return [
        hashlib.sha256(np.packbits(sample[1:] > sample[:-1]).tobytes()).hexdigest()[:16]
        for sample in samples
    ]
