"""Takes the manual's screenshots, from the levels' stored runs and from the tutorial. It needs the built game."""

import re
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from campaign import PROGRAM, ROOT, TICKS_PER_SECOND, levels_by_world

PICTURES = ROOT / "docs/pictures"
SCREENSHOTS = {
    "meadow": ("campaign/1-meadow/5-windmill", 10820),
    "caves": ("campaign/2-caves/3-boulder-run", 6790),
    "two-players": ("together/1-leapfrog", 420),
    "peaks": ("campaign/3-peaks/5-observatory", 11550),
}
SHOWCASES = (("lab/world-1-meadow", 588), ("lab/world-2-caves", 1500), ("lab/world-3-peaks", 904))
ANIMATION = ("campaign/1-meadow/1-first-steps", range(8280, 9000, 6))


def picture(level: str, tick: int, size: str) -> Image.Image:
    file = ROOT / "levels" / f"{level}.json"
    with tempfile.NamedTemporaryFile(suffix=".png") as png:
        subprocess.run([PROGRAM, "picture", file, "--inputs", file.with_suffix(".inputs"),
                        "--tick", str(tick), "--size", size, "-o", png.name], check=True)
        return Image.open(png.name).convert("RGB")


def take_tutorial_pictures() -> None:
    levels = re.findall(r"```json\n(.*?)```", (ROOT / "docs/levels.md").read_text(), re.S)
    with tempfile.TemporaryDirectory() as folder:
        def run(words: str, *more: Path) -> None:
            subprocess.run([PROGRAM, *words.split(), *more], cwd=folder, check=True)

        Path(folder, "hill.json").write_text(levels[0])
        run("picture hill.json --size 800x450 -o", PICTURES / "tutorial-hill.png")
        Path(folder, "hill.json").write_text(levels[-1])
        run("prove hill.json --all -o hill.inputs --reached places.json")
        run("picture hill.json --whole --inputs hill.inputs --route --reached places.json --size 800x450 -o",
            PICTURES / "tutorial-proof.png")


def take_worlds_picture() -> None:
    row = Image.new("RGB", (560 * len(SHOWCASES), 315))
    for index, (level, tick) in enumerate(SHOWCASES):
        row.paste(picture(level, tick, "560x315"), (560 * index, 0))
    row.save(PICTURES / "worlds.png", optimize=True)


def take_looks_picture() -> None:
    """Shows each level two seconds into its run. A world has two rows, and its bonus level comes last."""
    sheet = Image.new("RGB", (400 * 3, 225 * 6))
    for index, file in enumerate(file for world in levels_by_world() for file in world):
        level = str(file.relative_to(ROOT / "levels").with_suffix(""))
        sheet.paste(picture(level, 2 * TICKS_PER_SECOND, "400x225"), (400 * (index % 3), 225 * (index // 3)))
    sheet.save(PICTURES / "looks.jpg", quality=85)


def main() -> None:
    take_tutorial_pictures()
    take_worlds_picture()
    take_looks_picture()
    for name, (level, tick) in SCREENSHOTS.items():
        picture(level, tick, "960x540").save(PICTURES / f"{name}.jpg", quality=85)
    level, ticks = ANIMATION
    first, *rest = (picture(level, tick, "768x432") for tick in ticks)
    first.save(PICTURES / "play.webp", save_all=True, append_images=rest, quality=55,
               duration=round(1000 * ticks.step / TICKS_PER_SECOND))


if __name__ == "__main__":
    main()
