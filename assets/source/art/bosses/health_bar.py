"""Draws the frame of a boss's health bar, and the badges that show without words what will hurt the boss."""

from .. import svg
from ..bake import Sprite
from ..fox import ball, face
from ..motifs import brass_ring, leaf, rivet, star
from ..shading import BRASS, CREAM, ENEMY, IRON, STONE, WOOD, Palette, shade
from .body_parts import INK
from .crab import crystal

OPENING = (630, 36)
BADGE_RADIUS = 45


def frame() -> str:
    width, height = OPENING
    # The hole's path winds the opposite way and also clips the outline, so the opening has exactly the stated size.
    around = f"M-400 -50H400V50H-400ZM{-width / 2} {-height / 2}v{height}h{width}v{-height}Z"
    rail = shade(svg.box(-326, -28, 652, 56, 12), BRASS, 3.5) + svg.path(svg.box(-318, -21, 636, 42, 3), BRASS.outline)
    scroll = "M316 -30Q330 -42 338 -28Q332 -20 339 -12L347.5 0L339 12Q332 20 338 28Q330 42 316 30Z"
    end = shade(scroll, BRASS, 3.5) + shade("M330 -12L338 0L330 12L322 0Z", ENEMY, 3, outline_width=1.6)
    sprigs = "".join(svg.transform(leaf(24, BRASS, 1.6), x, side * 26, angle * side)
                     for side in (1, -1) for x, angle in [(314, 168), (292, 172), (12, 12), (34, 8)])
    studs = "".join(svg.transform(shade("M0 -9L9 0L0 9L-9 0Z", ENEMY, 3, outline_width=2), width / 6, y)
                    for y in (-28, 28))
    half = sprigs + end + studs + "".join(rivet(x, y, 2, BRASS) for x in (160, 210) for y in (-24.5, 24.5))
    crest = "".join(svg.transform(crystal(length, 6, line=3.5), x, -17, x * 3)
                    for x, length in [(-8, 17), (8, 17), (0, 21)])
    return svg.clip(around, rail + half + svg.transform(half, scale=-1, scale_y=1) + crest)


def boss_icon(x: float, y: float, size: float = 1) -> str:
    """Draws a small figure that stands for any boss. It faces left."""
    eyes = svg.path("M-14 -6L-7 -2Q-13 6 -14 -6ZM-4 -2L6 -7Q4 8 -4 -2Z", "#ffe65c")
    return svg.transform(shade("M-15 12Q-19 -2 -12 -9L-13 -17L-5 -13H5L13 -17L12 -9Q19 -2 15 12Z", ENEMY, 4, eyes, 2),
                         x, y, scale=size)


def impact(x: float, y: float, radius: float = 12) -> str:
    return svg.transform(shade(star(radius, 0.5, 7), Palette("#ffd838", "#ffd838", "#ffd838", "#e0502c"), 0,
                               outline_width=1.4), x, y)


def streaks(outline: str) -> str:
    return svg.stroke(outline, "#1678b4", 3)


def badge_pictures() -> dict[str, str]:
    block = (svg.stroke(svg.oval(0, -26, 4.5, 4.5), IRON.outline, 3.2)
             + shade("M-11 -23H11L17 1H-17Z", IRON, 5, outline_width=2))
    jaws = (shade(svg.box(-5, -40, 10, 20), IRON, 3, outline_width=2)
            + shade("M-22 -24H22V-6L16.5 3L11 -6L5.5 3L0 -6L-5.5 3L-11 -6L-16.5 3L-22 -6Z", STONE, 4,
                    svg.stroke("M-12 -19l8 4M12 -19l-8 4", INK, 3), 2))
    acorn = shade(svg.oval(0, 0, 6, 5), WOOD, 2, svg.path("M1 -8H9V8H1Z", WOOD.outline), 1.6)
    return {
        "weight": impact(0, 5, 24) + boss_icon(0, 19) + block + streaks("M-21 -20V-8M21 -20V-8"),
        "roll": (shade("M-40 -8Q-16 22 40 22V40H-40Z", Palette("#5cb444", "#5cb444", "#cdea68", "#1a4a40"), 3)
                 + impact(8, 1, 17) + boss_icon(20, 11, 0.8) + svg.transform(ball.ball(), -9, -5, 0, 0.36)
                 + streaks("M-28 -14l4 4M-22 -23l3 3")),
        "dive": (impact(0, 8, 20) + boss_icon(0, 21) + svg.transform(face.portrait("keen", "grin"), 0, -6, 8, 0.45)
                 + streaks("M-23 -18V4l-4 -6m4 6l4 -6M23 -18V4l-4 -6m4 6l4 -6")),
        "bank": (shade(svg.box(23, -40, 20, 80), STONE, 3, outline_width=2) + impact(2, 13, 15) + boss_icon(-14, 13)
                 + streaks("M-22 -20L21 -8L10 4") + impact(21, -8, 7)
                 + svg.transform(acorn, 9, 7, -45)),
        "crusher": impact(0, 8, 24) + boss_icon(0, 21) + jaws,
    }


def badge(scene: str) -> str:
    window = svg.oval(0, 0, 35.5, 35.5)
    return (brass_ring(BADGE_RADIUS) + svg.stroke(window, BRASS.outline, 3)
            + svg.clip(window, svg.path(window, CREAM.base) + scene))


def sprites() -> list[Sprite]:
    return [Sprite("boss/bar", frame(), (-350, -40, 350, 40), 200, crop=False),
            *(Sprite(f"boss/{name}", badge(scene), (-45, -45, 45, 45), 200, crop=False)
              for name, scene in badge_pictures().items())]
