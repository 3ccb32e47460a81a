"""Grouping of a series' frames into stacks of parallel slices, and their validation."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from neuroseg.core.errors import format_list
from neuroseg.core.geometry import RAS_TO_LPS, Geometry
from neuroseg.io.dicom.headers import AcquisitionParameters, Frame, ImagePlane, SeriesHeader

_SAME_POSITION_MM = 0.02
_MAX_SPACING_ERROR = 0.1  # as a fraction of the slice spacing
_MAX_LISTED_ITEMS = 8


@dataclass(frozen=True, eq=False)
class SliceStack:
    """Parallel slices of one series that have the same image type and echo time."""

    frames: list[Frame]  # sorted along the plane's normal
    duplicates: list[tuple[Frame, Frame]]  # a frame, and its duplicate in another file
    is_whole_series: bool  # If true, the image numbers are expected to start at 1.

    @classmethod
    def from_frames(cls, frames: list[Frame], is_whole_series: bool) -> SliceStack:
        """Sort `frames` along their normal, and separate duplicates of one instance."""
        groups = group_by(frames, lambda frame: (frame.file.uid, frame.index, frame.position))
        normal = frames[0].plane.axes[:, 2]
        ordered = sorted((group[0] for group in groups), key=lambda frame: normal @ frame.position)
        duplicates = [(first, duplicate) for first, *others in groups for duplicate in others]
        return cls(ordered, duplicates, is_whole_series)

    @property
    def series(self) -> SeriesHeader:
        return self.frames[0].file.series

    @property
    def plane(self) -> ImagePlane:
        return self.frames[0].plane

    @property
    def acquisition(self) -> AcquisitionParameters:
        return self.frames[0].acquisition

    @cached_property
    def geometry(self) -> Geometry:
        """The geometry of the stack, including the positions of any missing slices."""
        first, last = self._positions[[0, -1]]
        normal = self.plane.axes[:, 2]
        depth = self._gaps.sum()
        step_count = round(depth / self._slice_spacing)
        slice_step = normal * (depth / step_count if step_count else self._slice_spacing)
        if (
            step_count
            and np.linalg.norm(first + slice_step * step_count - last) > 5 * _SAME_POSITION_MM
        ):
            slice_step = (last - first) / step_count  # The stack is sheared.
        affine = RAS_TO_LPS @ self.plane.compute_affine(first, slice_step)
        shape = (*self.plane.shape, step_count + 1)
        return Geometry(shape, affine, frame_of_reference=self.series.frame_of_reference)

    @cached_property
    def validation_error(self) -> str:
        """The reason why the slices do not form a volume, or an empty string."""
        pairs = list(pairwise(self.frames))
        gaps = self._gaps
        coincident_pairs = [
            pair for pair, gap in zip(pairs, gaps, strict=True) if gap < _SAME_POSITION_MM
        ]
        if coincident_pairs:
            position_count = len(self.frames) - len(coincident_pairs)
            if (
                len(coincident_pairs) >= position_count
                and not len(coincident_pairs) % position_count
            ):
                return f"holds {len(self.frames) // position_count} volumes at the same position"
            images = _format_truncated_list(
                f"images {_format_image_numbers(pair)}" for pair in coincident_pairs
            )
            return f"has duplicate slices: {images} have the same position"
        missing_counts = np.rint(gaps / self._slice_spacing).astype(int) - 1
        if (
            (np.abs(gaps / self._slice_spacing - missing_counts - 1) < _MAX_SPACING_ERROR).all()
            and missing_counts.min(initial=0) >= 0
            and missing_counts.any()
        ):
            descriptions = (
                f"{missing_counts[index]} between images {_format_image_numbers(pairs[index])}"
                for index in np.flatnonzero(missing_counts)
            )
            return f"has missing slices: {_format_truncated_list(descriptions)}"
        expected_positions = np.linspace(self._positions[0], self._positions[-1], len(self.frames))
        deviations = np.linalg.norm(self._positions - expected_positions, axis=1)
        if deviations.max() > _MAX_SPACING_ERROR * self._slice_spacing:
            image_number = self.frames[deviations.argmax()].number
            return (
                f"has unevenly placed slices: image {image_number} is "
                f"{deviations.max():.1f} mm out of line"
            )
        return ""

    @property
    def warnings(self) -> list[str]:
        """Possible defects that do not prevent the slices from forming a volume."""
        messages = []
        if self.duplicates:
            numbers = sorted({frame.number for frame, _ in self.duplicates})
            images = _format_truncated_list(map(str, numbers))
            messages.append(f"has duplicate files of image {images}, used once")
        first_number = min(frame.number for frame in self.frames)
        frame_count = len(self.frames)
        if self.is_whole_series and self.series.image_count > frame_count:
            messages.append(
                f"has {frame_count} of its {self.series.image_count} images: "
                "slices are missing at an end"
            )
        elif self.is_whole_series and first_number > 1:
            messages.append(f"begins at image {first_number}: slices may be missing before it")
        return messages

    @cached_property
    def _positions(self) -> np.ndarray:
        return np.array([frame.position for frame in self.frames])

    @cached_property
    def _gaps(self) -> np.ndarray:
        return np.diff(self._positions @ self.plane.axes[:, 2])

    @cached_property
    def _slice_spacing(self) -> float:
        gaps = np.sort(self._gaps[self._gaps >= _SAME_POSITION_MM])
        if not len(gaps):
            return max(abs(self.plane.thickness), 1.0)
        typical_gap = float(gaps[gaps < 1.4 * gaps[len(gaps) // 8]].mean())
        # If every other slice is missing, only SpacingBetweenSlices reveals it. A subsampled series
        # also keeps that value, so the image numbers must confirm the ratio.
        gap_ratio = typical_gap / max(self.plane.slice_spacing, _SAME_POSITION_MM)
        number_steps = np.abs(np.diff([frame.number for frame in self.frames]))
        if self.is_whole_series and gap_ratio > 1.9 and np.median(number_steps) == round(gap_ratio):
            return typical_gap / round(gap_ratio)
        return typical_gap


def group_by[Item](items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    """Group `items` by `key`, in order of first occurrence."""
    groups: dict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def split_into_stacks(frames: list[Frame]) -> list[SliceStack]:
    """Split the `frames` of one series by echo, image type, orientation and station."""
    distinct_planes: list[ImagePlane] = []
    representative_planes = {}
    for plane in dict.fromkeys(frame.plane for frame in frames):
        representative = next(
            (other for other in distinct_planes if _is_same_plane(other, plane)), plane
        )
        representative_planes[plane] = representative
        if representative is plane:
            distinct_planes.append(plane)

    def get_stack_key(frame: Frame) -> Hashable:
        acquisition = frame.acquisition
        return (
            representative_planes[frame.plane],
            acquisition.image_type,
            round(acquisition.echo_ms),
        )

    groups = group_by(frames, get_stack_key)
    stacks = (SliceStack.from_frames(group, is_whole_series=len(groups) == 1) for group in groups)
    return [station for stack in stacks for station in _split_into_stations(stack)]


def are_consecutive_stations(stacks: list[SliceStack]) -> bool:
    """Return whether `stacks` succeed each other along the long axis, overlapping by under 60%."""
    height_ranges = sorted(compute_height_range(stack.geometry) for stack in stacks)
    return all(
        lower[1] - upper[0] < 0.6 * min(lower[1] - lower[0], upper[1] - upper[0])
        for lower, upper in pairwise(height_ranges)
    )


def compute_height_range(geometry: Geometry) -> tuple[float, float]:
    """Return the minimum and maximum superior coordinate of `geometry`, in millimetres."""
    half_height = np.abs(geometry.affine[2, :3]) @ geometry.shape / 2
    return geometry.centre[2] - half_height, geometry.centre[2] + half_height


def _is_same_plane(plane: ImagePlane, other: ImagePlane) -> bool:
    differences = np.subtract(
        (*plane.directions, *plane.spacing), (*other.directions, *other.spacing)
    )
    return plane.shape == other.shape and bool(np.abs(differences).max() < 1e-3)


def _split_into_stations(stack: SliceStack) -> list[SliceStack]:
    """Split an invalid `stack` by the first key that yields consecutive stations, if any does."""
    if not stack.validation_error:
        return [stack]
    in_plane_axes = stack.plane.axes[:, :2]
    origin = stack.frames[0].position
    keys: list[Callable[[Frame], Hashable]] = [
        lambda frame: frame.station_keys[0],
        lambda frame: tuple(np.rint(np.subtract(frame.position, origin) @ in_plane_axes / 10)),
        lambda frame: frame.station_keys[1],
    ]
    frames = [*stack.frames, *(duplicate for _, duplicate in stack.duplicates)]
    for key in keys:
        stations = [
            SliceStack.from_frames(group, is_whole_series=False) for group in group_by(frames, key)
        ]
        if (
            len(stations) > 1
            and all(len(station.frames) > 2 for station in stations)
            and are_consecutive_stations(stations)
        ):
            return stations
    return [stack]


def _format_image_numbers(pair: tuple[Frame, Frame]) -> str:
    return format_list(map(str, sorted(frame.number for frame in pair)))


def _format_truncated_list(items: Iterable[str]) -> str:
    all_items = list(items)
    text = ", ".join(all_items[:_MAX_LISTED_ITEMS])
    omitted_count = len(all_items) - _MAX_LISTED_ITEMS
    return f"{text} and {omitted_count} more" if omitted_count > 0 else text
