"""Draws the game's sprites as SVG, bakes them to PNG and writes the rigs that animate them.

Run `python3 -m art [PREFIX...]` in assets/source. It needs Pillow and rsvg-convert.
"""
