"""What sets two of the Hegemon's calls apart: the bonus that each offers, and the card that each invites."""

from collections.abc import Iterator

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching import phrases
from tabletop.hasha.bots.coaching.endgame import Endgame, by_side
from tabletop.hasha.bots.coaching.phrases import one_of
from tabletop.hasha.bots.search_effort import Effort
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.actions import Call
from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.duel import BONUS
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import CAPITAL, SIDES, Pair, PlayerView


def differences(view: PlayerView, level: Effort, better: Pair, other: Pair) -> Iterator[str]:
    assert view.stake
    game, stake, worth = Endgame.of(view), view.stake, {choice.action: choice.worth for choice in weigh(view, level)}

    def gain(side: int) -> float:
        """Of mending this half of the call alone. One card cannot be called for both, so there are two ways to ask."""
        steps = [
            [Call(*by_side(side, call[side], rest[1 - side])) for call in (better, other)] for rest in (better, other)
        ]
        return max((worth[to] - worth[away] for to, away in steps if to in worth and away in worth), default=0)

    if all(call[side] in game.cards[side] for call in (better, other) for side in SIDES):
        obeyed, otherwise = (game.duel(stake, call, call) for call in (better, other))
        if game.falls(otherwise) and not game.falls(obeyed):
            if obeyed.winner is None:
                line = _(
                    "If both obey, the duel is drawn; "
                    "if both obeyed {red} for Red and {blue} for Blue, a capital would fall."
                )
            else:
                line = _(
                    "If both obey, {winner} marches to {point}; "
                    "if both obeyed {red} for Red and {blue} for Blue, a capital would fall."
                )
            yield phrases.by_ending(game.armies, obeyed, line, line, line, red=other[0], blue=other[1])
    for side in sorted(SIDES, key=gain, reverse=True):
        if better[side] != other[side]:
            yield from _for_one_side(game, stake[side], side, better[side], other[side])


def _for_one_side(game: Endgame, chip: int, side: int, better: int, other: int) -> Iterator[str]:
    own, enemys = game.cards[side], game.cards[1 - side]
    few, many = ([card for card in enemys if beats(called, card)] for called in (better, other))
    losses = [card for card in enemys if beats(card, better)]
    bonus_takes_capital = game.armies[side] + chip < CAPITAL <= game.armies[side] + chip + BONUS
    if other not in own and better not in own:
        if not (game.held and other == game.held[side] and many):
            return
        line = _("Calling the {other} that you took gives {side} the bonus if you put it in and it wins.")
    elif better not in own and not many:
        line = _("{side} cannot set the {better}; calling its {other} invites it to set a card that cannot win.")
    elif better not in own and bonus_takes_capital:
        line = _(
            "{side} cannot set the {better}; if its {other} is called and beats {enemy}’s {many}, "
            "the bonus step takes the capital."
        )
    elif better not in own:
        line = _(
            "{side} cannot set the {better}; if its {other} is called and beats {enemy}’s {many}, "
            "it marches a step more."
        )
    elif other not in own and len(losses) >= max(1, len(few)):
        line = _(
            "The call invites {side}’s {better}, which loses to {enemy}’s {losses}; {side} cannot set the {other}."
        )
    elif other not in own:
        line = _("The call invites {side} to spend its {better} on a chip of {chip}; {side} cannot set the {other}.")
    elif many and not few:
        line = _("{side}’s {better} cannot win, and so earns no bonus; its {other} beats {enemy}’s {many}.")
    elif len(many) > len(few):
        line = _("{side}’s {better} earns the bonus only against {enemy}’s {few}; its {other} against the {many}.")
    else:
        line = _("The call invites {side} to spend its {better}, rather than its {other}, on a chip of {chip}.")
    lists = {"few": one_of(few), "many": one_of(many), "losses": one_of(losses)}
    yield line.format(side=side_name(side), enemy=side_name(1 - side), better=better, other=other, chip=chip, **lists)
