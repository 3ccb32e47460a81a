#!/usr/bin/env bash
# Pins the two test environments. Arguments go to uv, such as --upgrade.
set -euo pipefail
cd "$(dirname "$0")/.."
pin() { uv pip compile --universal --quiet --no-annotate --custom-compile-command scripts/lock.sh "$@"; }

pin pyproject.toml --extra dev --python-version "$(cat .python-version)" --output-file requirements.lock "$@"
printf '%s\n' monailabel==0.8.5 pydicom-seg==0.4.1 >>requirements.lock  # without their own requirements
pin --group slicer --python-version 3.12 --output-file tests/extension/requirements.lock "$@"
