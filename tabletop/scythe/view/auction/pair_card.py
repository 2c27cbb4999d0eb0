"""One pair on offer: who holds it at what price, and what its faction and its mat do."""

from tabletop.core.i18n import N_, _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.mats import MatSection
from tabletop.scythe.rules.content.terms import PAID_IN
from tabletop.scythe.rules.play.auction import Pair
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels.cost_icons import cost_tile, counted, gain_tile
from tabletop.ui.brush import TOP_RIGHT
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, SMALL, STRONG, TITLE, Style
from tabletop.ui.widgets.labels import FittedLabel, Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Row, Stack
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_PLACES = (
    N_("Plays first"),
    N_("Plays second"),
    N_("Plays third"),
    N_("Plays fourth"),
    N_("Plays fifth"),
    N_("Plays sixth"),
    N_("Plays seventh"),
)
_EFFECT = Style(18, leading=1.1)
_NAME = Style(18, "SemiBold", "gilt", leading=1.15)


def head(position: Position, pair: Pair, holder: str, figure: float) -> Widget:
    """`figure` is the height of the character, or 0 for none."""
    parts = [
        Label(_(_PLACES[position.order.index(pair.seat)]), CAPITALS, align=0.5),
        _figure(pair, figure) if figure else None,
        Column([_faction(pair), Label(names.MATS[pair.mat], ITALIC, align=0.5)], 0),
        _bid(pair, holder),
    ]
    return Column(parts, 6 if figure else 2)


def details(position: Position, pair: Pair, is_wide: bool, is_named: bool = False) -> Widget:
    """Unless it is wide, what each mech does is left to its tooltip."""
    faction = position.level.factions[pair.faction]
    ability = [
        Label(names.ABILITIES[faction.ability], _NAME),
        Label(glossary.ability(position, pair.faction, faction.ability), _EFFECT),
    ]
    parts = [
        _faction(pair) if is_named else None,
        _start(position, pair),
        Column(ability, 0),
        Column([_mech(position, pair, mech, is_wide) for mech in faction.mechs], 3, weight=1),
        Heading(names.MATS[pair.mat], STRONG, tooltip=names.MAT_BLURBS[pair.mat]),
        Column([_section(section, is_wide) for section in position.level.mats[pair.mat].sections], 3),
    ]
    return Column(parts, 6, weight=1)


def _faction(pair: Pair) -> Widget:
    return Label(names.FACTIONS[pair.faction], HEADING, assets.TEXT_COLOURS[pair.faction], 0.5)


def _figure(pair: Pair, height: float) -> Widget:
    emblem = Anchored(Picture(assets.of(pair.faction, "emblem"), 0.3 * height, 0), TOP_RIGHT)
    character, mech = assets.of(pair.faction, "character"), assets.of(pair.faction, "mech")
    figures = Row([Picture(character, height, 0), Picture(mech, 0.55 * height, 0)], 0, 1)
    about = names.FACTION_BLURBS[pair.faction]
    return Plate(Stack([emblem, Anchored(figures)]), assets.COLOURS[pair.faction], 6, tooltip=about)


def _bid(pair: Pair, holder: str) -> Widget:
    """Equally tall with and without a bid, so that nothing moves as the bids come in."""
    line: Widget = Label(_("No bid yet"), ITALIC, align=0.5)
    if pair.is_held:
        price = [Picture(assets.icon("coins"), 30), Label(str(pair.price), TITLE)]
        line = Row([FittedLabel(holder, STRONG, weight=1), *price], 5)
    return Plate(Box(line, height=46, growth=0.35), assets.PALETTE.metal if pair.is_held else None, (10, 2))


def _start(position: Position, pair: Pair) -> Widget:
    player, cards = position.players[pair.seat], position.level.factions[pair.faction].cards
    start = {"coins": player.coins, "popularity": player.popularity, "power": player.power, "cards": cards}
    about = _("Starts with {amount}.")
    counts = [
        counted(assets.icon(thing), count, about.format(amount=names.amount(count, thing)), 26)
        for thing, count in start.items()
    ]
    return Flow(counts, 12, 0.5)


def _mech(position: Position, pair: Pair, mech: str, with_effect: bool) -> Widget:
    effect = glossary.ability(position, pair.faction, mech)
    in_full = _("{ability}: {effect}").format(ability=names.ABILITIES[mech], effect=effect)
    words = Label(in_full, _EFFECT) if with_effect else Label(names.ABILITIES[mech], SMALL)
    words.weight = 1
    return Row([Picture(assets.sprite(f"ability-{mech}"), 28), words], 8, tooltip="" if with_effect else effect)


def _section(section: MatSection, with_names: bool) -> Widget:
    top, bottom = names.ACTIONS[section.top], names.ACTIONS[section.bottom]
    about = _("{top} lies above {bottom}, which costs {cost} ({least} with upgrades) and pays {coins}.").format(
        top=top,
        bottom=bottom,
        cost=names.amount(section.cost, PAID_IN[section.bottom]),
        least=section.cost - section.slots,
        coins=names.amount(section.coins, "coins"),
    )
    tiles = [cost_tile(PAID_IN[section.bottom], section.cost), gain_tile(section.bottom)]
    for tile in tiles:
        tile.tooltip = about
    words = _("{top} and {bottom}").format(top=top, bottom=bottom) if with_names else top
    pay = Box(counted(assets.icon("coins"), section.coins, about, 22), 40, growth=0.7)
    return Row([Label(words, SMALL, weight=1), *tiles, pay], 4 if with_names else 1, tooltip=about)
