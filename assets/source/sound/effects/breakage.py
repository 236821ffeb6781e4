"""Synthesises the sounds of crumbling stone, breaking wood and exploding powder."""

from ..instruments import knock, rattle, rustle, thump
from ..samples import Samples, delay, fade, mix
from ..synthesis import decay, noise

FUSE_S = 0.4


def crack() -> Samples:
    """Synthesises three snaps, each lower and louder than the last, to warn that the stone is about to give way."""
    snaps = (delay(level * mix(knock(note, 0.05), 0.8 * rustle(900, 4000, 0.05, seed=26 + index)), start_s)
             for index, (note, level, start_s) in enumerate([("E6", 0.6, 0), ("B5", 0.7, 0.04), ("E5", 1, 0.1)]))
    return mix(*snaps, 0.3 * rustle(300, 1500, 0.25, seed=29))


def crumble() -> Samples:
    stones = fade(rattle("E3 A3 B3 E4 A4", 36, 0.55, seed=30), 0.002, 0.5)
    return mix(0.5 * thump("E3 E2", 0.18), 0.8 * rustle(150, 1600, 0.6, seed=31), 0.6 * stones)


def splinter() -> Samples:
    """Synthesises slats that snap, and then pieces that clatter."""
    snap = mix(0.6 * knock("A4", 0.1), rustle(700, 4200, 0.16, seed=32), 0.6 * thump("B3 B2", 0.12))
    pieces = fade(rattle("D5 E5 G5 B5", 30, 0.32, seed=33), 0.002, 0.3)
    return mix(snap, delay(0.45 * pieces, 0.04))


def fuse() -> Samples:
    sputter = rattle("B6 D7 E7", 35, FUSE_S, seed=34)
    return fade(mix(noise(2600, 6500, FUSE_S, seed=35), 0.15 * sputter), 0.02, 0.08)


def explosion() -> Samples:
    """Synthesises a deep boom and the falling staves of the keg. The low noise lasts longest, as it does outdoors."""
    blast = mix(rustle(50, 320, 1.1, seed=36), 0.6 * rustle(300, 1400, 0.55, seed=37),
                0.3 * rustle(1200, 4000, 0.18, seed=38))
    staves = decay(rattle("G3 D4 A4 D5", 18, 0.6, seed=39))
    return mix(0.7 * thump("G3 G2 D2 G1", 0.55), blast, delay(0.15 * staves, 0.25))


def wall_holds() -> Samples:
    """Synthesises a dull blow, and a little grit that trickles down after it."""
    grit = decay(rattle("B4 E5 A5", 30, 0.35, seed=129))
    return mix(thump("B2 E2", 0.2), 0.6 * knock("E3", 0.12), delay(0.25 * grit, 0.08))


def wall_bursts() -> Samples:
    bricks = fade(rattle("G3 B3 D4 E4 A4 D5", 34, 0.8, seed=130), 0.002, 0.7)
    return mix(0.7 * thump("G3 G2 D2", 0.35), rustle(100, 2400, 0.6, seed=131), delay(0.55 * bricks, 0.05))
