"""Whether the answer to each kind of puzzle is right, and why."""

from tabletop.core.i18n import _, listed, run_on
from tabletop.core.puzzle import Marking
from tabletop.core.tuples import without
from tabletop.hasha.bots.coaching import endgame, phrases
from tabletop.hasha.bots.coaching.endgame import NO_BONUS, Endgame, by_side
from tabletop.hasha.bots.coaching.phrases import one_of
from tabletop.hasha.rules.actions import Card, Intervene, Reveal, Stake
from tabletop.hasha.rules.duel import marched
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, RED, SIDES, Pair, PlayerView

# The Hegemon


def of_decision(view: PlayerView, decision: Intervene | Reveal) -> Marking:
    assert view.stake and view.call
    game, replaced = Endgame.of(view), decision.side if isinstance(decision, Intervene) else None
    if endgame.decision_holds(game, view.stake, view.call, replaced):
        return Marking(True, _held(view, view.stake, view.call, replaced))
    return Marking(False, _breach(game, view.stake, view.call, replaced))


def of_stake(view: PlayerView, staked: Stake) -> Marking:
    game, stake = Endgame.of(view), (staked.red, staked.blue)
    for replaced in game.decisions():
        if endgame.decision_holds(game, stake, NO_BONUS, replaced):
            denial = _("Deny the bonus by calling cards that have fought.")
            return Marking(True, run_on([denial, _held(view, stake, NO_BONUS, replaced)]))
    no_way_out = _("Replacing a card now is not safe either.") if game.held else ""
    return Marking(False, run_on([_breach(game, stake, NO_BONUS, None), no_way_out]))


def _held(view: PlayerView, stake: Pair, call: Pair, replaced: int | None) -> str:
    assert view.held
    game = Endgame.of(view)
    ends = [marched(game.armies, duel) for duel in game.duels(stake, call, replaced)]
    left = game.after(game.duels(stake, call, replaced)[0])
    if not left.pairs:
        shown = _(
            "With the cards shown as they are, Red ends on {red} at most and Blue on {blue}, so the round is yours."
        )
        put_in = _("With {owner}’s {held} put in, Red ends on {red} at most and Blue on {blue}, so the round is yours.")
        then = ""
    else:
        shown = _("With the cards shown as they are, Red reaches {red} at most and Blue {blue}.")
        put_in = _("With {owner}’s {held} put in, Red reaches {red} at most and Blue {blue}.")
        then = _("You then hold with {pairs} and your replacement.") if left.held else _("You then hold with {pairs}.")
    red, blue = (max(armies[side] for armies in ends) for side in SIDES)
    now = (shown if replaced is None else put_in).format(red=red, blue=blue, **phrases.put_in(view.held, replaced))
    return run_on([now, then.format(pairs=_pairs(left))])


def _breach(game: Endgame, stake: Pair, call: Pair, replaced: int | None) -> str:
    cards = next(endgame.breaches(game, stake, call, replaced))
    duel = game.duel(stake, call, cards, replaced)
    now = phrases.by_ending(
        game.armies,
        duel,
        _("Red’s {red} may meet Blue’s {blue}, and then the duel is drawn."),
        _("Red’s {red} may meet Blue’s {blue}, and then {winner} marches to {point}."),
        _("Red’s {red} may meet Blue’s {blue}, and then {winner} takes the capital."),
        red=duel.cards[RED],
        blue=duel.cards[BLUE],
    )
    then = _("With {pairs} left, a capital can fall whatever you do.").format(pairs=_pairs(game.after(duel)))
    return now if game.falls(duel) else run_on([now, then])


def _pairs(game: Endgame) -> str:
    return listed([f"{small}+{large}" for small, large in game.pairs])


# A state


def of_sure_card(view: PlayerView, card: Card) -> Marking:
    assert view.stake and view.call and view.hand and view.seat is not None
    game, side = Endgame.of(view), view.states.index(view.seat)
    duels = {one: game.duel(view.stake, view.call, by_side(side, card.number, one)) for one in game.cards[1 - side]}
    names = {"card": card.number, "enemy": side_name(1 - side)}
    if escapes := endgame.escapes(game, side, view.stake, view.call, card.number):
        worst = max(escapes, key=lambda one: marched(game.armies, duels[one])[1 - side])
        escape = phrases.by_ending(
            game.armies,
            duels[worst],
            _("{enemy} may set its {other}, and then the duel is drawn."),
            _("{enemy} may set its {other}, and then {winner} marches to {point}."),
            _("{enemy} may set its {other}, and then {winner} takes the capital."),
            other=worst,
            **names,
        )
        then = "" if game.falls(duels[worst]) else _("From there you can still be stopped.")
        return Marking(False, run_on([escape, then]))
    now = [one for one, duel in duels.items() if game.falls(duel)]
    later = [game.after(duel) for duel in duels.values() if not game.falls(duel)]
    if not later:
        line = _("The {card} beats {enemy}’s {now}, which are all that it can set, and takes the capital at once.")
        return Marking(True, line.format(now=listed(now), **names))
    if now:
        line = _(
            "The {card} takes the capital at once against {enemy}’s {now}. Otherwise you stand on {point} or further, "
            "and with your {kept} you take it later, however the Hegemon stakes {pairs}."
        )
    else:
        line = _(
            "After the {card} you stand on {point} or further. With your {kept} you then take the capital, "
            "whatever {enemy} sets and however the Hegemon stakes {pairs}."
        )
    point, kept = min(then.armies[side] for then in later), listed(without(view.hand, card.number))
    return Marking(True, line.format(now=one_of(now), point=point, kept=kept, pairs=_pairs(later[0]), **names))


def of_order(view: PlayerView, card: Card) -> Marking:
    assert view.stake and view.call and view.hand and view.seat is not None
    game, side = Endgame.of(view), view.states.index(view.seat)
    [other] = without(view.hand, card.number)
    sure, possible = endgame.last_two(game, side, view.stake, view.call, card.number)
    sure_otherwise, possible_otherwise = endgame.last_two(game, side, view.stake, view.call, other)
    names = {"card": card.number, "other": other, "enemy": side_name(1 - side)}
    if sure > possible_otherwise:
        now, last = min(sure - possible_otherwise)
        line = _(
            "{enemy} can play its last two cards in 6 ways. The {card} first takes the capital against {many} of "
            "them, such as {now} then {last}; the {other} first against {few} at best."
        )
        return Marking(True, line.format(many=len(sure), few=len(possible_otherwise), now=now, last=last, **names))
    now, last = min(sure_otherwise - possible)
    line = _(
        "{enemy} can play its last two cards in 6 ways. The {card} first takes the capital against {few} of them "
        "at best, and fails against {now} then {last}."
    )
    return Marking(False, line.format(few=len(possible), now=now, last=last, **names))
