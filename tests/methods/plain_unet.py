"""A complete method in one file, as a template: a U-Net on T2 and FLAIR."""

from typing import ClassVar

import numpy as np
import torch

from neuroseg.core.sequences import MRSequence
from neuroseg.inference.engine import sigmoid
from neuroseg.methods.brain_model import BrainModel, preprocess_sequences
from neuroseg.models.manifest import NetworkSpec, Record
from neuroseg.training.config import Count, TrainingConfig
from neuroseg.training.dataset import PreprocessedCase, compute_brain_masks
from neuroseg.training.losses import compute_dice_counts, compute_region_loss
from neuroseg.training.sampling import PatchSpec
from neuroseg.training.single_network import SingleNetworkMethod

REQUIRED_SEQUENCES = [MRSequence.T2, MRSequence.FLAIR]
CHANNEL_INDICES = [list(MRSequence).index(sequence) for sequence in REQUIRED_SEQUENCES]


class Settings(Record):
    features: list[Count] = [8, 16]


class PlainUNet(BrainModel):
    def _preprocess(self, study, context, progress):
        return preprocess_sequences(study, REQUIRED_SEQUENCES, context)

    def _infer(self, brain, progress):
        def write_input(box, destination):
            destination[...] = brain.crop(box).images[CHANNEL_INDICES]

        logits = [
            engine.compute_logits(brain.geometry.shape, write_input)
            for engine in self.get_stage_engines("unet")
        ]
        return self._collect_maps(brain, sigmoid(np.mean(logits, 0)))

    def _postprocess(self, study, outputs, context):
        return self._build_prediction(study, outputs, min_component_ml=0.1, context=context)


class PlainTrainingConfig(TrainingConfig, Settings):
    patch: Count = 24


class PlainTraining(SingleNetworkMethod):
    config_type = PlainTrainingConfig
    settings_type = Settings
    required_sequences = REQUIRED_SEQUENCES
    defaults: ClassVar = {"augment": {"missing_share": 0}}

    def preprocess_case(self, study, labels, validation_context):
        brain = preprocess_sequences(study, REQUIRED_SEQUENCES, validation_context)
        return PreprocessedCase.from_brain(brain, compute_brain_masks(labels, brain))

    def create_network_specs(self, region_count):
        return {"unet": NetworkSpec(inputs=2, outputs=region_count, features=self.config.features)}

    def sample_batch(self, sampler, rng, batch_size, augmented):
        patch_spec = PatchSpec(
            level=1, spacing=(1, 1, 1), shape=(self.config.patch,) * 3, tumour_probability=0.6
        )
        augmentation = self.config.augmentation if augmented else None
        patch = sampler.sample_batch(patch_spec, batch_size, rng, augmentation)
        inputs = patch.images[CHANNEL_INDICES] * (patch.nesting_depth > 0)
        return inputs.movedim(0, 1), patch.nesting_depth

    def compute_loss(self, outputs, targets):
        region_masks = torch.stack([targets > 1 + index for index in range(outputs.shape[1])], 1)
        loss = compute_region_loss(outputs, region_masks, "sigmoid", contour_weight=0)
        return loss, compute_dice_counts(outputs, region_masks, "sigmoid")
