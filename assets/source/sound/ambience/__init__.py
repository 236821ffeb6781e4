"""Makes the quiet background sound that loops under each world's music."""
