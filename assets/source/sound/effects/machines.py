"""Synthesises the sounds of springs, bumpers, cannons, crushers, boulders, pressure plates, ropes and lifts."""

from ..instruments import chime, clank, glide_notes, knock, marimba, rattle, rustle, thump
from ..samples import Samples, delay, fade, mix, normalise
from ..synthesis import band_pass, decay, noise, oscillate, swell, vibrato

RUMBLE_S = 0.25
RUMBLE_RETRIGGER_S = 0.2


def rumble() -> Samples:
    ground = mix(noise(60, 260, RUMBLE_S, seed=20), 0.25 * noise(260, 800, RUMBLE_S, seed=21))
    bumps = rattle("G2 A2 D3", 25, RUMBLE_S, seed=22)
    # The fades last as long as two plays overlap, so a long roll is one even sound.
    overlap_s = RUMBLE_S - RUMBLE_RETRIGGER_S
    return fade(mix(ground, 0.4 * bumps), overlap_s, overlap_s)


def spring() -> Samples:
    """Synthesises a twang that rises and wobbles as the coil opens."""
    twang = oscillate(vibrato(glide_notes("G3 G4 B4 D5 D5", 0.5), rate_hz=19, semitones=2), [0.8, 0.35, 0.2, 0.08])
    return mix(decay(twang, attack_s=0.008), 0.5 * thump("D3 G3", 0.07), 0.2 * clank("D4", 0.1))


def bumper() -> Samples:
    return mix(thump("G3 G4 D4", 0.14), 0.5 * marimba("D5", 0.2), delay(0.35 * chime("B5", 0.3), 0.02))


def cannon() -> Samples:
    # This is a soft pop like a cork's, with no sharp crack, because it repeats for as long as the fox is near.
    return mix(thump("D4 D3 G2", 0.16), 0.45 * rustle(250, 1300, 0.2, seed=23))


def slam() -> Samples:
    grit = decay(rattle("G4 B4 E5", 45, 0.35, seed=24))
    return mix(thump("G3 G2 D2 D2", 0.45), 0.7 * rustle(90, 900, 0.4, seed=25), 0.4 * clank("G3", 0.22),
               delay(0.2 * grit, 0.08))


def plate() -> Samples:
    return mix(0.6 * knock("B5", 0.03), delay(mix(knock("D5", 0.07), 0.4 * thump("D4 G3", 0.06)), 0.035))


def creak() -> Samples:
    """Synthesises a rope that sticks and slips, as a slow series of clicks that resonate in wood."""
    clicks = oscillate(glide_notes("G1 E2 G2 D2", 0.34), [1.0] * 30)
    wood = mix(band_pass(clicks, 480, 680), 0.6 * band_pass(clicks, 1050, 1400))
    return mix(swell(normalise(wood), peak_at=0.4), 0.2 * knock("G3", 0.08))


def lift() -> Samples:
    return mix(0.4 * clank("D4", 0.06), delay(mix(clank("G3", 0.22), 0.5 * thump("D3 G2", 0.1)), 0.05))
