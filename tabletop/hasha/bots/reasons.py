"""The coach's words: each choice as a phrase, and what the search found for it as one sentence."""

from collections.abc import Sequence

from tabletop.core.i18n import _
from tabletop.hasha.bots.search_effort import HARD, WeighedAction
from tabletop.hasha.bots.searching_player import likely_cards
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.duel import BONUS, judge, marched
from tabletop.hasha.rules.log import SIDE_NAMES
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, TURNS, Pair, PlayerView

_LIKELY = 0.6
_HARDLY = 0.005
_ALIKE = 0.02


def phrase(action: Action) -> str:
    match action:
        case Stake(red, blue):
            return _("stake {red} on Red and {blue} on Blue").format(red=red, blue=blue)
        case Call(red, blue):
            return _("call {red} for Red and {blue} for Blue").format(red=red, blue=blue)
        case Chip(number):
            return _("stake the {chip}").format(chip=number)
        case Card(number):
            return _("set the {card}").format(card=number)
        case Intervene(side):
            return _("replace {side}’s card").format(side=SIDE_NAMES[side])
        case Reveal():
            return _("show the cards")


def why(view: PlayerView, choice: WeighedAction, choices: Sequence[WeighedAction]) -> str:
    if len(choices) == 1:
        return _("It is the only choice that you have left.")
    match choice.action:
        case Stake(red, blue):
            return _stake(view, (red, blue))
        case Call(red, blue):
            return _call(view, (red, blue))
        case Chip(number):
            return _chip(number, choice, choices)
        case Card(number):
            return _card(view, number)
        case Intervene(side):
            return _intervention(view, side)
        case Reveal():
            return _reveal(view)


def _stake(view: PlayerView, stake: Pair) -> str:
    within_reach = [side for side in SIDES if view.armies[side] + stake[side] >= CAPITAL]
    small = RED if stake[RED] < stake[BLUE] else BLUE
    if len(within_reach) == 2:
        return _("Either army could take a capital with this stake, but no other gives you a clearly better chance.")
    if within_reach:
        line = _("{side} could take the capital with its {chip}, but no other stake is clearly safer in the end.")
        return line.format(side=SIDE_NAMES[within_reach[0]], chip=stake[within_reach[0]])
    if len(view.duels) == TURNS - 1:
        return _("Neither chip reaches a capital, so you need only deny the bonus.")
    if stake[RED] == stake[BLUE]:
        return _("Neither 4 reaches a capital, and you keep the uneven pairs for when you must hold one army back.")
    assert view.held
    if view.armies[small] > view.armies[1 - small]:
        line = _("{side} is ahead, and the {chip} takes it no further than {point} without a bonus.")
    elif all(duel.replaced is None for duel in view.duels) and view.held[small] < view.held[1 - small]:
        line = _("You took the higher card from {other}, so the small chip goes on {side}, whose hand is higher.")
    else:
        line = _("This uses up a {large} while {other} is too far away to take the capital with it.")
    point, other = view.armies[small] + stake[small], SIDE_NAMES[1 - small]
    return line.format(side=SIDE_NAMES[small], other=other, chip=stake[small], large=max(stake), point=point)


def _call(view: PlayerView, call: Pair) -> str:
    assert view.held and view.stake
    dead = [call[side] in (view.held[side], *(duel.cards[side] for duel in view.duels)) for side in SIDES]
    if all(dead):
        return _("Neither state holds the card that you call for it, so nobody can earn the bonus.")
    if any(dead):
        side = dead.index(True)
        line = _("{side} does not hold the {card}, so it can earn no bonus, and you tempt {other} to set its {bait}.")
        return line.format(side=SIDE_NAMES[side], card=call[side], other=SIDE_NAMES[1 - side], bait=call[1 - side])
    duel = judge(view.stake, call, call)
    assert duel.winner is not None
    winner, point = SIDE_NAMES[duel.winner], marched(view.armies, duel)[duel.winner]
    if point >= CAPITAL:
        return _("It is a bluff: {side} would take the capital if both obeyed and you let it.").format(side=winner)
    return _("If both obey, {side} wins the duel and gets no further than {point}.").format(side=winner, point=point)


def _chip(chip: int, choice: WeighedAction, choices: Sequence[WeighedAction]) -> str:
    if min(other.worth for other in choices) > choice.worth - _ALIKE:
        line = _("Any chip leaves you about {chance}% for the round, so vary them to stay hard to read.")
    else:
        line = _("The {chip} leaves you about {chance}% for the round, against {worst}% with the {other}.")
    worst = min(choices, key=lambda other: other.worth)
    assert isinstance(worst.action, Chip)
    chance, least = round(100 * choice.worth), round(100 * worst.worth)
    return line.format(chip=chip, chance=chance, worst=least, other=worst.action.number)


def _card(view: PlayerView, card: int) -> str:
    assert view.stake and view.hand and view.seat is not None
    side = view.states.index(view.seat)
    odds = likely_cards(view, HARD, 1 - side)
    wins = sum(chance for other, chance in odds.items() if beats(card, other))
    loses = sum(chance for other, chance in odds.items() if beats(other, card))
    likeliest = max(odds, key=lambda other: odds[other])
    march = sum(view.stake) if view.call is None else view.stake[side] + BONUS * (card == view.call[side])
    if not any(beats(other, card) for other in odds):
        line = _("{enemy} has no card left that beats your {card}.")
    elif wins > loses and view.armies[side] + march >= CAPITAL:
        line = _("A win takes the capital, and your {card} beats what {enemy} sets about {wins}% of the time.")
    elif odds[likeliest] >= _LIKELY and beats(card, likeliest):
        line = _("{enemy} will probably set its {likeliest}, which your {card} beats.")
    elif wins > loses:
        line = _("Your {card} beats what {enemy} sets about {wins}% of the time, for a march of {march}.")
    elif loses < 1 - _LIKELY:
        line = _("Your {card} holds {enemy} to a draw or better about {holds}% of the time.")
    else:
        line = _("Your {card} loses about {loses}% of the time, but it saves your other cards for later turns.")
        if len(view.duels) == TURNS - 1:
            line = _("Your {card} loses about {loses}% of the time, but your other card offers no more.")
    chances = {"wins": wins, "loses": loses, "holds": 1 - loses}
    figures = {name: min(_rounded(chance), 99) for name, chance in chances.items()}
    return line.format(enemy=SIDE_NAMES[1 - side], card=card, likeliest=likeliest, march=march, **figures)


def _intervention(view: PlayerView, side: int) -> str:
    assert view.held
    (falls, march), (falls_then, march_then) = _danger(view, None), _danger(view, side)
    if _rounded(falls) > _rounded(falls_then):
        line = _("Putting in {side}’s {card} cuts the risk of a capital falling now from {before}% to {after}%.")
    elif march > march_then + 0.5:
        line = _("Putting in {side}’s {card} cuts the march to expect from {march:.1f} steps to {march_then:.1f}.")
    elif len(view.duels) == TURNS - 1:
        line = _("This is your last chance to put in {side}’s {card}, and revealing does no better.")
    else:
        line = _("Putting in {side}’s {card} now does as much for you as keeping it for a later turn.")
    risks = {"before": _rounded(falls), "after": _rounded(falls_then)}
    return line.format(side=SIDE_NAMES[side], card=view.held[side], march=march, march_then=march_then, **risks)


def _reveal(view: PlayerView) -> str:
    falls = _danger(view, None)[0]
    if falls >= _HARDLY:
        line = _("A capital falls now about {risk}% of the time, but intervening would leave you no better off.")
        return line.format(risk=max(1, round(100 * falls)))
    if len(view.duels) == TURNS - 1:
        return _("The last two cards cannot take a capital, so you need not intervene.")
    return _("No capital is likely to fall in this duel, so keep your intervention for one that matters more.")


def _danger(view: PlayerView, replaced: int | None) -> tuple[float, float]:
    """The chance that a capital falls in this duel, and the march to expect."""
    assert view.stake and view.held
    reds, blues = ({view.held[side]: 1.0} if side == replaced else likely_cards(view, HARD, side) for side in SIDES)
    duels = [(reds[red] * blues[blue], judge(view.stake, view.call, (red, blue))) for red in reds for blue in blues]
    falls = sum(chance for chance, duel in duels if max(marched(view.armies, duel)) >= CAPITAL)
    return falls, sum(chance * duel.march for chance, duel in duels)


def _rounded(chance: float) -> int:
    """As a percentage, and no finer than the search can tell."""
    return 5 * round(20 * chance)
