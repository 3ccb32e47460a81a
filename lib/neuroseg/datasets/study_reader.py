"""Reading the scans of a case into a `Study`."""

import os
from pathlib import Path

from neuroseg.core.concurrency import thread_map
from neuroseg.core.errors import NeuroSegError, format_list, prefix_errors_with_case
from neuroseg.core.sequences import MRSequence
from neuroseg.core.study import Study
from neuroseg.datasets.case import Case
from neuroseg.datasets.discovery import find_single_case
from neuroseg.io.formats import DicomSeriesMetadata, StoredImage
from neuroseg.io.image_reader import extract_volume

PathLike = str | os.PathLike[str]


def read_study(
    path: PathLike | None = None,
    *,
    t1: PathLike | None = None,
    t1c: PathLike | None = None,
    t2: PathLike | None = None,
    flair: PathLike | None = None,
    anatomy: PathLike | None = None,
    directory_names: bool = False,
) -> Study:
    """Read the case at `path`. The sequence keywords name files explicitly.

    A DICOM study has a generated name, unless `directory_names` is set.
    """
    files = zip(MRSequence, (t1, t1c, t2, flair), strict=True)
    sequence_paths = {sequence: Path(file) for sequence, file in files if file}
    case = find_single_case(
        Path(path) if path else None, sequence_paths, directory_names=directory_names
    )
    return read_case(case.with_anatomy(Path(anatomy)) if anatomy else case)


def read_case(case: Case) -> Study:
    """Read the scans of `case`, and return them as a `Study`."""
    with prefix_errors_with_case(case.name):
        sequence_sources = case.get_sequence_sources()
        sources = case.get_channel_sources() or case.sources
        images = dict(
            zip(sources, thread_map(lambda source: source.read_image(), sources), strict=True)
        )
        volumes = {
            sequence: extract_volume(images[source.drop_channel()], source.name, source.channel)
            for sequence, source in sequence_sources.items()
        }
        channels = tuple(
            extract_volume(image, source.name, index if image.array.shape[3] > 1 else None)
            for source, image in (images.items() if case.get_channel_sources() else [])
            for index in range(image.array.shape[3])
        )
        warnings = [
            case.series_warnings[source] for source in sources if source in case.series_warnings
        ]
        warnings += _check_dicom_series(list(images.values()))
    return Study(
        case.name,
        volumes,
        unrecognised_files_message=case.describe_unrecognised_files(),
        channels=channels,
        anatomy=case.anatomy,
        warnings=tuple(warnings),
    )


def _check_dicom_series(images: list[StoredImage]) -> list[str]:
    """Return the warnings about the DICOM series in `images`, and raise if their patients differ.

    Explicitly assigned series may come from different studies or patients.
    """
    series = [image.dicom for image in images if isinstance(image.dicom, DicomSeriesMetadata)]
    if len({metadata.patient_code for metadata in series if metadata.patient_code}) > 1:
        titles = format_list(metadata.display_name for metadata in series)
        raise NeuroSegError(f"{titles} are not all one patient's: their patient IDs differ.")
    warnings = [warning for metadata in series for warning in metadata.warnings]
    if len({metadata.study_code for metadata in series}) > 1:
        warnings.append("The sequences come from different DICOM studies.")
    return warnings
