"""The three item parchments: quest items, loot and the merchants' stock. A coloured cube marks each owner."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.choices import deed_of
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import ITEMS, STOCK
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.ui import pictures, skin
from tabletop.ui.brush import TOP, Brush
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import BODY, HEADING, ITALIC, Colour, Style, Theme, lit
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Panel, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_NAME, _USE, _OWNER = Style(24, "SemiBold"), Style(20, leading=1.15), Style(18, "Italic", "soft")
_ROLL = 40


class Parchments(Dialog):
    """Opened from a merchant's page, it also makes the swap."""

    def __init__(self, view: PlayerView, answers: DecisionInput | None = None) -> None:
        super().__init__()
        self.view, self.answers = view, answers
        self.swaps = {deed_of(choice): choice for choice in answers.with_verb(Verb.SWAP)} if answers else {}
        self.owned = list(dict.fromkeys(deed.what for deed in self.swaps))
        self.offered = self.owned[-1] if self.owned else ""

    def build(self) -> Widget:
        quest = [item.id for item in self.view.position.quest_items]
        sheets = [
            self._sheet(_("Quest items"), quest),
            self._sheet(_("Loot"), [item for item in ITEMS if item not in STOCK]),
            self._sheet(_("The merchants’ stock"), STOCK),
        ]
        close = Button(_("Close"), self.close, primary=True, shortcut="space")
        foot = Flow([*self._offers(), close], 8, 0.5)
        # With large text only one sheet is in sight, and at a stall that must be the stock.
        sheets = sheets[::-1] if self.owned and self.cramped else sheets
        scroll = Scroll(Pad(Column(sheets, 14), (0, 4)), key="parchments")
        return Veil(Pad(Anchored(Box(Panel(Column([scroll, foot], 12), padding=(28, 24)), 1840, growth=0)), 14))

    def on_key(self, key: str) -> bool:
        return super().on_key("escape" if key == "i" else key)

    def _sheet(self, title: str, items: Sequence[str]) -> Widget:
        across = 3 if self.cramped else 5
        entries: list[Widget] = [Wrapper(self._entry(item), weight=1) for item in items]
        entries += [Spacer() for _place in range(-len(entries) % across)]
        rows: list[Widget] = [Row(entries[at : at + across], 18, None) for at in range(0, len(entries), across)]
        none = Label(_("None has come to light yet."), ITALIC, align=0.5)
        return _Parchment(Column([Heading(title, HEADING), *(rows or [none])], 12))

    def _entry(self, item: str) -> Widget:
        use = self.view.item_use(item)
        words = [Label(self.view.item_name(item), _NAME), Label(use, _USE) if use else None]
        picture = Anchored(Picture(item_picture(self.view, item), 96 if self.cramped else 116, 0), TOP)
        return Row(
            [picture, Column([*words, self._owners(item), Spacer(), self._swap_button(item)], 4, 0, weight=1)], 12, None
        )

    def _owners(self, item: str) -> Widget | None:
        """Each cube has its outlaw's name beside it, since colour alone must not tell."""
        position = self.view.position
        counts = Counter(seat for seat, outlaw in enumerate(position.outlaws) for one in outlaw.items if one == item)
        owners: list[Widget] = []
        for seat, count in counts.items():
            cubes = [Picture(_cube(assets.COLOURS[position.outlaws[seat].name]), 36, 0) for _one in range(count)]
            owners.append(Row([Flow(cubes, 0), Label(self.view.name(seat), _OWNER)], 4))
        if any(thing.item == item for thing in position.dropped):
            owners.append(Label(_("On the board, to be fetched"), _OWNER))
        return Column(owners, 0) if owners else None

    def _offers(self) -> list[Widget]:
        if not self.owned:
            return []
        following = self.owned[(self.owned.index(self.offered) + 1) % len(self.owned)]
        buttons = [
            keyed(
                ITEMS[item].name,
                partial(self._offer, item),
                "o" if item == following else "",
                icon=assets.sprite(f"item-{item}"),
                selected=item == self.offered,
            )
            for item in self.owned
        ]
        return [Label(_("You offer:"), BODY), *buttons]

    def _swap_button(self, ware: str) -> Widget | None:
        deed = next((deed for deed in self.swaps if (deed.what, deed.other) == (self.offered, ware)), None)
        if not deed:
            return None
        return keyed(_("Swap"), self.then(partial(self._swap, ware)), number_key(STOCK.index(ware) + 1))

    def _offer(self, item: str) -> None:
        self.offered = item
        self.refresh()

    def _swap(self, ware: str) -> None:
        """A phone may have closed the page in the meantime."""
        assert self.answers
        for choice in self.answers.with_verb(Verb.SWAP):
            if choice in self.swaps.values() and (deed_of(choice).what, deed_of(choice).other) == (self.offered, ware):
                self.answers.choose(choice)


@dataclass(eq=False, repr=False)
class _Parchment(Wrapper):
    """A sheet that is rolled up at both ends."""

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(Panel(self.child, paper=True, curls=False, padding=(_ROLL, 16)), (_ROLL / 2, 12))]

    def look(self) -> Hashable:
        return _Parchment, self.theme

    def paint_children(self, brush: Brush) -> None:
        super().paint_children(brush)
        roll = _roll(self.rect.height, self.theme)
        for place in (roll.get_rect(topleft=self.rect.topleft), roll.get_rect(topright=self.rect.topright)):
            brush.surface.blit(roll, place)


@pictures.kept(0.3)
def _roll(height: int, theme: Theme) -> Surface:
    """Paper wound round a wooden rod."""
    px, palette = theme.px, theme.palette
    shades = pictures.opaque((7, 1))
    for x, light in enumerate((-0.55, -0.05, 0.5, 0.1, -0.12, -0.35, -0.65)):
        shades.set_at((x, 0), lit(palette.paper, light))
    picture = pictures.clear((px(_ROLL), height))
    rod = Rect(0, 0, px(16), height).move_to(centerx=picture.width // 2)
    picture.blit(skin.plate(rod.size, theme, lit(palette.metal, 0.1), lit(palette.metal, -0.3), skin.OUTLINE), rod)
    paper = picture.get_rect().inflate(0, -2 * px(8))
    picture.blit(pygame.transform.scale(pygame.transform.smoothscale(shades, (paper.width, 1)), paper.size), paper)
    pygame.draw.rect(picture, "#3a2812", paper, max(1, px(1.5)))
    return picture


@pictures.kept(1)
def _cube(colour: Colour) -> Surface:
    cube = pygame.transform.smoothscale(pictures.load(assets.sprite("cube-white")), (96, 96))
    cube.fill(lit(colour, 0.1), special_flags=pygame.BLEND_RGB_MULT)
    return cube
