"""What sets showing the cards and the two replacements apart. A decision is the side replaced, or None."""

from collections.abc import Iterator

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching import phrases
from tabletop.hasha.bots.coaching.endgame import Endgame
from tabletop.hasha.bots.search_effort import Effort
from tabletop.hasha.bots.searching_player import likely_cards
from tabletop.hasha.rules.log import SIDE_NAMES
from tabletop.hasha.rules.player_view import BLUE, RED, SIDES, Duel, PlayerView

_FALL = 20
"""In choosing an example, a capital's fall counts as a march this long."""
_NOTABLE_STEPS = 0.25


def nothing_to_fear(view: PlayerView) -> str | None:
    assert view.stake and view.call
    game = Endgame.of(view)
    if len(game.pairs) == 1 and not any(map(game.falls, game.duels(view.stake, view.call))):
        return _("The last two cards cannot take a capital, so showing them wins you the round.")
    return None


def differences(view: PlayerView, level: Effort, better: int | None, other: int | None) -> Iterator[str]:
    assert view.stake and view.call and view.held
    game = Endgame.of(view)
    good, bad = (game.duels(view.stake, view.call, replaced) for replaced in (better, other))
    reds, blues = (likely_cards(view, level, side) for side in SIDES)
    odds = [reds[red] * blues[blue] for red, blue in game.settings()]
    names = {"better": phrases.deciding(view.held, better), "other": phrases.deciding(view.held, other)}
    few, many, count = sum(map(game.falls, good)), sum(map(game.falls, bad)), len(good)

    if few < many:
        if few:
            line = _(
                "A capital falls in {few} of the {count} possible duels with {better}, and in {many} with {other}."
            )
        elif many == count:
            line = _("With {better}, no capital can fall in this duel; with {other}, one is sure to.")
        else:
            line = _(
                "With {better}, no capital can fall now; with {other}, one falls in {many} of {count} possible duels."
            )
        yield line.format(few=few, many=many, count=count, **names)
    if better is None and len(game.pairs) > 1:
        if few:
            line = _(
                "Showing the cards risks a capital in {few} of {count} possible duels, "
                "but keeps your one replacement for a later turn."
            )
        else:
            line = _("Showing the cards cannot lose a capital now, and keeps your one replacement for a later turn.")
        yield line.format(few=few, count=count)

    def harm(duel: Duel) -> int:
        return _FALL if game.falls(duel) else duel.march

    def saved_from(side: int) -> float:
        return sum(
            chance * (harm(worse) * (worse.winner == side) - harm(duel) * (duel.winner == side))
            for chance, duel, worse in zip(odds, good, bad, strict=True)
        )

    side = max(SIDES, key=saved_from)
    wins, more_wins = (sum(duel.winner == side for duel in duels) for duels in (good, bad))
    if wins < more_wins and saved_from(side) > _NOTABLE_STEPS:
        line = _(
            "{side}, with {chip} staked, wins {wins} of the {count} possible duels with {better}, "
            "and {more} with {other}."
        )
        yield line.format(side=SIDE_NAMES[side], chip=view.stake[side], wins=wins, more=more_wins, count=count, **names)
    examples = zip(odds, game.settings(), good, bad, strict=True)
    for _chance, cards, duel, worse in sorted(examples, key=lambda one: one[0] * (harm(one[2]) - harm(one[3]))):
        ending, worse_ending = phrases.ending(game.armies, duel), phrases.ending(game.armies, worse)
        if ending != worse_ending:
            line = _("If Red has set its {red} and Blue its {blue}, {ending} with {better}, but {worse} with {other}.")
            yield line.format(red=cards[RED], blue=cards[BLUE], ending=ending, worse=worse_ending, **names)
