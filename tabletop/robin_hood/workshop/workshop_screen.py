"""The workshop with one adventure open: the top bar, a page, and the list of problems beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.checking import Checker, Finding
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.trial import starting
from tabletop.robin_hood.workshop.adventure_page import AdventurePage
from tabletop.robin_hood.workshop.export_dialog import ExportDialog
from tabletop.robin_hood.workshop.map.map_page import MapPage
from tabletop.robin_hood.workshop.page import Page
from tabletop.robin_hood.workshop.pictures import dropping
from tabletop.robin_hood.workshop.problem_list import problem_list
from tabletop.robin_hood.workshop.story.story_page import StoryPage
from tabletop.robin_hood.workshop.top_bar import Tab, TopBar
from tabletop.robin_hood.workshop.translate_dialog import TranslateDialog
from tabletop.robin_hood.workshop.trial.dialog import TrialDialog
from tabletop.table.workshop_interface import Editor, Playtest, WorkshopCommands
from tabletop.ui.file_manager import open_folder
from tabletop.ui.input import key_labels
from tabletop.ui.screen import Notice
from tabletop.ui.theme import HEADING, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Wrapper
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

PAGES: dict[Tab, Callable[["WorkshopScreen"], Page]] = {
    Tab.MAP: MapPage,
    Tab.STORY: StoryPage,
    Tab.ADVENTURE: AdventurePage,
}


class WorkshopScreen(Editor):
    """It is its pages' `Bench`."""

    longest_doze = 0.2  # so that a file saved in another editor shows at once
    tells_of_mistakes = True

    def __init__(self, adventure: Path, commands: WorkshopCommands) -> None:
        super().__init__()
        self.commands, self.draft = commands, Draft(adventure)
        self._checking_worker = commands.start_worker()
        self._checker = Checker(self.draft, self._checking_worker.think)
        self.tab = Tab.MAP
        self.shows_problems = False
        self._pages: dict[Tab, Page] = {}
        self._trial = TrialDialog(commands, self.draft, self.go_to)
        self._built_from: object = None

    @property
    def screen(self) -> "WorkshopScreen":
        return self

    @property
    def problems(self) -> Sequence[Finding]:
        self._checker.work()
        return self._checker.findings

    @property
    def page(self) -> Page:
        """Each is made when it is first shown."""
        if self.tab not in self._pages:
            self._pages[self.tab] = PAGES[self.tab](self)
        return self._pages[self.tab]

    def build(self) -> Widget:
        self._built_from = self._state()
        page = self._unreadable() if self.draft.unreadable else self.page.build()
        beside = Row([Wrapper(page, key=("page", self.tab), weight=1), self._problem_panel()], 8, None, weight=1)
        return Pad(Column([TopBar(self).build(), beside, self._trouble()], 8), 8)

    def _state(self) -> object:
        draft = self.draft
        return draft.version, draft.trouble, draft.can_undo, draft.can_redo, self.problems

    def _unreadable(self) -> Widget:
        advice = _("Mend the file in your text editor and save it, or undo the change.")
        buttons = [Button(_("Open folder"), self.open_folder)]
        words = Scroll(Column([Paragraph(self.draft.unreadable or "", STRONG), Paragraph(advice)], 14))
        parts = [Heading(_("A file cannot be read"), HEADING), words, Flow(buttons, align=0.5)]
        return Anchored(Box(Panel(Column(parts, 18), padding=(40, 28)), 800))

    def _problem_panel(self) -> Widget | None:
        if not self.shows_problems:
            return None
        return Box(Panel(problem_list(self), _("Problems"), padding=(16, 14)), 400, growth=0.3, key="problems")

    def _trouble(self) -> Widget | None:
        if not (trouble := self.draft.trouble):
            return None
        words = _("Your latest changes are not saved, and the workshop keeps trying. {cause}").format(cause=trouble)
        parts = [Label(words, weight=1), Button(_("Open folder"), self.open_folder)]
        return Panel(Row(parts, 18), paper=True, curls=False, padding=(24, 10))

    def tick(self, seconds: float) -> bool:
        is_saving, is_checking = self.draft.work(), self._checker.work()
        if self._built_from != self._state():
            self.refresh()
        # The map is painted in the background under the other tabs too, so that Play need not wait.
        pages = {} if self.draft.unreadable else self._pages.copy()
        moving = [tab for tab, page in pages.items() if page.tick(seconds)]
        return super().tick(seconds) or self.tab in moving or is_saving or is_checking

    def on_key(self, key: str) -> bool:
        if command := {"f6": self.let_the_computer_try, "ctrl+s": self._save_on_request}.get(key):
            command()
            return True
        return not self.draft.unreadable and self.page.on_key(key)

    def on_spare_key(self, key: str) -> bool:
        if used := key == "escape":
            TopBar(self).open_more()
        return used

    def on_controller_button(self, button: str) -> bool:
        if used := button == "rightshoulder":  # the left one is Undo everywhere
            self.draft.redo()
        return used

    def _save_on_request(self) -> None:
        self.window.toast(self.save_now() or _("Saved. Every change is saved at once, without asking."))

    # What the pages and the top bar may ask

    def go_to(self, address: Address) -> None:
        is_passage = address.lies_in(STORY / "passages")
        self.turn_to(Tab.STORY if is_passage else Tab.ADVENTURE if address.role == "story" else Tab.MAP)
        if not self.draft.unreadable:
            self.page.go_to(address)

    def turn_to(self, tab: Tab) -> None:
        self.tab = tab
        self.refresh()

    def toggle_problems(self) -> None:
        self.shows_problems = not self.shows_problems
        self.refresh()

    def open_folder(self) -> None:
        open_folder(self.window, self.draft.folder)

    def play_from(self, passage: Address | None = None) -> None:
        if self._is_playable():
            index = int(passage.keys[1]) if passage else None
            set_up = partial(starting.set_up, self.draft.path, index)
            self.commands.play(Playtest(set_up, partial(starting.start, index)))

    def let_the_computer_try(self) -> None:
        if self._is_playable():
            self._trial.begin()
            self.window.open(self._trial)

    def export(self) -> None:
        if self.draft.unreadable:
            self.window.toast(self.draft.unreadable)
        else:
            self.window.open(ExportDialog(self))

    def translate(self) -> None:
        if why_not := self.draft.unreadable or self.save_now():
            self.window.toast(why_not)
        else:
            self.window.open(TranslateDialog(self.draft))

    def _is_playable(self) -> bool:
        """If not, it says why. A game is read from the files, and refuses whatever is not yet among the problems."""
        if unsaved := self.save_now():
            self.window.open(Notice(lambda: _("The adventure must be saved first"), unsaved))
            return False
        if not self._checker.work() and any(finding.stops_play for finding in self.problems):
            self.shows_problems = True
            self.refresh()
            self.window.toast(_("Some problems must be mended first. Click one to go there."))
            return False
        return True

    # What the app may ask

    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            (key_labels.labels("ctrl+z", "ctrl+y"), _("Undo and redo")),
            (key_labels.labels("ctrl+1", "ctrl+2", "ctrl+3"), _("The map, the story, the adventure")),
            (key_labels.labels("f4"), _("Show or hide the problems")),
            (key_labels.labels("f5"), _("Play, and come back")),
            (key_labels.labels("f6"), _("Let the computer try")),
            *(() if self.draft.unreadable else self.page.keys()),
        ]

    def take_file(self, path: Path) -> None:
        if path.suffix.lower() not in dropping.SUFFIXES:
            self.window.toast(_("Only PNG and JPEG pictures can be dropped here."))
        elif self.draft.unreadable:
            self.window.toast(self.draft.unreadable)
        elif not self.page.take_picture(path):
            dropping.offer(self, path)

    def save_now(self) -> str | None:
        if not self.draft.finish_saving():
            self.draft.reload()  # no file is written over a change that another program has made
        return None if self.draft.finish_saving() else self.draft.trouble

    def finish(self) -> None:
        self.draft.close()
        self._checking_worker.close()
        for page in self._pages.values():
            page.close()
