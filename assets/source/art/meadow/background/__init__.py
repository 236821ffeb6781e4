"""Draws the meadow's sky and its parallax layers."""
