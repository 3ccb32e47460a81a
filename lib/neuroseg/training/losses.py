"""Cross-entropy + Dice + a contour term, for nested regions."""

import torch
from monai.losses import DiceLoss
from torch import Tensor
from torch.nn import functional

from neuroseg.models.networks import to_region_logits
from neuroseg.training.augmentation import dilate_mask

_DICE_LOSSES = {
    "sigmoid": DiceLoss(sigmoid=True, batch=True, smooth_nr=1, smooth_dr=1),
    "softmax": DiceLoss(
        softmax=True,
        to_onehot_y=True,
        include_background=False,
        batch=True,
        smooth_nr=1,
        smooth_dr=1,
    ),
}


def compute_region_loss(
    logits: Tensor, regions: Tensor, head: str, contour_weight: float
) -> Tensor:
    """Return the loss. Its contour term is the cross-entropy within one voxel of a true contour."""
    logits = logits.float().contiguous()
    contour_mask = dilate_mask(regions) & dilate_mask(~regions)
    if head == "softmax":
        target = regions.sum(1, keepdim=True)
        contour_mask = contour_mask.any(1)
        cross_entropy = functional.cross_entropy(logits, target[:, 0], reduction="none")
    else:
        target = regions.float()
        cross_entropy = functional.binary_cross_entropy_with_logits(
            logits, target, reduction="none"
        )
    contour_loss = torch.where(contour_mask, cross_entropy, 0).sum() / (contour_mask.sum() + 1)
    return cross_entropy.mean() + _DICE_LOSSES[head](logits, target) + contour_weight * contour_loss


def compute_dice_counts(logits: Tensor, regions: Tensor, head: str) -> Tensor:
    """Return each region's intersection size, and its sum of predicted and reference sizes."""
    predicted = (to_region_logits(logits.detach()) if head == "softmax" else logits) > 0
    intersection, predicted_count, reference_count = (
        mask.sum((0, 2, 3, 4)) for mask in (predicted & regions, predicted, regions)
    )
    return torch.stack([intersection, predicted_count + reference_count])
