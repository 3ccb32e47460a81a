"""Label uploads, validation, reviews and conflicts, through a running server."""

import nrrd
import numpy as np
import pytest

from neuroseg.io.label_reader import read_labels
from servers import AFFINE, SHAPE, create_label, decode_nifti_response, encode_nifti_array
from user_files import read_voxels, save_nifti


def create_label_info(*names, first_index=1):
    """Return MONAI Label's `label_info` for `names`, numbered from `first_index`."""
    return [{"name": name, "idx": index} for index, name in enumerate(names, first_index)]


def write_seg_nrrd(path, layers, segments, start=(3, 4, 5), stop=(12, 13, 12)):
    """Write and return a .seg.nrrd as Slicer does: cropped, in LPS, with layers on axis 0."""
    box = tuple(map(slice, start, stop, strict=True))
    lps_affine = np.diag([-1, -1, 1]) @ AFFINE[:3]
    header = {"space": "left-posterior-superior", "space origin": lps_affine @ [*start, 1]}
    header |= {
        "space directions": np.vstack([[np.nan] * 3, lps_affine[:, :3].T]),
        "kinds": ["list", *["domain"] * 3],
    }
    for index, (name, layer, value) in enumerate(segments):
        header |= {
            f"Segment{index}_Name": name,
            f"Segment{index}_Layer": layer,
            f"Segment{index}_LabelValue": value,
        }
    nrrd.write(str(path), np.stack([layer[box] for layer in layers]).astype("u1"), header)
    return path.read_bytes()


def test_monailabel_plugin_label_values_are_mapped_by_name(server, tmp_path):
    client = server.create_monailabel_client()
    assert client.info()["labels"] == ["necrotic", "oedema", "enhancing", "whole tumour"]
    # The plugin's `idx` counts a skipped background segment, and the segments are reordered.
    label_info = create_label_info("whole tumour", "enhancing", "necrotic", "oedema", first_index=2)
    for expected, value_map, scheme in [
        (create_label(1), [0, 3, 4, 2], "glioma"),
        (create_label(2, [1]), [0, 1], "whole-tumour"),
        (create_label(3, [3]), [0, 0, 0, 2], "glioma"),
    ]:
        path = save_nifti(tmp_path / "sent.nii.gz", np.array(value_map, "i2")[expected], AFFINE)
        client.save_label("a", str(path), params={"label_info": label_info})
        assert np.array_equal(read_voxels(client.download_label("a", "final")), expected)
        latest_version = server.get_label_history("a")[-1]
        assert (latest_version["scheme"], latest_version["status"]) == (scheme, "submitted")
    assert [
        server.get_label_state("a", scheme)["head"] for scheme in ("glioma", "whole-tumour")
    ] == [3, 2]


@pytest.mark.parametrize(
    ("value_map", "names"),
    [
        ([0, 1, 2, 4], []),
        ([0, 1, 2, 4], [*create_label_info("NCR", "edema"), {"name": "Enhancing Tumor", "idx": 4}]),
        ([0, 1, 2, 3], create_label_info("necrotic", "oedema", "enhancing")[::-1]),
        (
            [0, 1, 2, 3],
            create_label_info("background", "necrotic", "oedema", "enhancing", first_index=0),
        ),
    ],
)
def test_label_conventions_of_other_clients_are_converted(server, value_map, names):
    assert server.save_monailabel_label(
        "a", encode_nifti_array(np.array(value_map, "f4")[create_label()]), label_info=names
    ).is_success
    assert np.array_equal(server.get_final_label("a"), create_label())
    assert ("resection cavity" in str(server.get_label_history("a")[-1]["warnings"])) == (not names)


def test_seg_nrrd_is_mapped_by_name_with_extent_and_layers(server, tmp_path):
    expected = create_label()
    layers = [(expected == 3) * 5, expected > 0, np.isin(expected, [1, 3]) * 2]
    segments = [("Enhancing", 0, 5), ("Whole tumor", 1, 1), ("tumor core", 2, 2), ("unused", 0, 9)]
    content = write_seg_nrrd(tmp_path / "s.seg.nrrd", layers, segments)
    assert server.save_monailabel_label(
        "a", content, "s.seg.nrrd", label_info=create_label_info("oedema")
    ).is_success
    assert np.array_equal(server.get_final_label("a"), expected)
    single_layer_content = write_seg_nrrd(
        tmp_path / "s.seg.nrrd", [expected], [("oedema", 0, 1), ("ET", 0, 2), ("NCR", 0, 3)]
    )
    assert server.save_monailabel_label("a", single_layer_content, "s.seg.nrrd").is_success
    assert np.array_equal(server.get_final_label("a"), np.array([0, 2, 3, 1])[expected])


def test_overlapping_segments_saved_by_slicer_are_read(real_data_directory, tmp_path):
    source = real_data_directory / "slicer" / "SegmentationOverlapping.seg.nrrd"
    layers, header = nrrd.read(str(source))
    header_text, _, payload = source.read_bytes().partition(b"\n\n")
    names = {"right lung": "oedema", "overlapping sphere": "enhancing"}
    for name in (value for key, value in header.items() if key.endswith("_Name")):
        header_text = header_text.replace(
            f"_Name:={name}\n".encode(), f"_Name:={names.get(name, 'background')}\n".encode()
        )
    (tmp_path / "s.seg.nrrd").write_bytes(header_text + b"\n\n" + payload)
    expected = np.where(layers[1] == 1, 3, (layers[0] == 5) * 2)
    assert ((layers[1] == 1) & (layers[0] == 5)).any()
    assert np.array_equal(read_labels(tmp_path / "s.seg.nrrd").volume.array, expected)


def test_invalid_label_is_rejected_and_stored_label_is_unchanged(server, studies, tmp_path):
    server.save_monailabel_label("a", encode_nifti_array(create_label()))
    shifted_affine = AFFINE + np.outer([1, 0, 0, 0], [0, 0, 0, 1.5])
    oversized_layer = np.ones((30, 30, 30))
    responses_by_cause = {
        "it is empty": server.save_monailabel_label("a", b""),
        "truncated": server.save_monailabel_label("a", encode_nifti_array(create_label(1))[:-30]),
        "has 19 x 22 x 18": server.save_monailabel_label(
            "a", encode_nifti_array(create_label(1)[1:])
        ),
        "not on the grid": server.save_monailabel_label(
            "a", encode_nifti_array(create_label(1), shifted_affine)
        ),
        "scheme is not known": server.save_monailabel_label(
            "a", encode_nifti_array(create_label(1) * 7)
        ),
        "not a label map": server.save_monailabel_label(
            "a", encode_nifti_array(create_label(1) / 2)
        ),
        "holds the value 3": server.save_monailabel_label(
            "a", encode_nifti_array(create_label(1)), label_info=create_label_info("NCR", "ED")
        ),
        '"liver"': server.save_monailabel_label(
            "a",
            encode_nifti_array(create_label(1)),
            label_info=create_label_info("NCR", "ED", "liver"),
        ),
        "not one label scheme": server.save_monailabel_label(
            "a",
            encode_nifti_array(create_label(1)),
            label_info=create_label_info("NCR", "ED", "whole tumour"),
        ),
        "params.label_info": server.save_monailabel_label(
            "a", encode_nifti_array(create_label(1)), label_info="x"
        ),
        "is not one of": server.save_monailabel_label("a", b"PK", "labels.zip"),
        "has 23 x 3 x 3": server.save_monailabel_label(
            "a",
            write_seg_nrrd(
                tmp_path / "s.nrrd", [oversized_layer], [("ET", 0, 1)], (0, 0, 0), (23, 3, 3)
            ),
            "s.seg.nrrd",
        ),
        "holds the value 2": server.save_label("a", create_label(1), 0, scheme="whole-tumour"),
        "not a label scheme": server.save_label("a", create_label(1), 0, scheme="liver"),
    }
    for cause, response in responses_by_cause.items():
        assert response.status_code == 422, cause
        assert cause in response.json()["detail"]
    assert np.array_equal(server.get_final_label("a"), create_label())
    assert len(server.get_label_history("a")) == 1
    assert not [
        *server.temporary_directory.iterdir(),
        *(studies / ".neuroseg" / "scratch").iterdir(),
    ]


def test_transposed_and_empty_labels_are_accepted(server):
    transposed_affine = AFFINE[:, [1, 0, 2, 3]]
    assert server.save_monailabel_label(
        "a", encode_nifti_array(create_label().transpose(1, 0, 2), transposed_affine)
    ).is_success
    assert np.array_equal(server.get_final_label("a"), create_label())
    assert server.save_monailabel_label("b", encode_nifti_array(np.zeros(SHAPE, "u1"))).is_success
    assert not server.get_final_label("b").any()


def test_monailabel_save_never_replaces_approved_label(server):
    server.save_label("a", create_label(1), 0, "approved")
    saved_label = server.save_monailabel_label("a", encode_nifti_array(create_label(2))).json()
    assert np.array_equal(server.get_final_label("a"), create_label(1))
    for params in (
        {"label": saved_label["label"], "tag": "final"},
        {"label": "a", "tag": "submitted"},
    ):
        assert np.array_equal(
            decode_nifti_response(server.http.get("/datastore/label", params=params)),
            create_label(2),
        )
    assert server.review_label("a", 2, "rejected").is_success
    assert server.get_json("/datastore/", output="train") == [
        {"image": "a", "label": "a@1", "scheme": "glioma"}
    ]
    server.save_monailabel_label("a", encode_nifti_array(create_label(3)))
    assert server.review_label("a", 2, "approved").status_code == 409
    assert server.review_label("a", 4, "approved").is_success
    assert np.array_equal(server.get_final_label("a"), create_label(3))
    assert server.review_label("a", 5, "rejected").is_success
    assert np.array_equal(server.get_final_label("a"), create_label(1))
    assert server.review_label("a", 1, "rejected").is_success
    assert server.get_json("/datastore/", output="train") == []


def test_stale_save_returns_conflict_and_is_stored_as_draft(server):
    server.save_label("a", create_label(1), 0)
    server.save_label("a", create_label(2), 1)
    conflict_response = server.save_label("a", create_label(3), 1, "approved")
    assert conflict_response.status_code == 409
    draft = conflict_response.json()["kept"]
    assert (draft["status"], conflict_response.json()["head"]["number"]) == ("draft", 2)
    assert np.array_equal(server.get_label_version("a", draft["number"]), create_label(3))
    assert server.get_label_state("a") == {
        "status": "submitted",
        "head": 2,
        "approved": None,
        "submitted": 2,
        "prediction": None,
        "stale": None,
    }


def test_any_version_can_be_restored(server):
    for base in range(3):
        server.save_label("a", create_label(base), base)
    restore_url = "/api/v1/cases/a/labels/1/restore"
    assert (
        server.http.post(restore_url, json={"base": 3, "status": "submitted"}).json()["base"] == 1
    )
    assert np.array_equal(server.get_final_label("a"), create_label(0))
    assert np.array_equal(server.get_label_version("a", 3), create_label(2))
    assert server.http.post(restore_url, json={"base": 3}).status_code == 409


def test_damaged_label_file_is_never_served(server, studies):
    digest = server.save_label("a", create_label(1), 0).json()["digest"]
    (studies / ".neuroseg" / "labels" / f"{digest}.nii.gz").write_bytes(
        encode_nifti_array(create_label(2))
    )
    assert "damaged" in server.http.get("/datastore/label?label=a").json()["detail"]
    server.save_label("a", create_label(1), 1)
    assert np.array_equal(server.get_label_version("a", 1), create_label(1))
