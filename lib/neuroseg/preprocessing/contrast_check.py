"""Checking that the contrast of each image matches its assigned sequence."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.sequences import MRSequence
from neuroseg.preprocessing.checks import Check, ValidationContext

T1, T1C, T2, FLAIR = MRSequence
_SAME_IMAGE_CORRELATION = 0.985
_THICK_SLICE_TOLERANCE = 0.06  # At 5 mm, the training cases violate the rules by up to 0.053.
# The first sequence correlates more with the second than with the third, within the tolerance.
_CORRELATION_RULES = (
    (T1, FLAIR, T2, 0.02),
    (T1C, FLAIR, T2, 0.05),
    (T1C, T1, FLAIR, 0.1),
    (T2, FLAIR, T1, 0.15),
    (T2, FLAIR, T1C, 0.15),
)
# These are each sequence's values at the same brain voxels.
Samples = Mapping[MRSequence, np.ndarray]


def reject_duplicate_images(samples: Samples, sources: Mapping[MRSequence, str]) -> None:
    """Raise if two sequences in `samples` are the same image, even at different scales."""
    for first, second in combinations(samples, 2):
        if _compute_correlation(samples, first, second) > _SAME_IMAGE_CORRELATION:
            raise NeuroSegError(
                f"{sources[first]} and {sources[second]} are the same image, given as both "
                f"{first.display_name} and {second.display_name}. "
                "Leave out the sequence that you do not have."
            )


def check_swaps(
    samples: Samples,
    sources: Mapping[MRSequence, str],
    has_thick_slices: bool,
    context: ValidationContext,
) -> None:
    """Fail the swap check if the contrasts in `samples` indicate two exchanged sequences.

    Thick slices blur the contrasts, so with `has_thick_slices` a small violation is only a warning.
    """
    if not (violation := _compute_rule_violation(samples)):
        return
    violation_after_swap = {
        (first, second): _compute_rule_violation(
            {**samples, first: samples[second], second: samples[first]}
        )
        for first, second in combinations(samples, 2)
    }
    first, second = min(violation_after_swap, key=violation_after_swap.__getitem__)
    if has_thick_slices and violation < _THICK_SLICE_TOLERANCE:
        context.warnings.append(
            f"Check that {sources[first]} is {first.display_name} and {sources[second]} is "
            f"{second.display_name}: their contrast is unusual, as it may be with thick slices."
        )
        return
    context.report_failure(
        Check.SWAP,
        f"{sources[first]} and {sources[second]} look swapped: their contrast fits "
        f"{second.display_name} and {first.display_name} better than "
        f"{first.display_name} and {second.display_name}",
        f"Name them with --{first} and --{second}",
    )


def _compute_rule_violation(samples: Samples) -> float:
    """Return the total violation of the rules that held in every training case, or 0 if none."""
    tail, skew = {}, {}
    for sequence, values in samples.items():
        p10, p25, p50, p75, p90, p99_5 = np.percentile(values, [10, 25, 50, 75, 90, 99.5])
        epsilon = 1e-3 * values.std()
        tail[sequence] = np.log((p99_5 - p50 + epsilon) / (p75 - p25 + epsilon))
        skew[sequence] = np.log((p90 - p50 + epsilon) / (p50 - p10 + epsilon))
    violations = [0.0]
    if T1 in samples:  # T1 has nothing as bright as the vessels in T1c or the fluid in T2.
        violations += [tail[T1] - tail[other] - 0.05 for other in (T1C, T2) if other in samples]
    if {T1C, T2} <= samples.keys():  # Fluid is bright only in T2.
        violations.append(skew[T1C] - skew[T2] - 0.2)
    for sequence, similar, dissimilar, tolerance in _CORRELATION_RULES:
        if {sequence, similar, dissimilar} <= samples.keys():
            similar_correlation = _compute_correlation(samples, sequence, similar)
            dissimilar_correlation = _compute_correlation(samples, sequence, dissimilar)
            violations.append(dissimilar_correlation - similar_correlation - tolerance)
    return sum(max(0.0, violation) for violation in violations)


def _compute_correlation(samples: Samples, first: MRSequence, second: MRSequence) -> float:
    return float(np.corrcoef(samples[first], samples[second])[0, 1])
