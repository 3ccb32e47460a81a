"""Parsing of file names into roles and case identities."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuroseg.core.sequences import MRSequence
from neuroseg.io.filenames import FileRole, parse_filename

NAMES_BY_ROLE = {
    MRSequence.T1: """t1 T1w Brats18_2013_3_1_t1 BraTS-GLI-00000-000-t1n sub-01_ses-T2_T1w T1_pre
        T1_pre_contrast T1_precontrast T1_non-contrast T1_no_gd T1_without_contrast T1_FLAIR
        t1_mprage_sag MPRAGE T1_postop post_op_T1 GD_01_t1 CON_7_T1 sT1W_3D_TFE study1_T1W pt2_t1
        VSD.Brain.XX.O.MR_T1.54513 sub-01_ce-none_T1w T1_brain T1_masked t1_C01 AxT1 T1_native""",
    MRSequence.T1C: """t1c T1CE t1gd T1_post T1+C T1_+C T1C+ T1-Gd T1w_ce T1post cT1 ceT1 CE_T1
        post_T1 T1_post_contrast T1_contrast T1_with_contrast sub-01_ce-gd_T1w T1_FLAIR+C
        sub-01_ses-2_ce-gadovist_run-1_T1w BraTS-GLI-00000-000-t1c UPENN-GBM-00001_11_T1GD
        VSD.Brain.XX.O.MR_T1c.54514 preop_T1_post t1_mprage_sag_p2_iso_KM T1_c T1_ax_3mm_post
        T1_post_MPRAGE T1c_bias T1_post_1mm_mprage T1GAD""",
    MRSequence.T2: "t2 T2W BraTS-GLI-00000-000-t2w t2_tse_tra T2_post pt1_t2 tumor_01_t2 t2_space",
    MRSequence.FLAIR: """flair T2-FLAIR T2FLAIR t2_flair BraTS-GLI-00000-000-t2f sub-01_FLAIR
        t2_tirm_tra_dark-fluid FLAIR_post VSD.Brain.XX.O.MR_Flair.54512 FLAIR_T2 3DFLAIR""",
    FileRole.LABEL: """seg Brats18_2013_3_1_seg segmentation MR_T1_mask T1c_seg seg_t1c label 01_GT
        flair_lesion VSD.Brain_3more.XX.O.OT.54517 sub-01_dseg tumour_mask Segmentation.seg""",
    FileRole.OTHER: """brainmask T1_brain_mask sub-01_desc-brain_mask T1map T2star t1_subtraction
        ADC confidence T1_bet_mask""",
    FileRole.UNKNOWN: "patient1 visit2 scan image t10 notes series_4",
}
CASES = [(name, role) for role, names in NAMES_BY_ROLE.items() for name in names.split()]


@pytest.mark.parametrize(("name", "role"), CASES)
def test_role_is_independent_of_letter_case(name, role):
    for spelling in name, name.upper(), name.lower():
        assert parse_filename(spelling).role is role
    if not name.startswith(("sub-", "VSD")):
        assert parse_filename(name.replace("_", " ")).role is role


@given(
    st.from_regex(r"(case|Patient|P|Brats18_TCIA)[_-]?[0-9]{1,4}(_[0-9])?", fullmatch=True),
    st.sampled_from("_-. "),
    st.sampled_from(["t1", "T1_post", "T1+C", "T2-FLAIR", "t2w", "ax_T2", "seg", "tumor_mask"]),
)
def test_identity_is_preserved(identity, separator, description):
    assert parse_filename(identity + separator + description).identity == identity
    assert parse_filename(description + separator + identity).identity == identity


@given(st.text(max_size=80))
def test_arbitrary_text_is_parsed_without_error(text):
    assert len(parse_filename(text).identity) <= len(text)


@pytest.mark.parametrize("word", ["t1c", "ce", "con", "pre", "t1", "ct1", "seg", "+c", "t2f"])
def test_long_keyword_run_terminates(word):
    assert parse_filename(word * 60 + "q").role in (*FileRole, *MRSequence)
