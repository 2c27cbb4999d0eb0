"""A computer outlaw who follows the leads that the band has found."""

from tabletop.robin_hood.bots import errands
from tabletop.robin_hood.bots.moving import choose_move
from tabletop.robin_hood.bots.ways import Ways
from tabletop.robin_hood.rules import odds
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.chain import Figure
from tabletop.robin_hood.rules.deeds import deeds
from tabletop.robin_hood.rules.items import ITEMS
from tabletop.robin_hood.rules.map import Enemy
from tabletop.robin_hood.rules.position import Footing, Page
from tabletop.robin_hood.rules.sight import Question, Sight


def decide(view: Sight, seed: int) -> Action:
    allowed, position = deeds(view), view.position
    wishes: list[Deed] = []
    match view.asking():
        case Question.MOVE, int(seat):
            ways = Ways(view)
            return choose_move(view, seat, errands.share_out(view, ways).get(seat), ways)
        case Question.ACT, int(seat):
            wishes = _actions(view, seat, allowed)
        case Question.WHO_NEXT, _:
            wishes = _who_next(view)
        case Question.READ, _ if position.page:
            wishes = _answers(view, position.page, seed)
        case Question.TRADE, _:
            wishes = [*(Deed(Verb.TAKE, item) for item in errands.wanted_items(position)), Deed(Verb.DONE)]
        case Question.DISCARD, int(seat):
            wishes = [Deed(Verb.DISCARD, item) for item in errands.spare_items(position, position.outlaws[seat])]
        case Question.LOSE_FIGURE, _:
            wishes = [Deed(Verb.LOSE, Figure.GREY), Deed(Verb.LOSE, Figure.SHORT)]
        case Question.HAND_OUT, _:
            poorest = min(position.outlaws, key=lambda outlaw: len(outlaw.items))
            wishes = [Deed(Verb.HAND, position.to_hand_out[0], poorest.name)]
    return next((wish for wish in wishes if wish in allowed), allowed[0])


def _who_next(view: Sight) -> list[Deed]:
    plans, outlaws = errands.share_out(view, Ways(view)), view.position.outlaws
    return [Deed(Verb.NEXT, outlaws[seat].name) for seat in sorted(plans, key=lambda seat: plans[seat].cost)]


def _actions(view: Sight, seat: int, allowed: list[Deed]) -> list[Deed]:
    """In order of preference."""
    position, outlaw = view.position, view.position.outlaws[seat]
    plan = errands.share_out(view, Ways(view)).get(seat)
    watchers = view.watchers(view.ground(seat), outlaw.at) if outlaw.footing is Footing.GROUND else []
    fights = [deed for deed in allowed if deed.verb is Verb.OVERPOWER and _worth_a_fight(view, seat, deed.what)]
    wishes = [plan.deed] if plan and plan.deed in allowed and plan.deed and not plan.helping else []
    wishes += fights
    if wishes and wishes[0].verb is Verb.OVERPOWER:
        wishes.insert(0, Deed(Verb.EAT))
    else:
        wishes[:0] = [Deed(Verb.RAVEN, guard) for guard in watchers[:1]]
    wishes += [deed for deed in allowed if deed.verb is Verb.EXPLORE and deed.what not in position.visited]
    return [*wishes, Deed(Verb.DONE)]


def _worth_a_fight(view: Sight, seat: int, tile: str) -> bool:
    position = view.position
    if position.captives_of(tile) or tile in view.watchers(view.ground(seat), position.outlaws[seat].at):
        return True
    enemy, turn = position.faces[tile].enemy, position.turn
    chance = odds.chance_against(view, seat, tile, bool(turn and turn.saved_strength))
    if enemy is Enemy.SPECIAL:
        return False
    if errands.hope_is_low(position):
        return chance >= 0.25
    # White cubes are kept for a fight that the story asks for.
    keeping = any(clue.lead.task == "overpower" for clue in errands.open_clues(position))
    return chance >= 0.4 and enemy is not Enemy.GUARD and not keeping


def _answers(view: Sight, page: Page, seed: int) -> list[Deed]:
    position, reader = view.position, view.position.outlaws[page.reader]
    topics = [clue.lead.topic for clue in errands.open_clues(position) if clue.lead.topic]
    numbered = [(Deed(Verb.CHOOSE, str(number)), offer) for number, offer in enumerate(page.offers, 1)]
    untried = [choice for choice, offer in numbered if not offer.tried]
    spare = errands.spare_items(position, reader)
    carried = [item for outlaw in position.outlaws for item in outlaw.items]
    wishes = [Deed(Verb.SWAP, item, wanted) for wanted in errands.wanted_items(position) for item in spare]
    wishes = [wish for wish in wishes if wish.other not in carried]
    at_a_merchants = bool(page.tile) and position.faces[page.tile].merchant
    # A merchant's page opens again after each answer, so asking him twice would never end.
    wishes += [choice for choice, offer in numbered if offer.topic in topics and not (offer.tried and at_a_merchants)]
    # With nothing to go by it guesses, as a player would.
    wishes += untried[seed % len(untried) :][:1] if untried else []
    wishes += [Deed(Verb.SWAP, item, "sword") for item in spare if not ITEMS[item].for_sale and item != "axe"]
    if errands.hope_is_low(position) and "gold" in spare:
        wishes.append(Deed(Verb.DONATE))
    return [*wishes, Deed(Verb.CLOSE)]
