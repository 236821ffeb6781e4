"""Measures the baked loops and any captures of the game's mix, and exits with status 1 if a limit is broken.

Run `python3 -m sound.measure [MIX.raw...]`. A capture is the stereo floats that SDL's disk audio driver writes.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from . import tools
from .loudness import integrated_lufs
from .samples import RATE_HZ, Samples, peak_dbfs

ASSETS = Path(__file__).resolve().parents[2]
LOOP_FILES = ("music/*.ogg", "ambience/*.ogg", "sounds/loop_*.ogg")
HIGHEST_PEAK_DBFS = -1
WIDEST_SPREAD_LU = 2
SHORTEST_PIECE_S = 60


def decode(file: Path) -> Samples:
    with tempfile.NamedTemporaryFile() as pcm:
        tools.run("oggdec", "--quiet", "--raw", f"--output={pcm.name}", file)
        samples = np.fromfile(pcm.name, "<i2") / 32768
    # Effects are mono, and the game plays them on both speakers.
    return np.column_stack([samples, samples]) if file.parent.name == "sounds" else samples.reshape(-1, 2)


def seam_percentile(loop: Samples) -> float:
    """Returns the percentile of the step from the loop's last sample to its first, among all its steps.

    An audible click would be near 100.
    """
    steps = np.abs(np.diff(loop, axis=0)).max(axis=1)
    return float(100 * (steps < np.abs(loop[0] - loop[-1]).max()).mean())


def describe(name: str, sound: Samples) -> str:
    return f"{name:24} {len(sound) / RATE_HZ:6.1f} s {integrated_lufs(sound):6.1f} LUFS {peak_dbfs(sound):6.1f} dBFS"


def main() -> None:
    faults = []
    piece_lufs = []
    for file in sorted(file for pattern in LOOP_FILES for file in ASSETS.glob(pattern)):
        name, loop = f"{file.parent.name}/{file.stem}", decode(file)
        seam = seam_percentile(loop)
        print(f"{describe(name, loop)}, seam at percentile {seam:.0f}")
        if seam > 99 or peak_dbfs(loop) > HIGHEST_PEAK_DBFS:
            faults.append(f"{name} clicks at its seam, or peaks too high")
        if file.parent.name == "music":
            piece_lufs.append(integrated_lufs(loop))
            if len(loop) < SHORTEST_PIECE_S * RATE_HZ:
                faults.append(f"{name} is shorter than {SHORTEST_PIECE_S} s")
    if max(piece_lufs) - min(piece_lufs) > WIDEST_SPREAD_LU:
        faults.append(f"the pieces differ by more than {WIDEST_SPREAD_LU} LU")
    for capture in sys.argv[1:]:
        mix = np.fromfile(capture, "<f4").reshape(-1, 2).astype(np.float64)
        print(describe(Path(capture).name, mix))
        if peak_dbfs(mix) > HIGHEST_PEAK_DBFS:
            faults.append(f"{capture} peaks above {HIGHEST_PEAK_DBFS} dBFS")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
