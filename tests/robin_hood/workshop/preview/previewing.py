"""A screen with nothing on it but a draft's preview."""

import time

import tomli_w

from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.workshop.preview.map_preview import MapPreview
from tabletop.ui.scene.scene import Scene
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.layout import Column, Pad
from tests.player import PATIENCE


class PreviewScreen(Screen):
    """It is the preview's bench too."""

    def __init__(self, path):
        super().__init__()
        self.draft, self.screen = Draft(path), self
        self.preview = MapPreview(self, Scene)

    def build(self):
        return Column([self.preview.with_notes(), Pad(self.preview.controls(), 8)], 0)

    def tick(self, seconds):
        return self.preview.tick(seconds) | super().tick(seconds)

    def closed(self):
        self.preview.close()


def written(folder, story=(), **board):
    """The path of an adventure with such a map."""
    (folder / "ground.toml").write_text(tomli_w.dumps({"name": "Ground", "size": [300, 200], **board}))
    (folder / "story.toml").write_text(tomli_w.dumps({"title": "A story", "map": "ground", **dict(story)}))
    return folder / "story.toml"


def wait_until(player, condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.005)
        player.wait(0.1)


def colour_at(player, at):
    return player.window.surface.get_at(player.pixel_of(at))[:3]
