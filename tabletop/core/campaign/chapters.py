"""What a co-operative game adds to its rules to have campaigns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tabletop.core.game import Option, Options, Pick, Setup


@dataclass(frozen=True)
class Ending:
    """One way to have won a chapter, as a band's chronicle has it."""

    line: str
    picture: str
    """A file under `art/`."""
    memory: str = ""
    """What a band that ended so remembers. Without one, it fits every band."""


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    blurb: str = ""
    picture: str | None = None
    """A file under `art/`."""
    choice: str = ""
    """What a band says at a fork to take this road."""
    offer: tuple[Option, ...] = ()
    """What may be chosen before it, apart from the seats and the variant."""
    problem: str | None = None
    """Why it cannot be played."""
    scene: str = ""
    """A wide picture under `art/`, for setting out."""
    season: str = ""
    openings: tuple[str, ...] = ()
    """By variant, the picture with which it begins."""
    endings: tuple[Ending, ...] = ()
    veil: str = ""
    """A picture that gives nothing away, for while the chapter is still to come."""
    author: str = ""
    memory_texts: tuple[tuple[str, str], ...] = ()
    """The ids and texts of the memories that it adds to the game's."""

    def opening(self, variant: int) -> str:
        return self.openings[variant - 1] if 0 < variant <= len(self.openings) else self.scene

    def ending_with(self, memories: Sequence[str]) -> Ending:
        """The first that fits. If none does, the chronicle tells how the chapter began."""
        fitting = (ending for ending in self.endings if not ending.memory or ending.memory in memories)
        return next(fitting, Ending(self.blurb, self.opening(1)))


@dataclass(frozen=True)
class StoryPage:
    """A passage to read aloud."""

    title: str = ""
    text: str = ""
    picture: str = ""


@dataclass(frozen=True)
class ChapterSlot:
    """One chapter, or a fork between several."""

    chapters: tuple[Chapter, ...]
    fork: StoryPage = StoryPage()


@dataclass(frozen=True)
class Campaign:
    id: str
    title: str
    blurb: str = ""
    slots: tuple[ChapterSlot, ...] = ()
    closing: StoryPage = StoryPage()
    offer: tuple[Option, ...] = ()
    """What a new band chooses."""
    problem: str | None = None
    """Why its file cannot be used."""
    author: str = ""


class CampaignRules(Protocol):
    def campaigns(self) -> Sequence[Campaign]:
        """A broken campaign or chapter is listed too, with its problem."""

    def variants(self, chapter: str, terms: Options) -> Sequence[Pick]:
        """The ways to begin the chapter on these terms, numbered from 1. Each loss moves on to the next."""

    def chapter_options(self, chapter: str, terms: Options, variant: int, memories: Sequence[str]) -> Options:
        """For `Rules.set_up`, apart from the number of players."""

    def memories_of(self, state: Any) -> Sequence[str]:
        """What a band keeps of a match that it has won."""

    def memory_texts(self) -> Mapping[str, str]: ...

    def after_a_loss(self, setup: Setup) -> Options:
        """The options for another try at a game that is played alone."""
