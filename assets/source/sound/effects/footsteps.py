"""Synthesises footsteps, skids and slides on each kind of ground.

Steps have almost no pitch, because a note heard so often would clash with the music.
"""

from ..instruments import chime, knock, rattle, rustle, thump, whistle, whoosh
from ..samples import Samples, delay, fade, mix
from ..synthesis import decay, noise, swell

SLIDE_S = 0.25
SLIDE_RETRIGGER_S = 0.2


def step() -> Samples:
    return mix(rustle(500, 2600, 0.07, seed=1), 0.5 * thump("G3 D3", 0.05))


def step_stone() -> Samples:
    """Synthesises a hard tap, followed by a little grit."""
    pat = mix(rustle(900, 3800, 0.03, seed=50), 0.4 * knock("E5", 0.025), 0.45 * thump("B3 E3", 0.035))
    return mix(pat, delay(0.2 * rustle(2000, 5500, 0.06, seed=51), 0.015))


def step_snow() -> Samples:
    """Synthesises a crunch from many tiny bursts of noise, because snow gives way in many small collapses."""
    grains = (delay(level * rustle(800, 3600, 0.022, seed=52 + index), 0.013 * index + 0.004 * (index % 2))
              for index, level in enumerate([0.6, 1, 0.7, 0.85, 0.5, 0.4, 0.2]))
    return mix(*grains, 0.7 * swell(noise(180, 700, 0.11, seed=59), peak_at=0.25))


def step_ice() -> Samples:
    """Synthesises claws ticking on a glassy surface."""
    claws = mix(rustle(2800, 7500, 0.025, seed=60), delay(0.5 * rustle(3200, 8000, 0.02, seed=61), 0.016))
    return mix(claws, 0.2 * chime("B6", 0.06), 0.3 * thump("D4 G3", 0.03))


def step_wood() -> Samples:
    return mix(0.8 * knock("A3", 0.07), 0.4 * knock("E4", 0.04), 0.5 * rustle(500, 2200, 0.035, seed=62))


def skid() -> Samples:
    """Synthesises heels scraping the ground, with a squeak that falls as the fox slows."""
    scuff = mix(whoosh(2000, 700, 0.24, seed=63), 0.6 * rustle(400, 2400, 0.22, seed=64))
    grit = decay(rattle("A4 B4 E5", 70, 0.22, seed=65))
    return mix(scuff, 0.25 * grit, 0.16 * whistle("B5 A5 E5", 0.16, wobble_semitones=0.5))


def skid_hard() -> Samples:
    """Synthesises a longer, higher skid, for a stop from more than running speed."""
    scuff = mix(whoosh(2800, 600, 0.42, seed=68), 0.7 * rustle(300, 2800, 0.4, seed=69))
    grit = decay(rattle("A4 B4 E5", 80, 0.4, seed=65))
    return mix(scuff, 0.3 * grit, 0.25 * whistle("E6 D6 B5 E5", 0.32, wobble_semitones=0.7))


def slide() -> Samples:
    hiss = mix(noise(2400, 6500, SLIDE_S, seed=66), 0.35 * noise(600, 1800, SLIDE_S, seed=67))
    # The fades last as long as two plays overlap, so a long slide is one even sound.
    overlap_s = SLIDE_S - SLIDE_RETRIGGER_S
    return fade(hiss, overlap_s, overlap_s)
