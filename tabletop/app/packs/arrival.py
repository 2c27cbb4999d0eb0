"""The dialog that checks a pack, asks before it replaces anything, installs it and offers to play it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tabletop.app.packs.ignored_files import tell_of_new_levels
from tabletop.core import folders
from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.core.packs.folders_of_files import new_place_aside
from tabletop.core.packs.pack_rules import Differs, IfDifferent, Installed, Pack, PackRules, Report
from tabletop.core.storage.files import rename, shortened
from tabletop.ui.background_work import BackgroundWork
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import HEADING, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Progress
from tabletop.ui.widgets.layout import Column
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

Play = Callable[[Pack, Installed], object]


class Arrival(Dialog):
    """A zip that was made by hand may hold several packs. Each is shown in turn."""

    width = 860
    guards_double_clicks = True

    def __init__(self, path: Path, rules: PackRules, play: Play, is_editing: bool) -> None:
        super().__init__()
        self.path, self.rules, self.play, self.is_editing = path, rules, play, is_editing
        self._packs: list[Pack] = []
        self._number = 0
        self._result: Installed | Mistake | None = None
        self._are_all_in = True
        self._zip_aside: Path | None = None
        self._share = 0.0
        self._work: BackgroundWork[Any] | None = BackgroundWork(partial(rules.packs_in, path), "pack", must_end=True)

    # The work

    def tick(self, seconds: float) -> bool:
        if (work := self._work) and work.outcome.done():
            self._work = None
            self._take(work)
            self.refresh()
        elif work and work.share != self._share:
            self._share = work.share
            self.refresh()
        return super().tick(seconds) or work is not None

    def _take(self, work: BackgroundWork[Any]) -> None:
        try:
            outcome: Installed | Sequence[Pack] = work.outcome.result()
        except Mistake as mistake:
            self._result, self.dismissable = mistake, True
            return
        if isinstance(outcome, Installed):
            self._result, self.dismissable = outcome, True
            self._clear_the_zip_away()
            tell_of_new_levels(self.window)
        else:
            self._packs = list(outcome)
            self._install(IfDifferent.ASK)

    def _install(self, if_different: IfDifferent) -> None:
        def install(_report: Report) -> Installed:
            return self.rules.install(pack, if_different)

        pack, self._result, self.dismissable = self._packs[self._number], None, False
        self._work = BackgroundWork(install, "pack", must_end=True)
        self._share = self._work.share = 1.0
        self.refresh()

    def _clear_the_zip_away(self) -> None:
        """Among the levels, it would be listed as ignored for ever."""
        is_among_levels = self.path.absolute().is_relative_to(folders.own_levels().absolute())
        is_zip = self.path.is_file() and self.path.suffix.lower() != ".toml"
        if is_among_levels and is_zip and self._are_all_in and not self._has_more:
            with suppress(OSError):
                rename(self.path, (aside := new_place_aside("packs")) / self.path.name)
                self._zip_aside = aside

    @property
    def _has_more(self) -> bool:
        return self._number + 1 < len(self._packs)

    def _go_on(self) -> None:
        if self._has_more:
            self._are_all_in &= isinstance(self._result, Installed)
            self._number += 1
            self._install(IfDifferent.ASK)
        else:
            self.close()

    def on_language_changed(self) -> None:
        """A refusal is worded where it is met, so the pack is read again."""
        if isinstance(self._result, Mistake) and not self._packs:
            try:
                self.rules.packs_in(self.path, lambda share: None)
            except Mistake as mistake:
                self._result = mistake

    def closed(self) -> None:
        if self._work:
            self._work.abandon()

    # What it shows

    def content(self) -> Widget:
        if isinstance(self._result, Installed):
            return self._installed(self._packs[self._number], self._result)
        if isinstance(self._result, Differs):
            return self._question(self._packs[self._number], self._result)
        if self._result:
            body = [
                Paragraph(shortened(str(self._result), 3000)),
                Paragraph(_("Your own files are unchanged."), ITALIC),
            ]
            close = Button(_("Next") if self._has_more else _("Close"), self._go_on, primary=True, shortcut="return")
            return self.form(_("This pack cannot be added"), Column(body, 14), [close])
        progress = [Label(self.path.name, STRONG, align=0.5, shorten=True), Progress(self._share)]
        cancel = Button(_("Cancel"), self.close, disabled=None if self.dismissable else _("It is almost done."))
        return self.form(_("Adding a pack"), Column(progress, 14), [cancel])

    def _question(self, pack: Pack, differs: Differs) -> Widget:
        why_not = _("Go back to the workshop’s list first, so that no adventure is open.") if self.is_editing else None
        why_not = why_not or differs.why_not_replace
        choice = _("You can keep both. Whatever you replace goes to a folder from which you can get it back. You have:")
        body = [
            _name_plate(pack),
            Paragraph(choice),
            *(Paragraph(f"• {shortened(title, 120)}", STRONG) for title in differs.replaced),
            Paragraph(why_not, ITALIC) if why_not else None,
        ]
        buttons = [
            Button(_("Skip") if self._has_more else _("Cancel"), self._go_on),
            Button(_("Replace mine"), partial(self._install, IfDifferent.REPLACE), disabled=why_not),
            Button(_("Keep both"), partial(self._install, IfDifferent.KEEP_BOTH), primary=True, shortcut="return"),
        ]
        return self.form(_("You have another version"), Column(body, 12), buttons)

    def _installed(self, pack: Pack, installed: Installed) -> Widget:
        where = _("You will find it among the game’s adventures, and in the workshop.")
        title = _("The adventure is added")
        if pack.is_campaign:
            title, where = (
                _("The campaign is added"),
                _("You will find it under Campaigns, when you gather a new band."),
            )
        old = _("Your old version is in {folder}. To get it back, drop that folder on this window.")
        moved = _("The pack’s own file has been moved to {folder}.")
        body = [
            _name_plate(pack),
            Paragraph(where),
            Paragraph(old.format(folder=installed.set_aside), SMALL) if installed.set_aside else None,
            Paragraph(moved.format(folder=self._zip_aside), SMALL) if self._zip_aside else None,
        ]
        folder = installed.set_aside.parent if installed.set_aside else installed.file.parent
        buttons = [Button(_("Open folder"), lambda: open_folder(self.window, folder))]
        if self._has_more:
            buttons.append(Button(_("Next"), self._go_on, primary=True, shortcut="return"))
        else:
            play = self.then(partial(self.play, pack, installed))
            buttons += [Button(_("Close"), self.close), Button(_("Play it"), play, primary=True, shortcut="return")]
        return self.form(title if installed.is_new else _("You have this already"), Column(body, 14), buttons)


def _name_plate(pack: Pack) -> Widget:
    author = Label(_("by {author}").format(author=pack.author), ITALIC, align=0.5) if pack.author.strip() else None
    return Plate(Column([Label(shortened(pack.title, 120), HEADING, align=0.5), author], 2), padding=16)
