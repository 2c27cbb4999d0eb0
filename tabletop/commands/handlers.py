"""What each command does. Each imports only what it needs, so that the launcher starts quickly."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from tabletop import games
from tabletop.commands import terminal
from tabletop.commands.overwriting import refuse_other_kind
from tabletop.core import folders, simulation
from tabletop.core.errors import BadOption, LoadError, Mistake
from tabletop.core.i18n import _, listed, ngettext, pgettext
from tabletop.core.level_parts.emphasis import unmarked
from tabletop.core.match import Match
from tabletop.core.storage import save_file
from tabletop.core.storage.files import not_written
from tabletop.ui import garbage

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
_PICTURE_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def launch(asked: argparse.Namespace) -> None:
    for file in asked.files:
        if not os.path.exists(file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise LoadError(_("{file}: there is no such file or folder").format(file=file))
    if sys.platform == "win32" and asked.files:
        from tabletop.app import running_copy

        if (window := running_copy.hand_over(asked.files, running_copy.pipe_name())) is not None:
            running_copy.bring_to_the_front(window)
            return
    garbage.postpone()  # before the imports, which leave none
    from tabletop.app import main

    main.launch(asked.files)


def play(asked: argparse.Namespace) -> None:
    match, path = _new_or_saved(asked)
    from tabletop.app import main

    if asked.phones is None:
        main.play(match, path)
    else:
        main.play_with_phones(match, path, asked.phones or None)


def shot(asked: argparse.Namespace) -> None:
    refusal = _("{file}: exists and is not a picture, so it is left as it is; give another name")
    refuse_other_kind(asked.out, lambda content: content.startswith(_PICTURE_SIGNATURES), refusal)
    if asked.out.suffix and asked.out.suffix.lower() not in _PICTURE_SUFFIXES:
        raise Mistake(_("{file}: a picture’s name must end in .png or .jpg").format(file=asked.out))
    match, _path = _new_or_saved(asked)
    if asked.seat is not None and asked.seat not in range(match.setup.players):
        raise BadOption(_("--seat must be from 0 to {last}.").format(last=match.setup.players - 1))
    _tell_notices(match)
    from tabletop.app import main

    main.shot(match, asked.out, asked.size, asked.seat)


def selftest(asked: argparse.Namespace) -> int:
    from tabletop.app.selftest import is_report, run, write

    if asked.out:
        refusal = _("{file}: exists and is not the result of a self-test, so it is left as it is; give another name")
        refuse_other_kind(asked.out, is_report, refusal)
    report, out = run(), asked.out or folders.logs() / "selftest.json"
    for check in report.checks:
        print(_("passed") if check.passed else _("FAILED"), f" {check.name}: {check.detail}")
    try:
        write(report, out)
    except OSError as error:
        raise Mistake(not_written(out, error)) from error
    print(_("The result is in {file}").format(file=out))
    return 0 if report.passed else 1


def simulate(asked: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.progress import track

    game, options = games.find(asked.game), dict(asked.set)
    if asked.seats and options.setdefault("players", len(asked.seats)) != len(asked.seats):
        raise BadOption(_("--seats and --set players disagree about the number of players."))
    first_seed = asked.seed or 0
    # Setting up once here reports a bad option before any worker starts.
    players = game.rules().set_up(first_seed, options).players
    seats = asked.seats or ["easy"] * players
    # The bar is drawn with escape codes, so it bypasses the filter on stderr. It shows only our own words.
    bar = Console(file=sys.__stderr__, stderr=True)
    with closing(simulation.simulate(game, options, seats, range(first_seed, first_seed + asked.games))) as playing:
        outcomes = list(
            track(
                playing,
                pgettext("a progress bar", "Playing"),
                asked.games,
                console=bar,
                transient=True,
                disable=not bar.is_terminal,
            )
        )
    if asked.json:
        print(msgspec.json.encode({"games": outcomes}).decode())
    else:
        _print_outcomes(seats, outcomes)


def _print_outcomes(seats: Sequence[str], outcomes: Sequence[simulation.Outcome]) -> None:
    """Always in English, since scripts read it."""
    from rich.console import Console
    from rich.table import Table

    finished = [outcome for outcome in outcomes if outcome.finished]
    table = Table("seat", "player", "wins", "share", "mean score")
    for seat, level in enumerate(seats):
        wins = sum(seat in outcome.winners for outcome in outcomes)
        score = sum(outcome.scores[seat] for outcome in finished) / max(1, len(finished))
        table.add_row(str(seat), level, str(wins), f"{wins / len(outcomes):.0%}", f"{score:.1f}")
    Console(color_system=None, markup=False).print(table)
    rounds = sum(outcome.turns for outcome in outcomes) / len(outcomes)
    print(f"{len(finished)} of {len(outcomes)} games finished, in {rounds:.1f} rounds on average.")


def replay(asked: argparse.Namespace) -> None:
    match = games.load(asked.save)
    _tell_notices(match)
    onlooker, roles = match.view(None), match.rules.roles(match.setup.options)

    def tell(events: Sequence[Any]) -> None:
        for event in events:
            if event.is_seen_by(None) and (line := match.rules.tell(event, onlooker)):
                print(f"       {unmarked(line)}")

    print(f"{match.game.title}: {match.rules.title(match.setup)}")
    tell(match.opening)
    for step in match.steps():
        # In an unfinished game between rivals, the notation itself may be a secret.
        open_to_all = match.game.cooperative or match.result() is not None
        print(f"{step.number:4}. {roles[step.seat]}: {step.action if open_to_all else '…'}")
        tell(step.events)
    if (result := match.result()) is None:
        print(_("The game is not over."))
    elif result.winners:
        print(_("Won by: {winners}.").format(winners=listed((roles[seat] for seat in result.winners), "plain")))
    else:
        print(_("Won by: nobody."))


def review(asked: argparse.Namespace) -> None:
    from tabletop.commands import game_review
    from tabletop.core.coaching.review import Review

    reviewed = Review(games.load(asked.save))
    if not reviewed.judged_seats:
        message = _("{file}: the game is not over, and a verdict would give its players’ secrets away")
        raise Mistake(message.format(file=asked.save))
    _tell_notices(reviewed.match)
    game_review.judge(reviewed)
    for line in [game_review.as_json(reviewed)] if asked.json else game_review.as_lines(reviewed):
        print(terminal.one_line(unmarked(line)))


def check(asked: argparse.Namespace) -> int:
    from tabletop.commands import level_check

    path: Path = asked.path
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise LoadError(_("{file}: there is no such file or folder").format(file=path))
    files = level_check.files_in(path) if path.is_dir() else [path]
    if not files:
        raise LoadError(_("{file}: there is no .toml file in this folder").format(file=path))
    # A map's problem is found again through each adventure that uses it.
    problems = dict.fromkeys(problem for file in files for problem in level_check.problems_in(file))
    for problem in problems:
        print(terminal.one_line(problem), file=sys.stderr)
    if problems:
        return 1
    if any(map(level_check.is_a_draft, files)):
        print(_("The lobby lists an adventure once it is in {folder}").format(folder=folders.own_levels()))
    count = len(files)
    print(ngettext("{n} file checked: no problems.", "{n} files checked: no problems.", count).format(n=count))
    return 0


def pack(asked: argparse.Namespace) -> None:
    from tabletop.commands import sharing

    sharing.pack(asked.folder, asked.out)


def translate(asked: argparse.Namespace) -> None:
    from tabletop.commands import authors_translation

    authors_translation.translate(asked.file, asked.into)


def add(asked: argparse.Namespace) -> None:
    from tabletop.commands import sharing
    from tabletop.core.packs.pack_rules import IfDifferent

    choice = IfDifferent.KEEP_BOTH if asked.keep_both else IfDifferent.REPLACE if asked.replace else IfDifferent.ASK
    sharing.add(asked.file, choice)


def _new_or_saved(asked: argparse.Namespace) -> tuple[Match, Path | None]:
    path = Path(asked.game)
    is_file = any(map(os.path.isfile, (path, save_file.previous_copy(path))))
    if asked.game in games.GAMES or not (is_file or path.suffix or len(path.parts) > 1):
        game = games.find(asked.game)
        options = dict(asked.set)
        if "seed" in options or "game" in options:
            raise BadOption(_("Give the game by name and the seed with --seed, not with --set."))
        return games.new_game(game.id, asked.seed, **options), None
    if asked.set or asked.seed is not None:
        raise BadOption(_("{file}: --seed and --set are for a new game, not a saved one").format(file=path))
    return games.load(path), path


def _tell_notices(match: Match) -> None:
    for notice in match.notices:
        print(f"tabletop: {notice}", file=sys.stderr)
