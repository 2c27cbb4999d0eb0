"""A player mat with its factory card: five sections, each a top action over a bottom one."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _, level_text
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.mats import MatSection
from tabletop.scythe.rules.content.terms import (
    CUBES,
    PAID_IN,
    RECRUIT_GAINS,
    STRUCTURE_ON,
    TOP_GAINS,
    TOPS,
    Section,
    Thing,
    Top,
)
from tabletop.scythe.rules.play import top_row
from tabletop.scythe.rules.play.turn import open_sections
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.panels.cost_icons import COST, GAIN, CostIcon, about_cost, arrow, cost_tile, gain_tile
from tabletop.table.rebuild_queue import RebuildQueue, group
from tabletop.ui.brush import Brush
from tabletop.ui.theme import ITALIC, Style
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.widget import Widget

HEIGHT = 216
_NAME = Style(24, tone="gilt", leading=1.15)


def mat(position: Position, seat: int, offers: Offers, parts: RebuildQueue, upright: bool = False) -> Part:
    player, in_play = position.players[seat], _in_play(position, seat, offers)
    sections: list[Part] = []

    def add(
        section: Section, shows: object, about: Collection[str], build: Callable[[], Widget], weight: float
    ) -> None:
        is_dim = section not in in_play
        made_from = seat, shows, player.section == section, is_dim, offers.looks(lambda key: key[1] in about)
        key = "mat", len(sections)
        sections.append(parts.part(key, lambda: _offered(section, build(), is_dim, offers), made_from, weight))

    for one in position.mat_of(player).sections:
        top, structure = one.top, STRUCTURE_ON[one.top]
        shows = (
            [thing in player.cubes for thing in TOP_GAINS[top]],
            top_row.cost_of(position, player, top),
            player.site_of(structure) == NOWHERE,
            player.discounts.count(one.bottom),
            one.bottom in player.recruits,
        )
        about = {top, one.bottom, structure, *TOP_GAINS[top]}
        add(top, shows, about, partial(_section, position, player, one, offers), 1)
    add("factory", player.factory_card, {"factory"}, partial(_factory_section, position, player, offers), 0.7)
    if upright:
        return group("upright mat", sections, lambda: Column(sections, 2))
    return group("mat", sections, lambda: Box(Row(sections, 4, None), height=HEIGHT, growth=0))


def _in_play(position: Position, seat: int, offers: Offers) -> Collection[str]:
    """The sections that are not dimmed. Cubes, structures and recruits are chosen from all over the mat."""
    player, kind = position.players[seat], position.tasks[0].kind if position.tasks else None
    if seat != position.active or not kind or (offers.open and kind in ("upgrade", "build", "enlist")):
        return (*TOPS, "factory")
    in_play = open_sections(player) if kind == "section" else [player.section or ""]
    return in_play if player.factory_card is not None else [*in_play, "factory"]


@dataclass(eq=False, repr=False)
class _Lower(Wrapper):
    """The darker half of a section."""

    def paint(self, brush: Brush) -> None:
        brush.shade(self.rect, 0.85)
        brush.surface.fill("#8c7c58", (self.rect.topleft, (self.rect.width, max(1, self.theme.px(1)))))


class _Dimmed(Wrapper):
    """A section that is out of play for this turn."""

    def paint_children(self, brush: Brush) -> None:
        super().paint_children(brush)
        brush.shade(self.rect, 0.66)


class _Title(Box):
    """Its least height is its full one, or the pawn's arrival would shift the actions below."""

    def least_height(self, width: int) -> int:
        return self.size(width)[1]


def _offered(section: Section, sheet: Widget, is_dim: bool, offers: Offers) -> Widget:
    return offers.on(("section", section), _Dimmed(sheet) if is_dim else sheet, glow=False)


def _sheet(top: Widget, bottom: Widget) -> Widget:
    halves = Column([Pad(top, (6, 2, 4, 4), weight=1), _Lower(Pad(bottom, (6, 2, 4, 4)), weight=1)], 0)
    return Panel(halves, paper=True, curls=False, padding=7)


def _half(title: list[Widget | None], tiles: Widget) -> Widget:
    return Column([_Title(Row(title, 6), height=42, growth=0), Wrapper(Anchored(tiles, (0, 0.5)), weight=1)], 0)


def _pawn(player: Player, section: Section) -> Widget | None:
    tooltip = _("The action pawn marks the section chosen last.")
    return Picture(assets.of(player.faction, "pawn"), 36, 0.25, tooltip=tooltip) if player.section == section else None


def _section(position: Position, player: Player, part: MatSection, offers: Offers) -> Widget:
    top = part.top
    title = [Label(names.ACTIONS[top], _NAME, tooltip=glossary.ACTIONS[top]), _pawn(player, top), Spacer()]
    costs = [cost_tile(track) for track in top_row.cost_of(position, player, top)]
    options = [offers.on(("use", top, thing), _gain(player, top, thing, offers), padding=3) for thing in TOP_GAINS[top]]
    tiles = Row([Row(costs, 1) if costs else None, arrow() if costs else None, *_either(options)], 3)
    return _sheet(_half([*title, _structure(player, top, offers)], tiles), _bottom(player, part, offers))


def _either(options: list[Widget]) -> list[Widget]:
    return [part for option in options for part in (Label("/", _NAME, tooltip=_("One or the other")), option)][1:]


def _gain(player: Player, top: Top, thing: Thing, offers: Offers) -> Widget:
    tiles: list[Widget] = [gain_tile(thing) for _one in range(TOP_GAINS[top][thing] + (thing in player.cubes))]
    if thing in CUBES and thing not in player.cubes:
        tooltip = _("An upgrade takes this cube away: {better}.").format(better=names.CUBES[thing])
        cube = CostIcon(assets.of(player.faction, "cube"), "#56604e", tooltip=tooltip)
        tiles.append(offers.on(("cube", thing), cube, padding=4 * (("cube", thing) in offers.open)))
    return Row(tiles, 1)


def _structure(player: Player, top: Top, offers: Offers) -> Widget:
    structure = STRUCTURE_ON[top]
    picture, effect = assets.of(player.faction, structure), glossary.STRUCTURE_EFFECTS[structure]
    if player.site_of(structure) == NOWHERE:
        tooltip = "\n".join([effect, _("Not built yet.")])
        return offers.on(("structure", structure), Picture(picture, 36, 0.25), tooltip, padding=3)
    gain = {"mine": "tunnel", "monument": "popularity", "armory": "power", "mill": "produce"}[structure]
    return Row(
        [Picture(assets.faded(picture), 30, 0.25), CostIcon(assets.icon(gain), GAIN, tooltip=effect)], 2, tooltip=effect
    )


def _bottom(player: Player, part: MatSection, offers: Offers) -> Widget:
    bottom, cubes = part.bottom, player.discounts.count(part.bottom)
    resource, cost = PAID_IN[bottom], part.cost - cubes
    price = about_cost(resource, cost)
    lower = "\n".join([price, _("An upgrade can cover this with a cube.")])
    fixed = [CostIcon(assets.icon(resource), COST, tooltip=price) for _one in range(part.cost - part.slots)]
    slots = [CostIcon(assets.icon(resource), COST, is_slot=True, tooltip=lower) for _one in range(part.slots - cubes)]
    covered = [CostIcon(assets.of(player.faction, "cube"), "#66504a", tooltip=price) for _one in range(cubes)]
    free = offers.on(("slot", bottom), Row(slots, 1), padding=4 * (("slot", bottom) in offers.open)) if slots else None
    effect = CostIcon(assets.icon(bottom), GAIN, tooltip=glossary.THINGS[bottom])
    gains = [effect, gain_tile("coins", part.coins) if part.coins else None]
    tiles = Row([Row([*fixed, free, *covered], 1), arrow(), Row(gains, 1)], 4)
    title: list[Widget | None] = [Label(names.ACTIONS[bottom], _NAME, tooltip=glossary.THINGS[bottom]), Spacer()]
    return _half([*title, _recruit(player, part, offers)], offers.on(("bottom", part.top), tiles, padding=3))


def _recruit(player: Player, part: MatSection, offers: Offers) -> Widget:
    bonus = RECRUIT_GAINS[part.bottom]
    effect = glossary.recruit(part.bottom)
    if part.bottom in player.recruits:
        parts = [Picture(assets.sprite("neighbours"), 28, 0.25), CostIcon(assets.icon(bonus), GAIN, tooltip=effect)]
        return Row(parts, 2, tooltip=effect)
    waiting = Row([Picture(assets.icon(bonus), 22, 0.25), Picture(assets.of(player.faction, "recruit"), 34, 0.25)], 2)
    return offers.on(("recruit", part.bottom), waiting, "\n".join([effect, _("Not enlisted yet.")]), padding=3)


def _factory_section(position: Position, player: Player, offers: Offers) -> Widget:
    if player.factory_card is None:
        parts = [Picture(assets.faded(assets.sprite("factory")), 64, 0), Label(_("No factory card"), ITALIC, align=0.5)]
        tooltip = _("End a move with your character on the Factory to take a factory card, a fifth section.")
        return Panel(Anchored(Column(parts, 4)), curls=False, padding=8, tooltip=tooltip)
    card = position.level.factory_cards[player.factory_card]
    name = FittedLabel(level_text(card.title), _NAME, weight=1, tooltip=glossary.ACTIONS["factory"])
    options = [
        offers.on(("use", "factory", thing), Row([gain_tile(*part) for part in gain.items()], 1), padding=3)
        for thing, gain in top_row.gains_of(position, player, "factory").items()
    ]
    costs = Row([cost_tile(*part) for part in card.cost.items()], 1)
    top = _half([name, _pawn(player, "factory")], Flow([costs, arrow(), *_either(options)], 3))
    tooltip = glossary.move_far()
    steps = offers.on(
        ("bottom", "factory"), Row([CostIcon(assets.icon("move"), GAIN) for _step in range(2)], 1), tooltip, padding=3
    )
    return _sheet(top, _half([FittedLabel(_("Move far"), _NAME, tooltip=tooltip)], steps))
