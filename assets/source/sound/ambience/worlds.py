"""Synthesises the ambience of each world.

The catalogue sets how loud each one is, so the levels here are only relative.
"""

import numpy as np

from ..instruments import Mode, strike
from ..samples import Samples, delay, mix
from ..synthesis import decay, glide, oscillate, swell, vibrato
from .looping import LOOP_S, echo, looping_noise, mix_loops, pitched_noise, place_in_loop, reverberation, wandering_gain

WIND_CHIME = [Mode(1, 1, 1), Mode(1.003, 0.5, 0.9), Mode(2.76, 0.3, 0.45), Mode(5.4, 0.06, 0.15)]


def chirp(points_hz: list[float], seconds: float) -> Samples:
    return swell(oscillate(glide(points_hz, seconds), [1, 0.06]), peak_at=0.3)


def warbler(seed: int) -> Samples:
    """Synthesises a bird's song: a run of slurred notes that differs with each seed and ends in a trill."""
    random = np.random.RandomState(seed)
    song = np.zeros(1)
    for _ in range(random.randint(4, 8)):
        note = chirp(list(random.uniform(2300, 3900, 3)), random.uniform(0.06, 0.16))
        song = np.concatenate([song, delay(random.uniform(0.5, 1) * note, random.uniform(0.02, 0.08))])
    trill = oscillate(vibrato(glide([4200, 3400], 0.3), rate_hz=32, semitones=2), [0.45])
    return np.concatenate([song, delay(swell(trill, peak_at=0.3), 0.04)])


def titmouse(calls: int) -> Samples:
    call = mix(chirp([4700, 4900, 4500], 0.08), delay(0.8 * chirp([3500, 3300, 3300], 0.12), 0.11))
    return mix(*(delay(call, 0.32 * index) for index in range(calls)))


def cuckoo() -> Samples:
    return mix(chirp([570, 592, 587], 0.16), delay(chirp([500, 494, 488], 0.28), 0.3))


def meadow() -> Samples:
    """Synthesises birds, near and far, and a breeze in the leaves."""
    breeze = (looping_noise(120, 700, seed=1)
              + 0.35 * looping_noise(1800, 6000,
                                     seed=2) * wandering_gain(60, 0.4, seed=3)) * wandering_gain(7, 0.4, seed=4)
    birds = mix_loops([
        place_in_loop(warbler(5), 0.9, -0.6),
        place_in_loop(0.8 * warbler(6), 7.4, -0.6), place_in_loop(0.9 * warbler(7), 14.8, -0.5),
        place_in_loop(0.35 * warbler(8), 10.1, 0.8), place_in_loop(0.3 * warbler(9), 18.2, 0.3),
        place_in_loop(0.4 * titmouse(3), 4.3, 0.7), place_in_loop(0.35 * titmouse(4), 12.3, 0.6),
        place_in_loop(0.3 * cuckoo(), 5.9, 0.2), place_in_loop(0.25 * cuckoo(), 16.9, 0.2)])
    return mix_loops([0.2 * breeze, birds, 0.5 * reverberation(birds, 1.1, 5000, seed=10)])


def drip(pitch_hz: float) -> Samples:
    """Synthesises a drip. Its pitch rises as it rings, like that of the bubble which a real drop pushes under water."""
    return decay(oscillate(glide([pitch_hz, 1.15 * pitch_hz, 1.9 * pitch_hz], 0.09), [1, 0.1]), attack_s=0.001)


def caves() -> Samples:
    """Synthesises four leaks that each drip at their own rate, their echoes, and a river behind the rock."""
    random = np.random.RandomState(11)
    drips = mix_loops([
        place_in_loop(level * random.uniform(0.6, 1) * drip(pitch_hz * random.uniform(0.92, 1.08)),
                      (index + start + random.uniform(0, 0.25)) * LOOP_S / count, pan)
        for pitch_hz, count, start, level, pan in [(990, 5, 0.2, 1, -0.6), (1480, 7, 0.6, 0.6, 0.7),
                                                   (660, 3, 0.45, 0.8, 0.2), (1980, 4, 0.8, 0.3, -0.2)]
        for index in range(count)])
    echoes = drips + 0.35 * echo(drips, 0.29) + 0.14 * echo(echo(drips, 0.29), 0.33)
    babble = mix_loops([looping_noise(pitch_hz, 1.2 * pitch_hz, seed) * wandering_gain(180, 0.1, seed)
                        for seed, pitch_hz in enumerate([380, 560, 820, 1200], start=12)])
    river = looping_noise(60, 300, seed=16) * wandering_gain(5, 0.7, seed=17) + 0.55 * babble
    return mix_loops([0.04 * river, echoes, 1.1 * reverberation(echoes, 3.2, 3000, seed=18)])


def peaks() -> Samples:
    """Synthesises wind that whistles higher as it blows harder, and chimes that ring in the strongest gusts."""
    force = wandering_gain(8, 0.3, seed=20)
    whistles = mix_loops([pitched_noise(pitch_hz * (1 + 0.6 * force), seed) * force ** power
                          for seed, (pitch_hz, power) in enumerate([(380, 1), (610, 2.5)], start=21)])
    wind = mix_loops([looping_noise(70, 380, seed=24) * force,
                      0.5 * whistles, 0.22 * looping_noise(2000, 6500, seed=25) * force ** 3])
    random = np.random.RandomState(26)
    chance = force[:, 0] ** 3
    moments_s = random.choice(len(chance), 16, p=chance / chance.sum()) * LOOP_S / len(chance)
    chimes = mix_loops([place_in_loop(random.uniform(0.4, 1) * strike(WIND_CHIME, str(note), 3), start_s, 0.5)
                        for start_s, note in zip(moments_s, random.choice(["D6", "E6", "F#6", "A6", "B6"], 16))])
    return mix_loops([wind, 0.9 * chimes, 0.9 * reverberation(chimes, 2.5, 5000, seed=27)])
