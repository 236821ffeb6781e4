"""Says where the built game and the campaign's levels are, for the scripts that measure and photograph them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/tumblefox"
TICKS_PER_SECOND = 120


def levels_by_world() -> list[list[Path]]:
    """Each world's levels come in the order of play, with its bonus level last."""
    worlds = sorted(folder for folder in (ROOT / "levels/campaign").iterdir() if folder.is_dir())
    return [sorted(world.glob("*.json")) + list((ROOT / "levels/bonus").glob(f"{world.name}.json")) for world in worlds]
