"""Stop the sixth star: leave the next player no way to end the game."""

from collections import Counter
from dataclasses import replace

from tabletop.core.i18n import N_, _, run_on
from tabletop.core.puzzle import Marking
from tabletop.core.tuples import without
from tabletop.scythe.bots.search.lines import Line, line_from
from tabletop.scythe.practice import safe_bid, win_this_turn
from tabletop.scythe.practice.threat import threat_of
from tabletop.scythe.practice.turn_search import after_combat
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import COMBAT_DECK, MOST_POWER
from tabletop.scythe.rules.events import Fought
from tabletop.scythe.rules.player_view import PlayerView

TITLE = N_("Stop the sixth star")
BLURB = N_("The next player is about to end the game and win. Take that away.")


def task(start: PlayerView) -> str:
    words = _("{faction} plays next, and threatens to win. Leave it no way to its sixth star, and nothing to luck.")
    return words.format(faction=_rival_name(start))


def hint(start: PlayerView) -> str:
    threat = threat_of(start, rival_of(start))
    if threat is None:
        raise ValueError(_("nobody threatens to end the game"))
    return threat.in_words()


def mark(start: PlayerView, now: PlayerView) -> Marking | None:
    if not now.position.tasks:
        return win_this_turn.ending(start, now)
    if now.position.turn == start.position.turn:
        gamble = safe_bid.gamble(now)
        return gamble if gamble and not _can_afford_defeat(now) else None
    rival, faction = rival_of(start), _rival_name(start)
    if threat := threat_of(now, rival):
        words = _("{faction} could still finish.")
    elif (thrifty := _had_it_bid_nothing(start, now)) and (threat := threat_of(thrifty, rival)):
        words = _("Had it bid nothing, {faction} could still finish.")
    elif (hand := unluckiest(start.hand, now.hand)) != now.hand and (
        threat := threat_of(replace(now, hand=hand), rival)
    ):
        words = _("Had you drawn the lowest cards, {faction} could still finish.")
    if threat:
        return Marking(False, run_on([words.format(faction=faction), threat.in_words()]))
    words = _("Now nothing on the table gives {faction} a star next turn.").format(faction=faction)
    if before := threat_of(start, rival):
        words = run_on([_("The threat was this: {sentences}").format(sentences=before.in_words()), words])
    return Marking(True, words)


def rival_of(view: PlayerView) -> int:
    """Whoever plays after the view's seat."""
    assert view.seat is not None
    return view.position.neighbours(view.seat)[0]


def unluckiest(before: tuple[int, ...], after: tuple[int, ...]) -> tuple[int, ...]:
    """The later hand, had every new card been the lowest."""
    kept = sorted((Counter(before) & Counter(after)).elements())
    return (min(COMBAT_DECK),) * (len(after) - len(kept)) + tuple(kept)


def _can_afford_defeat(now: PlayerView) -> bool:
    """An attack may be made only for what an ability takes before the bids."""
    assert now.bid
    play = line_from(now).play
    lost = after_combat(Line(play, play.position.active), now.bid, is_won=False)
    while lost.asked() not in ("", "bottom", "end"):
        lost.take(lost.options()[0])
    if lost.stop or not lost.position.tasks:
        return False
    left = replace(now, position=lost.position, hand=lost.play.secrets.hands[lost.seat], bid=None)
    return threat_of(left, rival_of(now)) is None


def _had_it_bid_nothing(start: PlayerView, now: PlayerView) -> PlayerView | None:
    """The rival's own waste is no merit of the answer. None if it has bid nothing anyway."""
    position, rival = now.position.copy(), rival_of(start)
    combats = [event for event in now.history()[len(start.history()) :] if isinstance(event, Fought)]
    bids = [
        bid for one in combats for seat, bid in zip(one.sides, one.bids, strict=True) if seat == rival and bid.total()
    ]
    player = position.players[rival]
    for bid in bids:
        player.power = min(MOST_POWER, player.power + bid.power)
        for card in bid.cards:
            if card in position.discards:
                player.cards, position.discards = player.cards + 1, without(position.discards, card)
    player.cards = min(player.cards, max(now.position.players[rival].cards, start.position.players[rival].cards))
    return replace(now, position=position) if bids else None


def _rival_name(view: PlayerView) -> str:
    return names.FACTIONS[view.position.players[rival_of(view)].faction]
