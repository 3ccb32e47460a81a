"""Cases and labels in the format of MONAI Label's datastore, where each case is an image."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from neuroseg.core.label_schemes import LabelScheme
from neuroseg.core.sequences import MRSequence
from neuroseg.server.label_versions import Version
from neuroseg.server.services.api import FINAL_TAG, Services, TaggedCase, TaggedListing

NAME = "NeuroSeg"
DESCRIPTION = "Cases of several sequences, with label history"


class ListingEncoder:
    """Encodes the datastore's listing as JSON. Only cases that have changed are encoded again."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._case_cache: dict[str, tuple[TaggedCase, str]] = {}
        self._listing_cache: tuple[TaggedListing | None, bytes] = None, b""

    def encode(self) -> bytes:
        listing = self._services.tagged_labels.get_listing()
        cached_listing, content = self._listing_cache
        if cached_listing is not listing:
            header = json.dumps({"name": NAME, "description": DESCRIPTION}).removesuffix("}")
            schemes = self._services.catalogue.get_schemes()
            members = ",".join(self._encode_case(case, schemes) for case in listing.cases)
            content = f'{header}, "objects": {{{members}}}}}'.encode()
            self._listing_cache = listing, content
        return content

    def _encode_case(self, case: TaggedCase, schemes: Mapping[str, LabelScheme]) -> str:
        cache_entry = self._case_cache.get(case.id)
        if cache_entry and cache_entry[0] is case:
            return cache_entry[1]
        suffix = case.reference_suffix
        image = {"ext": suffix, "info": _describe_scan(case.id, suffix, case.sequences)}
        labels = {
            tag: {"ext": ".nii.gz", "info": _describe_version(version, schemes)}
            for tag, version in case.versions.items()
        }
        member = json.dumps({case.id: {"image": image, "labels": labels}})[1:-1]
        self._case_cache[case.id] = case, member
        return member


def get_status(services: Services) -> dict[str, Any]:
    """Return the case count, the label count of each tag, and any refresh error."""
    listing = services.tagged_labels.get_listing()
    status: dict[str, Any] = {
        "total": len(listing.cases),
        "completed": listing.tag_counts[FINAL_TAG],
        "label_tags": dict(listing.tag_counts),
    }
    if error := services.cases.get_refresh_error():
        status["trouble"] = error
    return status


def list_training_data(services: Services) -> list[dict[str, Any]]:
    """Return the case id, the label id and the scheme of each approved version."""
    return [
        {
            "image": version.case_id,
            "label": f"{version.case_id}@{version.number}",
            "scheme": version.scheme,
        }
        for version in services.tagged_labels.list_approved_versions()
    ]


def describe_image(services: Services, case_id: str) -> dict[str, Any]:
    """Return the client metadata, name, sequences and checksum of the case `case_id`."""
    reference = services.cases.get_reference_info(case_id)
    # MONAI Label's Slicer plugin would open a "path" that another client had stored.
    metadata = {key: value for key, value in reference.client_metadata.items() if key != "path"}
    scan_info = _describe_scan(case_id, reference.suffix, reference.sequences)
    return metadata | scan_info | {"checksum": f"SHA256:{reference.digest}"}


def describe_label(services: Services, label_id: str, tag: str) -> dict[str, Any]:
    """Return the metadata of the version that `label_id` and `tag` select."""
    version = services.tagged_labels.get_version(label_id, tag)
    return _describe_version(version, services.catalogue.get_schemes())


def _describe_scan(case_id: str, suffix: str, sequences: list[MRSequence]) -> dict[str, Any]:
    return {"name": case_id + suffix, "sequences": sequences}


def _describe_version(version: Version, schemes: Mapping[str, LabelScheme]) -> dict[str, Any]:
    scheme = schemes.get(version.scheme)  # The scheme's model may have been uninstalled.
    return {
        "ts": int(datetime.fromisoformat(version.time).timestamp()),
        "checksum": f"SHA256:{version.digest}",
        "version": version.number,
        "status": version.status,
        "scheme": version.scheme,
        "user": version.author,
        "model": version.model,
        "params": {"label_names": scheme.values if scheme else {}},
    }
