"""Makes the meadow's buildings and other props, and the rigs that animate them."""
