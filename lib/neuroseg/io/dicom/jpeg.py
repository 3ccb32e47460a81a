"""A pydicom decoder plugin for the JPEG variants that Pillow lacks.

The plugins that pydicom provides for them are GPL or require NumPy 2.
"""

from typing import Any

import imagecodecs
import numpy as np
from pydicom import uid

PLUGIN = "imagecodecs"
_JPEG_SYNTAXES = (uid.JPEGExtended12Bit, uid.JPEGLossless, uid.JPEGLosslessSV1)
DECODER_DEPENDENCIES = dict.fromkeys((*_JPEG_SYNTAXES, *uid.JPEGLSTransferSyntaxes), (PLUGIN,))


def is_available(syntax: str) -> bool:
    return syntax in DECODER_DEPENDENCIES


def decode(content: bytes, runner: Any) -> bytes:
    """Decode one frame. pydicom calls this function with its `DecodeRunner`."""
    # The output has the size in the DICOM header, so the JPEG data cannot force a larger one.
    frame = np.empty((runner.rows, runner.columns), f"<u{runner.bits_allocated // 8}")
    codec = (
        imagecodecs.jpeg8_decode
        if runner.transfer_syntax in _JPEG_SYNTAXES
        else imagecodecs.jpegls_decode
    )
    return codec(content, out=frame).tobytes()
