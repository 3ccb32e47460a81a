"""Convert a scan and a probability map on disk to a table of candidates and their mask."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

import numpy as np

from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.extras import require_extra
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.core.prediction import SEGMENTATION_FILE
from neuroseg.core.volume import PREDICTED_TAG, SYNTHETIC_TAG, Volume
from neuroseg.io.atomic_writes import compute_file_digest, write_directory
from neuroseg.io.image_reader import read_volume
from neuroseg.io.label_writer import encode_label_map
from neuroseg.lesions.components import Candidates, SparseProbabilityMap, check_threshold
from neuroseg.preprocessing.representations.anatomy import load_anatomy_mask
from neuroseg.reporting.candidate_table import CANDIDATES_FILE, encode_candidates_csv

_RECORD_FILE = "candidates.json"
_PROBABILITY_TOLERANCE = 1e-3  # for rounding errors in a stored map


def read_candidates(
    image_path: Path, probability_path: Path, anatomy_path: Path | None, threshold: float
) -> tuple[Volume, Candidates]:
    """Return the scan, and the candidates of its probability map at `threshold`."""
    check_threshold(threshold)
    scan = read_volume(image_path)
    geometry = scan.geometry
    stored_map = read_volume(probability_path)
    probabilities = stored_map.reorient_to(geometry.affine)
    if probabilities.geometry != geometry:
        raise NeuroSegError(
            f"{stored_map.source} is not on the grid of {scan.source}: it has "
            f"{stored_map.geometry}, not {geometry}."
        )
    minimum, maximum = probabilities.array.min(), probabilities.array.max()
    if minimum < -_PROBABILITY_TOLERANCE or maximum > 1 + _PROBABILITY_TOLERANCE:
        raise NeuroSegError(
            f"{stored_map.source} runs from {minimum:g} to {maximum:g}, but a confidence runs "
            "from 0 to 1. Give the scan first, and the confidence second."
        )
    body_regions = BodyRegions()
    if anatomy_path:
        body_regions = BodyRegions.from_anatomy(load_anatomy_mask(geometry, [anatomy_path]))
    probability_map = SparseProbabilityMap(
        [probabilities.array], WHOLE_TUMOUR, geometry, body_regions, threshold
    )
    return scan, probability_map.find_candidates(threshold)


def check_replaceable(output_directory: Path) -> None:
    """Raise if the directory has a mask that `write_candidates` did not write, or an edited one."""
    mask_path = output_directory / SEGMENTATION_FILE
    if not mask_path.exists():
        return
    with suppress(OSError, ValueError, KeyError, TypeError):
        record = json.loads((output_directory / _RECORD_FILE).read_bytes())
        if record["segmentation"] == compute_file_digest(mask_path):
            return
    raise NeuroSegError(
        f'"{mask_path}" exists, and was edited or comes from elsewhere. Choose another -o, or '
        "pass --overwrite to replace it."
    )


def write_candidates(
    output_directory: Path, scan: Volume, candidates: Candidates, with_features: bool
) -> None:
    """Write the table of all candidates, the mask of the accepted ones, and the mask's digest."""
    feature_names: list[str] = []
    features: dict[int, np.ndarray] = {}
    if with_features:
        require_extra("radiomics")
        from neuroseg.lesions.radiomics import compute_candidate_features, list_feature_names

        feature_names = list_feature_names()
        feature_names_by_id = {candidate.id: feature_names for candidate in candidates.table}
        features = compute_candidate_features(scan, candidates, feature_names_by_id)
    tags = scan.tags & {SYNTHETIC_TAG} | {PREDICTED_TAG}
    mask_content = encode_label_map(
        LabelMap(Volume(candidates.labels(), scan.geometry, tags=tags), WHOLE_TUMOUR)
    )
    record = {"format_version": 1, "segmentation": hashlib.sha256(mask_content).hexdigest()}
    files = {
        CANDIDATES_FILE: encode_candidates_csv(candidates.table, feature_names, features),
        SEGMENTATION_FILE: mask_content,
        _RECORD_FILE: json.dumps(record).encode(),
    }
    write_directory(output_directory, files)
