"""What sets two of the Hegemon's stakes apart. The call comes later, so no bonus is counted."""

from collections.abc import Iterator

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching import endgame, phrases
from tabletop.hasha.bots.coaching.endgame import NO_BONUS, SEARCHED_TURNS, Endgame
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, Pair, PlayerView


def differences(view: PlayerView, better: Pair, other: Pair) -> Iterator[str]:
    game = Endgame.of(view)
    yield from _in_this_duel(game, better, other)
    yield from _to_the_end(game, better, other)
    # Spending an even pair early matters more than which army gets the odd step.
    if min(better) > min(other) and (better[RED] - better[BLUE]) * (other[RED] - other[BLUE]) >= 0:
        yield from _pair_kept(game, better, other)
    yield from _army_held_back(game, better, other)


def _falls(game: Endgame, stake: Pair, replaced: int | None = None) -> int:
    return sum(map(game.falls, game.duels(stake, NO_BONUS, replaced)))


def _in_this_duel(game: Endgame, better: Pair, other: Pair) -> Iterator[str]:
    few, many, count = _falls(game, better), _falls(game, other), len(game.settings())
    side = RED if better[RED] < other[RED] else BLUE
    if many and not few:
        if many == count:
            line = _(
                "{side} wins this duel as the cards lie: "
                "a stake of {large} takes it to the capital, {small} only to {point}."
            )
        else:
            line = _(
                "{side} wins {many} of the {count} possible duels: a stake of {large} takes it to the capital, "
                "{small} only to {point}."
            )
        chips = {"large": other[side], "small": better[side], "point": game.armies[side] + better[side]}
        yield line.format(side=side_name(side), many=many, count=count, **chips)
    safe = [replaced for replaced in game.decisions() if not _falls(game, better, replaced)]
    if few and safe and all(_falls(game, other, replaced) for replaced in game.decisions()):
        assert game.held
        if safe[0] is None:
            line = _(
                "After {better} on Red, this duel is safe with the cards shown as they are; "
                "after {other} on Red, a capital can fall whatever you do."
            )
        else:
            line = _(
                "After {better} on Red, this duel is safe with {owner}’s {held} put in; "
                "after {other} on Red, a capital can fall whatever you do."
            )
        yield line.format(better=better[RED], other=other[RED], **phrases.put_in(game.held, safe[0]))
    if 0 < few < many:
        line = _(
            "The chips take a capital in {few} of the {count} possible duels with {better} on Red, "
            "and in {many} with {other} on Red."
        )
        yield line.format(better=better[RED], other=other[RED], few=few, many=many, count=count)


def _to_the_end(game: Endgame, better: Pair, other: Pair) -> Iterator[str]:
    if len(game.pairs) <= SEARCHED_TURNS and endgame.stake_holds(game, better) and not endgame.stake_holds(game, other):
        cards = next(endgame.breaches(game, other, NO_BONUS, None))
        yield phrases.by_ending(
            game.armies,
            game.duel(other, NO_BONUS, cards),
            _(
                "After {better} on Red you can hold to the end, whatever is set; "
                "after {other} on Red you cannot be sure, "
                "as when Red’s {red} meets Blue’s {blue} and the duel is drawn."
            ),
            _(
                "After {better} on Red you can hold to the end, whatever is set; "
                "after {other} on Red you cannot be sure, "
                "as when Red’s {red} meets Blue’s {blue} and {winner} marches to {point}."
            ),
            _(
                "After {better} on Red you can hold to the end, whatever is set; "
                "after {other} on Red you cannot be sure, "
                "as when Red’s {red} meets Blue’s {blue} and {winner} takes the capital."
            ),
            better=better[RED],
            other=other[RED],
            red=cards[RED],
            blue=cards[BLUE],
        )


def _pair_kept(game: Endgame, better: Pair, other: Pair) -> Iterator[str]:
    if sorted(better) != sorted(other) and not _falls(game, better):
        line = _("Staking {spent} now, while those chips cannot take a capital, keeps a {kept} for a later turn.")
        spent, kept = (f"{min(stake)}+{max(stake)}" for stake in (better, other))
        yield line.format(spent=spent, kept=kept)


def _army_held_back(game: Endgame, better: Pair, other: Pair) -> Iterator[str]:
    side = RED if better[RED] < other[RED] else BLUE
    winners, army = [duel.winner for duel in game.duels(better)], game.armies[side]
    wins, losses = winners.count(side), winners.count(1 - side)
    names = {"side": side_name(side), "enemy": side_name(1 - side), "small": better[side], "large": other[side]}
    points = {"near": min(CAPITAL, army + better[side]), "far": min(CAPITAL, army + other[side])}
    if wins and army > game.armies[1 - side] and points["near"] < CAPITAL:
        line = _(
            "{side} is ahead, and if it wins, a stake of {small} takes it to {near} where {large} takes it to {far}."
        )
        yield line.format(**names, **points)
    if wins > losses:
        line = _(
            "{side} wins {wins} of the {count} possible duels and {enemy} {losses}, "
            "and this gives {side} a stake of {small} rather than {large}."
        )
        yield line.format(wins=wins, losses=losses, count=len(winners), **names)
    yield from _pair_kept(game, better, other)
    if game.held and _falls(game, better):
        line = _("This gives {side} a stake of {small} rather than {large}, and you may still replace {enemy}’s card.")
    else:
        line = _(
            "This spends a chip of {spent} on {enemy}, which wins {losses} of the {count} possible duels, "
            "and gives {side} a stake of {small} rather than {large}."
        )
    yield line.format(spent=better[1 - side], losses=losses, count=len(winners), **names)
