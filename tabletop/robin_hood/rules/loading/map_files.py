"""Finding and reading a map's files."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from tabletop.core.errors import LoadError
from tabletop.core.folders import LEVELS
from tabletop.core.i18n import _
from tabletop.core.problems import N_, Choices, Keys, LevelProblems, Problem, refuse
from tabletop.core.storage.files import parse_toml, read_toml, visible_files
from tabletop.robin_hood.rules.checks.map_checks import map_problems
from tabletop.robin_hood.rules.checks.unknown_ids import NO_FILE, NO_MAP
from tabletop.robin_hood.rules.loading import carried_pictures, limits, picture_files
from tabletop.robin_hood.rules.loading.illustrations import holding_its_pictures, read_traced, trace_file, traced_text
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of
from tabletop.robin_hood.rules.loading.map_joining import joined
from tabletop.robin_hood.rules.schema.map import BoardPicture, Map
from tabletop.robin_hood.rules.schema.scenery import Outline, Shapes

FOLDER = LEVELS / "robin-hood"

Texts = Mapping[str, str]
"""The files of a level by names such as "maps/sherwood.toml", as a save carries them."""
_File = tuple[str, str]
"""A text, and what to call it in a message."""

EXTENDS_TWICE = N_('The map "{name}" extends a map itself, so it cannot be extended.')
TOO_MANY_PICTURES = Problem(
    ("illustrations",), N_("Together the pictures take more than {limit} MB.").format(limit=limits.ALL_PICTURES >> 20)
)


def not_in_the_save(kind: str) -> LoadError:
    return LoadError(_('setup.level: there is no file that begins "{kind}"').format(kind=kind))


def read_map(path: Path) -> Map:
    files = files_of(path)
    return map_of(texts_of(files), files)


def as_written(path: Path) -> Map:
    """One file alone, without the map that it extends or the shipped shapes."""
    return _parsed(limits.read_level(path), str(path))


def find_map(name: str, asker: Path, key: str) -> Path:
    """The map that a file names under `key`: beside that file, in `maps` if it is in `adventures`, or shipped."""
    beside = asker.resolve().parent
    folders = [asker.parent, *[beside.parent / "maps"] * (beside.name == "adventures"), FOLDER / "maps"]
    for folder in folders:
        if (file := folder / f"{name}.toml").is_file() and file.resolve() != asker.resolve():
            return limits.inside(folder, file.name)
    choices = Choices(name, tuple(sorted(set(_maps_in(folders, asker)))))
    raise LevelProblems([Problem((key,), NO_MAP.format(name=name), choices, file=str(asker))])


def _maps_in(folders: Iterable[Path], asker: Path) -> Iterator[str]:
    for file in (file for folder in folders for file in visible_files(folder, "*.toml")):
        with contextlib.suppress(OSError):
            if file.is_file() and not file.is_symlink() and file != asker and kind_of(file) is Kind.MAP:
                yield file.stem


def files_of(path: Path) -> dict[str, Path]:
    """All the text files that a map is made from."""
    files = {f"maps/{path.name}": path}
    if base := as_written(path).extends:
        files.setdefault(f"maps/{base}.toml", find_map(base, path, "extends"))
    return files | {f"shapes/{file.name}": file for file in shipped_shape_files()}


def shipped_shape_files() -> list[Path]:
    return sorted((FOLDER / "shapes").glob("*.toml"))


@functools.cache
def shipped_shapes() -> Mapping[str, Outline]:
    return {name: shape for file in shipped_shape_files() for name, shape in read_toml(file, Shapes).items()}


def texts_of(files: Mapping[str, Path], report: Callable[[float], None] = lambda share: None) -> dict[str, str]:
    """The texts of the files and of their maps' pictures. `report` is told the share of pictures traced."""
    texts, room = {name: limits.read_level(file) for name, file in files.items()}, limits.ALL_PICTURES
    maps = {file: _parsed(texts[name], str(file)) for name, file in files.items() if name.startswith("maps/")}
    illustrations = [(file, *entry) for file, board in maps.items() for entry in board.illustrations.items()]
    for done, (file, picture, wanted) in enumerate(illustrations, 1):
        traced = trace_file(picture_file(file, ("illustrations", picture, "file"), wanted.file), wanted.width)
        if (room := room - len(traced.png)) < 0:
            refuse(str(file), None, [TOO_MANY_PICTURES])
        texts[f"pictures/{picture}"] = traced_text(traced)
        report(done / len(illustrations))
    for file, board in maps.items():  # a base comes last, and its picture is needed only if there is no other
        if board.board_picture:
            return texts | {carried_pictures.BOARD: _board_picture_text(file, board.board_picture)}
    return texts


def picture_file(level: Path, keys: Keys, name: str) -> Path:
    """The file beside a level's own that it names at these keys. Raises LoadError."""
    if found := picture_files.find(level.parent, name):
        return found
    limits.inside(level.parent, name)
    beside = [file.name for file in visible_files(level.parent, "*") if file.is_file() and file.suffix != ".toml"]
    raise LevelProblems([Problem(keys, NO_FILE.format(name=name), Choices(name, tuple(beside)), file=str(level))])


def _board_picture_text(board: Path, wanted: BoardPicture) -> str:
    file = picture_file(board, ("board_picture", "file"), wanted.file)
    return carried_pictures.as_text(carried_pictures.board_jpeg(file))


def map_of(texts: Texts, paths: Mapping[str, Path]) -> Map:
    board = _without_its_picture(texts, paths)
    if not board.board_picture:
        return board
    if (name := carried_pictures.BOARD) not in texts:
        raise not_in_the_save(name)
    return replace(
        board, board_picture=replace(board.board_picture, jpeg=carried_pictures.from_text(texts[name], name))
    )


def _without_its_picture(texts: Texts, paths: Mapping[str, Path]) -> Map:
    files = {name: (text, str(paths.get(name, name))) for name, text in texts.items()}
    maps = [file for name, file in files.items() if name.startswith("maps/")]
    if not maps:
        raise not_in_the_save("maps/")
    file = next((file for file in maps if _parsed(*file).extends), maps[0])
    shape_files = tuple(file for name, file in files.items() if name.startswith("shapes/"))
    pictures = tuple(
        (name.removeprefix("pictures/"), file) for name, file in files.items() if name.startswith("pictures/")
    )
    if not (name := _parsed(*file).extends):
        return _playable_map(file, shape_files, pictures, None)
    if not (base := files.get(f"maps/{name}.toml")):
        raise LevelProblems([Problem(("extends",), NO_MAP.format(name=name), file=file[1])])
    if _parsed(*base).extends:
        refuse(file[1], None, [Problem(("extends",), EXTENDS_TWICE.format(name=name))])
    return _playable_map(file, shape_files, pictures, base)


@functools.lru_cache(8)
def _parsed(text: str, source: str) -> Map:
    board = parse_toml(text, Map, source)
    refuse(source, board, limits.map_excess(board))
    return board


@functools.lru_cache(8)
def _playable_map(
    file: _File, shape_files: tuple[_File, ...], pictures: tuple[tuple[str, _File], ...], base: _File | None
) -> Map:
    """Tiles grow only after the checks, which judge the map as its author wrote it."""
    board, traced = _map(file, shape_files, pictures, base), {name: read_traced(*text) for name, text in pictures}
    return replace(board, tiles=tuple(holding_its_pictures(tile, traced) for tile in board.tiles)) if traced else board


@functools.lru_cache(8)
def _map(
    file: _File, shape_files: tuple[_File, ...], pictures: tuple[tuple[str, _File], ...], base: _File | None
) -> Map:
    written = _illustrated(_parsed(*file), dict(pictures))
    extended = _map(base, shape_files, pictures, None) if base else None
    board = joined(extended, written) if extended else replace(written, shapes=_shapes_in(shape_files) | written.shapes)
    refuse(file[1], written, map_problems(written, board, extended))
    return board


@functools.lru_cache(2)
def _shapes_in(files: tuple[_File, ...]) -> Shapes:
    return {name: shape for text, source in files for name, shape in parse_toml(text, Shapes, source).items()}


def _illustrated(board: Map, pictures: Mapping[str, _File]) -> Map:
    traced = {}
    for name in board.illustrations:
        if name not in pictures:
            raise not_in_the_save(f"pictures/{name}")
        traced[name] = read_traced(*pictures[name])
    return replace(
        board,
        illustrations={name: replace(board.illustrations[name], png=one.png) for name, one in traced.items()},
        shapes={name: one.outline for name, one in traced.items()} | board.shapes,
    )
