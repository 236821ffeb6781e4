"""Draws the meadow's ground, walls and platforms, and what is buried in the soil."""
