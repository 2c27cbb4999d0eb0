"""The decision's prompt as the big screen words it: with the player's name, and with what to click."""

from collections.abc import Sequence

from tabletop.core.decision import Decision
from tabletop.core.i18n import _, run_on
from tabletop.robin_hood.decisions import prompts
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.table.table_interface import ShownSeat


def worded(view: PlayerView, decision: Decision | None, seats: Sequence[ShownSeat], unfolded: Verb | None) -> str:
    question, seat = view.asking()
    if seat is not None and seats[seat].computer:
        return _("The computer plays {name}…").format(name=view.name(seat))
    if question is Question.DRAW:
        return _("Click the bag to draw a disc.") if decision else _("The next disc is drawn…")
    if question is Question.READ:
        return _("The book lies open.")
    if seat is None:
        return prompts.prompt(view)
    name, position = outlaw_and_player(view, seats, seat), view.position
    if unfolded is Verb.RAVEN:
        return _("{name}: which guard does the raven distract?").format(name=name)
    if unfolded is Verb.HORN:
        return _("{name}: who answers the horn, and moves a little?").format(name=name)
    if question is Question.MOVE and position.turn and position.turn.called is None:
        if position.is_laden(position.outlaws[seat]):
            return _("{name}: click where to go. You cannot run or climb now.").format(name=name)
        return _("{name}: click where to go.").format(name=name)
    asked = prompts.prompt(view, name)
    return run_on([asked, _("Click an item to pass it over.")]) if question is Question.TRADE else asked


def outlaw_and_player(view: PlayerView, seats: Sequence[ShownSeat], seat: int) -> str:
    player, outlaw = seats[seat].name, view.name(seat)
    return outlaw if player == outlaw else _("{outlaw} ({player})").format(outlaw=outlaw, player=player)
