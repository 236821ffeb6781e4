"""What the tests of the ports share. Run this file to print the checksum of every shipped run on this system."""
import json
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from harness import PROGRAM, ROOT, level  # noqa: E402

FIRST_LEVEL = "levels/campaign/1-meadow/1-first-steps.json"
# It takes the first level's place, so that holding one key wins.
SHORT_LEVEL = level({"type": "checkpoint", "at": [12, 0]}, {"type": "goal", "at": [22, 0]},
                    id="first-steps", name="First Steps")
PICTURES = ROOT / "build/ports/pictures"


def checksums(run):
    """Returns what `replay --checksum` prints for each shipped run. `run` turns arguments into output."""
    found = {}
    for inputs in sorted(ROOT.glob("levels/**/*.inputs")):
        level_file = inputs.with_name(inputs.name.split(".")[0] + ".json")
        names = [file.relative_to(ROOT).as_posix() for file in (level_file, inputs)]
        found[" ".join(names)] = run("replay", *names, "--checksum")
    return found


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def usual_checksums():
    return checksums(lambda *words: output_of(PROGRAM, *words, cwd=ROOT))


def keep_picture(test, name):
    """Keeps what a window test's screen shows, for a person to look at."""
    PICTURES.mkdir(parents=True, exist_ok=True)
    screen = test.folder / "Xvfb_screen0"
    pixels = subprocess.run(["xwdtopnm", "-quiet", screen], check=True, capture_output=True).stdout
    (PICTURES / f"{name}.png").write_bytes(subprocess.run(["pnmtopng"], input=pixels, check=True,
                                                          capture_output=True).stdout)


if __name__ == "__main__":
    json.dump(usual_checksums(), sys.stdout)
