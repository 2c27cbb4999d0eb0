"""Pictures such as an author brings."""

import io
import struct
import zlib

import numpy as np
from PIL import ExifTags, Image, ImageDraw

RED, BLUE, GREEN = (200, 40, 40), (40, 60, 200), (40, 160, 70)


def drawing_on_paper(size=(400, 300)):
    """A photograph of a white sheep with a red head: uneven light, grain, a gap in the pencil line, and a crumb."""
    width, height = size
    picture = Image.new("RGB", size, (238, 232, 218))
    draw, pencil = ImageDraw.Draw(picture), max(2, width // 150)
    draw.arc((0.2 * width, 0.3 * height, 0.7 * width, 0.8 * height), 90.5, 89.5, (70, 66, 64), pencil)
    draw.ellipse((0.62 * width, 0.25 * height, 0.82 * width, 0.5 * height), RED)
    draw.ellipse((0.08 * width, 0.1 * height, 0.088 * width, 0.11 * height), (60, 50, 40))
    y, x = np.mgrid[:height, :width]
    light = 1 - 0.22 * x / width - 0.15 * (y / height - 0.3) ** 2
    grain = np.random.default_rng(1).normal(0, 4, (height, width, 3))
    return Image.fromarray((np.asarray(picture) * light[..., None] + grain).clip(0, 255).astype(np.uint8))


def halves(size, left=RED, right=BLUE):
    picture = Image.new("RGB", size, left)
    picture.paste(right, (size[0] // 2, 0, *size))
    return picture


def disc(colour=GREEN, side=200):
    picture = Image.new("RGBA", (side, side))
    ImageDraw.Draw(picture).ellipse((0, 0, side - 1, side - 1), colour)
    return picture


def from_a_camera(picture, orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = orientation, "A secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "A secret"
    picture.save(file := io.BytesIO(), "JPEG", exif=exif, comment="A secret", quality=92)
    return file.getvalue()


def png_claiming(width, height):
    """A few bytes that say they are a picture of this size."""
    Image.new("1", (8, 8)).save(file := io.BytesIO(), "PNG")
    content = file.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]
