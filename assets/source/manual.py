"""Takes the manual's pictures of play, from the levels' stored runs. It needs the built game."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "docs/pictures"
TICKS_A_SECOND = 120
STILLS = {
    "meadow": ("1-meadow/4-windmill", 10920),
    "caves": ("2-caves/3-boulder-run", 4500),
    "peaks": ("3-peaks/2-high-winds", 2680),
}
FILM = ("1-meadow/2-rolling-hills", range(700, 1200, 5))


def picture(level: str, tick: int, size: str) -> Image.Image:
    file = ROOT / "levels/campaign" / f"{level}.json"
    with tempfile.NamedTemporaryFile(suffix=".png") as png:
        subprocess.run([ROOT / "build/tumblefox", "picture", file, "--inputs", file.with_suffix(".inputs"),
                        "--tick", str(tick), "--size", size, "-o", png.name], check=True)
        return Image.open(png.name).convert("RGB")


def main() -> None:
    for name, (level, tick) in STILLS.items():
        picture(level, tick, "960x540").save(PICTURES / f"{name}.jpg", quality=85)
    level, ticks = FILM
    first, *rest = (picture(level, tick, "768x432") for tick in ticks)
    first.save(PICTURES / "play.webp", save_all=True, append_images=rest, quality=55,
               duration=round(1000 * ticks.step / TICKS_A_SECOND))


if __name__ == "__main__":
    main()
