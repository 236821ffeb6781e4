"""Encodes samples as Ogg Vorbis."""

from pathlib import Path

import numpy as np

from . import tools
from .samples import RATE_HZ, Samples

QUALITY = 4
# Without a fixed serial number, oggenc picks a random one, and every bake would change every file.
SERIAL = 1


def write(path: Path, sound: Samples) -> None:
    channels = 1 if sound.ndim == 1 else sound.shape[1]
    pcm = np.round(sound * 32767).astype("<i2").tobytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    tools.run("oggenc", "--quiet", "--raw", f"--raw-chan={channels}", f"--raw-rate={RATE_HZ}",
              f"--quality={QUALITY}", f"--serial={SERIAL}", f"--output={path}", "-", stdin=pcm)
