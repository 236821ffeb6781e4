"""Converts note names to frequencies.

The effects keep to G major, the key of the music, so that they never clash with it.
"""

SEMITONES_ABOVE_C = {"C": 0, "D": 2, "E": 4, "F#": 6, "G": 7, "A": 9, "B": 11}


def hz(note: str) -> float:
    """Returns the frequency of a note such as "G4" or "F#5". A note outside the key raises KeyError."""
    midi_number = 12 * (int(note[-1]) + 1) + SEMITONES_ABOVE_C[note[:-1]]
    return float(440 * 2 ** ((midi_number - 69) / 12))
