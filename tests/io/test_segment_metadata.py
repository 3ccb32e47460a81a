"""The segments of a .seg.nrrd header, and the imports of the NIfTI module."""

import subprocess
import sys

import nrrd
import numpy as np
import pytest

from neuroseg import NeuroSegError
from neuroseg.io.formats import Segment
from neuroseg.io.image_reader import read_image
from neuroseg.io.label_reader import read_labels


def write_nrrd(directory, custom_fields):
    path = directory / "label.seg.nrrd"
    nrrd.write(str(path), np.ones((3, 4, 5), np.uint8), custom_fields)
    return path


def test_segments_are_in_index_order_and_default_to_their_own_layer(tmp_path):
    fields = {f"Segment{index}_Name": f"name {index}" for index in range(12)}
    fields |= {"Segment11_Layer": "0", "Segment11_LabelValue": "7"}
    expected = [Segment(f"name {index}", index, 1) for index in range(11)]
    assert read_image(write_nrrd(tmp_path, fields)).segments == [
        *expected,
        Segment("name 11", 0, 7),
    ]


@pytest.mark.parametrize("layer", ["first", "1"])
def test_invalid_layer_is_rejected(tmp_path, layer):
    path = write_nrrd(tmp_path, {"Segment0_Name": "tumour", "Segment0_Layer": layer})
    with pytest.raises(NeuroSegError, match="does not say where its segments are"):
        read_labels(path)


def test_segment_can_start_compiling_before_nibabel_is_imported():
    code = (
        "import sys, neuroseg.cli.main, neuroseg.datasets.discovery, neuroseg.workflows.segment;"
        "sys.exit('nibabel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
