"""Robin Hood's coach, as `core.coach.Coach` asks for it. Like a companion, it has not read the book."""

from collections.abc import Sequence

from tabletop.core.coach import Hint, Verdict
from tabletop.core.i18n import _
from tabletop.robin_hood.bots import errands, intentions, win_chance
from tabletop.robin_hood.bots.briefing import briefed, left_to_people
from tabletop.robin_hood.bots.companion import decide, ways_for
from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import stride
from tabletop.robin_hood.bots.moving import end_of
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.bots.teamwork import relays
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.rules.actions import Action, Deed, Verb, parse
from tabletop.robin_hood.rules.geometry.chain import saves_strength
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.lengths import MM, Point

# A companion's own moves differ from each other by about this much, so less is no mistake.
_LEEWAY = 30 * MM
_TURNS_A_ROUND = 2


def hint(view: PlayerView, seed: int) -> Hint:
    view = briefed(view, {})  # which leaves riddles to the players
    question, seat = view.asking()
    if question is Question.READ:
        return Hint((), _("The story’s choices are yours, and the coach does not read ahead."))
    action = decide(view, seed, HARD)
    if question is Question.MOVE and seat is not None and getattr(action, "verb", None) is not Verb.HORN:
        return Hint((str(action),), _reason_for_move(view, seat, action))
    assert isinstance(action, Deed)
    return Hint((str(action),), _reason_for_deed(view, seat, action))


def prospects(view: PlayerView) -> Sequence[float]:
    """No forecast is given: `win_chance` can rank one move against another, but predicts no better than the average."""
    return ()


def judge(view: PlayerView, played: Sequence[str], seed: int) -> Verdict | None:
    """Only moves on foot are judged: by the distance left to the nearest lead, and the danger where they end."""
    (question, seat), made = view.asking(), parse(played[0])
    if question is not Question.MOVE or seat is None:
        return None
    companions_view, outlaw, ways = briefed(view, {}), view.position.outlaws[seat], ways_for(view, HARD)
    best, danger = decide(companions_view, seed, HARD), Danger(view, seat, ways, HARD)
    if {Verb.CROSS, Verb.HORN} & {getattr(made, "verb", None), getattr(best, "verb", None)}:
        return None
    ends = end_of(made, outlaw.at), end_of(best, outlaw.at)
    # Any lead will do, a riddle's too, since people may know better than the coach which comes first.
    leads = errands.places_of_interest(view, seat)
    own, coached = (max((ways.length(outlaw.at, to) - ways.length(end, to) for to in leads), default=0) for end in ends)
    if any(ways.length(ends[0], to) < _LEEWAY for to in leads):
        own = max(own, coached)
    risk = danger.at(ends[0]) - danger.at(ends[1])
    turns = max(0, coached - own + risk - _LEEWAY) / stride(outlaw.figures)
    rounds = turns / _TURNS_A_ROUND / len(view.position.outlaws)
    cost = win_chance.of_winning(view.position) - win_chance.of_winning(view.position, rounds)
    # The words go by the normal level's danger, since the hard one ignores guards on the last hourglass.
    usual_danger = Danger(view, seat, ways)
    done, better = (_move_in_words(usual_danger, action, outlaw.at) for action in (made, best))
    if better == done:
        better = _("{move}, but another way").format(move=better)
    return Verdict(max(0, cost), done, better, _reason_for_move(companions_view, seat, best))


def _move_in_words(danger: Danger, action: Action, origin: Point) -> str:
    how = _("stay") if isinstance(action, Deed) else _("walk") if saves_strength(action.figures) else _("run")
    end = end_of(action, origin)
    if danger.from_guy(end):
        return _("{move} within Guy’s reach").format(move=how)
    return (_("{move} in the open") if danger.from_guards(end) else _("{move} out of sight")).format(move=how)


def _reason_for_move(view: PlayerView, seat: int, action: Action) -> str:
    ways, origin = ways_for(view, HARD), view.position.outlaws[seat].at
    plans, danger, end = plans_of(view, ways, HARD), Danger(view, seat, ways), end_of(action, origin)
    plan, gains = plans.get(seat), []
    takers = relays.better_carriers(view, ways, seat, plans, end, HARD)
    if met := [other for other in takers if view.collisions(seat).touches_circle(end, view.position.outlaws[other].at)]:
        gains.append(_("brings you to {name}, who can carry your load on sooner").format(name=view.name(met[0])))
    elif plan:
        near = plan.helping and not plan.post
        words = _("keeps you near a friend who is to {aim}") if near else _("is your best way to {aim}")
        gains.append(words.format(aim=intentions.aim_of(view, plan)))
    if danger.from_the_sheriff(origin) > danger.from_the_sheriff(end):
        gains.append(_("takes Tuck farther from the Sheriff"))
    elif danger.from_guy(origin) > danger.from_guy(end):
        gains.append(_("takes you out of Guy’s reach"))
    elif not danger.from_guards(end):
        gains.append(_("ends where no guard can see you"))
    elif isinstance(action, Deed) or saves_strength(action.figures):
        gains.append(_("puts a white cube in the bag"))
    words = _("It {gains} while you work out the riddle.") if not plan and left_to_people(view) else _("It {gains}.")
    leading = [other for other, theirs in plans.items() if theirs.errand.pressing and not theirs.helping]
    if leading and plan and not plan.errand.pressing:
        gains.append(_("leaves the story’s lead to {name}").format(name=view.name(leading[0])))
    return words.format(gains=_(", and ").join(gains) or _("is the least dangerous place in reach"))


def _reason_for_deed(view: PlayerView, seat: int | None, deed: Deed) -> str:
    if deed.verb is Verb.OVERPOWER and seat is not None:
        turn, position = view.position.turn, view.position
        chance = odds.chance_against(view, seat, deed.what, bool(turn and turn.saved_strength))
        if position.captives_of(deed.what):
            return _("It frees a captive, with a chance of {chance:.0%}.").format(chance=chance)
        if _is_led_to(view, deed.what):
            return _("A lead asks for it, and your chance is {chance:.0%}.").format(chance=chance)
        return _("A win brings hope, and your chance is {chance:.0%}.").format(chance=chance)
    if deed.verb in (Verb.TRADE, Verb.GIVE) and seat is not None:
        ways = ways_for(view, HARD)
        if relays.takers(view, ways, seat, plans_of(view, ways, HARD), HARD):
            return _("Your friend can carry it on sooner than you can.")
    if deed.verb is Verb.EXPLORE:
        return _("A lead points there.") if _is_led_to(view, deed.what) else _("It costs nothing to ask.")
    return _REASONS.get(deed.verb, _("There is nothing better to do here."))


def _is_led_to(view: PlayerView, tile: str) -> bool:
    return any(tile in clue.lead.tiles and not clue.lead.riddle for clue in errands.open_clues(view.position))


_REASONS = {
    Verb.DRAW: _("The bag decides who goes next."),
    Verb.NEXT: _("That outlaw can do most for the band with the next turn."),
    Verb.STOP: _("One more red cube would bring the Sheriff to Tuck."),
    Verb.HAND: _("That outlaw carries the least."),
    Verb.CLIMB: _("The tree bridges are safe, and here they are the better way."),
    Verb.RAVEN: _("That guard could capture someone before they move again."),
    Verb.EAT: _("It betters your chances in the fight to come."),
    Verb.HORN: _("That friend has a long way to go on a pressing errand."),
    Verb.ROPE: _("Over the wall is the shortest way to your errand."),
    Verb.GATHER: _("It would be lost to the band if it stayed there."),
    Verb.CUBE: _("The fight can still be won."),
    **dict.fromkeys((Verb.TRADE, Verb.GIVE, Verb.TAKE), _("A lead needs these things in one pair of hands.")),
    Verb.DISCARD: _("Of all that you carry, you will miss it least."),
    Verb.LOSE: _("That figure takes the least from your move."),
}
