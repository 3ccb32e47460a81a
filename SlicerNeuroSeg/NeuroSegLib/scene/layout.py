"""Switching between the module's layout and the user's."""

from typing import Any

_BASE_LAYOUT_ID = 7310
_VIEW_TEMPLATE = (
    '<item><view class="vtkMRMLSliceNode" singletontag="NeuroSeg{number}">'
    '<property name="orientation" action="default">Axial</property>'
    '<property name="viewlabel" action="default">{number}</property>'
    '<property name="viewcolor" action="default">#6EB0C8</property>'
    "</view></item>"
)


class CaseLayout:
    """A layout of `view_count` slice views, which records the user's settings that it replaces."""

    def __init__(self, scene: Any, view_count: int) -> None:
        self._scene = scene
        self._view_count = view_count
        self._layout_id = _BASE_LAYOUT_ID + view_count
        self._user_layout_id: int | None = None
        self._user_crosshair: tuple[int, tuple[float, ...]] | None = None

    @property
    def is_active(self) -> bool:
        return self._user_layout_id is not None

    def activate_layout(self) -> list[Any]:
        """Switch to this layout, and return its slice nodes."""
        layout_node = self._scene.GetFirstNodeByClass("vtkMRMLLayoutNode")
        if not layout_node.IsLayoutDescription(self._layout_id):
            layout_node.AddLayoutDescription(self._layout_id, self._build_description())
        self._user_layout_id = layout_node.GetViewArrangement()
        layout_node.SetViewArrangement(self._layout_id)
        return [
            self._scene.GetSingletonNode(f"NeuroSeg{number}", "vtkMRMLSliceNode")
            for number in range(1, self._view_count + 1)
        ]

    def restore_user_layout(self) -> None:
        """Restore the user's layout, unless they have selected another meanwhile."""
        layout_node = self._scene.GetFirstNodeByClass("vtkMRMLLayoutNode")
        if layout_node.GetViewArrangement() == self._layout_id:
            layout_node.SetViewArrangement(self._user_layout_id)
        if self._user_crosshair:
            crosshair = self._scene.GetFirstNodeByClass("vtkMRMLCrosshairNode")
            mode, position = self._user_crosshair
            crosshair.SetCrosshairMode(mode)
            crosshair.SetCrosshairRAS(*position)
        self._user_layout_id = None
        self._user_crosshair = None

    def show_crosshair(self, position: list[float]) -> None:
        """Show the crosshair at the RAS `position` while this layout is active."""
        crosshair = self._scene.GetFirstNodeByClass("vtkMRMLCrosshairNode")
        if not (crosshair and self.is_active):
            return
        if self._user_crosshair is None:
            self._user_crosshair = crosshair.GetCrosshairMode(), crosshair.GetCrosshairRAS()
        crosshair.SetCrosshairRAS(*position)
        crosshair.SetCrosshairMode(crosshair.GetCrosshairMode() or crosshair.ShowSmallBasic)

    def _build_description(self) -> str:
        views = [_VIEW_TEMPLATE.format(number=number) for number in range(1, self._view_count + 1)]
        rows = [views[:2], views[2:]] if self._view_count == 4 else [views]
        items = (f'<item><layout type="horizontal">{"".join(row)}</layout></item>' for row in rows)
        return f'<layout type="vertical">{"".join(items)}</layout>'
