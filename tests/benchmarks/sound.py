"""Turns sound on, as the app in a real window does, and counts the mixer's process too. Linux only."""

import os
import time
from pathlib import Path

from tabletop.ui.audio.sounds import speaker


def switch_sound_on(player, **volumes):
    player.app.change_settings(**volumes)
    speaker.is_enabled = True
    speaker.start()


def processor_time(player, seconds):
    """What the app and its mixer use while the player waits, and how long that was."""
    wall, work = time.perf_counter(), time.process_time() + _mixer_time()
    player.wait(seconds)
    return time.process_time() + _mixer_time() - work, time.perf_counter() - wall


def mixer_memory():
    status = Path(f"/proc/{speaker.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def _mixer_time():
    user, system = Path(f"/proc/{speaker.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
