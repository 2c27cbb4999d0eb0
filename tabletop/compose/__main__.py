"""python -m tabletop.compose [NAME ...] bakes every file whose path in art/ contains one of the names, or else all."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tabletop.compose import mastering
from tabletop.compose.music import recording
from tabletop.compose.noises import ambience, effects
from tabletop.compose.scores.albums import SCORES
from tabletop.compose.waves import Wave
from tabletop.core.folders import ART


def recipes(sound_font: Path) -> Iterator[tuple[str, Callable[[], Wave], float, float]]:
    """Each file's name, what makes it, its loudness and its quality."""
    for name, effect in effects.EFFECTS.items():
        yield f"sounds/effects/{name}", effect.wave, effect.loudness, 3
    for name, place in ambience.PLACES.items():
        yield f"sounds/ambience/{name}/loop", place.loop, mastering.AMBIENCE, 0
        for call, make in place.calls.items():
            yield f"sounds/ambience/{name}/call-{call}", partial(ambience.far_off, make, call), mastering.CALLS, 0
    for score in SCORES:
        yield f"music/{score.name}", partial(recording.record, score, sound_font), mastering.MUSIC, 0.3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--sound-font", type=Path, default=recording.SOUND_FONT)
    arguments = parser.parse_args()
    for name, make, loudness, quality in recipes(arguments.sound_font):
        if any(part in name for part in arguments.names or [""]):
            mastering.write(mastering.limited(mastering.at_loudness(make(), loudness)), ART / f"{name}.ogg", quality)
            print(name, flush=True)


if __name__ == "__main__":
    main()
