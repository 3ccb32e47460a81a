"""The rule that chooses a model for a case."""

from collections.abc import Collection, Iterable

from neuroseg.core.sequences import MRSequence
from neuroseg.models.manifest import Manifest

DEFAULT_MODEL = "glioma"
NON_CONTRAST_MODEL = "glioma-noncontrast"


def choose_model(
    sequences: Collection[MRSequence] = (),
    *,
    requested: str | None = None,
    available: Iterable[Manifest] = (),
) -> str:
    """Return the name of the model for a case with `sequences`.

    A `requested` model takes precedence. Next is the first of the `available` models that accepts
    the case and uses most of its sequences, preferably one that segments. Last is a bundled model.
    """
    if requested:
        return requested
    present = set(sequences)
    compatible = [
        manifest
        for manifest in available
        if manifest.sequences
        and len(set(manifest.sequences) - present) <= manifest.max_missing_sequences
    ]

    def rank_model(manifest: Manifest) -> tuple[bool, int]:
        return manifest.has_segmentation_output, len(present.intersection(manifest.sequences))

    if compatible:
        return max(compatible, key=rank_model).name
    return NON_CONTRAST_MODEL if present == {MRSequence.T1, MRSequence.T2} else DEFAULT_MODEL
