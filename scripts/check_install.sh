#!/usr/bin/env bash
# Installs as the docs say, outside the checkout: from a fresh clone, a wheel and the git repository.
# Segments a case and serves with each: check_install.sh [CASE]. Without a case it uses the demo's.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
case=${1:+$(realpath -m "$1")}
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
export PIP_QUIET=1 PIP_NO_COMPILE=0 PIP_DISABLE_PIP_VERSION_CHECK=1  # pip reads 0 here as "do not compile"

first_commands_of() { awk '/^```/ { if (inside) exit; inside = 1; next } inside' "$1"; }

git clone --quiet "$repository" "$scratch/clone"
cd "$scratch/clone"
bash -ec "$(first_commands_of README.md)"
source .venv/bin/activate
bash -ec "$(first_commands_of docs/install.md)"
python -c 'from importlib.util import find_spec; assert not find_spec("monailabel")'
pip wheel --no-deps --wheel-dir "$scratch" .
mv neuroseg-demo "$scratch"
cd "$scratch"

# Runs a command that starts the server on the demo's studies, and sends requests to both APIs.
check_server() {
    rm -f server.log
    "$@" --port 0 >server.log &
    until address=$(grep -so 'http://.*' server.log); do kill -0 $! && sleep 0.2 || exit 1; done
    for request in "GET /info/" "GET /datastore/?output=all" \
        "POST /infer/glioma?image=synthetic-one-tumour" "POST /activelearning/random" \
        "GET /api/v1/cases/synthetic-one-tumour/labels/1/report"; do
        curl -fsS --noproxy '*' -o /dev/null -X "${request% *}" "$address${request#* }"
    done
    kill $! && { wait $! || true; }
}

check_server neuroseg demo --serve
for source in ./*.whl "slicer-neuroseg @ git+file://localhost$repository"; do
    pip uninstall --yes slicer-neuroseg
    pip install "$source"
    rm -rf results
    neuroseg segment "${case:-neuroseg-demo/studies}" -o results
    neuroseg evaluate results "${case:-neuroseg-demo/references}" --json |
        python -c 'import json, sys; assert json.load(sys.stdin)["mean"]["WT"]["dice"] > 0.85'
    if pip show --files slicer-neuroseg | grep '\.pth$'; then exit 1; fi  # no start-up hook
    check_server neuroseg serve --studies neuroseg-demo/studies
done

# This environment has the newest libraries, which the locked one may not.
pip install pytest hypothesis pynrrd httpx
pytest -q -p no:cacheprovider -k "not no_real_case_is_stopped" \
    "$repository"/tests/{core/test_geometry,io/test_image_reader,datasets/test_discovery}.py \
    "$repository"/tests/preprocessing/test_quality_checks.py
