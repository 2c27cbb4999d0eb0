"""What the narrator says of an adventure. All of it comes from the open position, which any onlooker may see."""

from collections.abc import Callable, Iterator

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.core.level_parts.emphasis import plain, unmarked
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import tell, with_a_full_stop
from tabletop.robin_hood.rules.position import Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view.book.feats import feats_of, in_words
from tabletop.robin_hood.view.book.gains import gains
from tabletop.ui.speech.narrator import narrator, no_voice


class PageReading:
    """Keeps the narrator on the page that lies open."""

    def __init__(self, toast: Callable[[str], object], refresh: Callable[[], object]) -> None:
        self.toast, self.refresh = toast, refresh
        self._page: Page | None = None
        self._awaits_a_voice = False

    def follow(self, view: PlayerView, is_on_show: bool) -> None:
        page = view.position.page if is_on_show and narrator.is_on else None
        if page is not self._page:
            if self._page:
                narrator.hush()
            if page:
                narrator.say("\n\n".join(map(_as_a_sentence, page_aloud(view, page))))
            self._page = page
        if self._awaits_a_voice and not (narrator.voices is None or narrator.is_speaking):
            self._awaits_a_voice = False
            if not narrator.voices:
                narrator.turn(False)
                self.toast(no_voice())
                self.refresh()

    def begin_again(self) -> None:
        """The open page is then read from its start, as after a change of language."""
        if self._page:
            narrator.hush()
        self._page = None

    def switch(self) -> None:
        narrator.turn(not narrator.is_on)
        self._awaits_a_voice = narrator.is_on

    @property
    def is_busy(self) -> bool:
        return self._awaits_a_voice and not narrator.voices


def page_aloud(view: PlayerView, page: Page) -> Iterator[str]:
    if not page.is_reopened:
        yield from filter(None, (view.words(page.title), plain(view.words(page.text)), plain(view.words(page.rule))))
    # Hourglasses are told when they are seen to change, as every warning is.
    yield from (unmarked(gain.words) for gain in gains(view) if not isinstance(gain.event, events.HourglassesChanged))
    if view.position.ending == "victory":
        for seat, feats in enumerate(feats_of(view)):
            yield from (view.name(seat), in_words(feats))
    if page.offers and not view.position.ending:
        yield _("What do you do?")
        for number, offer in enumerate(page.offers, 1):
            # Translators: read aloud, for each choice on a page.
            yield _("{number}: {choice}").format(number=number, choice=plain(view.words(offer.text)))
    if page.may_swap and view.position.outlaws[page.reader].items:
        yield _("You may also swap an item.")


def tell_aloud(event: Event, view: PlayerView) -> None:
    """Call it as the event is shown. Only warnings and brief passages are said."""
    match event:
        case (
            events.Noted()
            | events.Moved(hidden=False, disguised=False)
            | events.Placed(how="captured" | "out")
            | events.GuyPlaced(at=tuple())
            | events.GuyRode(after=int())
            | events.SheriffPlaced(at=tuple())
            | events.SheriffRode()
            | events.PosterDrawn()
            | events.HourglassesChanged()
        ):
            narrator.say(tell(event, view) or "")


def _as_a_sentence(words: str) -> str:
    """A voice runs on over a line break."""
    return with_a_full_stop(words) if words[-1].isalnum() else words
