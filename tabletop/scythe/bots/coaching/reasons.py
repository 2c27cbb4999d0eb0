"""Why one plan is better than another: the term of the evaluation that favours it most, as a sentence."""

from tabletop.core.i18n import _
from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.bots.evaluation.economy import Economy
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.bots.evaluation.turn_outlines import GOALS
from tabletop.scythe.bots.search.planning import Plan
from tabletop.scythe.rules.actions import Bid, Discard
from tabletop.scythe.rules.content.terms import CHARACTER
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring

SLIGHT = 0.05
_PART_OF = {"abilities": "mechs", "tile": "structures", "combat": "stars"}
_SPARED = ("coins", "popularity", "power", "cards", "land", "safety")
_GROWTHS = {
    "upgrades": _("make an upgrade"),
    "mechs": _("deploy a mech"),
    "structures": _("build a structure"),
    "recruits": _("enlist a recruit"),
}
_PIECES = {"upgrades": _("upgrades"), "mechs": _("mechs"), "structures": _("structures"), "recruits": _("recruits")}
_BECAUSE = {
    "coins": _("because that leaves you the most coins"),
    "popularity": _("because more popularity makes your stars and land score more"),
    "power": _("because power wins combats and leads to a star"),
    "cards": _("because combat cards make you stronger in a fight"),
    "workers": _("because more workers make more, hold more land and lead to a star"),
    "resources": _("because spare resources score at the end"),
    "stars": _("because that earns a star"),
    "objective": _("because that brings your objective closer"),
    "land": _("because every territory that you hold scores at the end"),
    "room": _("to give your workers room to spread out"),
    "advance": _("to bring your fighters closer to the middle and to a combat worth having"),
    "safety": _("because that leaves less open to attack"),
    "attack": _("because the combat is worth its risk"),
    "ending": _("because a sixth star now would lose you the game"),
    "victory": _("because that places your sixth star and wins the game"),
    "ahead": _("because that fits best with your next few turns"),
    "": _("because nothing else here does better"),
}


def for_plan(evaluation: Evaluation, plan: Plan, other: Plan | None) -> str:
    """Why the plan beats the other; or beats standing still, if there is no other or no term tells them apart."""
    position, line, now = evaluation.view.position, plan.actions(), evaluation.present()
    term = _deciding(evaluation, plan, other) or _deciding(evaluation, plan, None)
    what = phrases.summary(position, line)
    main_steps = phrases.main_steps(position, [action for action in line if type(action) is not Discard])
    if term in _GROWTHS and _grows(now, plan.economy, term):
        bottom = GOALS.index(term)
        gathers = plan.economy.section in ("trade", "produce") and now.stock[bottom] < now.costs[bottom]
        if gathers and len(main_steps) > 1:
            return sentence(
                what, _("because that gathers enough to {grow} in this same turn").format(grow=_GROWTHS[term])
            )
        return sentence(what, _("because that brings the star for {pieces} closer").format(pieces=_PIECES[term]))
    for goal in GOALS:
        if term in ("ahead", goal) and plan.following and _grows(plan.economy, plan.following, goal):
            return sentence(what, _("so that you can {grow} next turn").format(grow=_GROWTHS[goal]))
    if term in _GROWTHS:
        return sentence(what, _("because that helps towards your {pieces}").format(pieces=_PIECES[term]))
    return sentence(what, _discovery(plan.line.position, evaluation.seat) if term == "discovery" else _BECAUSE[term])


def for_bid(position: Position, bid: Bid, chance: float) -> str:
    if chance > 0.85:
        why = _("because that should win, and more would be wasted")
    elif chance > 0.3:
        why = _("because that wins about {n} times in 10 at a fair price").format(n=round(10 * chance))
    elif bid.total():
        why = _("because a win is too unlikely to pay more for, and a loser who bids draws a card")
    else:
        why = _("because a win is too unlikely to pay for")
    return sentence(phrases.summary(position, [bid]), why)


def sentence(what: str, why: str) -> str:
    text = _("{what}, {why}.").format(what=what, why=why)
    return text[0].upper() + text[1:]


def _deciding(evaluation: Evaluation, plan: Plan, other: Plan | None) -> str:
    """A term that the plan improves comes before one that the other plan merely spoils."""
    position, end = evaluation.view.position, plan.line.position
    if not end.tasks:
        return "victory" if evaluation.seat in scoring.result(end).winners else ""
    now, own = _terms(evaluation, position), _terms(evaluation, end)
    theirs = _terms(evaluation, other.line.position) if other else now
    if other and theirs["ending"] < 0:
        return "ending"
    leads = {term: own[term] - theirs[term] for term in own if own[term] - theirs[term] > SLIGHT}
    gained = {term: lead for term, lead in leads.items() if own[term] > now[term] + SLIGHT}
    if other and (ahead := _ahead(evaluation, plan) - _ahead(evaluation, other)) > SLIGHT:
        # The forecast sums up everything, so a term that names the gain is preferred.
        gained["ahead"] = ahead / 3
    found = gained or {term: lead for term, lead in leads.items() if term in _SPARED}
    return max(found, key=found.__getitem__, default="")


def _terms(evaluation: Evaluation, position: Position) -> dict[str, float]:
    found: dict[str, float] = {}
    for term, worth in evaluation.terms(position).items():
        whole = _PART_OF.get(term, term)
        found[whole] = found.get(whole, 0) + worth
    return found


def _ahead(evaluation: Evaluation, plan: Plan) -> float:
    return plan.worth - evaluation.weigh(plan.line.position)[0]


def _grows(before: Economy, after: Economy, goal: str) -> bool:
    return after.left[GOALS.index(goal)] < before.left[GOALS.index(goal)]


def _discovery(position: Position, seat: int) -> str:
    player = position.players[seat]
    if player.units[CHARACTER] in position.tokens:
        return _("so that your character has an encounter")
    if player.units[CHARACTER] == position.level.map.factory and player.factory_card is None:
        return _("so that you get a factory card, which is a fifth section")
    return _("to bring an encounter or the Factory within your character’s reach")
