"""Synthesises the sounds of switches, doors and crates."""

from ..instruments import knock, marimba, rattle, rustle, thump
from ..samples import Samples, delay, fade, mix
from ..synthesis import noise

SCRAPE_S = 0.25
SCRAPE_RETRIGGER_S = 0.2


def switch() -> Samples:
    latch = mix(knock("G4", 0.12), 0.5 * marimba("G5", 0.25))
    return mix(0.7 * knock("D5", 0.06), delay(0.8 * latch, 0.07))


def door() -> Samples:
    """Synthesises a latch that lifts, boards that rumble, and the door hitting its stop."""
    rumble = mix(noise(70, 380, 0.68, seed=13), 0.6 * rattle("G3 A3 D3 D4", 30, 0.68, seed=14))
    stop = mix(0.6 * knock("G3", 0.18), 0.5 * thump("D3 G2", 0.18))
    return mix(0.6 * knock("D4", 0.09), fade(rumble, 0.03, 0.12), delay(stop, 0.62))


def scrape() -> Samples:
    grit = mix(noise(160, 900, SCRAPE_S, seed=15), 0.35 * noise(900, 2400, SCRAPE_S, seed=16))
    judder = rattle("G3 A3 B3", 60, SCRAPE_S, seed=17)
    # The fades last as long as two plays overlap, so a long push is one even sound.
    overlap_s = SCRAPE_S - SCRAPE_RETRIGGER_S
    return fade(mix(grit, 0.4 * judder), overlap_s, overlap_s)


def thud() -> Samples:
    settle = delay(0.25 * knock("B3", 0.1), 0.075)
    return mix(thump("D3 D2", 0.28), 0.7 * knock("G3", 0.2), 0.35 * rustle(200, 1500, 0.12, seed=18), settle)
