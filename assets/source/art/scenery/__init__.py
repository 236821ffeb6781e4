"""Provides the drawing functions that the scenery of every world shares. It makes no sprites itself."""
