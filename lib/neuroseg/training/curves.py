"""The plot of a run's loss and Dice."""

import io

from matplotlib.figure import Figure

from neuroseg.core.label_schemes import LabelScheme


def plot_curves(
    folds: list[list[dict[str, float]]], scheme: LabelScheme, width_inches: float = 10
) -> bytes:
    """Return a PNG image of the loss and the Dice by step, with a line for each of `folds`."""
    # A narrow plot uses a smaller figure, so that its text is relatively larger.
    figure = Figure((10, 4) if width_inches > 7 else (7, 2.8), layout="constrained")
    loss_axes, dice_axes = figure.subplots(1, 2)
    lines = [
        (loss_axes, "loss", "training", "grey"),
        (loss_axes, "validation_loss", "validation", "black"),
    ]
    lines += [
        (dice_axes, label.region, label.region_name, "#{:02x}{:02x}{:02x}".format(*label.colour))
        for label in scheme.labels
    ]
    for axes, key, name, colour in lines:
        for fold, epochs in enumerate(folds):
            if points := [(epoch["step"], epoch[key]) for epoch in epochs if key in epoch]:
                axes.plot(
                    *zip(*points, strict=True), ".-", color=colour, label=None if fold else name
                )
    loss_axes.set(xlabel="step", title="Loss")
    dice_axes.set(xlabel="step", title="Dice on validation patches", ylim=(0, 1))
    for axes in (loss_axes, dice_axes):
        axes.grid(alpha=0.3)
        if axes.lines:
            axes.legend()
    content = io.BytesIO()
    figure.savefig(content, format="png", dpi=100 * width_inches / figure.get_figwidth())
    return content.getvalue()
