"""Assembly of DICOM files into volumes: geometry, values, and missing or duplicate slices."""

import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace

import nibabel as nib
import numpy as np
import pydicom
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from dicom_files import create_noise_volume, create_slice_datasets, write_datasets, write_series
from neuroseg import NeuroSegError, read_study
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.volume import Volume
from neuroseg.datasets.discovery import find_cases
from neuroseg.io.image_reader import read_volume

# Some files are deliberately corrupt.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def assert_volumes_equal(actual, expected, **tolerance):
    actual = actual.reorient_to(expected.geometry.affine)
    assert actual.geometry == expected.geometry
    np.testing.assert_allclose(actual.array, expected.array, **tolerance)


def load_dcm2niix_volume(path):
    image = nib.load(path)
    array = image.get_fdata().reshape(*image.shape[:3], -1)[..., 0]
    return Volume(array, Geometry(array.shape, image.affine))


@settings(max_examples=15)
@given(st.integers(0, 2**16), st.booleans())
def test_series_is_read_in_any_orientation_and_slice_order(tmp_path_factory, seed, is_reversed):
    rng = np.random.default_rng(seed)
    affine = np.eye(4)
    steps = rng.uniform(0.4, 6, 3) * [1, 1, -1 if is_reversed else 1]
    affine[:3] = np.c_[Rotation.random(None, seed).as_matrix() * steps, rng.normal(0, 99, 3)]
    volume = create_noise_volume(seed, affine=affine)
    assert_volumes_equal(read_volume(write_series(tmp_path_factory.mktemp("s"), volume)), volume)


@pytest.mark.parametrize(
    ("vendor", "references"),
    [("Philips", ["801_e1", "801_e2_fieldmaphz"]), ("Siemens", ["PF7-8_6"])],
)
def test_enhanced_multiframe_matches_dcm2niix(real_data_directory, vendor, references):
    root = real_data_directory / "dicom" / "enhanced-multiframe"
    (case,) = find_cases([root / "In" / vendor])
    volumes = sorted(
        (source.read_volume() for source in case.series_titles),
        key=lambda volume: -float(volume.array.max()),
    )
    for volume, name in zip(volumes, references, strict=True):
        (path,) = (root / "Ref").glob(f"*{name}.nii")
        # One reference has a slope of 0.244202, where its DICOM says 0.244200.
        assert_volumes_equal(volume, load_dcm2niix_volume(path), atol=1e-5 * np.ptp(volume.array))


def test_real_oblique_series_matches_dcm2niix(real_data_directory, tmp_path):
    directory = real_data_directory / "dicom" / "STS_001"
    subprocess.run(
        ["dcm2niix", "-o", tmp_path, "-f", "t2", directory / "MR_T2" / "image"], check=True
    )
    study = read_study(directory, directory_names=True)
    assert (study.name, list(study.volumes), study.warnings) == ("STS_001", ["t2"], ())
    assert_volumes_equal(study.reference, load_dcm2niix_volume(tmp_path / "t2.nii"))


def compress_series(directory, syntax):
    for path in list(directory.iterdir()):
        subprocess.run(["gdcmconv", f"--{syntax}", path, path], check=True)
        assert pydicom.dcmread(path).file_meta.TransferSyntaxUID.is_compressed
    return directory


SYNTAXES = ["jpeg", "jpegls", "j2k", "rle"]


@pytest.mark.parametrize("syntax", SYNTAXES)
@pytest.mark.parametrize(("signed", "bits"), [(1, 16), (0, 12)])
def test_compressed_series_is_decoded(tmp_path, syntax, signed, bits):
    volume = create_noise_volume(shape=(64, 48, 4))
    volume.array[...] -= 400 * signed
    tags = {"PixelRepresentation": signed, "BitsStored": bits, "HighBit": bits - 1}
    assert_volumes_equal(
        read_volume(compress_series(write_series(tmp_path, volume, **tags), syntax)), volume
    )


def test_files_without_preamble_are_read_with_per_slice_rescale(tmp_path):
    for index, dataset in enumerate(
        create_slice_datasets(create_noise_volume(), RescaleIntercept=-5)
    ):
        dataset.RescaleSlope = index + 1
        del dataset.file_meta
        dataset.save_as(tmp_path / str(index), implicit_vr=True)
    expected = replace(
        create_noise_volume(), array=create_noise_volume().array * np.arange(1, 9) - 5
    )
    assert_volumes_equal(read_study(tmp_path).reference, expected)


def test_missing_slices_are_reported(tmp_path):
    datasets = create_slice_datasets(create_noise_volume(shape=(9, 9, 12)))
    write_datasets(tmp_path / "some", datasets[:3] + datasets[4:7] + datasets[9:])
    message = r'series 1 \("t2_tse_tra"\) has missing slices: 1 between images 3 and 5, 2 between'
    with pytest.raises(NeuroSegError, match=message):
        read_study(tmp_path / "some")
    write_datasets(
        tmp_path / "half",
        create_slice_datasets(create_noise_volume(shape=(9, 9, 12)), SpacingBetweenSlices=3)[::2],
    )
    with pytest.raises(NeuroSegError, match="missing slices: 1 between images 1 and 3"):
        read_study(tmp_path / "half")
    assert (
        "begins at image 3"
        in read_study(write_datasets(tmp_path / "late", datasets[2:])).warnings[0]
    )
    incomplete_datasets = create_slice_datasets(create_noise_volume(), ImagesInAcquisition=8)[:-1]
    assert (
        "7 of its 8 images"
        in read_study(write_datasets(tmp_path / "short", incomplete_datasets)).warnings[0]
    )


def test_duplicate_slices_are_reported(tmp_path):
    directory = write_series(tmp_path / "copy", create_noise_volume())
    create_slice_datasets(create_noise_volume())[2].save_as(
        directory / "again", enforce_file_format=True
    )
    study = read_study(directory)
    assert "duplicate files of image 3" in study.warnings[0]
    assert_volumes_equal(study.reference, create_noise_volume())
    create_slice_datasets(create_noise_volume(1))[2].save_as(
        directory / "again", enforce_file_format=True
    )
    with pytest.raises(NeuroSegError, match="two different files claim to be image 3"):
        read_study(directory)
    other = create_slice_datasets(create_noise_volume(1), SOPInstanceUID="1.2.3", InstanceNumber=9)[
        4
    ]
    with pytest.raises(
        NeuroSegError, match="duplicate slices: images 5 and 9 have the same position"
    ):
        read_study(
            write_datasets(
                tmp_path / "other", [*create_slice_datasets(create_noise_volume()), other]
            )
        )


def test_displaced_slice_is_reported(tmp_path):
    datasets = create_slice_datasets(create_noise_volume())
    datasets[4].ImagePositionPatient[2] += 1
    with pytest.raises(NeuroSegError, match=r"image 5 is 1\.0 mm out of line"):
        read_study(write_datasets(tmp_path, datasets))


def test_oversized_series_is_rejected_from_headers(tmp_path):
    with pytest.raises(NeuroSegError, match="more than the limit"):
        read_study(write_series(tmp_path, create_noise_volume(), Rows=60_000, Columns=60_000))


@settings(max_examples=40)
@given(st.integers(0, 2**16), st.booleans())
def test_corrupt_file_is_read_or_raises_neuroseg_error(tmp_path_factory, seed, is_truncated):
    directory = write_series(tmp_path_factory.mktemp("s"), create_noise_volume())
    rng = np.random.default_rng(seed)
    (path,) = (path for path in directory.iterdir() if pydicom.dcmread(path).InstanceNumber == 4)
    content = np.fromfile(path, np.uint8)
    if is_truncated:
        content[: rng.integers(len(content) - 2)].tofile(path)
        with pytest.raises(NeuroSegError, match=r"between images 3 and 5|image 4 of series 1"):
            read_study(directory)
    else:
        content[rng.integers(132, len(content), 4)] = rng.integers(0, 256, 4)
        content.tofile(path)
        with suppress(NeuroSegError):
            assert read_study(directory).reference.geometry == create_noise_volume().geometry


@pytest.fixture
def body_volume():
    """Return a volume of coronal slices, whose rows are ordered from superior to inferior."""
    affine = create_orientation_affine("LIP") @ np.diag([2, 2, 6, 1])
    return create_noise_volume(shape=(40, 150, 6), affine=affine)


def crop_station(body_volume, start, stop, gain=1):
    station = body_volume.crop(np.s_[0:40, start:stop, 0:6])
    return replace(station, array=station.array * gain)


@pytest.mark.parametrize("numbers", [(3, 5, 4), (3, 3, 3)])
def test_stations_are_stitched(tmp_path, body_volume, numbers):
    stations = (
        crop_station(body_volume, 0, 60),
        crop_station(body_volume, 50, 110, gain=2),
        crop_station(body_volume, 100, 150, gain=3),
    )
    for index, (number, station) in enumerate(zip(numbers, stations, strict=True)):
        write_series(tmp_path / str(index), station, number, SeriesDescription=f"stir_cor_{index}")
    study = read_study(tmp_path)
    assert_volumes_equal(study.volumes["t2"], body_volume, rtol=1e-5)
    assert "3 stations" in study.warnings[0]
    shutil.rmtree(tmp_path / "1")
    with pytest.raises(NeuroSegError, match=r"80\.0 mm are missing between the stations"):
        read_study(tmp_path)


def test_axial_stations_with_offset_slices_are_interpolated(tmp_path):
    def create_ramp_volume(first_mm):
        affine = np.diag([2.0, 2, 5, 1])
        affine[2, 3] = first_mm
        array = np.broadcast_to(1000 + first_mm + 5 * np.arange(12), (10, 10, 12))
        return Volume(array, Geometry(array.shape, affine))

    for number, first_mm in enumerate((0, 47), 1):
        write_series(tmp_path, create_ramp_volume(first_mm), number)
    volume = read_study(tmp_path).reference.to_canonical()
    heights = volume.geometry.affine[2, 3] + 5 * np.arange(volume.array.shape[2])
    is_inside = heights >= 0
    assert heights[-1] == 102
    np.testing.assert_allclose(volume.array[5, 5, is_inside], 1000 + heights[is_inside], atol=1)
