"""The quiet bed of sound under each world's music."""
