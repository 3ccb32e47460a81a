"""The digest of a .mhd or .nhdr scan covers its data files."""

import numpy as np
import pytest
import SimpleITK

from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom
from neuroseg.datasets.discovery import find_single_case
from neuroseg.io.image_source import open_image_source
from neuroseg.methods.loading import load_model
from neuroseg.workflows.result_store import segment_case

HEADERS = {
    ".mhd": "ObjectType = Image\nNDims = 3\nDimSize = 2 2 3\nElementType = MET_UCHAR\n"
    "ElementDataFile = ",
    ".nhdr": "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 3\nencoding: raw\ndata file: ",
}


@pytest.mark.parametrize("suffix", HEADERS)
@pytest.mark.parametrize("is_compressed", [False, True])
def test_digest_covers_single_data_file(tmp_path, suffix, is_compressed):
    path = tmp_path / f"my scan{suffix}"
    image = SimpleITK.GetImageFromArray(np.ones((3, 3, 3), "u1"))
    SimpleITK.WriteImage(image, path, is_compressed)
    (data_path,) = set(tmp_path.iterdir()) - {path}
    assert open_image_source(path).list_files() == [path, data_path]
    digest = open_image_source(path).compute_digest()
    data_path.write_bytes(data_path.read_bytes()[::-1] + b"0")
    assert open_image_source(path).compute_digest() != digest
    data_path.unlink()
    assert open_image_source(path).list_files() == [path]


@pytest.mark.parametrize(
    ("suffix", "value"),
    [
        (".mhd", "LIST\ns01.raw\ns02.raw\ns03.raw"),
        (".mhd", "s%02d.raw 1 3 1"),
        (".mhd", "s%02d.raw"),
        (".nhdr", "LIST\ns03.raw\ns01.raw\ns02.raw"),
        (".nhdr", "s%02d.raw 0 4 2"),
        (".nhdr", "s%02d.raw 4 2 -1"),
    ],
)
def test_lists_and_patterns_name_the_files_that_itk_reads(tmp_path, suffix, value):
    for index in range(5):
        (tmp_path / f"s{index:02}.raw").write_bytes(bytes([index] * 4))
    path = tmp_path / f"scan{suffix}"
    path.write_text(f"{HEADERS[suffix]}{value}\n")
    indices = SimpleITK.GetArrayFromImage(SimpleITK.ReadImage(path))[:, 0, 0]
    assert open_image_source(path).list_files() == [
        path,
        *(tmp_path / f"s{index:02}.raw" for index in indices),
    ]


def test_segment_recomputes_result_after_data_file_changes(tmp_path):
    def write_case(radius_mm):
        generate_brain_phantom("", [Tumour((30, 18, 12), radius_mm)], 0).save(tmp_path / "nifti")
        for name in "t1", "t1c", "t2", "flair":
            image = SimpleITK.ReadImage(tmp_path / "nifti" / f"{name}.nii.gz")
            SimpleITK.WriteImage(image, tmp_path / "case" / f"{name}.mhd")
        return find_single_case(tmp_path / "case")

    (tmp_path / "case").mkdir()
    model = load_model("glioma", device="cpu")
    large = segment_case(write_case(24), model, tmp_path / "results")
    assert segment_case(find_single_case(tmp_path / "case"), model, tmp_path / "results").reused
    small = segment_case(write_case(14), model, tmp_path / "results")
    assert not small.reused
    assert small.record["volumes_ml"]["WT"] < large.record["volumes_ml"]["WT"] / 2
