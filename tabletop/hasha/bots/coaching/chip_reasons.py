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
from tabletop.hasha.rules.log import SIDE_NAMES
from tabletop.hasha.rules.player_view import TURNS, PlayerView


def differences(view: PlayerView, better: int, other: int) -> Iterator[str]:
    assert view.seat is not None
    side = view.states.index(view.seat)
    duels = list(product(unshown(view.duels, side), unshown(view.duels, 1 - side)))
    wins, losses = sum(beats(own, enemys) for own, enemys in duels), sum(beats(enemys, own) for own, enemys in duels)
    steps = abs(better - other)
    worded = partial(str.format, better=better, other=other, enemy=SIDE_NAMES[1 - side], steps=steps)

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
    if better > other:
        stake = ngettext(
            "the {better} stakes {steps} step more than the {other}",
            "the {better} stakes {steps} steps more than the {other}",
            steps,
        )
    else:
        stake = ngettext(
            "the {better} stakes {steps} step less than the {other}",
            "the {better} stakes {steps} steps less than the {other}",
            steps,
        )
    if (wins - losses) * (better - other) > 0:
        line = _("Your cards win {wins} and lose {losses} of the {count} possible duels, and {stake}.")
    elif len(view.duels) < TURNS - 1:
        line = _("On this duel {stake}, which you keep for a later one.")
    else:
        line = _("On this last duel {stake}.")
    yield worded(line, wins=wins, losses=losses, count=len(duels), stake=worded(stake))
