"""Makes what the shop sells: the scarves, and the particles of the trails.

A scarf is a rig that holds only the parts of the fox that it replaces.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from . import svg
from .bake import Sprite, seeded_rng
from .fox import BOUNDS, ball, body
from .motifs import bendable_segment, glint_outline, leaf, star
from .rig import Clip, Part, Rig
from .shading import BRASS, CREAM, LEAF, RED, Palette, shade
from .story.characters import recolour_scarf

NIGHT = Palette("#3444a8", "#242c78", "#90a8f8", "#141840")
CANDY = Palette("#ff8cc0", "#dc5c9c", "#ffe4f0", "#7a1858")
RAINBOW = ("#f0444c", "#ff9a2e", "#ffe050", "#5cc854", "#38a8f0", "#3c58c8")


@dataclass(frozen=True)
class Scarf:
    cloth: Palette
    pattern: str  # This covers x from -20 to 60 and y from -12 to 16.


def bands(colours: Sequence[str], width: float, period: float, slant: float = 0) -> str:
    return "".join(svg.path(f"M{x + slant:.1f} -14h{width}l{-2 * slant} 32h{-width}Z", colours[index % len(colours)])
                   for index in range(round(80 / period)) for x in [index * period - 18])


def scattered(motif: str, step: int) -> str:
    return "".join(svg.transform(motif, x, 2.8 * (-1) ** index) for index, x in enumerate(range(-11, 58, step)))


SCARVES = {
    "poppy": Scarf(RED, scattered(svg.circle(0, 0, 2.2, CREAM.base), 7)),
    "clover": Scarf(LEAF, bands([LEAF.outline], 2, 10) + svg.stroke("M-20 0H60", "#eaffb0", 2)),
    "bee": Scarf(Palette("#ffdc3c", "#e0a820", "#fff8b8", "#382030"), bands(["#382030"], 5, 11)),
    "candy": Scarf(CANDY, bands(["#ffffff"], 4.5, 11, 7)),
    "night": Scarf(NIGHT, scattered(svg.path(star(3.6), "#ffe870"), 9)),
    "rainbow": Scarf(Palette("#5cc854", "#38a8f0", "#ffe050", "#38204c"), bands(RAINBOW, 7.2, 7))}


def scarf_drawings(scarf: Scarf) -> dict[str, str]:
    """Draws a scarf that is longer and broader than the one he starts with, so that its pattern shows."""
    cloth = scarf.cloth
    whole = scarf.pattern + svg.path("M-4 2Q20 4 60 4V14H-4Z", cloth.outline, 0.22)
    root = "M0 -3.5L19 -6.5A6.5 6.5 0 0 1 19 6.5L0 3.5Z"
    end = "M19 -6.5Q36 -7 56 -10L49 0L56 9Q36 7 19 6.5A6.5 6.5 0 0 1 19 -6.5Z"
    collar = (shade("M3 5L16 3Q16 11 12 15Q6 12 3 5Z", cloth, 2.5, outline_width=2)
              + shade("M-14 -5Q0 0 15 -5Q19 1 14 5.5Q0 10.5 -14 4.5Q-17 0 -14 -5Z", cloth, 2.6,
                      svg.transform(scarf.pattern, 0, 2), 2))
    return {"scarf_root": body.mirrored(bendable_segment(whole, root, cloth, None, 2)),
            "scarf_end": body.mirrored(bendable_segment(whole, end, cloth, body.SCARF_JOINT_CM, 2)), "collar": collar,
            "ball": recolour_scarf(ball.ball(), cloth), "ball_blur": recolour_scarf(ball.blurred_ball(), cloth)}


def snowflake() -> str:
    arm = "M0 0V-17M-5 -14L0 -9L5 -14"
    return "".join(svg.transform(svg.stroke(arm, colour, width), angle=60 * turn)
                   for colour, width in (("#3890d8", 6), ("#ffffff", 2.8)) for turn in range(6))


def flame() -> str:
    outline = "M0 18C-20 18 -17 -2 -8 -9Q-7 -3 -4 -2Q-6 -14 3 -24C4 -10 16 -6 15 6Q14 18 0 18Z"
    return svg.path(outline, "#f04830") + svg.transform(svg.path(outline, "#ffd850"), 0, 6, scale=0.58)


def stage() -> str:
    """Draws the night sky in front of which the shop shows the fox."""
    rng = seeded_rng("outfits/stage")
    ring = svg.oval(0, 0, 325, 325)
    stars = "".join(svg.circle(rng.uniform(-320, 320), rng.uniform(-320, 90), rng.uniform(1.2, 3), "#e8f0ff",
                               rng.uniform(0.3, 0.8)) for _ in range(60))
    inside = (svg.gradient(ring, (0, -325), (0, 200), svg.even_stops("#1c2858", "#38588c")) + stars
              + svg.glow(0, 20, 260, 260, "#c8e8ff", 0.55) + svg.ellipse(0, 400, 620, 280, "#24544c")
              + svg.glow(0, 150, 240, 50, "#a8e070", 0.7))
    return svg.stroke(ring, BRASS.outline, 22) + svg.stroke(ring, BRASS.base, 15) + svg.clip(ring, inside)


def sprites() -> list[Sprite]:
    particles = {"leaf": svg.transform(leaf(38, LEAF, 1.6), -19), "snowflake": snowflake(), "flame": flame(),
                 "star": shade(star(17), BRASS, 2.5, outline_width=1.4),
                 "glint": svg.stroke(glint_outline(17), "#e860c0", 4) + svg.path(glint_outline(17), "#ffffff"),
                 "ribbon": svg.path("M-34 0Q0 -13 24 -12A12 12 0 0 1 24 12Q0 13 -34 0Z", "#ffb43c")}
    return [*(Sprite(f"outfits/{name}_{part}", drawing, BOUNDS) for name, scarf in SCARVES.items()
              for part, drawing in scarf_drawings(scarf).items()),
            *(Sprite(f"outfits/{name}", drawing, BOUNDS) for name, drawing in particles.items()),
            Sprite("outfits/stage", stage(), (-345, -345, 345, 345), 90)]


def rigs() -> list[Rig]:
    return [Rig(f"scarf_{name}", [Part(part, f"outfits/{name}_{part}") for part in scarf_drawings(scarf)],
                {"idle": Clip(1, True, {})}) for name, scarf in SCARVES.items()]
