"""Release 1.0's computer players, run from that commit in a process of their own.

This file is also that process's program. It keeps a copy of the game by being told every action.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

COMMIT = "3f1710c"


class ReleaseOne:
    def __init__(self):
        self.folder = tempfile.TemporaryDirectory()
        files = ["git", "archive", COMMIT, "tabletop", "levels"]
        packed = subprocess.run(files, cwd=Path(__file__).parents[3], capture_output=True, check=True).stdout
        with tarfile.open(fileobj=BytesIO(packed)) as archive:
            archive.extractall(self.folder.name, filter="data")
        program = [sys.executable, "-c", Path(__file__).read_text()]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(program, cwd=self.folder.name, **pipes)
        self.match, self.told = None, 0

    def decide(self, match, seat, level):
        if match is not self.match:
            self.match, self.told = match, 0
        steps = [(step.seat, str(step.action)) for step in match.steps()[self.told :]]
        question = match.setup.seed, match.setup.players, self.told, steps, seat, level
        self.told += len(steps)
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def close(self):
        self.process.communicate()
        self.folder.cleanup()


def serve():
    import tabletop
    from tabletop.core import simulation

    assert Path(tabletop.__file__).parent.parent == Path.cwd()
    for line in sys.stdin:
        seed, players, told, steps, seat, level = json.loads(line)
        if not told:
            match = tabletop.new_game("scythe", seed, players=players)
        for who, action in steps:
            match.apply(who, action)
        print(json.dumps(str(simulation.choose(match, seat, level))), flush=True)


if __name__ == "__main__":
    serve()
