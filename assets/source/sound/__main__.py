"""Bakes the sounds named on the command line, or all of them, into assets/music, assets/ambience and assets/sounds."""

import argparse
from pathlib import Path

from . import mastering, ogg, score
from .catalogue import AMBIENCES, AMBIENCE_LUFS, EFFECTS, LOOPS, TUNES
from .tools import ToolError

ASSETS = Path(__file__).resolve().parents[2]


def bake(name: str) -> Path:
    if name in TUNES:
        path = ASSETS / "music" / f"{name}.ogg"
        ogg.write(path, mastering.master_music(score.render_loop(name), TUNES[name]))
    elif name in AMBIENCES:
        path = ASSETS / f"{name}.ogg"
        ogg.write(path, mastering.master_music(AMBIENCES[name](), AMBIENCE_LUFS))
    elif name in LOOPS:
        path = ASSETS / "sounds" / f"{name}.ogg"
        ogg.write(path, mastering.master_loop(LOOPS[name].synthesise(), LOOPS[name].loudness_lufs))
    else:
        path = ASSETS / "sounds" / f"{name}.ogg"
        effect = EFFECTS[name]
        ogg.write(path, mastering.master_effect(effect.synthesise(), effect.loudness_lufs))
    return path


def main() -> None:
    known = [*TUNES, *AMBIENCES, *LOOPS, *EFFECTS]
    parser = argparse.ArgumentParser(prog="python3 -m sound", description="Bake the music and sound effects.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)} (default: all)")
    names = parser.parse_args().names or known
    unknown = [name for name in names if name not in known]
    if unknown:
        parser.error(f"no sound is named {', '.join(unknown)}; --help lists the names")
    for name in names:
        try:
            print(bake(name).relative_to(ASSETS))
        except (ToolError, mastering.TooLoud) as error:
            parser.exit(1, f"{name}: {error}\n")


if __name__ == "__main__":
    main()
