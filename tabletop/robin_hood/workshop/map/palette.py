"""The palette: shelves of pictures to click, or to drag onto the map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.view.board.tile_pictures import trimmed
from tabletop.robin_hood.workshop.map.catalogue import Offer, Shelf, shelves
from tabletop.robin_hood.workshop.map.edit_scene import EditScene
from tabletop.robin_hood.workshop.map.tools.placing import PlacingTool
from tabletop.ui import pictures
from tabletop.ui.brush import Pixel
from tabletop.ui.theme import HOUSE, ITALIC, SMALL
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import FittedLabel, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Pad, Part
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class OfferCard(Clickable):
    """A click takes up its tool. Dragged onto the map, it does that and places the thing too."""

    offer: Offer
    scene: EditScene

    def on_drag(self, pixel: Pixel) -> None:
        is_over_map = self.scene.rect.collidepoint(pixel)
        if is_over_map and self.scene.tool and self.scene.tool.key != self.offer.key:
            self.on_click()
        if self.scene.tool and self.scene.tool.key == self.offer.key:
            self.scene.tool.hover(self.scene.camera.to_world(pixel) if is_over_map else None)

    def on_release(self, pixel: Pixel) -> None:
        tool = self.scene.tool
        if self.scene.rect.collidepoint(pixel) and isinstance(tool, PlacingTool) and tool.key == self.offer.key:
            tool.click(self.scene.camera.to_world(pixel))
            tool.is_done = True
        else:
            super().on_release(pixel)


class Palette:
    def __init__(self, scene: EditScene, on_pick: Callable[[Offer], object], refresh: Callable[[], object]) -> None:
        self.shelf = "land"
        self._scene, self._on_pick, self._refresh = scene, on_pick, refresh

    def build(self, board: Map, in_use: str, is_cramped: bool, add_picture: Callable[[], object]) -> Widget:
        def widget() -> Widget:
            titles = [
                Button(shelf.title, partial(self._open, name), selected=name == self.shelf, style=SMALL)
                for name, shelf in shelves().items()
            ]
            shelf, tabs = shelves()[self.shelf], CardGrid(titles, 130, 2, gap=6)
            cards = [self._card(shelf, offer, offer.key == in_use) for offer in shelf.offers(board)]
            body: list[Widget] = [CardGrid(cards, *((120, 2) if shelf.has_captions else (76, 3)), gap=6, growth=0.6)]
            if self.shelf == "own":
                words = _("Drop a PNG or JPEG file on the window to use a picture of your own.")
                body += [Paragraph(words, ITALIC), Button(_("Add a picture…"), add_picture)]
            if is_cramped:
                return Scroll(Pad(Column([tabs, *body]), 4), key="palette")
            return Column([tabs, Scroll(Pad(Column(body), 4), key=("shelf", self.shelf), weight=1)])

        return Part(widget, (self.shelf, in_use, is_cramped, board.illustrations), key="map-palette", weight=1)

    def _open(self, shelf: str) -> None:
        self.shelf = shelf
        self._refresh()

    def _card(self, shelf: Shelf, offer: Offer, is_in_use: bool) -> Widget:
        picture = Box(Anchored(Picture(trimmed(pictures.load(offer.picture)), 68, growth=0.6)), height=68, growth=0.6)
        caption = FittedLabel(offer.name, SMALL, align=0.5) if shelf.has_captions else None
        plate = Plate(Column([picture, caption], 2), HOUSE.metal if is_in_use else None, padding=(4, 5))
        pick, tooltip = partial(self._on_pick, offer), "" if caption else offer.name
        return OfferCard(plate, pick, offer, self._scene, key=("offer", offer.key), tooltip=tooltip)
