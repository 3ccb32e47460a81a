"""Compare `neuroseg segment` with nnU-Net v2 on one case, both as cold processes on the CPU."""

import statistics
from pathlib import Path

import nnunet_peer
from measuring import Measurement, measure_command, measure_neuroseg, print_result
from real_cases import find_validation_cases


def run(data_directory: Path, work_directory: Path) -> None:
    def measure_segment(*arguments: object) -> Measurement:
        options = "-o", work_directory / "out", "--overwrite", "--device", "cpu"
        return measure_neuroseg("segment", *arguments, *options)

    cases = find_validation_cases(data_directory)
    first_case = cases[0].directory
    plans_directory = nnunet_peer.plan_dataset(data_directory, work_directory, preprocess=False)
    baseline_model = nnunet_peer.write_random_model(plans_directory, work_directory / "nnunet")
    measurements = [measure_segment(case.directory) for case in cases]
    seconds = statistics.median(measure_segment(first_case).seconds for _ in range(5))
    command = nnunet_peer.build_predict_command(
        baseline_model, cases[:1], work_directory / "nnunet-out"
    )
    baseline = measure_command(*command)
    name = f"nnU-Net {baseline.seconds:.1f} s, {baseline.peak_gb:.1f} GB / NeuroSeg {seconds:.2f} s"
    print_result(name, baseline.seconds / seconds, "x", minimum=30)
    max_seconds = max(measurement.seconds for measurement in measurements)
    print_result(f"The slowest of {len(cases)} cases", max_seconds, "s")
    max_peak_gb = max(measurement.peak_gb for measurement in measurements)
    print_result("The highest peak memory", max_peak_gb, "GB", maximum=1.5)
    for name, measurement in {
        f"All {len(cases)} cases in one command": measure_segment(first_case.parent),
        "--precision fp32": measure_segment(first_case, "--precision", "fp32"),
        "--backend torch": measure_segment(first_case, "--backend", "torch"),
    }.items():
        print_result(f"{name} (peak {measurement.peak_gb:.2f} GB)", measurement.seconds, "s")
    print_result(
        "--help",
        statistics.median(measure_neuroseg("--help").seconds for _ in range(9)),
        "s",
        maximum=0.3,
    )
