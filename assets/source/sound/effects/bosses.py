"""Synthesises a warning for each attack of the bosses. They differ in rhythm and in timbre, not only in pitch."""

from ..instruments import chime, clank, knock, phrase, rattle, rustle, thump, voice, whistle, whoosh
from ..samples import Samples, delay, mix
from .enemies import growl


def warn_charge() -> Samples:
    """Synthesises three scrapes of a foot, over a snort."""
    scrapes = (delay(whoosh(900, 400, 0.16, seed=300 + index), 0.22 * index) for index in range(3))
    return mix(*scrapes, 0.6 * growl("G2 G2 A2", 0.6, seed=303))


def warn_slam() -> Samples:
    """Synthesises a spring that is pressed down."""
    return mix(whistle("G5 D5 G4 D4", 0.55, wobble_semitones=0.8), 0.5 * thump("G3 G2", 0.2))


def warn_volley() -> Samples:
    """Synthesises three sniffs, each higher than the last."""
    return mix(*(delay(mix(whoosh(low, 2 * low, 0.14, seed=304), 0.5 * whistle(notes, 0.14)), 0.22 * index)
                 for index, (low, notes) in enumerate([(700, "C4 F#4"), (950, "F#4 C5"), (1300, "C5 F#5")])))


def warn_rockfall() -> Samples:
    return mix(growl("D2 D2 C2", 0.7, seed=305), delay(0.6 * rattle("C6 F#6 A6", 22, 0.5, seed=306), 0.15))


def warn_stones() -> Samples:
    return mix(rattle("C4 D4 F#4", 16, 0.6, seed=307), 0.4 * rustle(300, 1500, 0.4, seed=308))


def warn_stream() -> Samples:
    """Synthesises bubbles that come to the boil."""
    return mix(*(delay(thump(notes, 0.07), 0.085 * index)
                 for index, notes in enumerate(["C4 G4", "D4 A4", "E4 B4", "F#4 C5", "G4 D5", "A4 E5", "C5 G5"])))


def warn_swoop() -> Samples:
    return mix(voice("A5 E6 D6 A5", 0.55, (1400, 2800)), 0.3 * whoosh(2600, 1500, 0.5, seed=309))


def warn_fan() -> Samples:
    """Synthesises blades that are drawn one after another."""
    return phrase(clank, "C6 D6 E6 F#6 A6", 0.1, 0.2)


def warn_gale() -> Samples:
    return mix(whoosh(250, 1600, 0.75, seed=310), 0.25 * whistle("C4 F#4 C5", 0.75, wobble_semitones=0.5))


def warn_ring() -> Samples:
    """Synthesises a ratchet that is wound ever faster."""
    clicks = (delay(knock("F#5", 0.04), 0.62 * (index / 9) ** 0.6) for index in range(10))
    return mix(*clicks, delay(0.6 * chime("C6", 0.2), 0.62))


def tremor() -> Samples:
    return mix(thump("A2 D2", 0.4), 0.7 * rustle(90, 700, 0.4, seed=311), 0.2 * rattle("C5 G5", 18, 0.3, seed=312))


def dizzy() -> Samples:
    return mix(whistle("E6 C6 E6 C6 D6 B5", 0.6, wobble_semitones=0.5), 0.5 * phrase(chime, "G6 E6 C6", 0.15, 0.3))
