"""The training pipeline, from labelled cases to a model directory."""

import json
import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from filelock import FileLock, Timeout

from neuroseg.core.digests import compute_json_digest
from neuroseg.core.errors import NeuroSegError, pluralise
from neuroseg.inference.export import export_network
from neuroseg.inference.gpu import GpuMemoryError
from neuroseg.io.atomic_writes import to_absolute_path, write_atomically
from neuroseg.methods.export_and_score import Fold, export_and_score
from neuroseg.methods.training_request import TrainingRequest, configure_method
from neuroseg.models.card import format_model_card
from neuroseg.models.directory import (
    CARD,
    ModelDirectory,
    assign_version,
    check_directory_unused,
    resolve_model_name,
    write_manifest,
)
from neuroseg.models.manifest import Manifest, Provenance
from neuroseg.models.networks import load_network, save_network
from neuroseg.models.registry import find_model
from neuroseg.training.checkpoints import TrainingState
from neuroseg.training.curves import plot_curves
from neuroseg.training.dataset import TrainingData, prepare_training_data
from neuroseg.training.distributed import DistributedContext, join_process_group
from neuroseg.training.sampling import PatchSampler
from neuroseg.training.splits import report_ungrouped_visits, select_validation_patients
from neuroseg.training.trainer import Trainer, TrainingModule

__all__ = ["TrainingRequest", "train_model"]
CURVES_FILE = "training.png"
_CALIBRATION_TILE_COUNT = 24

# A callback that receives, after each epoch, the completed fraction and each fold's epoch metrics.
EpochCallback = Callable[[float, list[list[dict[str, float]]]], None]


def train_model(
    request: TrainingRequest,
    log: Callable[[str], None] = print,
    on_epoch: EpochCallback = lambda *_: None,
) -> ModelDirectory | None:
    """Train a model, or resume an interrupted run of the same `request`.

    Under torchrun, rank 0 returns the model directory and the other ranks return None.
    """
    try:
        return _train_on_device(request, log, on_epoch)
    except GpuMemoryError:
        # The CPU has other default settings, so it could not resume from the GPU's checkpoints.
        work_directory = _get_work_directory(to_absolute_path(request.output_directory))
        has_checkpoints = any(work_directory.glob("*.safetensors"))
        is_distributed = int(os.environ.get("WORLD_SIZE", 1)) > 1
        if (
            request.device != "auto"
            or is_distributed
            or (has_checkpoints and not request.on_exclusion)
        ):
            raise
    log("The GPU ran out of memory, so training starts on the CPU, with the CPU's defaults.")
    return _train_on_device(replace(request, device="cpu"), log, on_epoch)


def _get_work_directory(output_directory: Path) -> Path:
    return output_directory.with_name(f"{output_directory.name}.training")


def _train_on_device(
    request: TrainingRequest, log: Callable[[str], None], on_epoch: EpochCallback
) -> ModelDirectory | None:
    output_directory = to_absolute_path(request.output_directory)
    check_directory_unused(output_directory)
    with join_process_group(request.device) as distributed, ExitStack() as stack:
        rank_log = log if distributed.is_rank_zero else lambda _: None
        run = _TrainingRun(request, output_directory, distributed, rank_log)
        with distributed.run_rank_zero_first():
            if distributed.is_rank_zero:
                stack.enter_context(run.lock_work_directory())
            data = run.prepare_data()
        folds, states = run.train_folds(data, on_epoch)
        if not distributed.is_rank_zero:
            return None
        run.finalise_model(data, folds, states).path.replace(output_directory)
    shutil.rmtree(run.work_directory)
    return ModelDirectory.open(output_directory)


class _TrainingRun:
    """One process's part of a training run, which builds the model in `draft_directory`."""

    def __init__(
        self,
        request: TrainingRequest,
        output_directory: Path,
        distributed: DistributedContext,
        log: Callable[[str], None],
    ) -> None:
        self.request = request
        self.distributed = distributed
        self.log = log
        self.name = resolve_model_name(request.name, output_directory)
        self.work_directory = _get_work_directory(output_directory)
        self.draft_directory = self.work_directory / "model"
        self.parent = find_model(request.start_from) if request.start_from else None
        self.cases = request.list_cases()
        self.method = configure_method(request, self.cases, distributed.device.type)
        self.config = self.method.config
        self.parent_stages = self.parent.manifest.stages if self.parent else {}
        if untrained := sorted(set(self.method.frozen_networks) - set(self.parent_stages)):
            raise NeuroSegError(
                f'With a weight of 0, "{untrained[0]}" would stay untrained. Start from a '
                "model that has it."
            )

    def lock_work_directory(self) -> AbstractContextManager[object]:
        """Create and lock `work_directory`, or raise if it has other content or is locked."""
        directory = self.work_directory
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        marker_path = directory / ".neuroseg-training"
        # The directory is deleted after the run, so it must not contain the user's files.
        if not marker_path.exists() and any(directory.iterdir()):
            raise NeuroSegError(f'"{directory}" exists and is not ours. Choose another -o.')
        marker_path.touch()
        lock = FileLock(directory / "lock")
        try:
            return lock.acquire(timeout=0)
        except Timeout as error:
            raise NeuroSegError(f'Another training run is using "{directory}".') from error

    def prepare_data(self) -> TrainingData:
        """Validate and preprocess the cases, and check that any checkpoints belong to this run."""
        self.log(f"Checking {pluralise(len(self.cases), 'case')}.")
        report_ungrouped_visits(self.cases, self.log)
        request = self.request
        data = prepare_training_data(
            self.cases,
            request.cache_directory or self.work_directory / "cache",
            self.method,
            self.config.scheme,
            skip_checks=request.skip_checks,
            on_exclusion=request.on_exclusion,
        )
        parent_fingerprint = self.parent.fingerprint if self.parent else None
        run_digest = compute_json_digest(
            [data.fingerprint, self.config.model_dump(mode="json"), parent_fingerprint]
        )
        digest_path = self.work_directory / "run"
        checkpoint_paths = list(self.work_directory.glob("*.safetensors"))
        if checkpoint_paths and digest_path.read_text() != run_digest:
            if not request.on_exclusion:
                raise NeuroSegError(
                    f'"{self.work_directory}" contains an unfinished run with other data or '
                    "settings. Repeat that command to resume it, or delete the directory."
                )
            self.log("The cases have changed since the run was interrupted, so it restarts.")
            for path in checkpoint_paths:
                path.unlink()
        write_atomically(digest_path, run_digest.encode())
        return data

    def train_folds(
        self, data: TrainingData, on_epoch: EpochCallback
    ) -> tuple[list[Fold], list[TrainingState]]:
        """Train each fold, and save its networks in `draft_directory`."""
        config = self.config
        folds = []
        states: list[TrainingState] = []
        splits = select_validation_patients(
            [case.patient for case in data.cases], config.folds, config.validation_fraction
        )
        create_sampler = partial(
            PatchSampler,
            device=self.distributed.device,
            required_sequences=self.method.required_sequences,
        )
        for fold_number, validation_patients in enumerate(splits, 1):
            training_cases = [
                case for case in data.cases if case.patient not in validation_patients
            ]
            validation_cases = [case for case in data.cases if case.patient in validation_patients]
            module = self._create_training_module(data, fold_number)
            trainer = Trainer(
                module,
                config,
                self.distributed,
                self.work_directory / f"fold-{fold_number}.safetensors",
                data.scheme.regions,
                inherited_networks=self.parent_stages,
            )
            states.append(trainer.state)
            resume_note = f", resuming at step {trainer.state.step}" if trainer.state.step else ""
            self.log(
                f"Fold {fold_number} of {len(splits)}: "
                f"{pluralise(len(training_cases), 'case')} to train on, "
                f"{len(validation_cases)} to validate on{resume_note}."
            )
            trainer.fit(
                create_sampler(training_cases),
                create_sampler(validation_cases) if validation_cases else None,
                partial(self._report_epoch, data, states, on_epoch),
            )
            network_names = {
                stage: f"{stage}-{fold_number}" if len(splits) > 1 else stage
                for stage in module.networks
            }
            if self.distributed.is_rank_zero:
                for stage, name in network_names.items():
                    weights_path = self.draft_directory / f"{name}.safetensors"
                    save_network(module.networks[stage], weights_path)
            folds.append(Fold(network_names, training_cases, validation_cases))
        return folds, states

    def _create_training_module(self, data: TrainingData, fold_number: int) -> TrainingModule:
        """Return the networks of a fold, with the weights of `parent` if there is one."""
        region_count = len(data.scheme.regions)
        torch.manual_seed(self.config.seed + fold_number)
        module = self.method.create_training_module(region_count)
        if self.parent:
            parent_specs = self.parent.manifest.networks
            for stage, spec in self.method.create_network_specs(region_count).items():
                if stage in self.method.addable_networks and stage not in self.parent_stages:
                    continue
                matching_names = [
                    name for name in self.parent_stages.get(stage, []) if parent_specs[name] == spec
                ]
                if not matching_names:
                    raise NeuroSegError(
                        f'These settings do not give the "{stage}" network of '
                        f"{self.parent.model_id}."
                    )
                parent_name = matching_names[(fold_number - 1) % len(matching_names)]
                weights = load_network(self.parent, parent_name).state_dict()
                module.networks[stage].load_state_dict(weights)
        return module

    def _report_epoch(
        self,
        data: TrainingData,
        states: list[TrainingState],
        on_epoch: EpochCallback,
        state: TrainingState,
        progress: float,
    ) -> None:
        epoch = state.epochs[-1]
        metrics = ", ".join(
            f"{key.replace('_', ' ')} {value:.3f}" for key, value in list(epoch.items())[2:]
        )
        self.log(
            f"Epoch {len(state.epochs)} ({progress:.0%}, {epoch['minutes']:.1f} min): {metrics}"
        )
        curves = [fold_state.epochs for fold_state in states]
        if self.request.final_stage == "scored":
            write_atomically(self.draft_directory / CURVES_FILE, plot_curves(curves, data.scheme))
        on_epoch((len(states) - 1 + progress) / self.config.folds, curves)

    def finalise_model(
        self, data: TrainingData, folds: list[Fold], states: list[TrainingState]
    ) -> ModelDirectory:
        """Write the manifest, then export and score the model up to `request.final_stage`."""
        specs = self.method.create_network_specs(len(data.scheme.regions))
        manifest = Manifest(
            name=self.name,
            version="draft",
            description=f"{self.method.describe_purpose(data.scheme)}; "
            f"trained on {pluralise(len(data.cases), 'case')}.",
            method=self.request.method,
            scheme=data.scheme.name,
            sequences=self.method.required_sequences,
            max_missing_sequences=self.method.max_missing_sequences,
            trained_on="phantoms" if data.cases[0].synthetic else "scans",
            networks={
                name: specs[stage] for fold in folds for stage, name in fold.network_names.items()
            },
            settings=self.method.model_settings,
        )
        if self.request.final_stage != "scored":
            directory = write_manifest(self.draft_directory, manifest)
            if self.request.final_stage == "exported":
                for name in manifest.networks:
                    directory = export_network(directory, name)
            return directory
        sampler = PatchSampler(data.cases, torch.device("cpu"), self.method.required_sequences)
        rng = np.random.default_rng(0)
        calibration_tiles = {
            stage: [
                np.ascontiguousarray(self.method.sample_calibration_input(stage, sampler, rng))
                for _ in range(_CALIBRATION_TILE_COUNT)
            ]
            for stage in specs
            if self.config.int8
        }
        directory, metrics, agreement = export_and_score(
            write_manifest(self.draft_directory, manifest),
            folds,
            calibration_tiles,
            device=self.distributed.device.type,
            log=self.log,
        )
        provenance = Provenance(
            data_fingerprint=data.fingerprint,
            cases=len(data.cases),
            patients=len({case.patient for case in data.cases}),
            scored_cases=sum(len(fold.scoring_cases) for fold in folds),
            held_out=any(fold.validation_cases for fold in folds),
            started_from=self.parent.model_id if self.parent else None,
            config=self.config.model_dump(mode="json"),
            steps=sum(state.step for state in states),
            minutes=round(sum(state.seconds for state in states) / 60, 2),
            device=f"{self.distributed.world_size} x {self.distributed.device.type}",
            int8_agreement=agreement,
            scan_fingerprints=[
                sorted({*self._get_parent_fingerprints(index), *_list_scan_fingerprints(fold)})
                for index, fold in enumerate(folds)
            ],
        )
        directory = assign_version(
            self.draft_directory, directory.manifest, scores=metrics.scores, training=provenance
        )
        card = format_model_card(directory.manifest, provenance)
        write_atomically(self.draft_directory / CARD, card.encode())
        history = {"format_version": 1, "folds": [state.epochs for state in states]}
        write_atomically(self.draft_directory / "training.json", json.dumps(history).encode())
        return directory

    def _get_parent_fingerprints(self, fold_index: int) -> list[str]:
        """Return the fingerprints of the scans that a fold's initial weights were trained on."""
        provenance = self.parent.manifest.training if self.parent else None
        if not provenance or not provenance.scan_fingerprints:
            return []
        return provenance.scan_fingerprints[fold_index % len(provenance.scan_fingerprints)]


def _list_scan_fingerprints(fold: Fold) -> list[str]:
    return [fingerprint for case in fold.training_cases for fingerprint in case.scan_fingerprints]
