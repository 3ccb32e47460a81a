"""Plan and briefly train small models with nnU-Net v2 itself, and predict with them.

It runs as a script, because nnU-Net reads its directories from the environment on import.
"""

import json
import multiprocessing
import os
import shutil
import sys
import time
from multiprocessing.pool import ThreadPool
from pathlib import Path
from types import SimpleNamespace

import nibabel as nib
import numpy as np

ORGANS = {f"organ_{value}": value for value in range(41)}
for _name, _value in {"spleen": 1, "liver": 5, "left_lung": 10, "heart": 12}.items():
    ORGANS[_name] = ORGANS.pop(f"organ_{_value}")
ORGANS |= {"background": ORGANS.pop("organ_0"), "spine": ORGANS.pop("organ_25")}
ORGANS |= {"left_hip": ORGANS.pop("organ_27")}
# Channels, spacing, shape, the values of three nested shells, and dataset.json's labels.
DATASETS = {
    "isotropic": (["T2", "ADC"], (1, 1, 1), (32, 32, 32), (1, 2, 2), {"cyst": 1, "wall": 2}),
    "anisotropic": (
        ["T2"],
        (5, 1, 1),
        (10, 40, 36),
        (1, 2, 3),
        {"whole tumor": [1, 2, 3], "tumor core": [2, 3], "enhancing tumor": [3]},
    ),
    "organs": (["CT"], (1.5, 1.5, 1.5), (24, 24, 24), (10, 27, 27), ORGANS),
}


def write_case(stem, channels, spacing, shape, values, seed):
    rng = np.random.default_rng(seed)
    axes = np.meshgrid(
        *(np.arange(length) / length for length in shape), indexing="ij", sparse=True
    )
    radius = np.sqrt(
        sum(
            (axis - centre) ** 2
            for axis, centre in zip(axes, rng.uniform(0.4, 0.6, 3), strict=True)
        )
    )
    depth = (radius < 0.4).astype(int) + (radius < 0.3) + (radius < 0.2)
    affine = np.diag([-spacing[0], -spacing[1], spacing[2], 1])
    for channel_index in range(len(channels)):
        image = 100 + 100 * depth * (1 - 1.2 * channel_index) + rng.normal(0, 10, shape)
        image[:2] = image[:, -3:] = 0  # a zero border, which nnU-Net crops
        nib.save(nib.Nifti1Image(image.astype("f4"), affine), f"{stem}_{channel_index:04}.nii.gz")
    return nib.Nifti1Image(np.array([0, *values], np.uint8)[depth], affine)


def plan_dataset(root, dataset_id, name):
    from nnunetv2.experiment_planning import plan_and_preprocess_api as api
    from nnunetv2.experiment_planning.experiment_planners.default_experiment_planner import (
        ExperimentPlanner,
    )
    from nnunetv2.experiment_planning.experiment_planners.residual_unets import (
        residual_encoder_unet_planners,
    )

    *case, labels = DATASETS[name]
    raw_directory = root / "raw" / f"Dataset{dataset_id:03}_{name}"
    for subdirectory in "imagesTr", "labelsTr":
        (raw_directory / subdirectory).mkdir(parents=True)
    for seed in range(5):
        mask = write_case(raw_directory / "imagesTr" / f"c{seed}", *case, seed)
        nib.save(mask, raw_directory / "labelsTr" / f"c{seed}.nii.gz")
    dataset = {
        "channel_names": dict(enumerate(case[0])),
        "labels": {"background": 0, **labels},
        "numTraining": 5,
        "file_ending": ".nii.gz",
    }
    if name == "anisotropic":
        dataset["regions_class_order"] = [1, 2, 3]
    if name != "isotropic":  # the default before nnU-Net 2.9, which keeps the stored axis order
        dataset["overwrite_image_reader_writer"] = "SimpleITKIO"
    (raw_directory / "dataset.json").write_text(json.dumps(dataset))
    api.extract_fingerprint_dataset(dataset_id, num_processes=1, verbose=False)
    planner_class = (
        residual_encoder_unet_planners.ResEncUNetPlanner if name == "organs" else ExperimentPlanner
    )
    planner = planner_class(dataset_id, plans_name="nnUNetPlans")
    planner.UNet_base_num_features = 8
    planner.plan_experiment()
    return raw_directory.name


def train_fold(dataset, configuration, fold, step_count):
    import torch
    from nnunetv2.run.run_training import get_trainer_from_args

    torch.manual_seed(fold)
    trainer = get_trainer_from_args(dataset, configuration, fold, device=torch.device("cpu"))
    trainer.batch_size = trainer.configuration_manager.configuration["batch_size"] = 2
    trainer.on_train_start()
    trainer.on_epoch_start()
    trainer.on_train_epoch_start()
    trainer.optimizer = torch.optim.Adam(trainer.network.parameters(), 0.02)  # learns sooner
    batches = next(trainer.dataloader_train), next(trainer.dataloader_train)
    trainer.on_train_epoch_end(
        [trainer.train_step(batches[step % 2]) for step in range(step_count)]
    )
    trainer.save_checkpoint(os.path.join(trainer.output_folder, "checkpoint_final.safetensors"))
    return Path(trainer.output_folder_base)


def write_expected_prediction(model, name, output_directory, mirroring=True):
    """Predict a new scan that is larger than the patch and has another spacing."""
    import torch
    from nnunetv2.inference.predict_from_raw_data import nnUNetPredictor

    channels, spacing, shape, values, _ = DATASETS[name]
    (output_directory / "case").mkdir(parents=True)
    shutil.copytree(model, output_directory / "model")
    spacing = np.multiply(spacing, (0.9, 0.8, 1.15))
    shape = np.multiply(shape, (1.4, 2.1, 1.2))
    if name == "organs":  # thick slices, as in a whole-body scan
        spacing = np.array([1.31, 1.23, 5.93])
        shape = np.array([34, 50, 9])
    write_case(
        output_directory / "case" / "scan", channels, spacing, shape.astype(int), values, seed=9
    )
    paths = sorted((output_directory / "case").iterdir())
    if name == "organs":
        paths = [resample_as_published(paths[0], output_directory / "resampled.nii.gz")]
    predictor = nnUNetPredictor(
        use_mirroring=mirroring, device=torch.device("cpu"), allow_tqdm=False
    )
    predictor.initialize_from_trained_model_folder(str(model), None)
    reader_writer = predictor.plans_manager.image_reader_writer_class()
    images, properties = reader_writer.read_images(list(map(str, paths)))
    mask = predictor.predict_single_npy_array(images, properties)
    reader_writer.write_seg(mask, str(output_directory / "expected.nii.gz"), properties)


def resample_as_published(scan_path, output_path):
    """Write the scan as the published neurofibroma pipeline gives it to MRSegmentator."""
    from monai.data import MetaTensor
    from monai.transforms import Spacing

    scan = nib.load(scan_path)
    resampled = Spacing(1.5, mode="bilinear")(MetaTensor(scan.get_fdata()[None], scan.affine))
    nib.save(nib.Nifti1Image(resampled[0].numpy(), resampled.affine.numpy()), output_path)
    return output_path


def convert_to_pth(checkpoint_path):
    """Replace a checkpoint with the pickle that nnU-Net wrote before 2.9."""
    import torch
    from nnunetv2.utilities.checkpoints import load_checkpoint_file

    torch.save(load_checkpoint_file(str(checkpoint_path)), checkpoint_path.with_suffix(".pth"))
    checkpoint_path.unlink()
    return checkpoint_path.with_suffix(".pth")


def convert_to_legacy_plans(model):
    """Rewrite the plans.json of `model` in nnU-Net's earlier format, without `architecture`."""
    plans = json.loads((model / "plans.json").read_text())
    for configuration in plans["configurations"].values():
        if layers := configuration.pop("architecture", {}).get("arch_kwargs"):
            configuration |= {
                "UNet_class_name": "PlainConvUNet",
                "UNet_base_num_features": layers["features_per_stage"][0],
                "unet_max_num_features": 320,
                "n_conv_per_stage_encoder": layers["n_conv_per_stage"],
                "n_conv_per_stage_decoder": layers["n_conv_per_stage_decoder"],
                "conv_kernel_sizes": layers["kernel_sizes"],
                "pool_op_kernel_sizes": layers["strides"],
                "num_pool_per_axis": [],
            }
    (model / "plans.json").write_text(json.dumps(plans))


def main(root):
    os.environ |= {
        f"nnUNet_{name}": str(root / name) for name in ("raw", "preprocessed", "results")
    }
    os.environ |= {"OMP_NUM_THREADS": "1", "nnUNet_compile": "false", "nnUNet_def_n_proc": "1"}
    time.sleep = lambda seconds, sleep=time.sleep: sleep(seconds / 20)  # it polls slowly
    from nnunetv2.experiment_planning.plan_and_preprocess_api import preprocess_dataset

    # Each of its worker processes would spend seconds on imports.
    multiprocessing.get_context = lambda *_: SimpleNamespace(Pool=ThreadPool)
    np.random.seed(0)  # noqa: NPY002
    for dataset_id, name in enumerate(DATASETS, 1):
        os.environ["nnUNet_n_proc_DA"] = "1"  # noqa: SIM112
        dataset = plan_dataset(root, dataset_id, name)
        os.environ["nnUNet_n_proc_DA"] = "0"  # noqa: SIM112
        configurations = ["3d_fullres", "2d"] if name == "anisotropic" else ["3d_fullres"]
        preprocess_dataset(dataset_id, "nnUNetPlans", configurations, [1] * len(configurations))
        for fold in range(1 if name == "anisotropic" else 2):
            model = train_fold(dataset, "3d_fullres", fold, 30)
        write_expected_prediction(model, name, root / name, mirroring=name != "organs")
        if name == "anisotropic":
            model_2d = train_fold(dataset, "2d", 0, 40)
            convert_to_legacy_plans(model_2d)
            convert_to_pth(model_2d / "fold_0" / "checkpoint_final.safetensors")
            write_expected_prediction(model_2d, name, root / "flat-old")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
