"""Imported models, compared with nnU-Net's predictor and MONAI's sliding-window inference."""

import hashlib
import json
import os
import shutil
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import nibabel as nib
import numpy as np
import pytest
import SimpleITK
import torch
from dynamic_network_architectures.architectures.unet import PlainConvUNet
from monai.inferers import sliding_window_inference

from neuroseg import NeuroSegError, load_model, read_study
from neuroseg.core.geometry import Geometry, create_orientation_affine
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.core.volume import Volume
from neuroseg.datasets.discovery import find_cases
from neuroseg.evaluation.metrics import compute_dice
from neuroseg.inference.windows import SlidingWindowConfig
from neuroseg.io.home_directory import get_home_directory
from neuroseg.methods import quantisation
from neuroseg.methods.model_import import ImportOptions, import_model
from neuroseg.methods.nnunet import model as nnunet_method
from neuroseg.models import registry
from neuroseg.models.download import download_file
from neuroseg.preprocessing.representations.anatomy import convert_mrsegmentator_labels
from nnunet_folders import convert_to_pth
from servers import decode_nifti_response, encode_nifti_array, wait_until
from user_files import read_voxels, run_neuroseg

pytestmark = pytest.mark.usefixtures("isolated_home")


def import_into(source, parent_directory, **options):
    return import_model(source, parent_directory / "imported", ImportOptions(**options))


def create_zip_archive(directory, path):
    return shutil.make_archive(str(path.with_suffix("")), "zip", directory)


@pytest.mark.parametrize(
    ("name", "label_value_map"),
    [("isotropic", [0, 1, 2]), ("anisotropic", [0, 2, 1, 3]), ("flat-old", [0, 2, 1, 3])],
)
def test_masks_match_the_nnunet_predictor(
    nnunet_directory, name, label_value_map, tmp_path, monkeypatch
):
    monkeypatch.setattr(nnunet_method, "_MAX_CHUNK_VALUES", 20_000)  # A slab has several chunks.
    directory = import_into(nnunet_directory / name / "model", tmp_path)
    if name != "isotropic":
        plans = json.loads((nnunet_directory / name / "model" / "plans.json").read_text())
        assert plans["transpose_forward"] != [0, 1, 2]
        assert directory.manifest.scheme == "glioma"
    expected = np.array(label_value_map)[read_voxels(nnunet_directory / name / "expected.nii.gz")]
    for backend in "openvino", "torch":
        model = load_model(directory, "cpu", backend=backend)
        prediction = model.predict(read_study(nnunet_directory / name / "case"))
        for value in label_value_map:
            assert (expected == value).sum() > 100
            assert compute_dice(prediction.segmentation.array == value, expected == value) > 0.99
        assert compute_dice(prediction.confidence().array > 0.5, expected > 0) > 0.97


def test_custom_labels_work_in_the_commands_and_the_server(
    nnunet_directory, tmp_path, start_server
):
    source = nnunet_directory / "isotropic"
    process = run_neuroseg(
        "models", "import", source / "model", "--name", "cysts", "--no-mirroring"
    )
    assert "is live" in process.stdout
    cases = shutil.copytree(source / "case", tmp_path / "cases" / "one")
    for channel in range(2):
        shutil.copy(cases / f"scan_000{channel}.nii.gz", cases / f"other_000{channel}.nii.gz")
    run_neuroseg("segment", cases, "--model", "cysts", "-o", tmp_path / "out")
    result = json.loads((tmp_path / "out" / "other" / "result.json").read_text())
    assert result["labels"] == {"cyst": 1, "wall": 2}
    assert result["sequences"] == {"0": "other_0000.nii.gz", "1": "other_0001.nii.gz"}
    mask_path = tmp_path / "out" / "scan" / "segmentation.nii.gz"
    scores = json.loads(
        run_neuroseg("evaluate", mask_path, source / "expected.nii.gz", "--json").stdout
    )
    assert list(scores["mean"]) == ["label 1", "label 2"]
    assert scores["mean"]["label 2"]["dice"] > 0.9
    failure = run_neuroseg(
        "segment",
        cases / "scan_0000.nii.gz",
        "--model",
        "cysts",
        "-o",
        tmp_path,
        expect_success=False,
    )
    assert "NAME_0000 (T2), NAME_0001 (ADC)" in failure.stderr

    server = start_server(shutil.copytree(source / "case", tmp_path / "studies" / "a").parent)
    response = server.http.post("/infer/cysts", params={"image": "a", "output": "image"})
    assert np.array_equal(decode_nifti_response(response), read_voxels(mask_path))
    swapped = encode_nifti_array(
        np.array([0, 2, 1], np.uint8)[read_voxels(mask_path)], nib.load(mask_path).affine
    )
    names = [{"name": "wall"}, {"name": "cyst"}]
    assert server.save_monailabel_label("a", swapped, label_info=names).status_code == 200
    assert np.array_equal(server.get_final_label("a"), read_voxels(mask_path))


class RangeRequestHandler(BaseHTTPRequestHandler):
    """Serves `server.content` up to `server.stop_offset`, and supports resuming by ETag."""

    def do_GET(self):
        content = self.server.content
        etag = hashlib.sha256(content).hexdigest()
        is_resumed = self.headers["If-Range"] == etag
        start = int(self.headers["Range"][6:-1]) if is_resumed else 0
        self.server.start_offsets.append(start)
        self.send_response(206 if is_resumed else 200)
        self.send_header("ETag", etag)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        self.wfile.write(content[start : self.server.stop_offset])

    def log_message(self, *_):
        pass


@pytest.fixture
def download_server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), RangeRequestHandler) as http_server:
        http_server.start_offsets = []
        http_server.stop_offset = None
        http_server.url = f"http://127.0.0.1:{http_server.server_port}/weights.zip"
        threading.Thread(target=http_server.serve_forever, daemon=True).start()
        yield http_server
        http_server.shutdown()


@pytest.mark.parametrize("is_modified", [False, True])
def test_download_resumes_unless_the_file_was_modified(download_server, tmp_path, is_modified):
    download_server.content = os.urandom(5000)
    download_server.stop_offset = 2000
    with pytest.raises(NeuroSegError, match="again to resume"):
        download_file(download_server.url, tmp_path, lambda *_: None)
    if is_modified:
        download_server.content = os.urandom(5000)
    download_server.stop_offset = None
    path = download_file(download_server.url, tmp_path, lambda *_: None)
    assert path.read_bytes() == download_server.content
    assert download_server.start_offsets == [0, 0 if is_modified else 2000]


def test_fetched_anatomy_model_is_orientation_invariant_and_served(
    nnunet_directory, download_server, tmp_path, start_server
):
    organs = nnunet_directory / "organs"
    with pytest.raises(NeuroSegError, match="neuroseg models fetch anatomy"):
        load_model("anatomy")
    with open(create_zip_archive(organs / "model", tmp_path / "weights.zip"), "rb") as archive:
        download_server.content = archive.read()
    sha256 = hashlib.sha256(download_server.content).hexdigest()
    fetch_arguments = "models", "fetch", "mrsegmentator", "--url", download_server.url
    assert "not dd26c1b511908a1f" in run_neuroseg(*fetch_arguments, expect_success=False).stderr
    assert registry.find_live_model("anatomy") is None
    run_neuroseg(*fetch_arguments, "--sha256", sha256)
    source = registry.find_live_model("anatomy").manifest.source
    assert (source.url, source.sha256) == (download_server.url, sha256)
    assert not list((get_home_directory() / "downloads").iterdir())
    assert len(load_model("anatomy").engines) == 1
    model = load_model("anatomy", "cpu", anatomy_folds=5)
    study = read_study(organs / "case")
    nnunet_image = SimpleITK.ReadImage(organs / "expected.nii.gz")  # Its spacing is 1.5 mm.
    converted = convert_mrsegmentator_labels(
        read_voxels(organs / "expected.nii.gz"), np.full(3, 1.5)
    )
    converted_image = SimpleITK.GetImageFromArray(converted.T)
    converted_image.CopyInformation(nnunet_image)
    scan = SimpleITK.ReadImage(organs / "case" / "scan_0000.nii.gz")
    restored = SimpleITK.Resample(converted_image, scan, interpolator=SimpleITK.sitkNearestNeighbor)
    expected = SimpleITK.GetArrayFromImage(restored).T
    for axes in "LPS", "ASR", "IRP":
        reoriented_scan = study.reference.reorient_to(create_orientation_affine(axes))
        segmentation = model.predict(replace(study, channels=(reoriented_scan,))).segmentation
        actual = segmentation.reorient_to(create_orientation_affine("LPS")).array
        for value in 6, 10, 12:
            assert (expected == value).any()
            assert compute_dice(actual == value, expected == value) > 0.99

    server = start_server(shutil.copytree(organs / "case", tmp_path / "studies" / "a").parent)
    job = server.http.post("/api/v1/jobs", json={"case": "a", "model": "anatomy"}).json()
    result = wait_until(lambda: server.get_json(f"/api/v1/jobs/{job['id']}")["result"])
    assert result["scheme"] == "anatomy"
    assert result["volumes_ml"]["high-risk zone"] > 0
    response = server.http.post("/api/v1/jobs", json={"case": "a", "model": "neurofibroma"})
    assert "neuroseg models fetch neurofibroma" in response.json()["detail"]


def test_anatomy_prediction_for_the_ensemble_is_cached(
    nnunet_directory, body_demo_directory, whole_body_phantom, tmp_path, start_server
):
    registry.promote_model(import_into(nnunet_directory / "organs" / "model", tmp_path))
    crop = whole_body_phantom.study.reference.crop(np.s_[4:9, 250:280, 55:80])
    replace(whole_body_phantom, study=Study("a", {MRSequence.T2: crop})).save(
        tmp_path / "s" / "a", tmp_path / "x"
    )
    run_neuroseg(
        "segment",
        tmp_path / "s",
        "--model",
        body_demo_directory / "ensemble",
        "-o",
        tmp_path / "out",
    )
    anatomy = read_voxels(tmp_path / "out" / "a" / "anatomy.nii.gz")
    assert anatomy.any()
    server = start_server(tmp_path / "s", "--model", body_demo_directory / "ensemble")
    results = [
        server.http.post(f"/infer/{name}", params={"image": "a", "output": "json"}).json()
        for name in ("ensemble", "anatomy")
    ]
    assert [result["cached"] for result in results] == [False, True]
    served_anatomy = decode_nifti_response(
        server.http.get(f"/api/v1/results/{results[0]['key']}/anatomy")
    )
    assert np.array_equal(served_anatomy, anatomy)


def build_published_network(seed):
    """Return the network as the paper's authors construct it, with random weights."""
    torch.manual_seed(seed)
    return PlainConvUNet(
        input_channels=2,
        n_stages=7,
        features_per_stage=[32, 64, 128, 256, 320, 320, 320],
        conv_op=torch.nn.Conv3d,
        kernel_sizes=[(1, 3, 3)] * 3 + [(3, 3, 3)] * 4,
        strides=[(1, 1, 1), (1, 2, 2), (1, 2, 2), (1, 2, 2), (2, 2, 2), (1, 2, 2), (1, 2, 2)],
        n_conv_per_stage=2,
        num_classes=2,
        n_conv_per_stage_decoder=2,
        conv_bias=True,
        norm_op=torch.nn.InstanceNorm3d,
        norm_op_kwargs={"affine": True},
        nonlin=torch.nn.LeakyReLU,
    ).eval()


def test_published_folds_match_monai_inference(download_server, tmp_path):
    networks = [build_published_network(seed) for seed in range(3)]
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as archive:
        for fold, network in enumerate(networks):
            name = f"model/multistage_pipeline/3d_anisotropic_anatomic_unet_fold_{fold}.pth"
            weights = network.half().state_dict()
            with archive.open(name, "w") as file:
                torch.save({"model": weights} if fold else weights, file)
    download_server.content = (tmp_path / "model.zip").read_bytes()
    run_neuroseg("models", "fetch", "neurofibroma", "--url", download_server.url)
    model = load_model("neurofibroma", "cpu")
    rng = np.random.default_rng(0)
    assert model.settings.windows.patch == (10, 640, 256)
    # The published patch size would take minutes.
    windows = SlidingWindowConfig(patch=(4, 128, 64), style="monai")
    model.settings = model.settings.model_copy(update={"windows": windows, "skip_air": False})
    geometry = Geometry(
        (5, 150, 50), create_orientation_affine("ASR") @ np.diag([7.8, 0.625, 0.625, 1])
    )
    image = rng.integers(0, 9, geometry.shape).astype("f4")
    anatomy = rng.integers(0, 13, geometry.shape).astype("u1")
    study = Study("x", {MRSequence.T2: Volume(image, geometry).to_canonical()})
    with pytest.raises(NeuroSegError, match=r"--anatomy FILE.*neuroseg models fetch anatomy"):
        model.predict(study)
    prediction = model.predict(replace(study, anatomy=(Volume(anatomy, geometry),)))
    tissue = image[image != 0]
    inputs = np.stack([(image - tissue.mean()) / tissue.std() * (image != 0), anatomy / 12])
    with torch.no_grad():
        monai_logits = [
            sliding_window_inference(
                torch.tensor(inputs)[None].float(),
                windows.patch,
                sw_batch_size=1,
                predictor=network.float(),
            )
            for network in networks
        ]
    expected = np.mean([logits.softmax(1)[0, 1].numpy() for logits in monai_logits], axis=0)
    assert expected.std() > 0.02
    actual = prediction.confidence().reorient_to(geometry.affine).array
    assert np.abs(actual - expected).max() < 0.005
    assert "No classifier" in prediction.warnings[-1]


class UnsafePickle:
    """An object that creates the directory `path` when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


FIRST_KEY = "encoder.stages.0.0.convs.0.conv.weight"


@pytest.mark.parametrize(
    ("corrupt_weights", "message"),
    [
        (lambda weights, _: weights.pop(FIRST_KEY), f"{FIRST_KEY} is missing"),
        (lambda weights, _: weights.update(extra=torch.ones(1)), "extra does not belong"),
        (lambda weights, _: weights.update({FIRST_KEY: weights[FIRST_KEY][:1]}), "has the shape"),
        (lambda weights, _: weights[FIRST_KEY].fill_(torch.nan), "not finite"),
        (lambda weights, path: weights.update(x=UnsafePickle(path)), "more than tensors"),
    ],
)
def test_invalid_checkpoint_is_rejected(nnunet_directory, tmp_path, corrupt_weights, message):
    source = shutil.copytree(nnunet_directory / "anisotropic" / "model", tmp_path / "source")
    path = convert_to_pth(source / "fold_0" / "checkpoint_final.safetensors")
    checkpoint = torch.load(path, weights_only=False)
    corrupt_weights(checkpoint["network_weights"], tmp_path / "unpickled")
    torch.save(checkpoint, path)
    with pytest.raises(NeuroSegError, match=message):
        import_into(source, tmp_path)
    assert not (tmp_path / "unpickled").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("PlainConvUNet", "Primus", "The plans use Primus"),
        ("LeakyReLU", "GELU", "The plans use GELU"),
        ("ZScoreNormalization", "MyOwn", "are not supported: normalisation"),
        ("patch_size", "size", "not in the nnU-Net v2 format"),
        ("{", "", "not in the nnU-Net v2 format"),
    ],
)
def test_unsupported_plans_are_rejected(nnunet_directory, tmp_path, old, new, message):
    source = shutil.copytree(nnunet_directory / "anisotropic" / "model", tmp_path / "source")
    (source / "plans.json").write_text((source / "plans.json").read_text().replace(old, new))
    with pytest.raises(NeuroSegError, match=message):
        import_into(source, tmp_path)


def test_int8_is_accepted_only_if_it_agrees_with_fp32(nnunet_directory, tmp_path, monkeypatch):
    source = nnunet_directory / "anisotropic"
    directory = import_into(source / "model", tmp_path, name="mine", mirroring=False)
    registry.promote_model(directory)
    assert "is live" in run_neuroseg("models", "optimise", "mine", source / "case").stdout
    model = load_model("mine", "cpu")
    assert model.runtimes == {"fold-1": "openvino cpu int8"}
    mask = model.predict(read_study(source / "case")).segmentation.array
    assert compute_dice(mask > 0, read_voxels(source / "expected.nii.gz") > 0) > 0.9
    export_network = quantisation.export_network

    def export_miscalibrated_network(model_directory, name, tiles):
        return export_network(model_directory, name, [tile * 1e3 for tile in tiles])

    monkeypatch.setattr(quantisation, "export_network", export_miscalibrated_network)
    cases = find_cases([source / "case"])
    with pytest.raises(NeuroSegError, match="model is unchanged"):
        quantisation.quantise_model(directory, cases, tmp_path / "miscalibrated", print)
