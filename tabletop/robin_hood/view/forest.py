"""A scene whose keyboard pointer can be put somewhere, rather than steered all the way."""

from tabletop.robin_hood.rules.scenery import Place
from tabletop.ui.input import ARROWS
from tabletop.ui.scene import Scene


class Forest(Scene):
    home: Place | None = None
    """Where the next arrow key starts from, unless the mouse is pointing at something."""

    def steer_to(self, place: Place) -> None:
        self.home = None
        self.camera.reveal(place, seconds=0)
        x, y = self.camera.to_screen(place)
        self._pointer = round(x), round(y)
        self._steer((0, 0))

    def on_key(self, key: str) -> bool:
        if self.home and key.removeprefix("shift+") in ARROWS:
            if self._by_keys or self.spot is None:
                self.steer_to(self.home)
            self.home = None
        return super().on_key(key)
