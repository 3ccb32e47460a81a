"""The stages of every method, on networks that threshold their first input channel."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import neuroseg
from blobs import create_toy_phantom
from neuroseg.core.label_schemes import ANATOMY
from neuroseg.datasets.brain_phantoms import Tumour, generate_brain_phantom
from neuroseg.inference.arrays import NUMPY_BACKEND
from neuroseg.inference.engine import Engine
from neuroseg.methods.cmyd.model import CascadeModel
from neuroseg.methods.fusion.model import FusionModel
from neuroseg.methods.ggmm.model import GgmmModel
from neuroseg.methods.neurofibroma.model import NeurofibromaModel
from neuroseg.methods.nnunet.model import AnatomyModel, NnUnetModel
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.manifest import Manifest, NetworkSpec
from neuroseg.models.registry import find_model

WINDOWS = {"patch": [16, 16, 16]}
NNUNET_SETTINGS = {
    "channels": ["T2"],
    "axes": "LPS",
    "transpose": [0, 1, 2],
    "spacing": [4, 4, 4],
    "normalisation": [{"kind": "ZScoreNormalization"}],
    "resampling": {},
    "resampling_back": {"order": 1},
    "windows": WINDOWS,
    "values": [0, 1],
    "regions": False,
}
BODY_SETTINGS = {"axes": "RAS", "spacing": [4, 4, 4], "windows": WINDOWS, "anatomy": False}
# The network's stage, its input and output channel counts, the scheme and the settings.
CUSTOM_MODELS = {
    GgmmModel: ("unet", 2, 1, "whole-tumour", {"sequences": ["t2"], "prior_sequence": "t2"}),
    NeurofibromaModel: ("unet", 1, 1, "whole-tumour", BODY_SETTINGS),
    NnUnetModel: ("fold", 1, 2, "whole-tumour", NNUNET_SETTINGS),
    AnatomyModel: ("fold", 1, 2, ANATOMY.name, NNUNET_SETTINGS),
}
BUNDLED_MODELS = {CascadeModel: "glioma", FusionModel: "glioma-noncontrast"}


class ThresholdRuntime:
    """Segments the brightest voxels of each tile, with a larger margin in each later channel."""

    description = "threshold"
    max_voxels = 10**8
    array_backend = NUMPY_BACKEND

    def __init__(self, output_count):
        self.gains = np.arange(1, output_count + 1, dtype="f4").reshape(-1, 1, 1, 1)

    def compute_logits(self, tile):
        return self.gains * (tile[0] - 0.9 * tile[0].max() - 0.01)

    def release_memory(self):
        pass


def create_model(method):
    if method in BUNDLED_MODELS:
        directory = find_model(BUNDLED_MODELS[method])
    else:
        stage, input_count, output_count, scheme, settings = CUSTOM_MODELS[method]
        spec = NetworkSpec(inputs=input_count, outputs=output_count, features=[1, 1])
        method_name = method.__name__.removesuffix("Model").lower()
        manifest = Manifest(
            name=method_name,
            version="1",
            description="",
            method=method_name,
            scheme=scheme,
            sequences=["t2"],
            trained_on="phantoms",
            networks={stage: spec},
            settings=settings,
        )
        directory = ModelDirectory(Path(), manifest)
    engines = {
        name: Engine(ThresholdRuntime(spec.outputs), spec)
        for name, spec in directory.manifest.networks.items()
    }
    return method(directory, engines)


@pytest.fixture(scope="module")
def brain_study():
    return generate_brain_phantom("brain", [Tumour((30, 18, 12), 24)]).study


@pytest.mark.parametrize("method", [*BUNDLED_MODELS, *CUSTOM_MODELS])
def test_a_preprocessed_study_is_reusable(method, brain_study):
    model = create_model(method)
    study = brain_study if method in (*BUNDLED_MODELS, GgmmModel) else create_toy_phantom(0).study
    preprocessed = model.preprocess(study)
    snapshot = pickle.dumps((preprocessed.data, preprocessed.warnings))
    first = model.postprocess(model.infer(preprocessed))
    assert pickle.dumps((preprocessed.data, preprocessed.warnings)) == snapshot
    fold = model.with_folds([0])
    second = fold.postprocess(fold.infer(preprocessed))
    assert first.geometry == study.reference.geometry
    assert first.confidence().array.std() > 0
    assert np.array_equal(first.confidence().array, second.confidence().array)
    assert first.warnings == second.warnings


def test_a_study_preprocessed_by_another_model_is_rejected():
    preprocessed = create_model(NnUnetModel).preprocess(create_toy_phantom(0).study)
    with pytest.raises(neuroseg.NeuroSegError, match=r"Case blob0: .*another model \(nnunet@1\)"):
        create_model(AnatomyModel).infer(preprocessed)


def test_the_package_exports_the_types_of_a_prediction():
    model = create_model(NeurofibromaModel)
    study = create_toy_phantom(0).study
    assert isinstance(model, neuroseg.Model)
    assert isinstance(study, neuroseg.Study)
    assert isinstance(model.predict(study), neuroseg.Prediction)
