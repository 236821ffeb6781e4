"""Provides the building blocks of seamless stereo loops.

Any sound that runs past the end of a loop wraps round to its start.
"""

import numpy as np

from ..samples import RATE_HZ, Samples, frame_times, frames

LOOP_S = 20.0
LENGTH = frames(LOOP_S)


def looping_noise(low_hz: float, high_hz: float, seed: int, length: int = LENGTH) -> Samples:
    """Returns a band of noise of unit power that differs between the two channels.

    It is filtered as a spectrum, so it loops without a seam.
    """
    pitches_hz = np.fft.rfftfreq(length, 1 / RATE_HZ).clip(min=1e-3)
    band = 1 / ((1 + (low_hz / pitches_hz) ** 4) * (1 + (pitches_hz / high_hz) ** 4))
    white = np.random.RandomState(seed).standard_normal((length, 2))
    shaped = np.fft.irfft(np.fft.rfft(white, axis=0) * band[:, None], length, axis=0)
    return np.asarray(shaped / shaped.std())


def wandering_gain(most_per_loop: int, floor: float, seed: int) -> Samples:
    """Returns a gain that wanders between `floor` and 1. The right channel follows a little after the left."""
    random = np.random.RandomState(seed)
    turn = 2 * np.pi * frame_times(LOOP_S) / LOOP_S
    wander = np.zeros(LENGTH)
    for count in range(2, most_per_loop + 1):
        wander += np.sin(count * turn + random.uniform(0, 2 * np.pi)) / count
    gain = floor + (1 - floor) * ((wander - wander.min()) / np.ptp(wander)) ** 2
    return np.stack([gain, np.roll(gain, frames(0.35))], axis=1)


def pitched_noise(curve_hz: Samples, seed: int) -> Samples:
    """Returns a narrow band of noise that follows a pitch curve.

    The pitch is adjusted slightly, so that whole cycles fit into the loop.
    """
    cycles = np.cumsum(curve_hz, axis=0) / RATE_HZ
    return np.asarray(np.sin(2 * np.pi * cycles * np.round(cycles[-1]) / cycles[-1]) * looping_noise(3, 25, seed))


def place_in_loop(mono: Samples, start_s: float, pan: float) -> Samples:
    """Returns a loop that holds one sound. `pan` runs from -1 on the left to 1 on the right."""
    angle = (pan + 1) * np.pi / 4
    once = np.roll(np.pad(mono, (0, LENGTH - len(mono))), frames(start_s))
    return np.asarray(np.outer(once, [np.cos(angle), np.sin(angle)]))


def mix_loops(loops: list[Samples]) -> Samples:
    return sum(loops, np.zeros((LENGTH, 2)))


def reverberation(loop: Samples, seconds: float, high_hz: float, seed: int) -> Samples:
    """Returns the reverberation of a loop, which dies away by 60 dB in the given time."""
    response = looping_noise(150, high_hz, seed) * np.exp(-6.9 * frame_times(LOOP_S) / seconds)[:, None]
    response /= np.sqrt(np.square(response).sum(axis=0))
    source = np.fft.rfft(loop.mean(axis=1))[:, None]
    return np.asarray(np.fft.irfft(source * np.fft.rfft(response, axis=0), LENGTH, axis=0))


def echo(loop: Samples, seconds: float) -> Samples:
    """Returns the loop delayed and with its channels swapped, like an echo from the opposite wall."""
    return np.roll(loop[:, ::-1], frames(seconds), axis=0)
