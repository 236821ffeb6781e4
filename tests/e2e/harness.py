"""What the tests that run the built program share."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("TUMBLEFOX", ROOT / "build/tumblefox"))
NO_DISPLAY = {key: value for key, value in os.environ.items()
              if key not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER") and not key.startswith("XDG_")}


def level(*objects, **more):
    ground = {"type": "heightfield", "points": [[0, 0], [200, 0]]}
    return json.dumps({"format": 1, "start": [5, 0], "terrain": [ground], "objects": objects, **more})


class ProgramTest(unittest.TestCase):
    """Runs the program in a fresh folder of its own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def run_program(self, *words, status=0, **env):
        done = subprocess.run([PROGRAM, *words], cwd=self.folder, env=NO_DISPLAY | env, capture_output=True,
                              encoding="utf-8", timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done
