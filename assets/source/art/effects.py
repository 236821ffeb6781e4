"""Draws the particles and lights. Each is anchored at its centre."""

from . import svg
from .bake import Sprite
from .motifs import PINK, glint_outline, leaf, star
from .shading import BRASS, HERO, PALE_WOOD, SANDSTONE, SCARF, Palette, shade

DUST = Palette("#fff6dc", "#e8d2b0", "#ffffff", "#e8d2b0")
FIRE = Palette("#ff9c30", "#f0542c", "#ffdc50", "#f0542c")
SMOKE = Palette("#94849c", "#6c5c7c", "#c8b8c4", "#6c5c7c")
FOAM = Palette("#f0fcff", "#a8e0f4", "#ffffff", "#a8e0f4")
WATER = Palette("#a8e8f8", "#58b8e4", "#ffffff", "#2f9fd0")


def dust(palette: Palette = DUST) -> str:
    lobes = [(-2, -9, 13), (13, -3, 11.5), (-14, 1, 11), (9, 9, 11), (-4, 8, 12.5)]
    return shade("".join(svg.oval(x, y, radius, radius) for x, y, radius in lobes), palette, 4, outline_width=0)


def sparkle() -> str:
    return (svg.glow(0, 0, 17, 17, "#fff0b0", 0.9) + svg.transform(svg.path(glint_outline(10), "#ffeca0"), angle=45)
            + svg.path(glint_outline(20), "#ffffff"))


def ring() -> str:
    outline = svg.oval(0, 0, 46, 46)
    return svg.blur(svg.stroke(outline, "#ffd878", 5, 0.7), 1) + svg.stroke(outline, "#fffcee", 3.2)


def flash() -> str:
    burst = "M-22 0Q-20 -9 -12 -11L2 -20L-1 -9L17 -12L8 -4L25 0L8 4L17 12L-1 9L2 20L-12 11Q-20 9 -22 0Z"
    return (svg.glow(-3, 0, 25, 25, "#ffe080") + svg.stroke(burst, "#ff9c30", 2) + svg.path(burst, "#ffdc50")
            + svg.transform(svg.path(burst, "#fffcee"), -7, scale=0.58))


def confetti(palette: Palette) -> str:
    return shade("M-7 -3Q-1 -7 6 -5L7.5 3Q0 1 -5.5 5.5Z", palette, 2, outline_width=0)


def splinter() -> str:
    grain = svg.stroke("M-8 0.5L7 -0.8", PALE_WOOD.shadow, 1.1)
    return shade("M-16 2L-9 -3.5L12 -4L8 -1L16 0.5L6 4L-11 4.5L-9 2Z", PALE_WOOD.mixed("#e0a358", 0.4), 2, grain, 1.4)


def chip() -> str:
    # Its colour is between sandstone and grey, because ledges, boulders and crushers all use it.
    return shade("M-11 1L-5 -8L6 -9L11 0L5 8L-6 7Z", SANDSTONE.mixed("#807890", 0.3), 3.4, outline_width=1.4)


def droplet() -> str:
    """Draws a drop of water. It is nearly round, so that it looks right whichever way it flies."""
    outline = "M0 -9.2C3 -6 7.5 -2 7.5 2C7.5 11.6 -7.5 11.6 -7.5 2C-7.5 -2 -3 -6 0 -9.2Z"
    return shade(outline, WATER, 2.4, svg.ellipse(2.4, 0.5, 1.8, 2.6, "#ffffff"), 0.8)


def puff_outline() -> str:
    """Returns the outline of a puff that is 90 cm wide."""
    lobes = [(0, 0, 28), (-9, -20, 24), (21, -22, 13), (25, 4, 20), (13, 30, 12), (-12, 21, 21), (-32, 2, 13)]
    return "".join(svg.oval(x, y, radius, radius) for x, y, radius in lobes)


def fire() -> str:
    heart = svg.blur(svg.transform(svg.path(puff_outline(), FIRE.rim), 2, -2, scale=0.72)
                     + svg.transform(svg.path(puff_outline(), "#fffad0"), 3, -3, scale=0.4), 2)
    return svg.glow(0, 0, 54, 54, "#ffb838") + shade(puff_outline(), FIRE, 6, heart, 0)


def smoke() -> str:
    curls = svg.stroke("M-14 -8Q-8 -22 7 -15M2 15Q15 20 21 8", SMOKE.shadow, 2.6, 0.6)
    return svg.blur(shade(puff_outline(), SMOKE, 8, curls, 0), 0.6)


def hoop() -> str:
    """Draws a ring that is seen from the side, round a path that runs to the right."""
    outline = svg.oval(0, 0, 13, 46)
    return (svg.blur(svg.stroke(outline, "#ffb838", 7, 0.8), 1) + svg.stroke(outline, "#ffe680", 3.6)
            + svg.stroke("M0 -46A13 46 0 0 1 0 46", "#fffcee", 3.6))


def ripple(colour: str) -> str:
    """Draws a ring that lies on a surface whose normal points to the right."""
    outline = svg.oval(0, 0, 7, 50)
    return svg.blur(svg.stroke(outline, colour, 3.6, 0.8), 0.6) + svg.stroke(outline, "#ffffff", 1.6)


def streak() -> str:
    """Draws a line of rushing air. Its blue edge keeps it visible on snow and cloud."""
    outline = "M-52 0L36 -1.5Q52 0 36 1.5Z"
    return svg.stroke(outline, WATER.outline, 1, 0.3) + svg.path(outline, "#ffffff")


def aim_dot() -> str:
    return svg.circle(0, 0, 8, HERO.outline, 0.85) + svg.circle(0, 0, 5.6, "#fff3da")


def aim_mark() -> str:
    outline = svg.oval(0, 0, 17, 17)
    return svg.stroke(outline, HERO.outline, 9, 0.85) + svg.stroke(outline, BRASS.base, 4.6) + aim_dot()


def sprites() -> list[Sprite]:
    drawings = {
        "dust": dust(), "sparkle": sparkle(), "ring": ring(), "flash": flash(),
        "glow": svg.radial(0, 0, 50, 50, svg.even_stops(("#fff8d8", 0.95), ("#ffeaa8", 0.62), ("#ffdc88", 0.28),
                                                        ("#ffd478", 0.07), ("#ffd478", 0))),
        "star": shade(star(11.4, 0.54), Palette("#ffe04c", "#f0a82c", "#fffad0", "#8a4820"), 2, outline_width=1.5),
        "leaf": svg.transform(leaf(19, outline_width=0.7), -9.5),
        "shadow": svg.radial(0, 0, 50, 12.5, svg.even_stops(*(("#1c2850", alpha) for alpha in (0.55, 0.5, 0.3, 0)))),
        "confetti_pink": confetti(PINK), "confetti_gold": confetti(BRASS), "confetti_blue": confetti(SCARF),
        "splinter": splinter(), "chip": chip(), "droplet": droplet(), "fire": fire(), "smoke": smoke(),
        "hoop": hoop(), "shock_wave": ripple(DUST.shadow), "ripple": ripple(WATER.shadow), "streak": streak(),
        "foam": dust(FOAM), "aim_dot": aim_dot(), "aim_mark": aim_mark(),
    }
    return [Sprite(f"effects/{name}", drawing, (-55, -55, 55, 55)) for name, drawing in drawings.items()]
