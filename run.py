"""Runs Tabletop from a clone, first installing what it needs into .venv beside this file.

python3 run.py [ARGUMENTS]         play; the arguments are those of `tabletop`
python3 run.py test [ARGUMENTS]    run the tests; the arguments are those of pytest
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = ENVIRONMENT / "installed.txt"


def install(for_tests: bool) -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["dev"] if for_tests else [])
    installed = INSTALLED.read_text().splitlines() if INSTALLED.is_file() and PYTHON.is_file() else []
    if set(wanted) <= set(installed):
        return
    print(f"Installing libraries into {ENVIRONMENT}. This happens only once.", file=sys.stderr, flush=True)
    if not installed:
        try:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make {ENVIRONMENT}: {error}\nOn Debian or Ubuntu, install the python3-venv package.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted]
    if subprocess.call(pip, stdout=sys.stderr):
        sys.exit("The libraries could not be installed; pip says why above. Check the network, then try again.")
    INSTALLED.write_text("\n".join(sorted({*installed, *wanted})))


def main(arguments: "list[str]") -> int:
    # Whoever runs this may have any Python, whatever the project asks for.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Tabletop needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install(testing)
    command = ["pytest", "--numprocesses=auto", *arguments[1:]] if testing else ["tabletop", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    if testing:
        # Many containers set this, and each process that a test starts would compile the whole program again.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        return subprocess.call([PYTHON, "-m", *command], cwd=ROOT if testing else None, env=environment)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
