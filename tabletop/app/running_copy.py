"""Windows starts the program anew for each file that is double-clicked. That copy hands it to the open window."""

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from tabletop.core import folders

if TYPE_CHECKING:
    import pygame

PATIENCE = 5
"""Seconds that each copy waits for the other."""
_LONGEST_MESSAGE = 2**20
_SW_RESTORE = 9


def pipe_name() -> str:
    """One for each home folder, and so for each user."""
    import hashlib

    return rf"\\.\pipe\tabletop-{hashlib.sha256(os.fsencode(folders.home().resolve())).hexdigest()[:16]}"


def hand_over(files: Sequence[Path], address: str) -> int | None:
    """The handle of the window that has taken the files, or None if this copy must open them itself."""
    from multiprocessing.connection import Client

    with suppress(OSError, EOFError, ValueError), Client(address) as pipe:
        pipe.send_bytes(msgspec.json.encode([os.fsencode(file.absolute()) for file in files]))
        if pipe.poll(PATIENCE):
            return int(pipe.recv_bytes(_LONGEST_MESSAGE))
    return None


def bring_to_the_front(window: int) -> None:
    """Windows lets only the copy that the player has just started do this."""
    if sys.platform == "win32":
        import ctypes

        handle, user32 = ctypes.c_void_p(window), ctypes.windll.user32
        if user32.IsIconic(handle):
            user32.ShowWindowAsync(handle, _SW_RESTORE)
        user32.SetForegroundWindow(handle)


def dropping_on(window: "pygame.Window") -> AbstractContextManager[object]:
    """Meanwhile, files that are handed over arrive as if they had been dropped."""
    import pygame

    def drop(file: str) -> None:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=file))

    return taking_files(drop, window.handle, pipe_name()) if sys.platform == "win32" else nullcontext()


@contextmanager
def taking_files(take: Callable[[str], object], window: int, address: str) -> Iterator[threading.Event]:
    """A thread calls `take`. The event is set once it listens, or has found that another copy does."""
    is_ready, is_listening, is_over = threading.Event(), threading.Event(), threading.Event()

    def listen() -> None:
        try:
            from multiprocessing.connection import Listener  # here, so that the launcher need not wait for it

            if hand_over([], address) is not None:  # Windows would refuse a second listener, but Wine 8 does not
                return
            listener = Listener(address)
            is_listening.set()
        except OSError:
            return
        finally:
            is_ready.set()
        with listener:
            while True:
                with listener.accept() as pipe, suppress(OSError, EOFError, ValueError):
                    if is_over.is_set():
                        return
                    if pipe.poll(PATIENCE):
                        for file in msgspec.json.decode(pipe.recv_bytes(_LONGEST_MESSAGE), type=list[bytes]):
                            take(os.fsdecode(file))
                        pipe.send_bytes(b"%d" % window)

    thread = threading.Thread(target=listen, name="running_copy", daemon=True)
    thread.start()
    try:
        yield is_ready
    finally:
        is_ready.wait()
        is_over.set()
        if is_listening.is_set():
            hand_over([], address)  # which wakes the thread
        thread.join(PATIENCE)
