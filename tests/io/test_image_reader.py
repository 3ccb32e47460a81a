"""Reading of NIfTI, NRRD and MetaImage files, valid and corrupt."""

import gzip

import nibabel as nib
import nrrd
import numpy as np
import pytest
import SimpleITK
from hypothesis import given
from hypothesis import strategies as st

from neuroseg import NeuroSegError
from neuroseg.io.image_reader import read_image, read_volume
from neuroseg.io.nifti import encode_nifti
from user_files import save_nifti

ARRAY = np.random.default_rng(0).integers(0, 900, (14, 15, 16)).astype(np.int16)
AFFINE = np.array([[0, -1.6, 0.6, 10], [0, 1.2, 0.8, -20], [3, 0, 0, 30], [0, 0, 0, 1]])
SUFFIXES = [".nii", ".nii.gz", ".nrrd", ".nhdr", ".mha", ".mhd"]


def write_with_itk(directory, suffix, compressed=False):
    path = directory / f"scan{suffix}"
    source = SimpleITK.ReadImage(save_nifti(directory / "source.nii", ARRAY, AFFINE))
    SimpleITK.WriteImage(source, path, useCompression=compressed)
    return path


def assert_matches_expected_volume(path):
    volume = read_volume(path)
    assert np.array_equal(volume.array, ARRAY)
    assert np.allclose(volume.geometry.affine, AFFINE, atol=1e-4)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_all_formats_yield_the_same_volume(tmp_path, suffix):
    path = write_with_itk(tmp_path, suffix)
    assert_matches_expected_volume(path)
    assert_matches_expected_volume(path.rename(tmp_path / f"É 1{suffix.upper()}"))


@pytest.mark.parametrize("shape", [(14, 15, 16), (14, 15, 16, 1)])
def test_nrrd_in_ras_space_is_read(tmp_path, shape):
    directions = np.vstack([AFFINE[:3, :3].T, [np.nan] * 3])[: len(shape)]
    header = {"space": "RAS", "space directions": directions, "space origin": AFFINE[:3, 3]}
    header["kinds"] = ["domain", "domain", "domain", "list"][: len(shape)]
    nrrd.write(str(tmp_path / "scan.nrrd"), ARRAY.reshape(shape), header)
    assert_matches_expected_volume(tmp_path / "scan.nrrd")


def test_nifti_header_variants_are_read(tmp_path):
    in_metres = nib.Nifti1Image(ARRAY, np.diag([1e-3, 1e-3, 1e-3, 1]) @ AFFINE)
    in_metres.header.set_xyzt_units("meter")
    big_endian = nib.Nifti1Image(ARRAY, AFFINE, nib.Nifti1Header(endianness=">"), dtype="i2")
    scaled = nib.Nifti1Image((ARRAY - 7) * 2, AFFINE)
    scaled.header.set_slope_inter(0.5, 7)
    extended = nib.Nifti1Image(ARRAY, AFFINE)
    extended.header.extensions.append(nib.nifti1.Nifti1Extension("comment", b"a note"))
    trailing = nib.Nifti1Image(ARRAY[..., None, None], AFFINE)
    for image in in_metres, big_endian, scaled, extended, trailing, nib.Nifti2Image(ARRAY, AFFINE):
        nib.save(image, tmp_path / "scan.nii.gz")
        assert_matches_expected_volume(tmp_path / "scan.nii.gz")


def test_nifti_compression_is_detected_from_content(tmp_path):
    assert_matches_expected_volume(
        save_nifti(tmp_path / "a.nii", ARRAY, AFFINE).rename(tmp_path / "a.nii.gz")
    )
    assert_matches_expected_volume(
        save_nifti(tmp_path / "b.nii.gz", ARRAY, AFFINE).rename(tmp_path / "b.nii")
    )


@pytest.mark.parametrize(("qform", "sform"), [(1, 1), (1, 2), (0, 0), (1, 0), (0, 2)])
def test_mask_is_aligned_with_scan_in_nibabel_and_itk(tmp_path, qform, sform):
    image = nib.Nifti1Image(ARRAY, None)
    image.set_qform(AFFINE, qform)
    image.set_sform(np.diag([-1, -1, 1, 1]) @ AFFINE, sform)
    scan, mask = tmp_path / "scan.nii", tmp_path / "mask.nii.gz"
    nib.save(image, scan)
    mask.write_bytes(encode_nifti((ARRAY > 9).astype("u1"), read_volume(scan).geometry))
    assert np.array_equal(nib.load(mask).affine, nib.load(scan).affine)
    mask_image, scan_image = SimpleITK.ReadImage(mask), SimpleITK.ReadImage(scan)
    assert (mask_image.GetOrigin(), mask_image.GetDirection()) == (
        scan_image.GetOrigin(),
        scan_image.GetDirection(),
    )
    assert np.array_equal(SimpleITK.GetArrayFromImage(mask_image).T, ARRAY > 9)


@pytest.mark.parametrize("compressed", [False, True])
@pytest.mark.parametrize("suffix", [".nii", ".nii.gz", ".nrrd", ".mha"])
@pytest.mark.parametrize("retained_fraction", [0, 0.02, 0.5, 0.99])
def test_truncated_file_is_rejected(tmp_path, suffix, compressed, retained_fraction):
    path = write_with_itk(tmp_path, suffix, compressed)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * retained_fraction)])
    for mode in "check", "values":
        with pytest.raises(NeuroSegError, match=f'"scan{suffix}" is truncated or damaged'):
            read_image(path, mode=mode)


@pytest.mark.parametrize("suffix", [".nii.gz", ".nrrd", ".mha"])
def test_flipped_bit_in_compressed_data_is_rejected(tmp_path, suffix):
    path = write_with_itk(tmp_path, suffix, compressed=True)
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 4
    path.write_bytes(content)
    for mode in "check", "values":
        with pytest.raises(NeuroSegError, match="truncated or damaged"):
            read_image(path, mode=mode)


def test_oversized_header_is_rejected_before_allocation(tmp_path):
    header = nib.Nifti1Header()
    header.set_data_shape((5000, 5000, 4000))
    files = {
        "a.nii.gz": gzip.compress(header.binaryblock + bytes(100)),
        "a.nrrd": b"NRRD0004\ntype: short\ndimension: 3\nsizes: 5000 5000 4000\n"
        b"endian: little\nencoding: raw\n\n",
        "a.mha": b"NDims = 3\nDimSize = 5000 5000 4000\nElementType = MET_SHORT\n"
        b"ElementDataFile = LOCAL\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
        with pytest.raises(NeuroSegError, match=f'"{name}" claims 5000 x 5000 x 4000 voxels'):
            read_volume(tmp_path / name)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.where(ARRAY[0, 0, 0] == ARRAY, np.nan, 1), "NaN"),
        (np.where(ARRAY[0, 0, 0] == ARRAY, np.inf, 1), "infinite"),
        (ARRAY[0], "not a 3D image"),
        (np.stack([ARRAY, ARRAY], -1), "holds 2 volumes"),
        (ARRAY.astype(np.complex64), "complex"),
    ],
)
def test_array_other_than_one_finite_real_volume_is_rejected(tmp_path, array, cause):
    with pytest.raises(NeuroSegError, match=f'"scan.nii" .*{cause}'):
        read_volume(save_nifti(tmp_path / "scan.nii", array))


@given(st.dictionaries(st.integers(0, 351), st.integers(0, 255), min_size=1, max_size=40))
def test_corrupt_header_is_read_or_reported(tmp_path_factory, changes):
    content = bytearray(nib.Nifti1Image(ARRAY, AFFINE).to_bytes())
    for offset, value in changes.items():
        content[offset] = value
    path = tmp_path_factory.getbasetemp() / "corrupt.nii"
    path.write_bytes(content)
    try:
        is_handled = np.isfinite(read_volume(path).geometry.affine).all()
    except NeuroSegError as error:
        is_handled = "corrupt.nii" in str(error)
    assert is_handled
