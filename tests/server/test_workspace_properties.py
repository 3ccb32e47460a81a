"""Compares a running server with a reference model while its studies directory is rearranged."""

import shutil
import tempfile
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from neuroseg.core.errors import NeuroSegError
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.review.dataset_export import write_dataset
from neuroseg.server.store.backup import create_backup
from servers import AFFINE, SHAPE, Server, create_label
from user_files import read_voxels, save_nifti

DIRECTORY_NAMES = st.sampled_from(["007", "008", "site/007", "other"])
STUDY_NUMBERS = st.integers(1, 4)
INDICES = st.integers(0, 11)


@dataclass
class StudyModel:
    """The expected labels of one study, each identified by its seed."""

    saved: set[int] = field(default_factory=set)
    approvals: list[int] = field(default_factory=list)
    submitted: int | None = None

    @property
    def final_seed(self):
        return self.approvals[-1] if self.approvals else self.submitted


def write_study(directory, study_number):
    """Write scans whose voxel values encode `study_number`.

    The files are uncompressed, so that all studies have the same file sizes.
    """
    for sequence in "t1c", "t2":
        save_nifti(
            directory / f"{sequence}.nii",
            np.full(SHAPE, study_number, np.int16) + len(sequence) * 100,
            AFFINE,
        )


def read_study_number(content):
    return int.from_bytes(content[-2:], "little") % 100


class WorkspaceMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root_directory = Path(tempfile.mkdtemp())
        self.studies = self.root_directory / "studies"
        self.study_by_directory = {"007": 1, "008": 2}
        for name, study_number in self.study_by_directory.items():
            write_study(self.studies / name, study_number)
        self.models = defaultdict(StudyModel)
        self.seeds = count(1)
        self.versions = {}  # the seed of each acknowledged version, by case id and number
        self.backup = None
        self.server = Server(self.root_directory, self.studies)
        self.server.http.post("/api/v1/rounds", json={"size": 2, "strategy": "random"})

    def teardown(self):
        self.server.__exit__()
        shutil.rmtree(self.root_directory)

    def get_study_number(self, case_id):
        return read_study_number(self.server.http.get(f"/api/v1/cases/{case_id}/reference").content)

    def choose_case(self, index):
        case_ids = self.server.list_case_ids()
        case_id = case_ids[index % len(case_ids)]
        state = self.server.get_json(f"/api/v1/cases/{case_id}")["labels"].get(
            "glioma", {"head": 0}
        )
        return case_id, self.models[self.get_study_number(case_id)], state

    def move_directory(self, source, destination):
        (self.studies / destination).parent.mkdir(exist_ok=True)
        (self.studies / source).rename(self.studies / destination)
        self.study_by_directory[destination] = self.study_by_directory.pop(source)

    def start_server(self):
        self.server = Server(self.root_directory, self.studies)

    @precondition(lambda self: self.study_by_directory)
    @rule(index=INDICES, destination=DIRECTORY_NAMES)
    def rename_or_swap_directory(self, index, destination):
        source = sorted(self.study_by_directory)[index % len(self.study_by_directory)]
        self.move_directory(source, ".temporary")
        if destination in self.study_by_directory:
            self.move_directory(destination, source)
        self.move_directory(".temporary", destination)

    @rule(name=DIRECTORY_NAMES, study_number=STUDY_NUMBERS)
    def write_or_replace_study(self, name, study_number):
        """Write a study after deleting any existing copy of it, so that every file is new."""
        previous_names = [
            key for key, value in self.study_by_directory.items() if value == study_number
        ]
        for previous_name in previous_names:
            self.remove_directory(previous_name)
        write_study(self.studies / name, study_number)
        self.study_by_directory[name] = study_number

    @rule(name=DIRECTORY_NAMES)
    def remove_directory(self, name):
        if self.study_by_directory.pop(name, None):
            shutil.rmtree(self.studies / name)

    @precondition(lambda self: self.study_by_directory)
    @rule(index=INDICES, status=st.sampled_from(["approved", "submitted", "draft"]))
    def save_label(self, index, status):
        case_id, study_model, state = self.choose_case(index)
        seed = next(self.seeds)
        response = self.server.save_label(case_id, create_label(seed), state["head"], status)
        assert response.status_code == 201, response.text
        self.versions[case_id, response.json()["number"]] = seed
        study_model.saved.add(seed)
        if status == "approved":
            study_model.approvals.append(seed)
        if status != "draft":
            study_model.submitted = seed if status == "submitted" else None

    @precondition(
        lambda self: any(
            self.models[study_number].final_seed
            for study_number in self.study_by_directory.values()
        )
    )
    @rule(index=INDICES, verdict=st.sampled_from(["approved", "rejected"]))
    def review_label(self, index, verdict):
        case_id, study_model, state = self.choose_case(index)
        if study_model.submitted:
            seed = study_model.submitted
            number = state["submitted"]
            study_model.submitted = None
            if verdict == "approved":
                study_model.approvals.append(seed)
        elif study_model.approvals:
            seed = study_model.approvals.pop()
            number = state["approved"]
            verdict = "rejected"
        else:
            return
        response = self.server.review_label(case_id, number, verdict)
        assert response.status_code == 201, response.text
        self.versions[case_id, response.json()["number"]] = seed

    @rule(index=INDICES, destination=DIRECTORY_NAMES)
    def rearrange_while_stopped(self, index, destination):
        self.server.__exit__()
        if self.study_by_directory:
            self.rename_or_swap_directory(index, destination)
        self.check_dataset()
        self.start_server()

    @rule()
    def create_backup(self):
        create_backup(self.studies / ".neuroseg", self.root_directory / "backup")
        self.backup = deepcopy((self.models, self.versions))

    @precondition(lambda self: self.backup)
    @rule()
    def restore_backup(self):
        self.server.__exit__()
        shutil.rmtree(self.studies / ".neuroseg")
        shutil.copytree(self.root_directory / "backup", self.studies / ".neuroseg")
        self.models, self.versions = deepcopy(self.backup)
        self.start_server()

    @invariant()
    def check_served_labels_lists_and_counts(self):
        server = self.server
        study_by_id = {
            case_id: self.get_study_number(case_id) for case_id in server.list_case_ids()
        }
        assert sorted(study_by_id.values()) == sorted(self.study_by_directory.values())
        models = {
            case_id: self.models[study_number] for case_id, study_number in study_by_id.items()
        }
        for case_id, study_model in models.items():
            if study_model.final_seed:
                assert np.array_equal(
                    server.get_final_label(case_id), create_label(study_model.final_seed)
                )
            else:
                assert server.http.get(f"/datastore/label?label={case_id}").status_code == 404
            for version in server.get_label_history(case_id):
                array = server.get_label_version(case_id, version["number"])
                belongs_to_study = any(
                    np.array_equal(array, create_label(seed)) for seed in study_model.saved
                )
                assert version["is_stale"] != belongs_to_study
        expected_ids = {
            "approved": {key for key, study_model in models.items() if study_model.approvals},
            "submitted": {key for key, study_model in models.items() if study_model.submitted},
            "unlabelled": {
                key for key, study_model in models.items() if not study_model.final_seed
            },
        }
        current_round = server.get_json("/api/v1/rounds/1")
        round_ids = {case["id"] for case in current_round["cases"]}
        expected_ids["next"] = expected_ids["unlabelled"] & round_ids
        for status, expected in expected_ids.items():
            listed_cases = server.get_json("/api/v1/cases", status=status)["cases"]
            assert {case["id"] for case in listed_cases} == expected, status
        if round_ids <= models.keys():
            for status in "approved", "submitted":
                assert current_round[status] == len(expected_ids[status] & round_ids)

    @invariant()
    def check_acknowledged_versions(self):
        for (case_id, number), seed in self.versions.items():
            assert np.array_equal(
                self.server.get_label_version(case_id, number), create_label(seed)
            )

    @invariant()
    def check_dataset(self):
        directory = Path(tempfile.mkdtemp(dir=self.root_directory))
        try:
            write_dataset(
                StudiesSettings(self.studies), self.studies / ".neuroseg", None, directory
            )
        except NeuroSegError as error:
            if "No approved label" not in str(error):
                raise
        exported = {
            int(read_voxels(path.with_name("t2.nii.gz")).max()) % 100: read_voxels(path).tobytes()
            for path in directory.glob("*/seg.nii.gz")
        }
        assert exported == {
            study_number: create_label(self.models[study_number].approvals[-1]).tobytes()
            for study_number in self.study_by_directory.values()
            if self.models[study_number].approvals
        }


TestWorkspace = WorkspaceMachine.TestCase
TestWorkspace.settings = settings(
    max_examples=12, stateful_step_count=25, suppress_health_check=list(HealthCheck)
)
