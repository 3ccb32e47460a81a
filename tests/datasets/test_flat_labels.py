"""Labels in a flat directory are assigned to their cases."""

import pytest

from neuroseg.datasets.discovery import find_cases


@pytest.mark.parametrize("case_names", [["007", "008"], ["007_tumour", "008_tumour"]])
@pytest.mark.parametrize("label_name", ["{}_tumour_mask", "{}_tumour_seg"])
def test_label_with_finding_word_is_assigned_to_its_case(tmp_path, case_names, label_name):
    for case_name in case_names:
        for name in f"{case_name}_t1", f"{case_name}_t2", label_name.format(case_name[:3]):
            (tmp_path / f"{name}.nii.gz").touch()
    labels = {case.name: [path.name for path in case.labels] for case in find_cases([tmp_path])}
    assert labels == {name: [f"{label_name.format(name[:3])}.nii.gz"] for name in case_names}
