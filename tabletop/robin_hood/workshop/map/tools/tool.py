"""What the map's scene tells the current tool. Places are the map's millimetres."""

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.map.markings import Marker
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.ui.scene.camera import Camera

_REACH = 12
"""Units within which the pointer touches a corner or a line."""


class Tool:
    key = ""
    """Which button shows that it is in use."""

    def __init__(self, selection: Selection) -> None:
        self.selection, self.preview = selection, selection.preview
        self.is_done = False
        """Whether the page should go back to selecting."""
        self.carried: Address | None = None
        """The entry that is shown away from its place."""

    @property
    def reach(self) -> float:
        camera: Camera = self.preview.scene.camera
        return self.selection.bench.screen.theme.px(_REACH) / camera.scale

    def hint(self) -> str:
        raise NotImplementedError

    def look(self) -> object:
        """All that `paint` depends on, besides the selection."""
        return None

    def paint(self, marker: Marker) -> None:
        pass

    def hover(self, at: Place | None) -> None:
        pass

    def click(self, at: Place) -> None:
        pass

    def right_click(self, at: Place) -> None:
        self.is_done = True

    def grab(self, at: Place) -> bool:
        """A drag begins. Unless the tool takes it, it pans the map."""
        return True

    def drag(self, at: Place) -> None:
        self.hover(at)

    def drop(self, at: Place) -> None:
        self.click(at)

    def cancel(self) -> None:
        """The drag is over without a drop, or the tool is put away."""
        self.preview.try_out({})

    def on_key(self, key: str) -> bool:
        if used := key == "escape":
            self.is_done = True
        return used

    def tick(self, seconds: float) -> bool:
        return False
