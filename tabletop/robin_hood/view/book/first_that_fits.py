"""A choice between layouts, made once the room is known."""

import functools
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from tabletop.ui.pictures import Size
from tabletop.ui.theme import Theme
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class FirstThatFits(Widget):
    """Shows the first layout that is no taller than its room, or else the last. It asks for no room itself."""

    layouts: Sequence[Callable[[], Widget]]
    content: Hashable
    """All that the layouts' heights depend on. While it is equal, one that was too tall is not tried again."""
    one_try: bool = False
    """Each placing tries one layout only, so that a rehearsal can spread the work over several frames."""
    has_chosen: bool = False

    def arrange(self) -> None:
        too_tall = _too_tall(self.content, self.rect.size, self.theme)
        for number in range(len(too_tall), len(self.layouts)):
            self.children = [layout := self.layouts[number]()]
            layout.attach(self.screen, self.theme, self.identity)
            self.has_chosen = number == len(self.layouts) - 1 or layout.size(self.rect.width)[1] <= self.rect.height
            if self.has_chosen:
                super().arrange()
                return
            too_tall.add(number)
            if self.one_try:
                return


@functools.lru_cache(4)
def _too_tall(content: Hashable, room: Size, theme: Theme) -> set[int]:
    return set()
