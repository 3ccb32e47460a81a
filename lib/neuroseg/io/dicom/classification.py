"""Classification of a slice stack as a sequence, by description, contrast agent and timing."""

import re
from dataclasses import dataclass

from neuroseg.core.sequences import MRSequence
from neuroseg.io.dicom.headers import AcquisitionParameters, SeriesHeader
from neuroseg.io.dicom.stacks import SliceStack
from neuroseg.io.filenames import FileRole, detect_contrast_keywords, parse_filename

_MIN_SLICE_COUNT = 4
# For each reason to ignore a series: a pattern for its description, and ImageType values.
_IGNORED_SERIES = {
    "a localiser": (
        r"loc|locali[sz]er|\w*scout|survey|3[ -]?pl(ane)?|topo",
        "LOCALIZER",
    ),
    "a field map or a calibration scan": (
        r"[a-z]*(field|b[01]|rf)[ _-]*map[a-z]*\d*|fmap|calibration|[a-z]*ref[ _-]*scan"
        r"|(asset|pure)[ _-]*cal|sense[ _-]*ref|coil[ _-]*(survey|sens[a-z]*)",
        "FIELD_MAP B0 B1",
    ),
    "a projection": (r"mip|minip", "PROJECTION MIP MIN_IP MAX_IP MIP_SAG MIP_COR MIP_TRA"),
    "a subtraction": (r"sub(?!-\w)|subtr[a-z]*", "SUB SUBTRACTION SUBTRACTED"),
    "a map": (r"map|b[01]", "ADC FA T1_MAP T2_MAP MAP"),
    "a diffusion, perfusion or functional scan": (
        r"dwi|dti|diff[a-z]*|trace|perf[a-z]*|dsc|dce|dyn[a-z]*|p?c?asl|bold|fmri",
        "DIFFUSION PERFUSION FMRI ASL",
    ),
    "an angiogram or a susceptibility scan": (r"tof|mr[av]|angio|swi|swan|hemo", "ANGIO SWI"),
    "a balanced gradient echo": (r"fiesta|ciss|trufi|b-?[ft]fe", ""),
    "not a magnitude image": (r"phase(?<!in phase)(?<!in.phase)", "P PHASE IMAGINARY"),
    "a Dixon image other than water": (r"(?!)", "F FAT OPP_PHASE OUT_PHASE OP"),
    "a mosaic": (r"(?!)", "MOSAIC"),
}
# These words also qualify diagnostic scans ("T1 prescan normalised"), so a weighting has priority.
_CALIBRATION_PATTERN = re.compile(
    r"(?i)(?<![a-z])(cal|calib[a-z]*|[a-z]*shim[a-z]*|pre[ _-]?scan|adj[a-z]*|fm|afi|[a-z]*mapping)"
    r"(?![a-z])"
)
_MIN_CALIBRATION_PIXEL_MM = 2.9
_NO_AGENT_PATTERN = re.compile(
    r"(?i)|no|none|n/?a|nein|ohne|without|nativ\w*|false|[-0. ]+(ml|cc)?"
)
_FAT_SUPPRESSED_PATTERN = re.compile(r"(?i)(?<![a-z])(stir|tirm)(?![a-z])")


@dataclass(frozen=True)
class SeriesClassification:
    """The role of a series, and the reason for it that is shown to the user."""

    role: MRSequence | FileRole  # OTHER is ignored. The user or the model resolves UNKNOWN.
    reason: str


def is_derived(stack: SliceStack) -> bool:
    """Return whether `stack` is a derived image. A Dixon water image counts as an original."""
    image_type = stack.acquisition.image_type
    return "DERIVED" in image_type[:1] and not {"W", "WATER"} & set(image_type)


def classify_stack(stack: SliceStack) -> SeriesClassification:
    """Classify `stack` by its description, and verify the result against its timing."""
    series = stack.series
    acquisition = stack.acquisition
    if ignore_reason := _find_ignore_reason(stack):
        return SeriesClassification(FileRole.OTHER, ignore_reason)
    described_role = parse_filename(_normalise_description(series)).role
    if described_role is FileRole.OTHER:
        return SeriesClassification(FileRole.OTHER, "described as another kind of image")
    if not isinstance(described_role, MRSequence):
        described_role = (
            MRSequence.T2
            if _FAT_SUPPRESSED_PATTERN.search(_normalise_description(series))
            else FileRole.UNKNOWN
        )
    if described_role is FileRole.UNKNOWN and _is_calibration(stack):
        return SeriesClassification(FileRole.OTHER, "a field map or a calibration scan")
    times = {
        "TR": acquisition.repetition_ms,
        "TE": acquisition.echo_ms,
        "TI": acquisition.inversion_ms,
    }
    timing_text = ", ".join(
        f"{name} {round(time_ms, 1):g}" for name, time_ms in times.items() if time_ms
    )
    timing_role = _classify_by_timing(acquisition, series.scanning_sequence)
    weighting = MRSequence.T1 if described_role is MRSequence.T1C else described_role
    if timing_role is FileRole.OTHER and weighting is not MRSequence.T1:
        return SeriesClassification(FileRole.OTHER, f"{timing_text} ms give another weighting")
    if not isinstance(timing_role, MRSequence):
        classification = SeriesClassification(weighting, "description")
    elif timing_role is weighting:
        classification = SeriesClassification(timing_role, f"description and {timing_text} ms")
    elif (
        timing_role is MRSequence.T2
        and weighting is MRSequence.FLAIR
        and not acquisition.inversion_ms
    ):
        # Some exports omit the inversion time.
        classification = SeriesClassification(weighting, "description")
    elif weighting is FileRole.UNKNOWN or _is_timing_decisive(timing_role, weighting, acquisition):
        classification = SeriesClassification(timing_role, f"{timing_text} ms")
    else:
        return SeriesClassification(
            FileRole.UNKNOWN, f"its description does not fit {timing_text} ms"
        )
    if classification.role is FileRole.UNKNOWN:
        return SeriesClassification(FileRole.UNKNOWN, "neither description nor timing tells")
    return (
        _classify_t1_contrast(series, classification.reason)
        if classification.role is MRSequence.T1
        else classification
    )


def _normalise_description(series: SeriesHeader) -> str:
    """Return the description for `parse_filename`, in which "tumour" would indicate a label."""
    text = re.sub(r"(?i)\bw/o", "without", series.unredacted_description.replace("_", " "))
    return re.sub(r"(?i)tumou?r|lesions?", "", text)


def _find_ignore_reason(stack: SliceStack) -> str:
    """Return the reason to ignore `stack`, or an empty string if there is none."""
    if stack.series.modality != "MR":
        return f"{stack.series.modality or 'no modality'}, not MR"
    description = stack.series.unredacted_description
    for reason, (pattern, image_types) in _IGNORED_SERIES.items():
        description_match = re.search(rf"(?i)(?<![a-z])({pattern})(?![a-z\d])", description)
        if description_match or set(image_types.split()) & set(stack.acquisition.image_type[2:]):
            return reason
    if len(stack.frames) < _MIN_SLICE_COUNT:
        return "too few slices"
    return ""


def _is_calibration(stack: SliceStack) -> bool:
    """Return whether `stack`, whose description names no weighting, only calibrates the scanner."""
    is_coarse = min(stack.plane.spacing) >= _MIN_CALIBRATION_PIXEL_MM
    if is_coarse and "GR" in stack.series.scanning_sequence and not stack.acquisition.inversion_ms:
        return True
    return bool(_CALIBRATION_PATTERN.search(stack.series.unredacted_description))


def _classify_by_timing(
    acquisition: AcquisitionParameters, scanning_sequence: tuple[str, ...]
) -> MRSequence | FileRole:
    repetition_ms = acquisition.repetition_ms
    echo_ms = acquisition.echo_ms
    inversion_ms = acquisition.inversion_ms
    if not (repetition_ms and echo_ms):
        return FileRole.UNKNOWN
    if "EP" in scanning_sequence and "SE" not in scanning_sequence:
        return FileRole.OTHER
    if inversion_ms >= 1400 and echo_ms >= 60:
        return MRSequence.FLAIR
    if 100 <= inversion_ms <= 300 and echo_ms >= 20:  # STIR
        return MRSequence.T2
    if inversion_ms > 300 and echo_ms < 45:  # MPRAGE, or a T1 FLAIR
        return MRSequence.T1
    if "GR" in scanning_sequence:
        if echo_ms >= 12:  # T2*
            return FileRole.OTHER
        # A very short repetition time may indicate a balanced sequence.
        return MRSequence.T1 if repetition_ms > 6 else FileRole.UNKNOWN
    if echo_ms >= 60 and repetition_ms >= 900:
        return FileRole.UNKNOWN if "EP" in scanning_sequence else MRSequence.T2
    if echo_ms <= 35 and repetition_ms <= 1000:
        return MRSequence.T1
    if echo_ms <= 35 and repetition_ms >= 1800:
        return FileRole.OTHER
    return FileRole.UNKNOWN


def _is_timing_decisive(
    timing_role: MRSequence,
    described_role: MRSequence | FileRole,
    acquisition: AcquisitionParameters,
) -> bool:
    """Return whether an inversion time distinguishes FLAIR from a similarly named sequence."""
    return (
        bool(acquisition.inversion_ms)
        and MRSequence.FLAIR in (timing_role, described_role)
        and described_role is not MRSequence.T1
    )


def _classify_t1_contrast(series: SeriesHeader, reason: str) -> SeriesClassification:
    # The description has priority, because some scanners record the agent in every series.
    is_enhanced = detect_contrast_keywords(_normalise_description(series))
    if is_enhanced:
        return SeriesClassification(MRSequence.T1C, f"{reason}; described as with contrast")
    if is_enhanced is False:
        return SeriesClassification(MRSequence.T1, f"{reason}; described as without contrast")
    if not _NO_AGENT_PATTERN.fullmatch(series.contrast_agent):
        return SeriesClassification(MRSequence.T1C, f"{reason}; a contrast agent is recorded")
    return SeriesClassification(MRSequence.T1, f"{reason}; no contrast agent is recorded")
