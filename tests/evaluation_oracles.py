"""A reference implementation of BraTS 2023's lesion-wise scores, on SciPy and surface-distance."""

import numpy as np
import surface_distance
from scipy import ndimage


def compute_lesion_wise_scores(prediction, reference, spacing):
    """Return the mean Dice and HD95 over the reference lesions and the false positives."""
    full_connectivity = np.ones((3, 3, 3))
    dilated = ndimage.binary_dilation(reference, ndimage.generate_binary_structure(3, 2), 3)
    lesion_ids, lesion_count = ndimage.label(dilated, full_connectivity)
    component_ids, component_count = ndimage.label(prediction, full_connectivity)
    scores = []
    matched_ids = set()
    for lesion_id in range(1, lesion_count + 1):
        lesion = reference & (lesion_ids == lesion_id)
        overlapping_ids = set(component_ids[lesion_ids == lesion_id]) - {0}
        matched_ids |= overlapping_ids
        if lesion.sum() * np.prod(spacing) <= 50:
            continue
        mask = np.isin(component_ids, list(overlapping_ids))
        if overlapping_ids:
            distances = surface_distance.compute_surface_distances(lesion, mask, spacing)
            hd95 = surface_distance.compute_robust_hausdorff(distances, 95)
        scores.append(
            (
                2 * (mask & lesion).sum() / (mask.sum() + lesion.sum()),
                hd95 if overlapping_ids else 374,
            )
        )
    false_positive_count = component_count - len(matched_ids)
    scores += [(0, 374)] * false_positive_count
    return np.mean(scores or [(1, 0)], 0)
