"""Stereo sound that is built on a circle: whatever passes the end comes in at the start, so there is no seam."""

import numpy as np

from ..samples import RATE_HZ, Samples, frames, timeline

LOOP_S = 20.0
LENGTH = frames(LOOP_S)


def wash(low_hz: float, high_hz: float, seed: int) -> Samples:
    """A band of noise of unit power that differs between the ears. It is shaped as a spectrum, so it repeats."""
    pitches_hz = np.fft.rfftfreq(LENGTH, 1 / RATE_HZ).clip(min=1e-3)
    band = 1 / ((1 + (low_hz / pitches_hz) ** 4) * (1 + (pitches_hz / high_hz) ** 4))
    white = np.random.RandomState(seed).standard_normal((LENGTH, 2))
    shaped = np.fft.irfft(np.fft.rfft(white, axis=0) * band[:, None], LENGTH, axis=0)
    return np.asarray(shaped / shaped.std())


def gusts(most_per_loop: int, floor: float, seed: int) -> Samples:
    """A gain that wanders between the floor and 1. It reaches the right ear a little after the left."""
    random = np.random.RandomState(seed)
    turn = 2 * np.pi * timeline(LOOP_S) / LOOP_S
    wander = np.zeros(LENGTH)
    for count in range(2, most_per_loop + 1):
        wander += np.sin(count * turn + random.uniform(0, 2 * np.pi)) / count
    gain = floor + (1 - floor) * ((wander - wander.min()) / np.ptp(wander)) ** 2
    return np.stack([gain, np.roll(gain, frames(0.35))], axis=1)


def howl(curve_hz: Samples, seed: int) -> Samples:
    """A narrow band of noise that follows a pitch, which is tuned a hair to fit whole cycles into the loop."""
    cycles = np.cumsum(curve_hz, axis=0) / RATE_HZ
    return np.asarray(np.sin(2 * np.pi * cycles * np.round(cycles[-1]) / cycles[-1]) * wash(3, 25, seed))


def placed(mono: Samples, start_s: float, pan: float) -> Samples:
    """A loop that holds one sound, panned from -1 on the left to 1 on the right."""
    angle = (pan + 1) * np.pi / 4
    once = np.roll(np.pad(mono, (0, LENGTH - len(mono))), frames(start_s))
    return np.asarray(np.outer(once, [np.cos(angle), np.sin(angle)]))


def together(loops: list[Samples]) -> Samples:
    return sum(loops, np.zeros((LENGTH, 2)))


def reverberation(loop: Samples, seconds: float, high_hz: float, seed: int) -> Samples:
    """What a space gives back: it dies by 60 dB in the given time."""
    response = wash(150, high_hz, seed) * np.exp(-6.9 * timeline(LOOP_S) / seconds)[:, None]
    response /= np.sqrt(np.square(response).sum(axis=0))
    source = np.fft.rfft(loop.mean(axis=1))[:, None]
    return np.asarray(np.fft.irfft(source * np.fft.rfft(response, axis=0), LENGTH, axis=0))


def echo(loop: Samples, seconds: float) -> Samples:
    """The loop as the opposite wall returns it."""
    return np.roll(loop[:, ::-1], frames(seconds), axis=0)
