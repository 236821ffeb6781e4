"""Brings a raw sound to the level at which the game plays it."""

import numpy as np
from scipy import ndimage, signal

from . import loudness
from .samples import RATE_HZ, Samples, amplify, fade, frames, peak_dbfs

# The game's mixer needs 6 dB of headroom to sum sounds, and Vorbis overshoots a little.
CEILING_DBFS = -6.5
LIMITER_WINDOW_S = 0.02


class TooLoud(Exception):
    """Raised when a sound cannot reach its loudness without its peak passing the ceiling."""


def master_music(loop: Samples, loudness_lufs: float) -> Samples:
    return _limit_peaks(amplify(loop, loudness_lufs - loudness.integrated_lufs(loop)))


def master_effect(raw: Samples, loudness_lufs: float) -> Samples:
    # Short, low thumps have a DC offset, which uses up headroom and makes no sound. This filter removes it.
    centred = signal.sosfilt(signal.butter(2, 40, "highpass", fs=RATE_HZ, output="sos"), raw)
    effect = fade(centred, in_s=0.001, out_s=0.01)
    return _within_ceiling(amplify(effect, loudness_lufs - loudness.burst_lufs(effect)))


def master_loop(loop: Samples, loudness_lufs: float) -> Samples:
    """Sets the loudness of an effect that repeats. A filter or a fade would leave a seam."""
    return _within_ceiling(amplify(loop, loudness_lufs - loudness.burst_lufs(loop)))


def _limit_peaks(loop: Samples) -> Samples:
    """Turns a loop down for a moment where struck notes coincide and would pass the ceiling."""
    ceiling = 10 ** (CEILING_DBFS / 20)
    excess = 1 - ceiling / np.abs(loop).max(axis=1).clip(min=ceiling)
    held = ndimage.maximum_filter1d(excess, frames(LIMITER_WINDOW_S), mode="wrap")
    ducked: Samples = loop * (1 - ndimage.uniform_filter1d(held, frames(LIMITER_WINDOW_S), mode="wrap"))[:, None]
    return ducked


def _within_ceiling(sound: Samples) -> Samples:
    if peak_dbfs(sound) > CEILING_DBFS:
        raise TooLoud(f"the peak of {peak_dbfs(sound):.1f} dBFS is above {CEILING_DBFS}; lower its loudness")
    return sound
