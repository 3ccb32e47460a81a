"""Conversion of an nnU-Net v2 model's plans.json and dataset.json to manifest fields."""

from contextlib import suppress
from typing import Any

from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_schemes import ANATOMY, create_custom_scheme
from neuroseg.core.sequences import MRSequence
from neuroseg.io.dataset_json import parse_dataset_description
from neuroseg.io.filenames import parse_filename
from neuroseg.io.label_reader import resolve_dataset_labels
from neuroseg.methods.nnunet.model import NnUnetSettings
from neuroseg.models.manifest import NetworkSpec
from neuroseg.preprocessing.representations.anatomy import MRSEGMENTATOR_LABEL_COUNT

Json = dict[str, Any]
_ARCHITECTURES = {"PlainConvUNet": "plain-unet", "ResidualEncoderUNet": "residual-unet"}
# A word in the name of each of these label values identifies MRSegmentator.
_MRSEGMENTATOR_KEYWORDS = {1: "spleen", 5: "liver", 10: "lung", 12: "heart", 25: "spine", 27: "hip"}


def resolve_configuration(plans: Json, name: str) -> Json:
    """Return the configuration `name` of `plans`, with the entries that it inherits."""
    configuration = plans["configurations"][name]
    inherited = {}
    if "inherits_from" in configuration:
        inherited = resolve_configuration(plans, configuration["inherits_from"])
    return inherited | configuration


def is_mrsegmentator(dataset: Json) -> bool:
    """Return whether the labels in `dataset`, a parsed dataset.json, are MRSegmentator's."""
    names_by_value = {
        value: name.lower() for name, value in dataset["labels"].items() if isinstance(value, int)
    }
    return len(names_by_value) == MRSEGMENTATOR_LABEL_COUNT + 1 and all(
        word in names_by_value.get(value, "") for value, word in _MRSEGMENTATOR_KEYWORDS.items()
    )


def create_manifest_fields(
    plans: Json, configuration: Json, dataset: Json, mirror_axes: list[int], as_anatomy: bool
) -> Json:
    """Return the manifest's method, scheme, labels, sequences and settings."""
    description = parse_dataset_description(dataset)
    assert description
    if configuration.get("previous_stage"):
        raise NeuroSegError(
            "The model is the second stage of a cascade. Import 3d_fullres or 3d_lowres."
        )
    _require_supported(configuration["preprocessor_name"], "DefaultPreprocessor")
    foreground_labels = {
        name: values
        for name, values in description.labels.items()
        if values != (0,) and name != "ignore"
    }
    has_regions = any(len(values) > 1 for values in foreground_labels.values())
    if has_regions:
        label_values = dataset["regions_class_order"]
    else:
        label_values = [value for (value,) in foreground_labels.values()]
    labels = dict(zip(foreground_labels, label_values, strict=True))
    if len(set(label_values)) != len(label_values):
        raise NeuroSegError("Two labels in dataset.json have the same value.")
    output_values = label_values if has_regions else [0, *sorted(label_values)]
    fields = {"method": "nnunet", "scheme": create_custom_scheme(labels).name, "labels": labels}
    # Labels that match a built-in scheme take its values, names and colours.
    with suppress(NeuroSegError):
        scheme, value_map = resolve_dataset_labels(type(description)({}, foreground_labels))
        mapped_values = [value_map.get(value, 0) for value in label_values]
        if sorted(mapped_values) == sorted(scheme.values.values()):
            fields |= {"scheme": scheme.name, "labels": {}}
            output_values = [value_map.get(value, 0) for value in output_values]
    if as_anatomy:
        fields = {"method": "anatomy", "scheme": ANATOMY.name}
    channels = [description.channels[index] for index in range(len(description.channels))]
    file_roles = [parse_filename(name).role for name in channels]
    distinct_sequences = {role for role in file_roles if isinstance(role, MRSequence)}
    channels_are_sequences = len(distinct_sequences) == len(file_roles)
    is_2d = len(configuration["patch_size"]) == 2
    is_reoriented = plans["image_reader_writer"].endswith("WithReorient")
    if as_anatomy:
        axes = "LPS"
    elif is_reoriented:
        axes = "RAS"
    else:
        axes = None
    settings = NnUnetSettings.model_validate(
        {
            "channels": channels,
            "axes": axes,
            "transpose": plans["transpose_forward"],
            "spacing": configuration["spacing"],
            "normalisation": [
                plans["foreground_intensity_properties_per_channel"][str(index)]
                | {"kind": scheme_name, "masked": configuration["use_mask_for_norm"][index]}
                for index, scheme_name in enumerate(configuration["normalization_schemes"])
            ],
            "resampling": _get_resampling_options(configuration, "data"),
            "resampling_back": _get_resampling_options(configuration, "probabilities"),
            "windows": {
                "patch": _expand_to_3d(configuration["patch_size"], is_2d),
                "overlap": 0.5,
                "mirror_axes": [axis + 1 for axis in mirror_axes] if is_2d else mirror_axes,
            },
            "values": output_values,
            "regions": has_regions,
        }
    )
    if max(settings.resampling_back.order, settings.resampling_back.order_z) > 1:
        raise NeuroSegError("The plans resample the output with splines, which is not supported.")
    sequences = file_roles if channels_are_sequences and not as_anatomy else []
    return fields | {"sequences": sequences, "settings": settings.model_dump(mode="json")}


def create_network_spec(configuration: Json, settings: Json, weights: Json) -> NetworkSpec:
    """Return the network of `configuration`, which has the current or the legacy plans format."""
    if "architecture" in configuration:
        class_path = configuration["architecture"]["network_class_name"]
        arguments = configuration["architecture"]["arch_kwargs"]
        _require_supported(arguments["nonlin"].rpartition(".")[2], "LeakyReLU")
        _require_supported((arguments.get("nonlin_kwargs") or {}).get("negative_slope", 0.01), 0.01)
        _require_supported((arguments.get("norm_op_kwargs") or {}).get("eps", 1e-5), 1e-5)
        _require_supported(arguments.get("nonlin_first", False), False)
        norm_name = arguments["norm_op"].rpartition(".")[2][:-2]  # The suffix is "2d" or "3d".
        _require_supported(norm_name, "InstanceNorm", "BatchNorm")
    else:
        depths = configuration["n_conv_per_stage_encoder"]
        base_features = configuration["UNet_base_num_features"]
        max_features = configuration["unet_max_num_features"]
        class_path = configuration["UNet_class_name"]
        arguments = {
            "features_per_stage": [
                min(base_features * 2**stage, max_features) for stage in range(len(depths))
            ],
            "kernel_sizes": configuration["conv_kernel_sizes"],
            "strides": configuration["pool_op_kernel_sizes"],
            "n_conv_per_stage": depths,
            "n_conv_per_stage_decoder": configuration["n_conv_per_stage_decoder"],
            "conv_bias": True,
        }
    class_name = class_path.rpartition(".")[2]
    is_2d = len(configuration["patch_size"]) == 2
    _require_supported(class_name, *_ARCHITECTURES)
    # Some trainers change the normalisation layers without changing the plans.
    has_batch_norm = any(key.endswith("running_mean") for key in weights)
    return NetworkSpec.model_validate(
        {
            "architecture": _ARCHITECTURES[class_name],
            "inputs": len(settings["channels"]),
            "outputs": len(settings["values"]),
            "features": arguments["features_per_stage"],
            "norm": "batch" if has_batch_norm else "instance",
            "head": "classes",
            "kernels": [_expand_to_3d(kernel, is_2d) for kernel in arguments["kernel_sizes"]],
            "strides": [_expand_to_3d(stride, is_2d) for stride in arguments["strides"]],
            "depths": arguments.get("n_blocks_per_stage") or arguments["n_conv_per_stage"],
            "decoder_depths": arguments["n_conv_per_stage_decoder"],
            "bias": arguments["conv_bias"],
        }
    )


def _expand_to_3d(sizes: list[int], is_2d: bool) -> list[int]:
    """Return `sizes` with a leading 1 if they are those of a 2D network."""
    return [1, *sizes] if is_2d else sizes


def _get_resampling_options(configuration: Json, data_type: str) -> Json:
    """Return the resampling options for `data_type`, which is "data" or "probabilities"."""
    function_name = configuration[f"resampling_fn_{data_type}"]
    options = configuration[f"resampling_fn_{data_type}_kwargs"]
    _require_supported(function_name, "resample_data_or_seg_to_shape", "resample_torch_fornnunet")
    if function_name == "resample_torch_fornnunet":
        _require_supported(options.get("mode", "linear"), "linear")
        return {"order": 1, "force_separate_z": options.get("force_separate_z")}
    return options


def _require_supported(value: object, *supported: object) -> None:
    if value not in supported:
        raise NeuroSegError(
            f"The plans use {value}, but NeuroSeg supports only {' or '.join(map(str, supported))}."
        )
