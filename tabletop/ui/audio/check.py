"""The self-test's look at sound. It takes the process's mixer over, so it needs a process of its own."""

import os
import time
from contextlib import closing

import pygame

from tabletop.core.folders import ART
from tabletop.ui.audio import files
from tabletop.ui.audio.device import Device
from tabletop.ui.audio.sounds import Sound
from tabletop.ui.audio.soundscape import Ambience


class Unplayable(Exception):
    pass


def check() -> str:
    """Decodes every sound and opens every piece of music. Having no audio device is only reported."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with closing(Device()) as device:
        found = pygame.mixer.get_driver() if device.open(time.monotonic()) else "none"
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    sounds = [*(files.effect(sound.value) for sound in Sound), *map(files.loop, Ambience)]
    sounds += [call for ambience in Ambience for call in files.calls(ambience)]
    pieces = sorted((ART / "music").rglob("*.ogg"))
    if not pieces:
        raise Unplayable("the music is missing")
    with closing(Device()) as device:
        device.open(time.monotonic())
        for file in [*sounds, *pieces]:
            try:
                (pygame.mixer.music.load if file in pieces else pygame.mixer.Sound)(file)
            except (pygame.error, OSError) as error:
                raise Unplayable(f"{file.relative_to(ART)}: {error}") from error
    return f"{len(sounds)} sounds decoded and {len(pieces)} pieces of music opened; audio device: {found}"
