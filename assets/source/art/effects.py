"""Particles and lights, each anchored at its centre."""

from . import svg
from .bake import Sprite
from .motifs import PINK, leaf, star, twinkle
from .shading import BRASS, SCARF, Palette, shade

DUST = Palette("#fff6dc", "#e8d2b0", "#ffffff", "#e8d2b0")


def dust() -> str:
    lobes = [(-2, -9, 13), (13, -3, 11.5), (-14, 1, 11), (9, 9, 11), (-4, 8, 12.5)]
    return shade("".join(svg.oval(x, y, radius, radius) for x, y, radius in lobes), DUST, 4, outline_width=0)


def sparkle() -> str:
    return (svg.glow(0, 0, 17, 17, "#fff0b0", 0.9) + svg.transform(svg.path(twinkle(10), "#ffeca0"), angle=45)
            + svg.path(twinkle(20), "#ffffff"))


def ring() -> str:
    outline = svg.oval(0, 0, 46, 46)
    return svg.blur(svg.stroke(outline, "#ffd878", 5, 0.7), 1) + svg.stroke(outline, "#fffcee", 3.2)


def flash() -> str:
    burst = "M-22 0Q-20 -9 -12 -11L2 -20L-1 -9L17 -12L8 -4L25 0L8 4L17 12L-1 9L2 20L-12 11Q-20 9 -22 0Z"
    return (svg.glow(-3, 0, 25, 25, "#ffe080") + svg.stroke(burst, "#ff9c30", 2) + svg.path(burst, "#ffdc50")
            + svg.transform(svg.path(burst, "#fffcee"), -7, scale=0.58))


def confetti(palette: Palette) -> str:
    return shade("M-7 -3Q-1 -7 6 -5L7.5 3Q0 1 -5.5 5.5Z", palette, 2, outline_width=0)


def sprites() -> list[Sprite]:
    drawings = {
        "dust": dust(), "sparkle": sparkle(), "ring": ring(), "flash": flash(),
        "glow": svg.radial(0, 0, 50, 50, svg.even_stops(("#fff8d8", 0.95), ("#ffeaa8", 0.62), ("#ffdc88", 0.28),
                                                        ("#ffd478", 0.07), ("#ffd478", 0))),
        "star": shade(star(11.4, 0.54), Palette("#ffe04c", "#f0a82c", "#fffad0", "#8a4820"), 2, outline_width=1.5),
        "leaf": svg.transform(leaf(19, outline_width=0.7), -9.5),
        "shadow": svg.radial(0, 0, 50, 12.5, svg.even_stops(*(("#123c44", alpha) for alpha in (0.6, 0.55, 0.34, 0)))),
        "confetti_pink": confetti(PINK), "confetti_gold": confetti(BRASS), "confetti_blue": confetti(SCARF),
    }
    return [Sprite(f"effects/{name}", drawing, (-55, -55, 55, 55)) for name, drawing in drawings.items()]
