"""Tumour segmentation for MRI."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from neuroseg.core.errors import NeuroSegError

if TYPE_CHECKING:
    from neuroseg.core.prediction import Prediction
    from neuroseg.core.study import Study
    from neuroseg.datasets.study_reader import read_study
    from neuroseg.methods.loading import load_model
    from neuroseg.methods.model import Model

__version__ = "0.1.0"
__all__ = [
    "Model",
    "NeuroSegError",
    "Prediction",
    "Study",
    "__version__",
    "load_model",
    "read_study",
]

_LAZY_EXPORT_MODULES = {
    "Model": "neuroseg.methods.model",
    "Prediction": "neuroseg.core.prediction",
    "Study": "neuroseg.core.study",
    "load_model": "neuroseg.methods.loading",
    "read_study": "neuroseg.datasets.study_reader",
}


def __getattr__(name: str) -> Any:
    # Exports are imported on first use, so that `neuroseg --help` starts quickly.
    if name not in _LAZY_EXPORT_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY_EXPORT_MODULES[name]), name)
