"""Defines the audio buffer type, and the arithmetic on it that every other module shares."""

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 44100

# Full scale is 1. A mono buffer has the shape (frames,), and a stereo buffer has the shape (frames, 2).
Samples = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def frame_times(seconds: float) -> Samples:
    """Returns the time of each frame, in seconds."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE_HZ


def amplify(sound: Samples, gain_db: float) -> Samples:
    return sound * float(10 ** (gain_db / 20))


def peak_dbfs(sound: Samples) -> float:
    return float(20 * np.log10(np.abs(sound).max()))


def normalise(sound: Samples) -> Samples:
    return amplify(sound, -peak_dbfs(sound))


def delay(sound: Samples, seconds: float) -> Samples:
    return np.pad(sound, (frames(seconds), 0))


def mix(*layers: Samples) -> Samples:
    """Sums mono layers of any lengths."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def fade(sound: Samples, in_s: float, out_s: float) -> Samples:
    """Fades both ends of a mono sound to zero.

    The fades are quarter sines, which keep the power even where two of them overlap.
    """
    faded = sound.copy()
    faded[:frames(in_s)] *= np.sin(np.linspace(0, np.pi / 2, frames(in_s)))
    faded[len(faded) - frames(out_s):] *= np.cos(np.linspace(0, np.pi / 2, frames(out_s)))
    return faded
