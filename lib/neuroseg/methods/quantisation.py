"""Post-training int8 quantisation of any model, calibrated on the user's scans."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.datasets.case import Case
from neuroseg.datasets.study_reader import read_case
from neuroseg.inference.export import export_network
from neuroseg.inference.runtime import InputHook, Runtime
from neuroseg.methods.int8_acceptance import MIN_AGREEMENT, compute_agreement, is_int8_acceptable
from neuroseg.methods.loading import load_model
from neuroseg.methods.scoring import MetricAccumulator, find_positive_indices
from neuroseg.methods.unnamed_cases import split_unnamed_cases
from neuroseg.models.card import append_to_card
from neuroseg.models.directory import ModelDirectory, assign_version

MAX_CALIBRATION_CASES = 4  # The limit is low because fp32 is slow.
_MAX_CALIBRATION_VALUES = 40_000_000  # The number of input values to store for each stage.


class _TileRecorder:
    """An input hook that stores a uniform random sample of the tiles, by reservoir sampling."""

    def __init__(self) -> None:
        self._rng = np.random.default_rng(0)
        self._tile_count = 0
        self.tiles: list[np.ndarray] = []
        self.is_recording = True

    def __call__(self, _: Runtime, tile: np.ndarray) -> None:
        if self.is_recording:
            self._tile_count += 1
            if len(self.tiles) < np.clip(_MAX_CALIBRATION_VALUES // tile.size, 2, 32):
                self.tiles.append(tile.copy())
            elif (index := self._rng.integers(self._tile_count)) < len(self.tiles):
                self.tiles[index] = tile.copy()


def quantise_model(
    directory: ModelDirectory, cases: list[Case], output_directory: Path, log: Callable[[str], None]
) -> ModelDirectory:
    """Write a copy of the model with int8 networks to `output_directory`.

    Of the first `MAX_CALIBRATION_CASES` cases, every second one calibrates int8 and all compare
    it with fp32. Raise NeuroSegError if the two precisions do not agree.
    """
    fp32_model = load_model(directory, "cpu", precision="fp32")
    recorders = {}
    for stage, network_names in fp32_model.manifest.stages.items():
        recorders[stage] = _TileRecorder()
        engine = fp32_model.engines[network_names[0]]
        engine.runtime = InputHook(engine.runtime, recorders[stage])
    cases = split_unnamed_cases(fp32_model, cases)[:MAX_CALIBRATION_CASES]
    fp32_results = []
    for case_index, case in enumerate(cases):
        log(f"Running {case.name} in fp32.")
        for recorder in recorders.values():
            recorder.is_recording = case_index % 2 == 0
        prediction = fp32_model.predict(read_case(case))
        fp32_results.append((find_positive_indices(prediction), prediction.anatomy))
    draft = directory.copy_to(output_directory)
    for stage, network_names in directory.manifest.stages.items():
        for network_name in network_names:
            draft = export_network(draft, network_name, recorders[stage].tiles)
    int8_model = load_model(draft, "cpu")
    comparison = MetricAccumulator()
    for case, (fp32_positives, anatomy) in zip(cases, fp32_results, strict=True):
        log(f"Running {case.name} in int8.")
        study = replace(read_case(case), anatomy=(anatomy,) if anatomy else ())
        comparison.add_agreement(find_positive_indices(int8_model.predict(study)), fp32_positives)
    if not any(len(indices) for positives, _ in fp32_results for indices in positives.values()):
        raise NeuroSegError("The model segments nothing in these scans, so int8 cannot be checked.")
    agreement = compute_agreement(comparison, fp32_model.scheme)
    summary = f"int8 agrees with fp32 at Dice {agreement:.3f} on {pluralise(len(cases), 'case')}"
    if not is_int8_acceptable(comparison, fp32_model.scheme):
        raise NeuroSegError(f"{summary}, but {MIN_AGREEMENT} is required. The model is unchanged.")
    log(f"{summary}.")
    card_section = (
        f"\n## int8\n\nThis is {directory.model_id} after `neuroseg models optimise`: {summary}.\n"
    )
    append_to_card(output_directory, card_section)
    return assign_version(output_directory, draft.manifest)
