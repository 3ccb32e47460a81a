"""Score a model on labelled cases, and write the scores to its model.json.

Usage: record_scores.py MODEL_DIRECTORY CASES_DIRECTORY
"""

import sys
from pathlib import Path

from neuroseg import load_model
from neuroseg.datasets.discovery import find_cases
from neuroseg.methods.scoring import MetricAccumulator
from neuroseg.models.directory import write_manifest
from neuroseg.training.dataset import read_labelled_study

model = load_model(sys.argv[1], "cpu")
cases = find_cases([Path(sys.argv[2])])
accumulator = MetricAccumulator()
accumulator.score_model(model, map(read_labelled_study, cases))
write_manifest(model.directory.path, model.manifest, scores=accumulator.scores)
print(accumulator.scores)
