"""Library calls on behalf of the extension's tests, which cannot import the library."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from blobs import TOY_SETTINGS, find_seeds, save_toy_cases, train_toy_model
from dicom_files import create_noise_volume, write_study
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.study import Study
from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom
from neuroseg.io.label_reader import read_labels
from servers import AFFINE, SHAPE

RIGHT_HANDED_AFFINE = AFFINE @ np.diag([1, 1, -1, 1])  # so that the slices keep their order
VOLUMES = {
    name: create_noise_volume(seed, SHAPE, RIGHT_HANDED_AFFINE)
    for seed, name in enumerate(("t1", "t1c", "t2", "flair"))
}


def write_brain_cases(directory, shift_mm):
    """Write a brain with two tumours three times: coronal, oblique, and with a shifted FLAIR."""
    phantom = generate_brain_phantom("two", [Tumour((-34, -36, 0), 15), Tumour((32, 30, 8), 22)])
    tilt, shift = np.eye(4), np.eye(4)
    tilt[:3, :3] = Rotation.from_euler("xz", (14, -9), degrees=True).as_matrix()
    shift[0, 3] = shift_mm

    def save_case(name, transform, only_sequence=None):
        volumes = {
            sequence: transform(volume) if only_sequence in (None, sequence) else volume
            for sequence, volume in phantom.study.volumes.items()
        }
        replace(phantom, study=Study(name, volumes)).save(
            directory / name, directory / ".truth.nii.gz"
        )

    save_case("coronal", lambda volume: volume.reorient_to(create_orientation_affine("LIP")))

    def make_oblique(volume):
        return replace(volume, geometry=Geometry(volume.array.shape, tilt @ volume.geometry.affine))

    save_case("oblique", make_oblique)
    save_case("moved", lambda volume: volume.apply_transform(shift), only_sequence="flair")
    return directory


def write_dicom_study(directory):
    return write_study(directory, VOLUMES, visit="panel")


def read_dicom_study_labels(paths):
    geometry = VOLUMES["t1c"].geometry
    return [
        read_labels(path, geometry=geometry).align_to_geometry(geometry, "").volume.array
        for path in paths
    ]


def create_toy_cases_and_model(
    directory, step_count, training_count, holdout_count, unlabelled_seeds
):
    """Return a studies directory, a model trained for `step_count` steps, and fast settings."""
    studies = save_toy_cases(
        directory / "studies", find_seeds(False, training_count) + find_seeds(True, holdout_count)
    )
    return (
        save_toy_cases(studies, unlabelled_seeds, labelled=False),
        train_toy_model(directory, step_count),
        TOY_SETTINGS,
    )
