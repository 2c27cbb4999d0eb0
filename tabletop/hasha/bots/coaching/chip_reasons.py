"""What sets two chips apart in Keikoku."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from tabletop.core.i18n import _, ngettext
from tabletop.hasha.bots.coaching.card_reasons import round_winner
from tabletop.hasha.bots.coaching.endgame import by_side
from tabletop.hasha.bots.coaching.phrases import one_of
from tabletop.hasha.bots.public_round import unshown
from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import TURNS, PlayerView


def differences(view: PlayerView, better: int, other: int) -> Iterator[str]:
    assert view.seat is not None
    side = view.states.index(view.seat)
    duels = list(product(unshown(view.duels, side), unshown(view.duels, 1 - side)))
    wins, losses = sum(beats(own, enemys) for own, enemys in duels), sum(beats(enemys, own) for own, enemys in duels)
    steps = abs(better - other)
    worded = partial(_worded, better=better, other=other, enemy=side_name(1 - side), steps=steps)

    def deciding(chip: int, winner: int) -> list[int]:
        """The enemy's chips with which the duel's winner has the round."""
        own, beaten = view.armies[winner], view.armies[1 - winner]
        chips = view.chips[1 - side]
        return [one for one in chips if round_winner(view, by_side(winner, own + chip + one, beaten)) == winner]

    many, few = deciding(better, side), deciding(other, side)
    if wins and len(many) > len(few):
        if few:
            line = _(
                "With the {better}, winning this duel wins the round if {enemy} stakes its {many}; "
                "with the {other}, only if it stakes its {few}."
            )
        else:
            line = _(
                "With the {better}, winning this duel wins the round if {enemy} stakes its {many}; "
                "with the {other} it is not enough."
            )
        yield worded(line, many=one_of(many), few=one_of(few))
    few, many = deciding(better, 1 - side), deciding(other, 1 - side)
    if losses and len(many) > len(few):
        if few:
            line = _(
                "With the {other}, losing this duel loses the round if {enemy} stakes its {many}; "
                "with the {better}, only if it stakes its {few}."
            )
        else:
            line = _(
                "With the {other}, losing this duel loses the round if {enemy} stakes its {many}; "
                "with the {better} it does not."
            )
        yield worded(line, many=one_of(many), few=one_of(few))
    if (wins - losses) * (better - other) > 0:
        sentence = _by_the_odds
    else:
        sentence = _for_later if len(view.duels) < TURNS - 1 else _at_the_last
    yield worded(sentence(steps, better > other), wins=wins, losses=losses, count=len(duels))


def _worded(line: str, **places: object) -> str:
    return line.format(**places)


def _by_the_odds(steps: int, is_more: bool) -> str:
    if is_more:
        return ngettext(
            "Your cards win {wins} and lose {losses} of the {count} possible duels, "
            "and the {better} stakes {steps} step more than the {other}.",
            "Your cards win {wins} and lose {losses} of the {count} possible duels, "
            "and the {better} stakes {steps} steps more than the {other}.",
            steps,
        )
    return ngettext(
        "Your cards win {wins} and lose {losses} of the {count} possible duels, "
        "and the {better} stakes {steps} step less than the {other}.",
        "Your cards win {wins} and lose {losses} of the {count} possible duels, "
        "and the {better} stakes {steps} steps less than the {other}.",
        steps,
    )


def _for_later(steps: int, is_more: bool) -> str:
    if is_more:
        return ngettext(
            "On this duel the {better} stakes {steps} step more than the {other}, which you keep for a later one.",
            "On this duel the {better} stakes {steps} steps more than the {other}, which you keep for a later one.",
            steps,
        )
    return ngettext(
        "On this duel the {better} stakes {steps} step less than the {other}, which you keep for a later one.",
        "On this duel the {better} stakes {steps} steps less than the {other}, which you keep for a later one.",
        steps,
    )


def _at_the_last(steps: int, is_more: bool) -> str:
    if is_more:
        return ngettext(
            "On this last duel the {better} stakes {steps} step more than the {other}.",
            "On this last duel the {better} stakes {steps} steps more than the {other}.",
            steps,
        )
    return ngettext(
        "On this last duel the {better} stakes {steps} step less than the {other}.",
        "On this last duel the {better} stakes {steps} steps less than the {other}.",
        steps,
    )
