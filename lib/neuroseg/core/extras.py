"""Checks for the package's optional dependencies."""

from importlib.util import find_spec

from neuroseg.core.errors import NeuroSegError

_RADIOMICS_MODULES = "radiomics", "joblib"
_MODULES_BY_EXTRA = {
    "torch": ("torch",),
    "radiomics": _RADIOMICS_MODULES,
    "train": (
        *_RADIOMICS_MODULES,
        "sklearn",
        "torch",
        "monai",
        "nncf",
        "matplotlib",
        "timm",
        "statsmodels",
    ),
    "cluster": ("distributed",),
}


def require_extra(extra: str) -> None:
    """Raise if a module of the optional dependency group `extra` is not installed."""
    if not all(map(find_spec, _MODULES_BY_EXTRA[extra])):
        raise NeuroSegError(
            f'This needs the {extra} extra. Run pip install ".[{extra}]" in a clone, or put '
            f"[{extra}] after the wheel or the name that you installed."
        )
