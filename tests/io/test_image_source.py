"""The contract of `ImageSource`, which every implementation meets."""

import hashlib
import json
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
import SimpleITK

from dicom_files import create_noise_volume, write_series
from neuroseg import NeuroSegError
from neuroseg.io.image_source import open_image_source, resolve_image_source
from neuroseg.io.nifti import encode_nifti


def write_nifti(directory, volume):
    (directory / "scan.nii").write_bytes(encode_nifti(volume.array, volume.geometry))
    return open_image_source(directory / "scan.nii")


def write_nifti_channel(directory, volume):
    array = np.stack([np.zeros_like(volume.array), volume.array], axis=-1)
    (directory / "scan.nii").write_bytes(encode_nifti(array, volume.geometry))
    return open_image_source(directory / "scan.nii", 1)


def write_detached_metaimage(directory, volume):
    image = SimpleITK.GetImageFromArray(volume.array.T)
    spacing = volume.geometry.spacing
    affine = np.diag([-1, -1, 1, 1]) @ volume.geometry.affine  # ITK uses LPS coordinates.
    image.SetSpacing(spacing.tolist())
    image.SetOrigin(affine[:3, 3].tolist())
    image.SetDirection((affine[:3, :3] / spacing).ravel().tolist())
    SimpleITK.WriteImage(image, directory / "scan.mhd")
    return open_image_source(directory / "scan.mhd")


def write_listed_series(directory, volume):
    return resolve_image_source(write_series(directory, volume))


def write_uploaded_series(directory, volume):
    series_name = write_listed_series(directory / "received", volume).name
    shutil.rmtree(directory / "received")
    return open_image_source(write_series(directory / series_name, volume))


@pytest.fixture(
    params=[
        write_nifti,
        write_nifti_channel,
        write_detached_metaimage,
        write_listed_series,
        write_uploaded_series,
    ]
)
def write_source(request):
    return request.param


@pytest.fixture
def source(write_source, tmp_path):
    return write_source(tmp_path, create_noise_volume())


def test_reads_the_voxels_and_the_geometry(source):
    volume = source.read_volume()
    expected = create_noise_volume()
    assert np.array_equal(volume.array, expected.array)
    assert source.read_geometry() == volume.geometry == expected.geometry


def test_rejects_image_above_max_voxels(source):
    with pytest.raises(NeuroSegError, match="more than the limit"):
        source.read_image(max_voxels=10)


def test_lists_every_file(source, tmp_path):
    assert set(source.list_files()) == {path for path in tmp_path.rglob("*") if path.is_file()}


def test_digest_follows_the_stored_format(source):
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in source.list_files()]
    combined = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:32]
    assert source.compute_digest() == (combined if len(digests) > 1 else digests[0])


def test_location_and_pickle_restore_an_equal_source(source):
    content = pickle.dumps(source)
    for restored in open_image_source(source.location, source.channel), pickle.loads(content):
        assert {restored} == {source}
        assert (restored.name, restored.is_dicom) == (source.name, source.is_dicom)
        assert np.array_equal(restored.read_volume().array, create_noise_volume().array)
    assert b"ID-1" not in content


def test_drop_channel_keeps_the_image(source):
    whole_image = source.drop_channel()
    assert (whole_image.location, whole_image.channel) == (source.location, None)


def test_detects_overwritten_files(source, write_source, tmp_path):
    digest = source.compute_digest()
    replacement = create_noise_volume(1, shape=(13, 11, 9))
    write_source(tmp_path, replacement)
    assert source.compute_digest() != digest
    assert np.array_equal(source.read_volume().array, replacement.array)


def test_missing_image_has_no_files_and_fails_when_read(source, tmp_path):
    shutil.rmtree(tmp_path)
    assert (source.list_files(), source.compute_digest()) == ([], None)
    for read in source.read_image, source.read_geometry:
        with pytest.raises(NeuroSegError, match=r"there is no file|files are gone"):
            read()


def test_discovery_of_image_files_imports_no_pydicom(tmp_path):
    write_nifti(tmp_path, create_noise_volume())
    script = (
        "import sys, pathlib; from neuroseg.datasets.discovery import find_single_case;"
        "find_single_case(pathlib.Path(sys.argv[1])).compute_content_digest();"
        "print('pydicom' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path]).strip() == b"False"
