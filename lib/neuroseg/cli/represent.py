"""The `represent` command."""

from collections import ChainMap
from pathlib import Path
from typing import Annotated

import typer

from neuroseg.cli.console import print_message
from neuroseg.cli.options import (
    FlairFile,
    SettingOverrides,
    SkipChecks,
    T1cFile,
    T1File,
    T2File,
    parse_setting,
)
from neuroseg.core.errors import NeuroSegError, pluralise

_REPRESENTATION_TAG = "representation"


def represent(
    name: Annotated[str, typer.Argument(help="cmyd, cmy, rgb, hsv, lab, fusion, ggmm or gmm.")],
    output_path: Annotated[Path, typer.Option("--out", "-o", help="A .nii.gz or .nii file.")],
    case: Annotated[Path | None, typer.Argument(help="The case's directory.")] = None,
    setting_overrides: SettingOverrides = None,
    skip_check: SkipChecks = None,
    t1: T1File = None,
    t1c: T1cFile = None,
    t2: T2File = None,
    flair: FlairFile = None,
) -> None:
    """Write a case's representation as a NIfTI file with the case's geometry."""
    from neuroseg.datasets.study_reader import read_study
    from neuroseg.evaluation.channel_dependence import compute_channel_dependence
    from neuroseg.io.atomic_writes import write_atomically
    from neuroseg.io.formats import NIFTI_SUFFIXES, get_image_suffix
    from neuroseg.io.image_reader import read_image
    from neuroseg.io.nifti import encode_nifti
    from neuroseg.preprocessing.representations import catalogue

    suffix = get_image_suffix(output_path.name)
    if suffix not in NIFTI_SUFFIXES:
        raise NeuroSegError(f'"{output_path}" must end in .nii.gz or .nii.')
    if (
        output_path.exists()
        and _REPRESENTATION_TAG not in read_image(output_path, mode="header").tags
    ):
        raise NeuroSegError(
            f'"{output_path}" exists and is not a representation. Choose another -o.'
        )
    study = read_study(case, t1=t1, t1c=t1c, t2=t2, flair=flair)
    settings = dict(ChainMap(*map(parse_setting, reversed(setting_overrides or []))))
    array = catalogue.compute_representation(name.lower(), study, skip_check or (), settings)
    geometry = study.reference.geometry
    tags = study.reference.tags | {_REPRESENTATION_TAG}
    channel_count = array.shape[3]
    output_array = array if channel_count > 1 else array[..., 0]
    write_atomically(
        output_path, encode_nifti(output_array, geometry, tags=tags, compressed=suffix == ".nii.gz")
    )
    print_message(f'Wrote {pluralise(channel_count, "channel")} to "{output_path}".')
    if channel_count > 1:
        sample = array.reshape(-1, channel_count, order="F")[::7]
        dependence = compute_channel_dependence(sample[sample.any(1)].T)
        print_message(
            f"In the brain, their mean covariance is {dependence['covariance']:.3f}, "
            f"and NMI {dependence['nmi']:.3f}."
        )
