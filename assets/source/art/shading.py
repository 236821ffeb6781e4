"""Provides the shared palettes and the shading of all solid things, which are lit from the upper right in three tones.
"""

from dataclasses import dataclass

from . import svg

# An outline extends this many centimetres outside its shape, which is a little over a pixel at 720p.
OUTLINE_WIDTH = 2.4


@dataclass(frozen=True)
class Palette:
    base: str
    shadow: str
    rim: str
    outline: str

    def mixed(self, colour: str, amount: float) -> "Palette":
        """Returns the palette tinted towards a colour, for haze or shade."""
        return Palette(*(mix(tone, colour, amount) for tone in (self.base, self.shadow, self.rim, self.outline)))


# Shadows tend towards plum or teal, and highlights towards yellow. Nothing is black.
HERO = Palette("#ff8a2e", "#dc522c", "#ffd27a", "#5a1e2c")
SCARF = Palette("#1fb6d8", "#1678b4", "#b0f4f4", "#17305c")
ENEMY = Palette("#7a4cc0", "#4c2f90", "#d0a4f4", "#2a1848")
GEM = Palette("#ff4f9a", "#c42680", "#ffe4f0", "#7a1858")
WOOD = Palette("#e0a358", "#b4703f", "#ffe0a0", "#55292b")
DARK_WOOD = Palette("#a86a42", "#7e4a3a", "#e0a868", "#48222b")
PALE_WOOD = Palette("#f2e0b8", "#ccac8c", "#fffcee", "#644040")
IRON = Palette("#707c9c", "#4a5074", "#ccd8e8", "#262844")
STEEL = Palette("#a4b0cc", "#747ca4", "#f0f4fc", IRON.outline)
BRASS = Palette("#ffc83c", "#dc8a28", "#fff4b8", "#6a3420")
CREAM = Palette("#fff3da", "#eec4a8", "#ffffff", "#5a1e2c")
RED = Palette("#f0444c", "#bc2848", "#ffb0a0", "#5a1430")
LEAF = Palette("#5cb444", "#2f8048", "#cdea68", "#1a4a40")
STONE = Palette("#9a9cae", "#6c7092", "#efe2cc", "#383858")
SANDSTONE = Palette("#eec890", "#cc946c", "#fff4d0", "#6a3838")


def mix(first: str, second: str, amount: float) -> str:
    """Returns the "#rrggbb" colour that lies `amount` of the way from the first colour to the second."""
    channels = (round(int(first[at:at + 2], 16) * (1 - amount) + int(second[at:at + 2], 16) * amount)
                for at in (1, 3, 5))
    return "#" + "".join(f"{channel:02x}" for channel in channels)


def shade(outline: str, palette: Palette, depth: float = 4, markings: str = "",
          outline_width: float = OUTLINE_WIDTH) -> str:
    """Fills a shape, with a bright rim at its upper right and a shadow about `depth` wide at its lower left.

    The markings are drawn on top, clipped to the shape. Only things that the fox can touch have an outline, so scenery
    passes an `outline_width` of 0.
    """
    line = svg.stroke(outline, palette.outline, 2 * outline_width) if outline_width else ""
    lit = svg.clip(outline, svg.transform(svg.path(outline, palette.base), depth * 0.9, -depth * 1.25))
    below_rim = svg.transform(svg.path(outline, palette.shadow) + lit, -depth * 0.3, depth * 0.4)
    return line + svg.path(outline, palette.rim) + svg.clip(outline, below_rim + markings)
