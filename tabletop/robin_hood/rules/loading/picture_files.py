"""Decoding an author's PNG or JPEG within the limits. Pillow is imported late, since few levels have pictures."""

from __future__ import annotations

import io
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.storage.files import read_bytes

if TYPE_CHECKING:
    from PIL import Image

SUFFIXES = (".png", ".jpg", ".jpeg")
LARGEST_FILE = 8 * 2**20
LONGEST_SIDE = 4096
MOST_PIXELS = 64_000_000
"""Of a photograph that the workshop scales down."""
_MOST_SCANS = 200
"""A progressive JPEG has about ten, and each is a pass over the whole picture."""
_START_OF_SCAN = b"\xff\xda"
_FILE_FORMATS = ("PNG", "JPEG")


class BadPicture(ValueError):
    """Says why, in a whole sentence."""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns a BadPicture into a LoadError that names the file."""
    try:
        yield
    except BadPicture as error:
        raise LoadError(f"{path.name}: {error}") from error


def find(folder: Path, name: str) -> Path | None:
    """Whatever its capitals and accents, which systems store differently, and never by a link that leads out."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    with suppress(OSError):  # the folder may have gone while its level is open in the workshop
        alike = sorted(file for file in folder.iterdir() if plain(file.name) == plain(name) and file.is_file())
        found = next((file for file in alike if file.name == name), alike[0] if alike else None)
        return found if found and found.resolve().parent == folder.resolve() else None
    return None


def content_of(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """Raises BadPicture."""
    try:
        if not path.is_file():  # reading a pipe would never end
            raise BadPicture(_("There is no such file."))
        content = read_bytes(path, largest)
    except OSError as error:
        raise BadPicture(_("The file cannot be read: {cause}.").format(cause=error.strerror)) from error
    if len(content) > largest:
        raise BadPicture(_("The file is larger than {limit} MB.").format(limit=largest >> 20))
    return content


def decoded(content: bytes, needed: int = LONGEST_SIDE, longest_side: int = LONGEST_SIDE) -> Image.Image:
    """Upright, as RGBA, and without metadata. Its longer side may be reduced as far as `needed`. Raises BadPicture."""
    return _decoded(content, needed, longest_side, _FILE_FORMATS)


def from_a_save(content: bytes) -> Image.Image:
    """A picture that a save carries. One that was spoilt by hand is blank, and the game goes on."""
    from PIL import Image

    try:
        return _decoded(content, LONGEST_SIDE, LONGEST_SIDE, (*_FILE_FORMATS, "WEBP"))
    except BadPicture:
        return Image.new("RGBA", (1, 1))


def opaque_size(content: bytes) -> tuple[int, int] | None:
    """The size of a picture that a save carries, or None if it has transparent parts: only opaque ones are JPEGs."""
    try:
        with _opened(content, LONGEST_SIDE, ("JPEG",)) as picture:
            return picture.size
    except BadPicture:
        return None


def is_opaque(picture: Image.Image) -> bool:
    return picture.getchannel("A").getextrema()[0] == 255


def within(picture: Image.Image, side: int) -> Image.Image:
    """Scaled down, if it must be, to fit a square."""
    return picture if max(picture.size) <= side else fitted(picture, (side, side))


def fitted(picture: Image.Image, room: tuple[int, int]) -> Image.Image:
    """As large as fits. Pillow's `contain` fails on a picture so thin that it would be no pixel high."""
    from PIL import Image

    scale = min(room[0] / picture.width, room[1] / picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def on_white(picture: Image.Image) -> Image.Image:
    from PIL import Image

    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture.getchannel("A"))
    return paper


def encoded(picture: Image.Image, format: str, **options: object) -> bytes:
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def _decoded(content: bytes, needed: int, longest_side: int, formats: tuple[str, ...]) -> Image.Image:
    from PIL import Image

    from tabletop.paint.png_modes import as_rgba

    with _opened(content, longest_side, formats) as original, _damage_reported():
        scale = needed / max(original.size)
        original.draft(None, (max(1, round(original.width * scale)), max(1, round(original.height * scale))))
        picture = as_rgba(original, content) if original.format == "PNG" else original.convert("RGBA")
        turn = _upright(original)
    picture.info = {}
    return picture if turn is None else picture.transpose(Image.Transpose(turn))


def _upright(original: Image.Image) -> int | None:
    """The turn that its EXIF asks for. Pillow's `exif_transpose` also rewrites the rest, and fails on odd tags."""
    from PIL import ExifTags, Image

    how = Image.Transpose
    turns = [how.FLIP_LEFT_RIGHT, how.ROTATE_180, how.FLIP_TOP_BOTTOM, how.TRANSPOSE, how.ROTATE_270, how.TRANSVERSE]
    try:
        orientation = original.getexif().get(ExifTags.Base.Orientation, 1)
    except (OSError, ValueError, SyntaxError, struct.error):
        return None
    return dict(enumerate([*turns, how.ROTATE_90], 2)).get(orientation)


def _opened(content: bytes, longest_side: int, formats: tuple[str, ...]) -> Image.Image:
    from PIL import Image, UnidentifiedImageError

    too_long = _("A side of the picture is longer than {limit} pixels.").format(limit=longest_side)
    with _damage_reported():
        try:
            picture = Image.open(io.BytesIO(content), formats=formats)
        except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
            raise BadPicture(too_long) from error
        except UnidentifiedImageError as error:
            raise BadPicture(_("This is not a PNG or JPEG picture. Export it as one of those.")) from error
    if max(picture.size) > longest_side:
        raise BadPicture(too_long)
    if picture.width * picture.height > MOST_PIXELS:
        raise BadPicture(_("The picture has more than {limit} megapixels.").format(limit=MOST_PIXELS // 10**6))
    if picture.info.get("progressive") and content.count(_START_OF_SCAN) > _MOST_SCANS:
        raise BadPicture(_("The picture is damaged or cut short."))
    return picture


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except BadPicture:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error) as error:
        raise BadPicture(_("The picture is damaged or cut short.")) from error
