"""Plot the learning curves of active learning strategies."""

import io
from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure

from neuroseg.active_learning.strategy_names import Strategy


def plot_learning_curves(
    label_counts: list[int],
    dice_by_strategy: Mapping[Strategy, list[list[float]]],
    target_dice: float,
) -> bytes:
    """Return a PNG image of each strategy's mean Dice, with its range over the seeds."""
    figure = Figure((7, 4.5), layout="constrained")
    axes = figure.subplots()
    for strategy, dice_by_seed in dice_by_strategy.items():
        (line,) = axes.plot(label_counts, np.mean(dice_by_seed, 0), "o-", label=strategy)
        axes.fill_between(
            label_counts,
            np.min(dice_by_seed, 0),
            np.max(dice_by_seed, 0),
            color=line.get_color(),
            alpha=0.1,
        )
    axes.axhline(target_dice, color="grey", linestyle=":", label="final Dice of random")
    axes.set(xlabel="Labels used", ylabel="Mean Dice on the test patients", xticks=label_counts)
    axes.grid(alpha=0.3)
    axes.legend()
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=100)
    return buffer.getvalue()
