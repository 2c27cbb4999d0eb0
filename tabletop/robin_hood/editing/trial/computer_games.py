"""Games that computer outlaws play alone, and what they tell an author."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tabletop.core.errors import Mistake
from tabletop.core.game import Setup
from tabletop.core.game_entry import Game
from tabletop.core.match import Match
from tabletop.core.simulation import play_out
from tabletop.robin_hood.editing.trial.starting import band_for
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules import game as rules
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Passage
from tabletop.robin_hood.rules.state import State

LEVEL = "normal"


@dataclass(frozen=True)
class StuckAt:
    """Where a lost game stood. Passages and leads are counted from the top of the file."""

    leads: tuple[int, ...]
    """Those left open, without the optional ones."""
    last_read: int | None
    """Before the ending."""
    ended_by: int | None
    """The passage that ended the game, unless time or the outlaws ran out."""
    is_wiped_out: bool


@dataclass(frozen=True)
class Played:
    read: frozenset[int]
    rounds: int
    stuck_at: StuckAt | None
    """None for a victory."""


@dataclass(frozen=True)
class Prepared:
    adventure: Adventure
    setups: list[Setup]
    """One for each variant."""


def prepare(file: Path, size: int) -> Prepared | str:
    """Or why the adventure cannot be played."""
    try:
        adventure = levels.read_adventure(file)
        band = band_for(adventure, size)
        setups = [rules.set_up_from(file, 0, {"outlaws": band, "variant": one}) for one in adventure.variants()]
    except Mistake as mistake:
        return str(mistake)
    return Prepared(adventure, setups)


def play(game: Game, setup: Setup, seed: int) -> Played:
    """The bots are given their views, as in any game. Only this report looks into the book, afterwards."""
    match = Match(game, replace(setup, seed=seed))
    play_out(match, [LEVEL] * setup.players)
    assert isinstance(match.state, State)
    position, adventure = match.state.play.position, match.state.play.level.adventure
    read = _passages_read(match, adventure, match.state.play.secrets.read)
    if position.ending == "victory":
        return Played(frozenset(read), position.round, None)
    pages = [index for index in read if not (page := adventure.passages[index]).brief and not page.each]
    is_wiped_out = all(outlaw.footing is Footing.OUT for outlaw in position.outlaws)
    ending = pages.pop() if position.ending and pages else None
    is_by_the_story = position.hourglasses > 0 and not is_wiped_out
    # A page that teaches a rule comes whenever that first matters, and says nothing of how far the story got.
    story = [index for index in pages if not _is_an_aside(adventure.passages[index], adventure)]
    still_open = {clue.lead.id for clue in position.journal if clue.open and not clue.lead.optional}
    leads = tuple(index for index, lead in enumerate(adventure.leads) if lead.id in still_open)
    stuck_at = StuckAt(leads, story[-1] if story else None, ending if is_by_the_story else None, is_wiped_out)
    return Played(frozenset(read), position.round, stuck_at)


def _is_an_aside(passage: Passage, adventure: Adventure) -> bool:
    return passage.id == adventure.bad_ending or (passage.unprompted and not passage.do.leads)


def _passages_read(match: Match, adventure: Adventure, ids: Sequence[str]) -> list[int]:
    """In order. The rules keep only ids, which sections share, so the words tell those apart."""
    known = [(index, page) for index, page in enumerate(adventure.passages) if page.id in ids]
    texts = (event.text for event in match.history(None) if isinstance(event, events.PageRead | events.Noted))
    return [index for text in texts for index, page in known if page.text == text]


@dataclass(frozen=True)
class Findings:
    """What a number of games have shown."""

    adventure: Adventure
    games: Sequence[Played]

    @property
    def wins(self) -> list[Played]:
        return [game for game in self.games if game.stuck_at is None]

    def stuck(self) -> list[tuple[StuckAt, int]]:
        """With the number of games, the commonest first. Each has the page that was most often the last one read."""
        alike: dict[StuckAt, Counter[StuckAt]] = {}
        for place in filter(None, (game.stuck_at for game in self.games)):
            # With no lead open, the last page is all that tells one dead end from another.
            kind = StuckAt(place.leads, None, place.ended_by, place.is_wiped_out) if place.leads else place
            alike.setdefault(kind, Counter())[place] += 1
        found = [(places.most_common(1)[0][0], places.total()) for places in alike.values()]
        return sorted(found, key=lambda entry: -entry[1])

    def never_read(self) -> list[int]:
        """Leaving out the bad ending, and what only the + mode shows."""
        adventure = self.adventure
        read = {index for game in self.games for index in game.read}
        return [
            index
            for index, page in enumerate(adventure.passages)
            if index not in read
            and not (page.plus or page.when.plus or page.id in (adventure.bad_ending, adventure.crest_turned))
        ]
