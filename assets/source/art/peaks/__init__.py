"""The scenery of the peaks. assets/themes/peaks.json says how the game arranges it."""
