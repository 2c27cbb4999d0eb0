"""`tabletop pack` and `tabletop add`."""

import sys
from pathlib import Path

from tabletop.commands.overwriting import refuse_other_kind
from tabletop.commands.terminal import one_line
from tabletop.core.errors import Mistake
from tabletop.core.i18n import _, run_on
from tabletop.core.packs import archive
from tabletop.core.packs.pack_rules import Differs, IfDifferent, Installed, Pack
from tabletop.core.storage.files import not_written, shortened, write_safely
from tabletop.robin_hood.packs import rules


def pack(source: Path, out: Path) -> None:
    if out.is_dir():
        raise Mistake(_("{file}: is a folder; give the name of the file to make").format(file=out))
    refusal = _("{file}: exists and is not a pack, so it is left as it is; give another name")
    refuse_other_kind(out, lambda _start: archive.is_written_here(out), refusal)
    if out.exists() and not out.is_file():  # a device or a pipe, which the rename would replace
        raise Mistake(_("{file}: is not a file; give the name of the file to make").format(file=out))
    made = rules.pack_of(source, lambda share: None)
    try:
        write_safely(out, archive.written(made.files))
    except OSError as error:
        raise Mistake(not_written(out, error)) from error
    _say(_("“{title}” is packed in {file}").format(title=_title(made), file=out))


def add(file: Path, if_different: IfDifferent) -> None:
    for found in rules.packs_in(file, lambda share: None):
        try:
            installed = rules.install(found, if_different)
        except Differs as differs:
            installed = rules.install(found, _ask(differs))
        _tell(found, installed)


def _ask(differs: Differs) -> IfDifferent:
    if not (sys.stdin and sys.stdin.isatty()):
        advice = _("Yours is left as it is. Give --keep-both, or --replace to set yours aside.")
        raise Mistake(run_on([shortened(str(differs)), advice]))
    _say(shortened(str(differs)))
    print(_("Type k to keep both, r to replace yours and set it aside, or nothing to stop: "), end="", flush=True)
    answers = {"k": IfDifferent.KEEP_BOTH, "r": IfDifferent.REPLACE}
    if (answer := answers.get(sys.stdin.readline().strip().lower())) is None:
        raise Mistake(_("Yours is left as it is."))
    return answer


def _tell(found: Pack, installed: Installed) -> None:
    message = _("“{title}” is added as {id}, in {folder}")
    if not installed.is_new:
        message = _("You have “{title}” already, as {id}, in {folder}")
    _say(message.format(title=_title(found), id=installed.id, folder=installed.file.parent))
    if found.author:
        _say(_("Its author is {author}").format(author=found.author))
    if installed.set_aside:
        _say(_("The version that you had is now in {folder}").format(folder=installed.set_aside))


def _title(found: Pack) -> str:
    return shortened(found.title, 120)


def _say(line: str) -> None:
    print(one_line(line))
