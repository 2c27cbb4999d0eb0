"""Standing the test figure on the map."""

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.map.tools.tool import Tool


class WalkingTool(Tool):
    key = "figure"

    def hint(self) -> str:
        return _("Click or drag to see where an outlaw gets in one, two and three moves. Right-click takes him off.")

    def click(self, at: Place) -> None:
        self.preview.walker.place(at)

    def drag(self, at: Place) -> None:
        self.click(at)

    def right_click(self, at: Place) -> None:
        self.preview.walker.remove()
        self.is_done = True

    def on_key(self, key: str) -> bool:
        if key == "escape":
            self.preview.walker.remove()
        return super().on_key(key)
