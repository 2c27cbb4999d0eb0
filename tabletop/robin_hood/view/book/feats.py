"""What a victory's last page says to each outlaw: a few things that are true, and that it says to nobody else."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tabletop.core.i18n import N_, _, listed, ngettext, run_on
from tabletop.robin_hood.rules.log import mid_sentence
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import QuestItem
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.view.book.doings import Doings, doings_of

MOST_EACH = 3
_NAMELESS = {"Guard": N_("a guard"), "Northman": N_("a Northman"), "Carriage": N_("a carriage")}
"""The enemies of whom a map has several."""


@dataclass(frozen=True)
class Feat:
    kind: str
    wording: str
    subjects: tuple[str, ...] = ()
    """The people, places or things that it names, as the game calls them."""
    count: int = 0
    names: tuple[str, ...] = ()
    """The subjects as they stand in the sentence, in the reader's language."""

    @property
    def sentence(self) -> str:
        number = _spelt_out(self.count)
        times = _("twice") if self.count == 2 else ngettext("{n} time", "{n} times", self.count).format(n=number)
        return self.wording.format(names=listed(self.names), n=number, times=times)


@dataclass(frozen=True)
class _Claim:
    kind: str
    wordings: Sequence[str]
    """Each serves one outlaw."""
    subjects: Sequence[str] | None = None
    """The best first. None for a claim that names nothing."""
    count: int = 0
    most_named: int = 2


def feats_of(view: PlayerView) -> list[list[Feat]]:
    """By seat. The outlaws take turns to pick their best claim, so that no wording and no name comes twice."""
    band = doings_of(view)
    claims = [_claims(view, band, seat) for seat in range(len(band))]
    feats: list[list[Feat]] = [[] for _outlaw in band]
    for _pick in range(MOST_EACH):
        for seat in range(len(band)):
            told = [feat for own in feats for feat in own]
            if feat := next(filter(None, (_worded(view, claim, told) for claim in claims[seat])), None):
                feats[seat].append(feat)
    return [
        sorted(own, key=lambda feat: feat.kind in ("last blow", "last turn")) or [Feat("member", _to_a_member(seat))]
        for seat, own in enumerate(feats)
    ]


def in_words(feats: Iterable[Feat]) -> str:
    return run_on(feat.sentence for feat in feats)


def _worded(view: PlayerView, claim: _Claim, told: Sequence[Feat]) -> Feat | None:
    form = sum(feat.kind == claim.kind for feat in told)
    named = {name for feat in told for name in feat.subjects}
    subjects = [name for name in dict.fromkeys(claim.subjects or ()) if name and name not in named]
    is_a_repeat = any((feat.kind, feat.count) == (claim.kind, claim.count) for feat in told)
    if form == len(claim.wordings) or (is_a_repeat if claim.subjects is None else not subjects):
        return None
    # "Alan and his songbook and Pip" would be hard to follow.
    most = 1 if any(" and " in name for name in subjects[:2]) else claim.most_named
    names = tuple(within_a_sentence(view, name) for name in subjects[:most])
    return Feat(claim.kind, claim.wordings[form], tuple(subjects[:most]), claim.count, names)


def _claims(view: PlayerView, band: Sequence[Doings], seat: int) -> Iterator[_Claim]:
    """The proudest first."""
    own = band[seat]

    def leads(measure: Callable[[Doings], float]) -> bool:
        return all(measure(own) > measure(other) for other in band if other is not own)

    def took_farthest(item: QuestItem) -> bool:
        return leads(lambda outlaw: outlaw.carried.get(item.id, 0))

    items = {item.id: item for item in (TUCK, *view.position.quest_items)}
    carried = sorted(filter(took_farthest, items.values()), key=lambda item: -own.carried[item.id])
    people = [item for item in items.values() if item.figure or item.id == TUCK.id]
    if own.last_foe:
        yield _Claim("last blow", [_("You struck the last blow of all, against {names}.")], [own.last_foe])
    elif own.ended_it:
        yield _Claim("last turn", [_("It was you who brought the story to its happy end.")])
    slowly = _("You went step by slow step with {names}."), _("You toiled along with {names}.")
    yield _Claim("hauled", slowly, [item.name for item in carried if item.heavy], most_named=1)
    guiding = _("You led the way for {names}."), _("You took good care of {names}.")
    yield _Claim("led", guiding, [item.name for item in carried if item in people], most_named=1)
    freeing = _("You rescued {names} from the enemy’s clutches."), _("You came to the rescue of {names}.")
    yield _Claim("freed", freeing, [view.name(friend) for friend in own.freed])
    finding = _("You got hold of {names}."), _("The band has you to thank for {names}."), _("You came by {names}.")
    finds = [items[item] for item in reversed(own.found) if item in items]
    yield _Claim("found", finding, [item.name for item in finds if item not in people])
    yield from _of_fights(own)
    yield _Claim("carried", [_("You were trusted with {names}.")], [item.name for item in carried])
    yield from _of_cunning(own)
    if leads(lambda outlaw: outlaw.ground):
        yield _Claim("farthest", [_("Nobody covered as much ground as you.")])
    visiting = (
        _("You paid a visit to {names}."),
        _("Your way took you to {names}."),
        _("You sought out {names}."),
        _("You found time for {names}."),
    )
    yield _Claim("visited", visiting, own.visited)
    helped = [view.name(friend) for friend, _times in own.handed_to.most_common()]
    yield _Claim("shared", [_("You shared what you had with {names}.")], helped)
    yield from _of_quiet_virtues(own)


def _of_fights(own: Doings) -> Iterator[_Claim]:
    beating = _("You got the better of {names}."), _("You were more than a match for {names}.")
    shooting = [_("Your arrow flew straight and true at {names}.")]
    yield _Claim("shot", shooting, [name for name in own.shot if name not in _NAMELESS], most_named=1)
    yield _Claim("beat", beating, [name for name in reversed(own.beaten) if name not in _NAMELESS])
    if n := own.beaten.count("Carriage"):
        wording = ngettext("You held up a carriage.", "You held up {n} carriages.", n)
        yield _Claim("carriages", [wording], count=n)
    if n := own.beaten.count("Northman"):
        wording = ngettext("You sat a Northman down with a bump.", "You sat {n} Northmen down with a bump.", n)
        yield _Claim("Northmen", [wording], count=n)
    if own.broke_free:
        yield _Claim("broke free", [_("You were caught, and fought your own way free.")])
    if n := own.beaten.count("Guard"):
        wordings = (
            ngettext("You left a guard seeing stars.", "You left {n} guards seeing stars.", n),
            ngettext("You sent a guard off for a lie-down.", "You sent {n} guards off for a lie-down.", n),
        )
        yield _Claim("guards", wordings, count=n)


def _of_cunning(own: Doings) -> Iterator[_Claim]:
    if n := own.guards_fooled:
        wording = ngettext("Your raven made a fool of a guard.", "Your raven fooled the guards {times}.", n)
        yield _Claim("raven", [wording], count=n)
    if own.gifts_of_gold:
        yield _Claim("gold", [_("You gave your gold away, and gave people hope.")])
    if own.chases > 1 and not own.was_caught:
        yield _Claim("chased", [_("Guy rode after you {times}, and never once caught you.")], count=own.chases)
    if n := own.clues:
        wordings = (
            ngettext("You brought a clue to light.", "You brought {n} clues to light.", n),
            ngettext("You won a clue for the journal.", "You won {n} clues for the journal.", n),
            ngettext("You nosed out a clue.", "You nosed out {n} clues.", n),
        )
        yield _Claim("clues", wordings, count=n)


def _of_quiet_virtues(own: Doings) -> Iterator[_Claim]:
    if own.moves > 1 and own.hidden_moves == own.moves:
        yield _Claim("always hidden", [_("Every one of your moves ended in the shadows.")])
    elif own.hidden_moves > 1:
        yield _Claim("hidden", [_("You melted into the shadows {times}.")], count=own.hidden_moves)
    if own.strength_saved > 1:
        wordings = _("You saved your strength {times}, for the good of all."), _("You paced yourself {times}.")
        yield _Claim("strength", wordings, count=own.strength_saved)
    if own.turns and not own.was_caught:
        yield _Claim("never caught", [_("No enemy ever laid a hand on you.")])
    if own.turns > 1:
        yield _Claim("turns", [_("The band called on you {times}, and you were ready.")], count=own.turns)


def _to_a_member(seat: int) -> str:
    """For an outlaw of whom there is nothing else to tell, as when a story ends before their first turn."""
    return (
        _("You were there from the very first page."),
        _("It would not have been the same band without you."),
        _("You have a share in this victory."),
        _("There will be a verse about you in the song."),
    )[seat]


def within_a_sentence(view: PlayerView, name: str) -> str:
    """A label such as "The Abbot, on your arm" becomes "the Abbot". A translation's own forms do that for it."""
    if name in _NAMELESS:
        return _(_NAMELESS[name])
    shown = view.item_name(TUCK.id) if name == TUCK.name else view.words(name)
    return mid_sentence(name.partition(", ")[0]) if shown == name else shown


def _spelt_out(count: int) -> str:
    # Translators: how many guards, clues or times, within a sentence.
    words = _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine"), _("ten")
    return words[count - 2] if 2 <= count <= 10 else str(count)
