"""Generates the game's music and sound effects.

Run `python3 -m sound [NAME...]` in assets/source. It needs the Debian packages python3-numpy, python3-scipy, abcmidi,
fluidsynth, fluid-soundfont-gm and vorbis-tools.
"""
