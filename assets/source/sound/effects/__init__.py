"""Holds one function for each sound effect.

The catalogue sets how loud each effect is, so the levels here are only relative.
"""
