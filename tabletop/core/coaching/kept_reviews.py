"""What the coach has said of each game, kept among the files that can be made again."""

import functools
import hashlib
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from tabletop.core import folders, i18n
from tabletop.core.coach import Verdict
from tabletop.core.coaching.review import Review
from tabletop.core.game_entry import Game
from tabletop.core.storage.files import read_bytes, write_safely
from tabletop.core.version import VERSION

MOST_KEPT = 300

_Chances = tuple[Annotated[float, msgspec.Meta(ge=0, le=1)], ...]


class Kept(msgspec.Struct, frozen=True):
    """Each answer is filed under a digest of all that it follows from, so it is found only while it fits."""

    forecasts: dict[str, _Chances]
    verdicts: dict[str, dict[str, Verdict | None]]
    """First by language."""


class KeptReview:
    """One review's file. After an undo or further play, the answers about the shared past still hold."""

    def __init__(self, review: Review) -> None:
        self.review, self.path = review, _path(review.match.id)
        self._marks = _marks(review)
        allowed = (*review.decisions(), *review.computers_decisions())
        self._keys = {one.played: f"{one.played}-{self._marks[one.played + len(one.actions)]}" for one in allowed}
        self.language = i18n.language()
        self.in_another_language: set[int] = set()
        """Decisions whose verdicts stay on show until the coach has said them again."""
        self._by_language: dict[str, dict[str, Verdict | None]] = {}

    def recall(self) -> None:
        """Gives the review what is kept and fits. A file that cannot be used is as good as none."""
        try:
            checksum, _newline, body = read_bytes(self.path).partition(b"\n")
            if checksum != _checksum(body):
                return
            kept = msgspec.json.decode(body, type=Kept)
        except (OSError, ValueError, msgspec.DecodeError):
            return
        review = self.review
        for played, mark in enumerate(self._marks):
            review.take_forecast(played, kept.forecasts.get(mark))
        self._by_language = kept.verdicts
        self._take_verdicts()

    def change_language(self) -> None:
        self._by_language, self.language = self.contents().verdicts, i18n.language()
        self.in_another_language = {played for played, verdict in self.review.verdicts.items() if verdict}
        self._take_verdicts()

    def _take_verdicts(self) -> None:
        kept = self._by_language.get(self.language, {})
        found = {played: kept[key] for played, key in self._keys.items() if key in kept}
        self.review.verdicts |= found
        self.in_another_language -= found.keys()

    def contents(self) -> Kept:
        review, outdated = self.review, self.in_another_language
        verdicts = {
            self._keys[played]: verdict for played, verdict in review.verdicts.items() if played not in outdated
        }
        forecasts = {self._marks[played]: chances for played, chances in review.forecasts.items()}
        return Kept(forecasts, self._by_language | {self.language: verdicts})

    def write(self, contents: Kept) -> None:
        """For any thread. If the disk refuses, the coach only has to think again next time."""
        body = msgspec.json.encode(contents)
        with suppress(OSError):
            is_new = not self.path.exists()
            write_safely(self.path, [_checksum(body), b"\n", body])
            if is_new:
                _drop_the_oldest(self.path.parent)


def forget(match_id: str) -> None:
    with suppress(OSError):
        _path(match_id).unlink()


def _path(match_id: str) -> Path:
    return folders.reviews() / f"{match_id}.review"


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()


def _drop_the_oldest(folder: Path) -> None:
    """Saves may be deleted without the program knowing."""
    for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)[MOST_KEPT:]:
        path.unlink()


def _marks(review: Review) -> list[str]:
    """For each position, a digest of the coach and the whole game up to there."""
    match = review.match
    timeline = match.past().timeline
    start = match.game.id, coach_edition(match.game), match.setup, timeline.snapshots[0]
    digest = hashlib.sha256(msgspec.json.encode(start, order="sorted"))
    marks = [digest.hexdigest()[:16]]
    for step, change in zip(review.steps, timeline.deltas, strict=True):
        digest.update(msgspec.json.encode((step.seat, str(step.action), change), order="sorted"))
        marks.append(digest.hexdigest()[:16])
    return marks


@functools.cache
def coach_edition(game: Game) -> str:
    """Changes with the release, and between releases with the game's code or fitted weights."""
    entry = getattr(sys.modules.get(game.coach.__module__), "__file__", None)
    files = [*(Path(entry).parent.rglob("*.py") if entry else ()), *folders.ART.glob(f"{game.id}/*.npz")]
    digest = hashlib.sha256(VERSION.encode())
    for file in sorted(files):
        with suppress(OSError):
            status = file.stat()
            digest.update(b"%d %d;" % (status.st_size, status.st_mtime_ns))
    return digest.hexdigest()
