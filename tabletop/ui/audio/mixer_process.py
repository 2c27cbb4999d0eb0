"""Runs the mixer in a process of its own.

A thread would not do: pygame holds Python's lock while it opens a device or looks for one, which would stop the window.
"""

import multiprocessing
import os
import signal
import threading
import time
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import NamedTuple

from tabletop.ui.audio.soundscape import Mix

MOST_STARTS = 5
"""A driver that keeps killing the process is given up on."""
TOO_LATE = 0.7
"""Seconds after which a sound no longer belongs to what is on the screen."""


class _Effect(NamedTuple):
    name: str
    asked_at: float


class MixerProcess:
    """A thread starts it and writes to it, so no call here waits."""

    def __init__(self) -> None:
        self.pid: int | None = None
        self._mix = Mix()
        self._outbox: SimpleQueue[Mix | _Effect | None] = SimpleQueue()
        threading.Thread(target=self._keep_running, name="sound", daemon=True).start()

    def set_mix(self, mix: Mix) -> None:
        self._mix = mix
        self._outbox.put(mix)

    def play(self, name: str) -> None:
        self._outbox.put(_Effect(name, time.monotonic()))

    def close(self) -> None:
        self._outbox.put(None)

    def _keep_running(self) -> None:
        for _start in range(MOST_STARTS):
            with suppress(OSError):  # it has died, or could not start
                self._run_until_closed()
                return

    def _run_until_closed(self) -> None:
        context = multiprocessing.get_context("spawn")
        theirs, ours = context.Pipe(duplex=False)
        with closing(ours):
            with closing(theirs):
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
            self.pid = process.pid
            ours.send(self._mix)
            while (message := self._outbox.get()) is not None:
                ours.send(message)


def _serve(inbox: "Connection[None, Mix | _Effect]") -> None:
    """It ends when the pipe closes, so also when the app is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    # The dummy video driver has no screen saver to hold off, and the system's mixer shows this name.
    os.environ.update(SDL_VIDEO_ALLOW_SCREENSAVER="1", SDL_AUDIO_DEVICE_APP_NAME="Tabletop")
    from tabletop.ui.audio.mixer import Mixer

    with closing(Mixer()) as mixer, suppress(EOFError, BrokenPipeError):
        while True:
            if inbox.poll(mixer.update(time.monotonic())):
                message = inbox.recv()
                if isinstance(message, Mix):
                    mixer.mix = message
                elif time.monotonic() - message.asked_at < TOO_LATE:
                    mixer.play(message.name, time.monotonic())
