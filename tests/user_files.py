"""Run commands and read and write files as a user would, without importing the library."""

import os
import subprocess

import nibabel as nib
import numpy as np

from pythons import LIBRARY_PYTHON


def run_neuroseg(*arguments, expect_success=True, **options):
    """Run the command in a subprocess, and assert that its exit status is as expected."""
    process = subprocess.run(
        [LIBRARY_PYTHON, "-m", "neuroseg", *map(os.fspath, arguments)],
        capture_output=True,
        text=True,
        timeout=300,
        **options,
    )
    assert "Traceback" not in process.stderr, process.stderr
    assert "leaked" not in process.stderr, process.stderr
    assert (process.returncode == 0) == expect_success, process.stdout + process.stderr
    return process


def save_nifti(path, array, affine=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    nib.save(nib.Nifti1Image(array, np.eye(4) if affine is None else affine), path)
    return path


def read_voxels(path):
    return np.asarray(nib.load(path).dataobj)
