import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from neuroseg.imaging.nifti import encode_nifti
from neuroseg.imaging.reading import read_geometry
from servers import AFFINE, SHAPE, array_of, label, nifti, small_case, wait_for
from user_files import save, voxels


def test_a_case_is_all_its_sequences(serve, studies):
    (
        small_case(studies, "flat1_"),
        small_case(studies, "flat2_"),
        small_case(studies / "deep" / "é #1"),
    )
    (studies / "._x_t1.nii.gz").write_bytes(b"junk")
    (studies / "a" / "t1c.nii.gz").rename(studies / "a" / "T1_POST.NII.GZ")
    shutil.copy(studies / "b" / "t1c.nii.gz", studies / "b" / "t1gd.nii.gz")
    server = serve(studies, "--workspace", studies / "visible")
    assert server.ids() == ["a", "b", "flat1", "flat2", "é #1"]
    cases = {case["id"]: case for case in server.json("/api/v1/cases")["cases"]}
    assert (cases["a"]["sequences"], cases["a"]["reference"]) == (
        ["t1", "t1c", "t2", "flair"],
        "t1c",
    )
    assert "look like T1c" in cases["b"]["problem"]
    flair = server.http.get("/api/v1/cases/%C3%A9%20%231/sequences/flair")
    assert flair.content == (studies / "a" / "flair.nii.gz").read_bytes()
    client = server.stock_client()
    client.save_label("é #1", str(save(studies.parent / "l.nii.gz", label(), AFFINE)))
    assert np.array_equal(voxels(client.download_label("é #1", "final")), label())
    client.upload_image(str(studies / "a" / "t1.nii.gz"), "new")
    assert len(server.ids()) == 6
    assert server.json("/api/v1/cases", status="submitted")["total"] == 1
    assert server.json("/api/v1/cases", search="FLAT", offset=1)["cases"][0]["id"] == "flat2"


def test_decathlon_channels_and_labels(serve, tmp_path):
    root, channels = tmp_path / "task", np.random.default_rng(0).random((*SHAPE, 4), "f4")
    save(root / "imagesTr" / "BRATS_001.nii.gz", channels, AFFINE)
    save(root / "labelsTr" / "BRATS_001.nii.gz", np.array([0, 2, 1, 3], "u1")[label()], AFFINE)
    names = {"1": "edema", "2": "non-enhancing tumor", "3": "enhancing tumour"}
    modality = {"0": "FLAIR", "1": "T1w", "2": "t1gd", "3": "T2w"}
    (root / "dataset.json").write_text(json.dumps({"modality": modality, "labels": names}))
    server = serve(root)
    assert np.array_equal(
        array_of(server.http.get("/datastore/image?image=BRATS_001")), channels[..., 2]
    )
    assert np.array_equal(server.final("BRATS_001"), label())


def test_tumour_labels_are_adopted_but_brain_masks_and_predictions_are_not(serve, studies):
    for name in "cd":
        small_case(studies / name)
    brain = np.ones(SHAPE, "u1")
    save(studies / "a" / "seg.nii.gz", np.array([0, 1, 2, 4], "u1")[label()], AFFINE)
    save(studies / "a" / "mask.nii.gz", brain, AFFINE)
    save(studies / "b" / "mask.nii.gz", brain, AFFINE)
    save(studies / "b" / "brain_mask.nii.gz", label(0, [1]), AFFINE)
    save(studies / "c" / "seg.nii.gz", label(0, [1, 2])[2:], AFFINE)
    grid = read_geometry(studies / "d" / "t1c.nii.gz")
    predicted = encode_nifti(label(), grid, tags=frozenset(["predicted", "glioma"]))
    (studies / "d" / "segmentation.nii.gz").write_bytes(predicted)
    server = serve(studies, "--label-numbering", "brats2021")
    statuses = [[each["status"] for each in server.history(case)] for case in "abcd"]
    assert statuses == [["approved"], [], [], ["prediction"]]
    assert np.array_equal(server.final("a"), label())
    assert "not on the grid" in server.json("/api/v1/cases/c")["problem"]
    server.kill()
    os.utime(studies / "a" / "seg.nii.gz")
    assert len(serve(studies).history("a")) == 1


def test_a_file_that_turns_up_later_does_not_overrule_a_reviewer(server, studies):
    server.save("a", label(1), 0, "approved")
    save(studies / "a" / "seg.nii.gz", label(2), AFFINE)
    wait_for(lambda: server.state("a")["status"] == "submitted")
    assert np.array_equal(server.final("a"), label(1))


def test_ids_and_labels_stay_with_their_scans_as_folders_change(server, studies):
    server.save("a", label(1), 0)
    small_case(studies / "0-site" / "a", seed=1)
    assert server.ids() == ["0-site_a", "a", "b"]
    away = (studies / "a").rename(studies.parent / "away")
    assert server.ids() == ["0-site_a", "b"]
    assert np.array_equal(server.version("a", 1), label(1))
    small_case(studies / "other" / "a", "x_", seed=2)
    assert server.ids() == ["0-site_a", "b", "other_a"]
    (studies / "done").mkdir()
    away.rename(studies / "done" / "a")
    assert server.ids() == ["0-site_a", "a", "b", "other_a"]
    assert np.array_equal(server.final("a"), label(1))


def test_new_files_are_seen_in_folders_that_had_settled(serve, studies):
    flair = (studies / "b" / "flair.nii.gz").rename(studies.parent / "flair.nii.gz")
    for folder in studies, studies / "a", studies / "b":
        os.utime(folder, (1e9, 1e9))
    server = serve(studies, "--workspace", studies.parent / "workspace")
    assert "flair" not in server.json("/api/v1/cases/b")["sequences"]
    flair.rename(studies / "b" / "flair.nii.gz")
    wait_for(lambda: "flair" in server.json("/api/v1/cases/b")["sequences"])


def test_uploads_never_overwrite(serve, studies, tmp_path):
    server = serve(studies)

    def upload(name, seed, **params):
        return server.http.put(
            "/datastore/", params=params, files={"file": (name, nifti(label(seed)))}
        )

    assert [upload(f"pt.00{n}.nii.gz", n).json()["image"] for n in (1, 2)] == ["pt.001", "pt.002"]
    assert upload("pt.001.nii.gz", 1).is_success
    for taken in "pt.001", "PT.001", "a":
        assert upload("x.nii.gz", 3, image=taken).status_code == 409
    assert server.stock_save("pt.001", nifti(label(9))).is_success
    for seed, name in enumerate(["t2", "t1_post"]):
        assert upload(f"{name}.nii.gz", seed, image="joined").is_success
    assert upload("t2.nii.gz", 5, image="joined").status_code == 409
    server.kill()
    server = serve(studies)
    for case, seed in ("pt.001", 1), ("pt.002", 2), ("joined", 1):
        assert np.array_equal(
            array_of(server.http.get(f"/datastore/image?image={case}")), label(seed)
        )


def test_several_files_arrive_whole_or_not_at_all(server, studies):
    def upload(*files):
        return server.http.post("/api/v1/cases", data={"id": "new"}, files=list(files))

    good = ("files", ("T2.nii.gz", nifti(label(1)))), ("t1", ("scan.nii.gz", nifti(label(2))))
    assert "truncated" in upload(*good, ("flair", ("f.nii.gz", b"junk"))).json()["detail"]
    assert (
        "not recognised" in upload(*good, ("files", ("x.nii.gz", nifti(label())))).json()["detail"]
    )
    assert server.ids() == ["a", "b"]
    assert not [*server.temporary.iterdir(), *(studies / ".neuroseg").glob("sc*/*")]
    assert upload(*good).json()["sequences"] == ["t1", "t2"]
    server.save("new", label(), 0)
    assert upload(("t1c", ("c.nii.gz", nifti(label(), np.eye(4))))).status_code == 409


def test_eight_clients_get_eight_cases(serve, studies):
    for number in range(7):
        small_case(studies / str(number))
    save(studies / "a" / "seg.nii.gz", label(), AFFINE)
    server = serve(studies)
    with ThreadPoolExecutor(8) as pool:
        given = list(
            pool.map(lambda n: server.stock_client(f"c{n}").next_sample("random", {}), range(8))
        )
    assert sorted(each["id"] for each in given) == [*"0123456", "b"]
    assert server.stock_client("late").next_sample("random", {}) == {}
    assert server.stock_client("c3").next_sample("random", {})["id"] == given[3]["id"]
