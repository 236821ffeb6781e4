"""Draws the meadow's trees, bushes and flowers."""
