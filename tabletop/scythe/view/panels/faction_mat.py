"""A faction mat: its ability, its four mechs and the one-time bonuses for recruits."""

from tabletop.core.i18n import _, ngettext, run_on
from tabletop.scythe.decisions import flags_and_traps, glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import ENLIST_BONUS, FLAGS, TRACKS, MechAbility, Track
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.panels.cost_icons import GAIN, PLAIN, CostIcon
from tabletop.scythe.view.places import Key
from tabletop.ui.theme import HEADING, ITALIC, STRONG, Style, mix
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.widget import Widget

_EFFECT = Style(18, leading=1.1)
_NAME = Style(18, "SemiBold", "gilt", leading=1.15)


def faction_mat(position: Position, seat: int, offers: Offers, brief: bool, with_effects: bool) -> Widget:
    """`brief` is for little room: while something on it is to be chosen, only the choices are shown.

    Without `with_effects`, what a mech does is left to its tooltip until one is to be chosen.
    """
    player = position.players[seat]
    faction, mat = position.level.factions[player.faction], names.MATS[player.mat]
    heading = [Label(names.FACTIONS[player.faction], HEADING), Label(mat, ITALIC, tooltip=names.MAT_BLURBS[player.mat])]
    emblem = Picture(assets.of(player.faction, "emblem"), 56, 0.25, tooltip=names.FACTION_BLURBS[player.faction])
    small_print = glossary.small_print(position, faction.ability)
    ability = [
        Flow([Label(names.ABILITIES[faction.ability], _NAME, weight=1), _supply(player)], 4),
        Label(glossary.ability(position, player.faction, faction.ability), _EFFECT, tooltip=small_print),
    ]
    offered = [key[0] for key in offers.open if holds(key)]
    mechs = Column(
        [_mech(position, player, mech, offers, with_effects or "mech" in offered) for mech in faction.mechs], 2
    )
    bonuses = Flow([_bonus(player, track, offers) for track in TRACKS], 0, 0.5)
    if brief and offered:
        return Pad(mechs if "mech" in offered else Column([Label(_("One-time bonuses"), _NAME, align=0.5), bonuses]), 4)
    return Column([Row([emblem, Column(heading, 0)], 10), Column(ability, 0), mechs, bonuses], 6)


def holds(key: Key) -> bool:
    return key[0] in ("mech", "bonus")


def made_from(position: Position, seat: int) -> object:
    player = position.players[seat]
    return seat, player.abilities, player.bonuses, player.flags, player.traps


def _supply(player: Player) -> Widget | None:
    """The flags or traps that are left, and a faded one for each that is on the map."""
    if "exalt" in player.abilities:
        left = FLAGS - len(player.flags)
        tooltip = ngettext("{n} flag is left to plant.", "{n} flags are left to plant.", left).format(n=left)
        pictures, gone = [("flag", "")] * left, ["flag"] * len(player.flags)
    elif "maifuku" in player.abilities:
        traps = flags_and_traps.traps_left(player)
        tooltip = ngettext("{n} trap is left to lay.", "{n} traps are left to lay.", len(traps)).format(n=len(traps))
        pictures = [(f"trap-{one}", glossary.trap(one)) if one else ("trap-armed", "") for one in traps]
        gone = ["trap-armed"] * len(player.traps)
    else:
        return None
    row = [Picture(assets.sprite(name), 36, 0.25, tooltip=f"{tooltip}\n{about}".strip()) for name, about in pictures]
    return Row([*row, *(Picture(assets.faded(assets.sprite(name)), 36, 0.25, tooltip=tooltip) for name in gone)], 3)


def _mech(position: Position, player: Player, ability: MechAbility, offers: Offers, with_effect: bool) -> Widget:
    is_out = ability in player.abilities
    picture: Widget = Picture(assets.of(player.faction, "mech"), 46, 0.25)
    if is_out:
        picture = CostIcon(assets.sprite(f"ability-{ability}"), GAIN)
    dim = None if is_out or ("mech", ability) in offers.open else mix(assets.PALETTE.cream, assets.PALETTE.panel, 0.32)
    effect = glossary.ability(position, player.faction, ability)
    words = [
        Label(names.ABILITIES[ability], _NAME if is_out else Style(18, STRONG.face, leading=1.15), dim),
        Label(effect, _EFFECT, dim) if with_effect else None,
    ]
    state = (
        _("Deployed: it works for your character and all your mechs.") if is_out else _("Deploy this mech to gain it.")
    )
    row = Row([Box(Anchored(picture), 46, growth=0.25), Column(words, 0, weight=1)], 8)
    about = _("{ability}.").format(ability=names.ABILITIES[ability]) if with_effect else effect
    tooltip = run_on([about, glossary.small_print(position, ability), state])
    return offers.on(("mech", ability), row, tooltip, padding=2)


def _bonus(player: Player, track: Track, offers: Offers) -> Widget:
    amount = names.amount(ENLIST_BONUS, track)
    if track in player.bonuses:
        tooltip = _("A recruit has brought this one-time bonus of {amount}.").format(amount=amount)
        return offers.on(("bonus", track), CostIcon(assets.of(player.faction, "recruit"), PLAIN), tooltip, padding=3)
    tooltip = _("A one-time bonus for enlisting a recruit: {amount}.").format(amount=amount)
    return offers.on(("bonus", track), CostIcon(assets.icon(track), GAIN, ENLIST_BONUS), tooltip, padding=3)
