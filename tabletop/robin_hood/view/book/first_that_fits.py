"""A choice between layouts, made once the room is known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class FirstThatFits(Widget):
    """Shows the first layout that is no taller than its room, or else the last. It asks for no room itself."""

    layouts: Sequence[Callable[[], Widget]]

    def arrange(self) -> None:
        for build in self.layouts:
            self.children = [layout := build()]
            layout.attach(self.screen, self.theme, self.identity)
            if layout.size(self.rect.width)[1] <= self.rect.height:
                break
        super().arrange()
