"""A slice classifier's probability of tumour for each axial slice of the open case."""

from itertools import groupby

import numpy as np

from NeuroSegLib.client.inference_records import SliceScore
from NeuroSegLib.errors import UserError
from NeuroSegLib.review.label_origin import InferenceRun

_SUSPICIOUS_THRESHOLD = 0.5
_CHART_WIDTH = 360
_CHART_HEIGHT = 64
_BACKGROUND_COLOUR = (40, 42, 46)
_THRESHOLD_COLOUR = (110, 110, 110)
_NORMAL_COLOUR = (110, 176, 200)
_SUSPICIOUS_COLOUR = (255, 140, 60)


class SliceProfile:
    def __init__(self, inference_run: InferenceRun, scores: list[SliceScore]) -> None:
        self.inference_run = inference_run
        self.scores = scores
        self._probabilities = np.array([score["probability"] for score in scores])
        self._visit_count = 0

    @property
    def suspicious_count(self) -> int:
        summary = self.inference_run.result["slices"]
        return summary["suspicious"] if summary else 0

    def select_next_peak(self) -> int:
        """Return the index in `scores` of the peak of a run of suspicious slices.

        Successive calls cycle through the runs in order of decreasing probability.
        """
        probabilities = self._probabilities
        runs = groupby(
            range(len(probabilities)),
            key=lambda index: probabilities[index] > _SUSPICIOUS_THRESHOLD,
        )
        peak_indices = [
            max(indices, key=lambda index: probabilities[index])
            for is_suspicious, indices in runs
            if is_suspicious
        ]
        if not peak_indices:
            raise UserError("No slice is suspicious. That does not rule out a tumour.")
        peak_indices.sort(key=lambda index: -probabilities[index])
        peak_index = peak_indices[self._visit_count % len(peak_indices)]
        self._visit_count += 1
        return peak_index

    def render_chart(self) -> bytes:
        """Return a bar chart of the probabilities as a PPM file."""
        slice_indices = np.arange(_CHART_WIDTH) * len(self._probabilities) // _CHART_WIDTH
        bar_heights = self._probabilities[slice_indices, None]
        is_bar = np.linspace(1, 0, _CHART_HEIGHT)[:, None, None] <= bar_heights
        bar_colours = np.where(
            bar_heights > _SUSPICIOUS_THRESHOLD, _SUSPICIOUS_COLOUR, _NORMAL_COLOUR
        )
        pixels = np.where(is_bar, bar_colours, _BACKGROUND_COLOUR)
        pixels[round(_CHART_HEIGHT * (1 - _SUSPICIOUS_THRESHOLD))] = _THRESHOLD_COLOUR
        header = f"P6 {_CHART_WIDTH} {_CHART_HEIGHT} 255\n".encode()
        return header + pixels.astype(np.uint8).tobytes()
