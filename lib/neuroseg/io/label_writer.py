"""Encoding of label maps as NIfTI."""

from neuroseg.core.label_map import LabelMap, get_scheme_tag
from neuroseg.io.nifti import encode_nifti


def encode_label_map(labels: LabelMap) -> bytes:
    """Return a compressed NIfTI file whose header names the scheme of `labels`."""
    volume = labels.volume
    tags = volume.tags - {get_scheme_tag(volume)} | {labels.scheme.name}
    return encode_nifti(volume.array, volume.geometry, tags=tags)
