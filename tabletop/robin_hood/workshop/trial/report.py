"""What the computer's games have shown, in an author's words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import median_low

from tabletop.core.i18n import _, ngettext
from tabletop.core.level_parts.emphasis import marked
from tabletop.core.storage.files import shortened
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.trial.computer_games import Findings, StuckAt
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, STRONG
from tabletop.ui.widgets.choice_cards import ChoiceCard, SmallButton
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Flow
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_MOST_DEAD_ENDS, _MOST_LEADS, _MOST_UNREAD = 5, 4, 60


@dataclass(frozen=True)
class Report:
    findings: Findings
    go_to: Callable[[Address], object]

    def build(self) -> Widget:
        return Column([self._win_rate(), self._dead_ends(), self._never_read()], 22)

    def _win_rate(self) -> Widget:
        wins, games = self.findings.wins, len(self.findings.games)
        rate = ngettext(
            "The computer won {wins} of {games} game ({share:.0%}).",
            "The computer won {wins} of {games} games ({share:.0%}).",
            games,
        )
        lines = [Label(rate.format(wins=len(wins), games=games, share=len(wins) / games), HEADING, align=0.5)]
        if wins:
            rounds = median_low(game.rounds for game in wins)
            length = ngettext("A victory usually took {n} round.", "A victory usually took {n} rounds.", rounds)
            lines.append(Label(length.format(n=rounds), ITALIC, align=0.5))
        return Column(lines, 2)

    def _dead_ends(self) -> Widget | None:
        if not (places := self.findings.stuck()):
            return None
        rows = [self._dead_end(place, count) for place, count in places[:_MOST_DEAD_ENDS]]
        if rest := sum(count for _place, count in places[_MOST_DEAD_ENDS:]):
            others = ngettext("{n} more game was lost elsewhere.", "{n} more games were lost elsewhere.", rest)
            rows.append(Label(others.format(n=rest), ITALIC))
        return Column([Label(_("Where the band got stuck"), CAPITALS), *rows], 8)

    def _dead_end(self, place: StuckAt, count: int) -> Widget:
        lines: list[Widget] = [Label(_how_it_ended(place, count).format(n=count), STRONG)]
        if place.ended_by is not None:
            lines.append(self._passage(_("The passage that ended it: {title}"), place.ended_by))
        for index in place.leads[:_MOST_LEADS]:
            text = marked(shortened(self.findings.adventure.leads[index].text, 300))
            lines.append(self._link(_("The lead left open: {text}").format(text=text), STORY / "leads" / index))
        if place.last_read is not None:
            lines.append(self._passage(_("The last passage read: {title}"), place.last_read))
        if advice := self._advice(place):
            lines.append(Paragraph(advice, ITALIC))
        return Plate(Column(lines, 6), padding=(16, 12))

    def _advice(self, place: StuckAt) -> str | None:
        """Where no game is won, the leads are the likely cause. Otherwise it was bad luck, or too little time."""
        if self.findings.wins or place.ended_by is not None or place.is_wiped_out:
            return None
        if not place.leads:
            return _("No lead was open. The computer cannot read the story: give it a lead that names the next tile.")
        if not any(self.findings.adventure.leads[index].tiles for index in place.leads):
            return _("No open lead names a tile, so the computer does not know where to go.")
        return _(
            "Is the lead’s tile revealed and within reach? Does the lead list the items to bring, "
            "and does a passage there close it and open the next?"
        )

    def _never_read(self) -> Widget:
        if not (unread := self.findings.never_read()):
            return Label(_("Every passage of the story was read."), ITALIC, align=0.5)
        buttons: list[Widget] = [
            SmallButton(self._title(index), partial(self.go_to, STORY / "passages" / index))
            for index in unread[:_MOST_UNREAD]
        ]
        if rest := len(unread[_MOST_UNREAD:]):
            buttons.append(Label(ngettext("and {n} more", "and {n} more", rest).format(n=rest), ITALIC))
        heading = Label(_("Passages never read: {n}").format(n=len(unread)), CAPITALS)
        about = Paragraph(_("The computer keeps to its leads, so people may well find these."), ITALIC)
        return Column([heading, about, Flow(buttons, 6)], 8)

    def _passage(self, words: str, index: int) -> Widget:
        return self._link(words.format(title=self._title(index)), STORY / "passages" / index)

    def _title(self, index: int) -> str:
        passages = self.findings.adventure.passages
        passage = passages[index]
        title = shortened(passage.title, 80)
        is_shared = any(other.title == passage.title and other.id != passage.id for other in passages)
        return _("{title} ({id})").format(title=title, id=passage.id) if title and is_shared else title or passage.id

    def _link(self, words: str, address: Address) -> Widget:
        return ChoiceCard(Label(words), partial(self.go_to, address), padding=(12, 6))


def _how_it_ended(place: StuckAt, count: int) -> str:
    if place.is_wiped_out:
        return ngettext("In {n} game, every outlaw was put out.", "In {n} games, every outlaw was put out.", count)
    if place.ended_by is not None:
        return ngettext("In {n} game, the story ended badly.", "In {n} games, the story ended badly.", count)
    return ngettext("In {n} game, time ran out.", "In {n} games, time ran out.", count)
