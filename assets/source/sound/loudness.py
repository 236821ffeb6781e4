"""Measures loudness with the K-weighting of ITU-R BS.1770."""

import numpy as np
from scipy import signal

from .samples import Samples, frames

# These are the standard's treble shelf and high-pass filters, as second-order sections for 44.1 kHz.
K_WEIGHTING = [
    [1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543],
    [1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904],
]


def integrated_lufs(sound: Samples) -> float:
    """Returns the gated loudness of a whole piece."""
    powers = _block_powers(sound, block_s=0.4, hop_s=0.1)
    audible = powers[powers > 1e-7]  # This is the standard's absolute gate, at about -70 LUFS.
    return _lufs(float(audible[audible > audible.mean() / 10].mean()))


def burst_lufs(mono: Samples) -> float:
    """Returns the loudness of an effect's loudest 100 ms, as played on two speakers.

    The standard's 400 ms window would underrate a short tap.
    """
    padded = np.pad(mono, frames(0.1))
    return _lufs(2 * float(_block_powers(padded, block_s=0.1, hop_s=0.005).max()))


def _block_powers(sound: Samples, block_s: float, hop_s: float) -> Samples:
    weighted = signal.sosfilt(K_WEIGHTING, sound.reshape(len(sound), -1), axis=0)
    power = np.square(weighted).sum(axis=1)
    starts = range(0, len(power) - frames(block_s) + 1, frames(hop_s))
    return np.array([power[start:start + frames(block_s)].mean() for start in starts])


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))
