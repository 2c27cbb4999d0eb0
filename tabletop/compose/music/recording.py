"""Records a score with FluidSynth, one player at a time, and mixes the players by their measured loudness."""

import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import mido
import numpy as np

from tabletop.compose import mastering
from tabletop.compose.music.instruments import KIT, Instrument
from tabletop.compose.music.performance import Note, perform
from tabletop.compose.music.score import Role, Score
from tabletop.compose.waves import RATE, Wave, faded, filtered, in_a_room, panned

SOUND_FONT = Path("/usr/share/sounds/sf2/MuseScore_General_Full.sf2")
"""Where Debian's musescore-general-soundfont-lossless puts it."""
TAIL = 3.0
PLUCKED_BITE = 2
"""Decibels. A plucked tune measures softer than it strikes the ear, since its notes die away."""
_TICKS_A_SECOND = 960
"""At MIDI's default tempo and mido's default resolution."""
_EXPRESSION = 11


def record(score: Score, sound_font: Path) -> Wave:
    notes = perform(score)
    seconds = max(note.end for note in notes) + TAIL
    players: dict[tuple[Instrument, Role], list[Note]] = defaultdict(list)
    for note in notes:
        players[note.instrument, note.role].append(note)
    mix = np.zeros((round(seconds * RATE), 2))
    for (instrument, role), own in players.items():
        track = _synthesised(_midi(instrument, own, seconds), sound_font)[: len(mix)]
        if not track.any():
            raise ValueError(f"{score.name}: the sound font has no {instrument.name}")
        # A player who only joins the loud sections stays louder than one who only plays the soft ones.
        effort = 20 * np.log10(np.mean([note.velocity for note in own]) / 75)
        bite = PLUCKED_BITE if instrument.rings and role is Role.TUNE else 0
        mix[: len(track)] += panned(mastering.at_loudness(track, -23 + role.value + effort - bite), instrument.pan)
    return faded(in_a_room(filtered(mix, 40, 11000), score.echo, 0.38), 0.02, TAIL / 2)


def _midi(instrument: Instrument, notes: list[Note], seconds: float) -> mido.MidiFile:
    channel, track, now = 9 if instrument.bank == KIT else 0, mido.MidiTrack(), 0
    if instrument.bank != KIT:
        track.append(mido.Message("control_change", control=0, value=instrument.bank))
    track.append(mido.Message("program_change", channel=channel, program=instrument.program))
    for second, kind, fields in sorted(_messages(notes), key=lambda message: message[0]):
        tick = round(second * _TICKS_A_SECOND)
        track.append(mido.Message(kind, channel=channel, time=tick - now, **fields))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=round(seconds * _TICKS_A_SECOND) - now))
    return mido.MidiFile(tracks=[track])


def _messages(notes: list[Note]) -> Iterator[tuple[float, str, dict[str, int]]]:
    struck_again: dict[int, float] = {}
    for note in reversed(notes):
        # The end of an earlier note would silence a later one of the same pitch.
        end = max(note.start + 0.002, min(note.end, struck_again.get(note.pitch, np.inf) - 0.004))
        struck_again[note.pitch] = note.start
        yield note.start, "note_on", {"note": note.pitch, "velocity": note.velocity}
        yield end, "note_off", {"note": note.pitch}
        if not note.instrument.rings and note.role in (Role.TUNE, Role.COUNTER):
            yield from _swell(note.start, end - note.instrument.lag)


def _swell(start: float, end: float) -> Iterator[tuple[float, str, dict[str, int]]]:
    """Breath or bow: a long note grows, and then dies away."""
    depth = min(1.0, max(0.0, end - start - 0.4))
    for second in np.arange(start, end - 0.02, 0.04):
        shape = np.interp((second - start) / (end - start), [0, 0.35, 0.7, 1], [-4, 8, 2, -18])
        yield float(second), "control_change", {"control": _EXPRESSION, "value": round(112 + depth * shape)}


def _synthesised(midi: mido.MidiFile, sound_font: Path) -> Wave:
    """Dry, and in one channel."""
    with tempfile.TemporaryDirectory() as folder:
        played, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.save(played)
        options = f"-niq -R 0 -C 0 -g 0.5 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", raw, sound_font, played], check=True, capture_output=True)
        return np.asarray(np.fromfile(raw, np.float32).reshape(-1, 2).mean(1), np.float64)
