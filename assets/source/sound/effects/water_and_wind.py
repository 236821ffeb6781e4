"""Synthesises the sounds of water and wind."""

from ..instruments import phrase, rustle, thump, whoosh
from ..pitch import hz
from ..samples import Samples, delay, mix
from ..synthesis import decay, glide, noise, oscillate, swell

WIND_S = 1.0


def bubble(note: str, seconds: float) -> Samples:
    """Synthesises a bubble, whose pitch rises as it nears the surface."""
    return decay(oscillate(glide([hz(note), 2 * hz(note)], seconds), [1]))


def splash() -> Samples:
    """Synthesises the plunge, the spray, and then drops that fall back."""
    spray = mix(rustle(600, 4500, 0.5, seed=40), 0.5 * whoosh(900, 2200, 0.25, seed=41))
    return mix(0.5 * thump("D3 D4", 0.13), spray, delay(0.2 * phrase(bubble, "G4 D5 A4 E5 B4", 0.065, 0.07), 0.1))


def paddle() -> Samples:
    # Like a footstep, this has almost no pitch, because it is heard just as often.
    return mix(swell(noise(450, 2200, 0.18, seed=42), peak_at=0.2), delay(0.3 * bubble("D4", 0.07), 0.04))


def wind() -> Samples:
    air = mix(noise(200, 900, WIND_S, seed=43), 0.7 * whoosh(550, 1000, WIND_S, seed=44))
    return swell(air, peak_at=0.45)


def lava_splash() -> Samples:
    """Synthesises a thick plunge, a hiss and slow bubbles."""
    return mix(0.8 * thump("G2 D3", 0.2), 0.6 * rustle(2200, 6500, 0.7, seed=132),
               delay(0.4 * phrase(bubble, "G3 D3 A3", 0.12, 0.12), 0.12))
