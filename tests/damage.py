"""Generate corrupted versions of a file, and versions with impossible headers."""

import gzip
import json
import os
import re

import nibabel as nib
import numpy as np

_INVALID_NIFTI_HEADERS = {
    "10^12 voxels": {"dim": [3, 10_000, 10_000, 10_000, 1, 1, 1, 1]},
    "one voxel": {"dim": [3, 1, 1, 1, 1, 1, 1, 1]},
    "one row": {"dim": [3, 7000, 1, 1, 1, 1, 1, 1]},
    "two volumes": {"dim": [4, 8, 8, 8, 2, 1, 1, 1]},
    "a huge slope": {"scl_slope": 1e35},
    "a tiny slope": {"scl_slope": 1e-38},
    **{
        f"voxels of {mm} mm": dict(
            zip(("srow_x", "srow_y", "srow_z"), np.eye(4) * mm, strict=False)
        )
        for mm in (1e-6, 0.003, 3000, 1e9)
    },
    "a huge offset": {"srow_x": [3, 0, 0, 1e30]},
}
_INVALID_JSON_VALUES = None, "x", -1, [], {"x": 1}


def generate_corruptions(name, content):
    """Yield descriptions, each with new content or with a function that replaces the file."""
    rng = np.random.default_rng(0)
    yield "empty", b""
    yield "truncated", content[: len(content) // 2]
    yield "noise", rng.bytes(2000)
    yield "a directory", os.mkdir
    yield "a link to itself", lambda path: path.symlink_to(path)
    is_gzipped = name.endswith(".gz")
    uncompressed = gzip.decompress(content) if is_gzipped else content
    for iteration in range(int(os.environ.get("DAMAGE_TURNS", 2))):
        mutated = np.frombuffer(uncompressed, np.uint8).copy()
        mutated[rng.integers(min(len(uncompressed), 350 if is_gzipped else 4000), size=4)] = (
            rng.integers(256, size=4)
        )
        yield (
            f"changed bytes {iteration}",
            gzip.compress(mutated, 1) if is_gzipped else mutated.tobytes(),
        )
    if name.endswith(".nii.gz"):
        for description, fields in _INVALID_NIFTI_HEADERS.items():
            header = nib.Nifti1Header(uncompressed[:348])
            for field, value in fields.items():
                header[field] = value
            yield description, gzip.compress(header.binaryblock + uncompressed[348:], 1)
    if name.endswith(".json"):
        yield "nested deeply", b"[" * 100_000
        for index, invalid_value in enumerate(_generate_invalid_json(json.loads(content), rng)):
            yield f"wrong value {index}", json.dumps(invalid_value).encode()
    if name.endswith((".nrrd", ".toml", ".csv")):
        for number in b"99999999999", b"-1", b"nan":
            for match in list(re.finditer(rb"\b\d+\b", content[:1500]))[::7][:12]:
                yield (
                    f"{number} at {match.start()}",
                    content[: match.start()] + number + content[match.end() :],
                )


def _generate_invalid_json(value, rng, depth=0):
    yield _INVALID_JSON_VALUES[rng.integers(len(_INVALID_JSON_VALUES))]
    if isinstance(value, dict) and depth < 2:
        for key, child in value.items():
            for invalid_value in _generate_invalid_json(child, rng, depth + 1):
                yield value | {key: invalid_value}
