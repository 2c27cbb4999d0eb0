"""The steps of a turn. Each refuses before it changes anything, and no refusal names a secret."""

from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event
from tabletop.core.i18n import _, listed
from tabletop.core.tuples import without
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.duel import judge, marched
from tabletop.hasha.rules.events import Called, ChipsShown, Chose, Fought, HasSet, Intervened, Staked
from tabletop.hasha.rules.player_view import BLUE, RED, Pair, Stage
from tabletop.hasha.rules.position import Position
from tabletop.hasha.rules.rounds import end_round, round_is_over


def stake(position: Position, red: int, blue: int) -> list[Event]:
    pair = (red, blue) if red < blue else (blue, red)
    if pair not in position.pairs:
        left = listed((f"{small}+{large}" for small, large in position.pairs), "plain")
        raise IllegalAction(_("The Hegemon must stake an unused pair of chips: {pairs}.").format(pairs=left))
    index = position.pairs.index(pair)
    position.pairs = position.pairs[:index] + position.pairs[index + 1 :]
    position.stake = (red, blue)
    position.stage = Stage.CALL
    return [Staked(position.stake)]


def call(position: Position, red: int, blue: int) -> list[Event]:
    if red not in CARDS or blue not in CARDS:
        raise IllegalAction(_("A call names a card from 1 to 6 for each state."))
    if red == blue:
        raise IllegalAction(_("The two called cards must differ."))
    position.call = (red, blue)
    position.stage = Stage.CARDS
    return [Called(position.call)]


def set_chip(position: Position, side: int, chip: int) -> list[Event]:
    if chip not in position.chips[side]:
        raise IllegalAction(_("That is not one of your unused chips."))
    events = _set_face_down(position, side, chip)
    if chips := _both_chosen(position):
        position.chips = (without(position.chips[RED], chips[RED]), without(position.chips[BLUE], chips[BLUE]))
        position.stake = chips
        position.chosen = (None, None)
        position.stage = Stage.CARDS
        events.append(ChipsShown(chips))
    return events


def set_card(position: Position, seed: int, side: int, card: int) -> list[Event]:
    if card not in position.hands[side]:
        raise IllegalAction(_("That card is not in your hand."))
    events = _set_face_down(position, side, card)
    if _both_chosen(position):
        if position.hegemon is not None and position.replaced is None:
            position.stage = Stage.DECIDE
        else:
            events += show_cards(position, seed)
    return events


def intervene(position: Position, seed: int, side: int) -> list[Event]:
    position.replaced, position.replaced_card = side, position.chosen[side]
    return [Intervened(side), *show_cards(position, seed, replaced=side)]


def show_cards(position: Position, seed: int, replaced: int | None = None) -> list[Event]:
    cards, held = _both_chosen(position), position.held
    assert cards and position.stake
    position.hands = (without(position.hands[RED], cards[RED]), without(position.hands[BLUE], cards[BLUE]))
    if held and replaced is not None:
        cards = (held[RED], cards[BLUE]) if replaced == RED else (cards[RED], held[BLUE])
    duel = judge(position.stake, position.call, cards, replaced)
    position.armies = marched(position.armies, duel)
    position.duels += (duel,)
    position.stake = position.call = None
    position.chosen = (None, None)
    position.stage = Stage.CHIP if position.keikoku else Stage.STAKE
    fought = Fought(duel, position.armies)
    return [fought, *end_round(position, seed)] if round_is_over(position) else [fought]


def _set_face_down(position: Position, side: int, number: int) -> list[Event]:
    red, blue = position.chosen
    position.chosen = (number, blue) if side == RED else (red, number)
    return [Chose(number, audience=(position.states[side],)), HasSet(side)]


def _both_chosen(position: Position) -> Pair | None:
    red, blue = position.chosen
    return None if red is None or blue is None else (red, blue)
