"""The card at the pointer, which says before the click what a move would mean."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.choices import choice_of
from tabletop.robin_hood.rules.geometry.chain import saves_strength
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.legal_actions import ladders, openings
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board.aiming import Aim, Aiming
from tabletop.ui.theme import SMALL, Colour
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.panels import slip
from tabletop.ui.widgets.widget import Widget


class Line(NamedTuple):
    words: str
    icon: str | None = None
    colour: Colour | None = None


def card(lines: tuple[Line, ...]) -> Widget:
    rows = [
        Row(
            [Box(Picture(line.icon, 24, growth=1), 26) if line.icon else None, Label(line.words, SMALL, line.colour)], 8
        )
        for line in lines
    ]
    return slip(Column(rows, 2))


def lines_for(aiming: Aiming, aim: Aim) -> tuple[Line, ...]:
    if aim.blocked:
        return (Line(aim.blocked.reason, colour=assets.DANGER),)
    if aim.crossing:
        over = choice_of(aiming.view, aiming.seat, aim.crossing)
        return Line(over.label, over.picture), Line(_("Walk and save strength"), assets.sprite("cube-white"))
    if aim.legs and aim.stand is None:
        return (Line(_("Click to lay it. Right-click takes one back.")),)
    return tuple(_arrival(aiming, aim))


def _arrival(aiming: Aiming, aim: Aim) -> Iterator[Line]:
    view, seat, collisions = aiming.view, aiming.seat, aiming.collisions
    outlaw, turn = view.position.outlaws[seat], view.position.turn
    if aim.stand:
        outlaw = replace(outlaw, at=aim.stand, footing=Footing.GROUND, where="")
    if aim.missed:
        yield Line(_("Too far to touch: {name}").format(name=view.tile_name(aim.missed)), colour=assets.WARY)
    elif aim.falls_short:
        yield Line(_("As near as you get this turn"), colour=assets.WARY)
    watchers, is_night = view.watchers(collisions, outlaw), view.position.hour == "night"
    if outlaw.footing is not Footing.GROUND or not collisions.clearings_at(outlaw.at):
        yield Line(_("In shadow · hidden"), assets.sprite("leaf"), assets.SAFE)
    elif view.position.is_disguised(outlaw):
        words = _("In moonlight · safe in disguise") if is_night else _("In sunlight · safe in disguise")
        yield Line(words, assets.sprite("leaf"), assets.SAFE)
    elif watchers:
        yield Line(_("Exposed to an enemy · risk of capture"), assets.sprite("eye"), assets.DANGER)
    else:
        words = _("In moonlight · exposed, no guard yet") if is_night else _("In sunlight · exposed, no guard yet")
        yield Line(words, assets.sprite("eye"), assets.WARY)
    if turn and turn.called is not None:
        return
    saves = saves_strength([leg.figure for leg in aim.legs])
    if saves:
        yield Line(
            _("Stay and save strength") if aim.stays else _("Walk and save strength"), assets.sprite("cube-white")
        )
    else:
        yield Line(_("Run · saves no strength"), assets.sprite(f"run-{outlaw.name}"))
    deeds = list(openings(view, collisions, seat, outlaw, saves))
    deeds += ladders(view, collisions, outlaw) if outlaw.footing is Footing.GROUND else ()
    for deed in deeds:
        choice = choice_of(view, seat, deed, will_save_strength=saves, mover=outlaw)
        yield Line(choice.label, choice.picture)
