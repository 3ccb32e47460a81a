"""Lets MONAI Label import pydicom-seg, which needs a module that pydicom 3 has removed."""

import sys


def install_pydicom_alias() -> None:
    """Register `pydicom.uid`, which has the same constants, under the removed module's name."""
    from pydicom import uid

    sys.modules.setdefault("pydicom._storage_sopclass_uids", uid)
