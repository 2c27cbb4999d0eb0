"""Builds Tabletop's downloads into dist/, and self-tests each. See docs/contributors/releasing.md."""

import argparse
import sys
from pathlib import Path

import linux
import macos
import wheels
import windows
import wine
from steps import PINS, PYTHON, ROOT, run, uv


def pin() -> None:
    flags = ["--quiet", "--universal", "--upgrade", "--no-header", "--no-annotate", "--python-version", PYTHON]
    run(uv(), "pip", "compile", *flags, "--extra", "build", "--output-file", PINS, ROOT / "pyproject.toml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "job",
        nargs="?",
        choices=["wine", "wine-tests", "wheels", "pin"],
        help="none: build for this system; wine: build for Windows on Linux; wine-tests: run pytest on Windows' Python "
        "there; wheels: check the pins; pin: renew them",
    )
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="wine: an older installer; wine-tests: pytest's")
    asked = parser.parse_args()
    job = asked.job
    if job == "wine-tests":
        sys.exit(wine.run_tests(asked.rest))
    elif len(asked.rest) > (job == "wine"):
        parser.error(f"too many arguments for {job}")
    elif job == "wheels":
        wheels.check()
    elif job == "pin":
        pin()
    else:
        here = {"win32": windows.build, "darwin": macos.build}.get(sys.platform, linux.build)
        built = wine.build(Path(asked.rest[0]).resolve() if asked.rest else None) if job else here()
        print(f"Built {built} ({built.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
