"""NeuroSeg's own SEG, NRRD, union-find and augmentation code, beside the usual libraries.

All figures are CPU seconds. Each comparison reports the function alone, and then the task that a
user waits for: the function, the work around it, and the library's import if the task pays for it.
"""

import io
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from unittest.mock import patch

import highdicom
import nrrd
import numpy as np
import pydicom
import torch
from monai import transforms
from pydicom.sr.coding import Code
from scipy.sparse import coo_array, csgraph

import dicom_files
import lesions
from measuring import print_result
from neuroseg import read_study
from neuroseg.core.body_regions import BodyRegions
from neuroseg.core.geometry import RAS_TO_LPS, Geometry, create_orientation_affine
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import WHOLE_TUMOUR
from neuroseg.core.volume import Volume
from neuroseg.io.dicom.derived_objects import LabelProvenance
from neuroseg.io.dicom.seg_writer import encode_seg
from neuroseg.io.dicom.series import find_scan
from neuroseg.io.image_reader import read_image, read_volume
from neuroseg.io.label_reader import read_labels
from neuroseg.io.label_writer import encode_label_map
from neuroseg.io.nifti import encode_nifti
from neuroseg.io.nrrd import encode_nrrd
from neuroseg.lesions import components
from neuroseg.lesions.shapes import label_connected_components
from neuroseg.models.manifest import NetworkSpec
from neuroseg.models.networks import build_network
from neuroseg.training.augmentation import Patch, augment_intensity
from neuroseg.training.config import AugmentationConfig
from real_cases import find_validation_cases

_EXPORT_IMPORTS = "import neuroseg.cli.main, neuroseg.workflows.export"
# The first SEG that highdicom reads or writes loads these tables, from 22 MB of JSON.
_HIGHDICOM_IMPORT = "import highdicom; highdicom.base.get_module_attribute_map()"
_TISSUE = Code("85756007", "SCT", "Tissue")


@dataclass(frozen=True)
class Timing:
    neuroseg_seconds: float
    library_seconds: float

    def print_ratio(self, name: str) -> None:
        description = (
            f"{name}: {self.library_seconds:.3f} s / NeuroSeg {self.neuroseg_seconds:.3f} s"
        )
        print_result(description, self.library_seconds / self.neuroseg_seconds, "x")

    def add_overhead(self, shared_seconds: float, import_seconds: float = 0) -> Timing:
        library_seconds = self.library_seconds + shared_seconds + import_seconds
        return Timing(self.neuroseg_seconds + shared_seconds, library_seconds)


def measure_cpu_seconds(function: Callable[[], object], repeat_count: int = 3) -> float:
    durations = []
    for _ in range(repeat_count):
        start = time.process_time()
        function()
        durations.append(time.process_time() - start)
    return statistics.median(durations)


def compare_calls(
    name: str, neuroseg_function: Callable[[], object], library_function: Callable[[], object]
) -> Timing:
    timing = Timing(measure_cpu_seconds(neuroseg_function), measure_cpu_seconds(library_function))
    timing.print_ratio(name)
    return timing


def measure_process(*python_arguments: object) -> float:
    """Return the CPU seconds of a new Python process."""
    command = [sys.executable, *map(str, python_arguments)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # as the command line sets it
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure_import(name: str, import_code: str) -> float:
    """Return the CPU seconds of `import_code` in a new process that has imported NeuroSeg."""
    code = (
        f"{_EXPORT_IMPORTS}, nibabel, time; start = time.thread_time(); {import_code};"
        "print(time.thread_time() - start)"
    )
    command = [sys.executable, "-c", code]
    seconds = statistics.median(float(subprocess.check_output(command)) for _ in range(3))
    print_result(f"Import {name}", seconds, "s")
    return seconds


def load_brain(data_directory: Path) -> tuple[Volume, LabelMap]:
    case = find_validation_cases(data_directory)[0]
    return read_study(case.directory).reference, read_labels(case.labels[0])


def generate_whole_body() -> tuple[Volume, LabelMap]:
    """Return 31 coronal slices of 768 x 2800 voxels, half of them noise, and 600 lesions."""
    mask = Volume(
        (lesions.create_lesion_probabilities(600) > 0.5).view(np.uint8), lesions.WHOLE_BODY_GEOMETRY
    )
    mask = mask.reorient_to(create_orientation_affine("LIP"))
    mask = replace(mask, array=np.asfortranarray(mask.array))
    array = np.zeros(mask.array.shape, np.int16, order="F")
    body = array[192:576]
    body.T[:] = np.random.default_rng(0).integers(200, 300, body.T.shape, np.int16)
    return replace(mask, array=array), LabelMap(mask, WHOLE_TUMOUR)


def encode_with_highdicom(labels: LabelMap, source_paths: list[Path]) -> bytes:
    sources = [pydicom.dcmread(path, stop_before_pixels=True) for path in source_paths]
    segments = [
        highdicom.seg.SegmentDescription(label.value, label.name, _TISSUE, _TISSUE, "MANUAL")
        for label in labels.list_present_labels()
    ]
    segmentation = highdicom.seg.Segmentation(
        source_images=sources,
        pixel_array=labels.volume.array.T,
        segmentation_type="BINARY",
        segment_descriptions=segments,
        series_instance_uid=highdicom.UID(),
        series_number=2,
        sop_instance_uid=highdicom.UID(),
        instance_number=1,
        manufacturer="NeuroSeg",
        manufacturer_model_name="NeuroSeg",
        software_versions="1",
        device_serial_number="0",
    )
    segmentation.save_as(buffer := io.BytesIO())
    return buffer.getvalue()


def compare_seg(image: Volume, labels: LabelMap, directory: Path, import_seconds: float) -> None:
    series_directory = dicom_files.write_series(directory / "series", image, AccessionNumber="")
    scan = find_scan(series_directory)
    provenance = LabelProvenance(None, is_automatic=False)
    labels = labels.align_to_geometry(scan.geometry, "the series")
    source_paths = [frame.file.path for frame in scan.frames]
    mask_path = directory / "mask.nii.gz"
    mask_path.write_bytes(encode_label_map(labels))
    timing = compare_calls(
        "Write SEG, highdicom",
        lambda: encode_seg(labels, scan, provenance),
        lambda: encode_with_highdicom(labels, source_paths),
    )
    shared_code = (
        f"{_EXPORT_IMPORTS}; import sys; from pathlib import Path;"
        "from neuroseg.io.dicom.series import find_scan; find_scan(Path(sys.argv[1]));"
        "from neuroseg.io.label_reader import read_labels; read_labels(Path(sys.argv[2]))"
    )
    shared_seconds = measure_process("-c", shared_code, series_directory, mask_path)
    timing.add_overhead(shared_seconds, import_seconds).print_ratio("  with start-up and inputs")

    def read_with_highdicom() -> highdicom.Volume:
        return highdicom.seg.segread(seg_path).get_volume(combine_segments=True)

    seg_path = directory / "mask.dcm"
    seg_path.write_bytes(encode_seg(labels, scan, provenance))
    volume = read_with_highdicom()
    library_labels = Volume(volume.array, Geometry(volume.array.shape, RAS_TO_LPS @ volume.affine))
    for result in LabelMap(library_labels, labels.scheme, is_cropped=True), read_labels(seg_path):
        assert np.array_equal(
            result.align_to_geometry(scan.geometry, "").volume.array, labels.volume.array
        )
    timing = compare_calls("Read SEG, highdicom", lambda: read_image(seg_path), read_with_highdicom)
    timing.add_overhead(shared_seconds, import_seconds).print_ratio("  with start-up and inputs")


def encode_with_pynrrd(volume: Volume) -> bytes:
    affine = volume.geometry.affine
    header = {
        "space": "right-anterior-superior",
        "space directions": affine[:3, :3].T,
        "space origin": affine[:3, 3],
    }
    nrrd.write(buffer := io.BytesIO(), volume.array, header, compression_level=1)
    return buffer.getvalue()


def compare_nrrd(name: str, volume: Volume, path: Path) -> None:
    """The task is the server's reply to the panel, which reads a NIfTI file and sends NRRD."""
    path.write_bytes(encode_nifti(volume.array, volume.geometry))
    volume = read_volume(path)
    timing = compare_calls(
        f"NRRD {name}, pynrrd", lambda: encode_nrrd(volume), lambda: encode_with_pynrrd(volume)
    )
    timing.add_overhead(measure_cpu_seconds(lambda: read_volume(path))).print_ratio(
        "  with reading"
    )


def label_with_scipy(node_count: int, sources: np.ndarray, targets: np.ndarray) -> np.ndarray:
    graph = coo_array((np.ones(len(sources)), (sources, targets)), (node_count, node_count))
    return csgraph.connected_components(graph, directed=False)[1]


def compare_union_find(labels: LabelMap, import_seconds: float) -> None:
    """The task is listing the candidates of a probability map, with SciPy's import."""
    probabilities = (labels.volume.array > 0).astype(np.float32)
    geometry = labels.volume.geometry

    def list_candidates() -> None:
        sparse_map = components.SparseProbabilityMap(
            [probabilities], WHOLE_TUMOUR, geometry, BodyRegions(), 0.25
        )
        sparse_map.find_candidates(0.5)

    with patch.object(
        components, "label_connected_components", wraps=label_connected_components
    ) as spy:
        list_candidates()
    graph = spy.call_args.args
    assert np.array_equal(label_connected_components(*graph), label_with_scipy(*graph))
    timing = compare_calls(
        "Union-find, SciPy",
        lambda: label_connected_components(*graph),
        lambda: label_with_scipy(*graph),
    )
    shared_seconds = measure_cpu_seconds(list_candidates) - timing.neuroseg_seconds
    timing.add_overhead(shared_seconds, import_seconds).print_ratio("  with import and candidates")


def compare_augmentation(sequence_count: int, shape: tuple[int, int, int]) -> Timing:
    """Compare the five augmentations that MONAI also has, on ten patches."""
    settings = AugmentationConfig(skull_strip_error_probability=0, shift_probability=0)
    rng = np.random.default_rng(0)
    images = torch.rand(sequence_count, *shape)
    mean = torch.ones(sequence_count, 1, 1, 1)
    sample = Patch(images, torch.ones(shape), mean, mean, torch.empty(0))
    pipeline = transforms.Compose(
        [
            transforms.RandSimulateLowResolution(
                settings.thick_slice_probability, zoom_range=(0.2, 0.5)
            ),
            transforms.RandAdjustContrast(1, np.exp([-settings.gamma, settings.gamma]).tolist()),
            transforms.RandScaleIntensity(settings.brightness, prob=1),
            transforms.RandBiasField(degree=2, coeff_range=(0, settings.bias), prob=1),
            transforms.RandGaussianNoise(prob=1, std=settings.noise),
        ]
    ).set_random_state(0)

    def augment_with_neuroseg() -> None:
        for _ in range(10):
            copy = sample._replace(images=images.clone())
            augment_intensity(copy, list(range(sequence_count)), (1, 1, 1), settings, rng)

    def augment_with_monai() -> None:
        for _ in range(10):
            torch.cat([pipeline(image[None]) for image in images])

    name = f"Augment {'x'.join(map(str, images.shape))}, MONAI"
    return compare_calls(name, augment_with_neuroseg, augment_with_monai)


def compare_training() -> None:
    """The task is ten patches through the forward and backward passes of the CPU configuration."""
    torch.set_num_threads(1)
    timing = compare_augmentation(4, (48, 48, 48))
    network = build_network(NetworkSpec(inputs=8, outputs=3, features=[16, 32, 64, 128]))
    network = network.to(memory_format=torch.channels_last_3d)
    batch = torch.rand(2, 48, 48, 48, 8).movedim(-1, 1)
    step_seconds = measure_cpu_seconds(lambda: network(batch).mean().backward())
    timing.add_overhead(step_seconds * 10 / len(batch)).print_ratio("  with the network on a CPU")
    compare_augmentation(4, (96, 96, 96))  # the GPU configuration
    compare_augmentation(1, (10, 640, 256))  # the whole-body configuration


def run(data_directory: Path, work_directory: Path) -> None:
    highdicom_seconds = measure_import("highdicom and its DICOM tables", _HIGHDICOM_IMPORT)
    scipy_seconds = measure_import("scipy.sparse.csgraph", "import scipy.sparse.csgraph")
    arguments = (
        "segment",
        find_validation_cases(data_directory)[0].directory,
        "-o",
        work_directory / "result",
        "--device",
        "cpu",
    )
    segment_seconds = measure_process("-m", "neuroseg", *arguments)
    Timing(0, scipy_seconds).add_overhead(segment_seconds).print_ratio("segment with that import")
    for name, (image, labels) in (
        ("BraTS", load_brain(data_directory)),
        ("Body", generate_whole_body()),
    ):
        print(f"{name}, {image.geometry}")
        directory = work_directory / name
        compare_seg(image, labels, directory, highdicom_seconds)
        compare_nrrd("scan", image, directory / "image.nii.gz")
        compare_nrrd("mask", labels.volume, directory / "mask.nii.gz")
        compare_union_find(labels, scipy_seconds)
    compare_training()
