"""Why an action is refused, in the players' words."""

from tabletop.core.i18n import _, listed
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question


def why_not(view: PlayerView, action: object) -> str:
    question, seat = view.asking()
    on_a_tile = isinstance(action, Deed) and action.verb in (Verb.EXPLORE, Verb.OVERPOWER)
    if isinstance(action, Deed) and on_a_tile and question is Question.ACT and seat is not None:
        return _out_of_reach(view, seat, action)
    is_climb = isinstance(action, Deed) and action.verb is Verb.CLIMB
    if is_climb and seat is not None and view.position.is_laden(view.position.outlaws[seat]):
        return _("Nothing heavy goes up a ladder.")
    allowed = [str(deed) for deed in deeds(view)] + ["move …"] * (question is Question.MOVE)
    return _('"{action}" is not possible now. The choices are: {allowed}.').format(
        action=action, allowed=listed(allowed, "plain")
    )


def _out_of_reach(view: PlayerView, seat: int, deed: Deed) -> str:
    outlaw, face = view.position.outlaws[seat], view.position.faces.get(deed.what)
    if face is None:
        return _('There is no tile "{tile}".').format(tile=deed.what)
    if outlaw.footing is Footing.CAPTIVE:
        return _("A captive can only try to overpower the captor.")
    if outlaw.footing is not Footing.GROUND:
        return _("{name} must get down to the ground first.").format(name=view.name(seat))
    if deed.verb is Verb.EXPLORE and not face.question:
        return _("That tile shows no question mark.")
    if deed.verb is Verb.OVERPOWER and not face.enemy:
        return _("That tile shows no enemy.")
    if face.can_be_shot() and "bow" in outlaw.items:
        return _("That is too far for an arrow, or something stands in the way.")
    return _("{name} is not touching that tile.").format(name=view.name(seat))
