"""Draws lava: its surface, its glow, the crust that floats in it, and its bubbles and drops."""

from . import svg
from .bake import Sprite, seeded_rng
from .motion import wave
from .scenery.tiling import masked
from .shading import Palette, shade

LENGTH = 400
HOT, MOLTEN, DEEP = "#ffe45c", "#ff6a1c", "#c42820"  # The game fills the rest of the pool with DEEP.
CRUST = Palette("#5c2430", "#40182c", "#a04434", "#ffb02c")
DROP = Palette("#ffb82c", "#ff6a1c", "#fff6b0", "#8c1c20")


def surface_y(x: float) -> float:
    """Returns the y of the surface at x. It stays above 0, to hide the straight edge of the fill."""
    return -5.5 + 2.6 * wave(4 * x / LENGTH) + 1.6 * wave(7 * x / LENGTH, 0.3)


def surface() -> str:
    xs = range(-LENGTH // 2 - 20, LENGTH // 2 + 21, 4)
    top = [(x, surface_y(x)) for x in xs]

    def layer(depth: float, swell: float, periods: int, colour: str, opacity: float) -> str:
        bottom = [(x, depth + swell * wave(periods * x / LENGTH, depth / 37) + swell / 2 * wave(7 * x / LENGTH, depth))
                  for x in reversed(xs)]
        return svg.path(svg.polygon([*top, *bottom]), colour, opacity)

    body = svg.gradient(svg.polygon([*top, (xs[-1], 150), (xs[0], 150)]), (0, 0), (0, 150),
                        svg.even_stops(MOLTEN, "#e8441c", (DEEP, 0)))
    return (svg.stroke("M" + "L".join(f"{x} {y:.2f}" for x, y in top), "#7c1420", 5) + body
            + layer(62, 8, 2, MOLTEN, 0.4) + layer(30, 6, 3, "#ff9424", 0.9) + layer(10, 3.4, 5, HOT, 1)
            + layer(0.5, 1.2, 4, "#fffbd0", 1))


def crust(name: str) -> str:
    """Draws a raft of cooled plates, with glowing seams between them."""
    rng = seeded_rng(name)
    plates = [svg.blob(rng, x + rng.uniform(-4, 4), y + rng.uniform(-3, 3), width, height, 6, 0.25)
              for x, y, width, height in [(-38, 3, 21, 11), (2, -3, 27, 15), (41, 5, 18, 9), (-10, 19, 17, 7)]]
    return (svg.blur(svg.stroke("".join(plates), "#ff8c24", 14, 0.8), 4)
            + "".join(shade(plate, CRUST, 3.4, outline_width=1.6) for plate in plates))


def sprites() -> list[Sprite]:
    # The glow is stretched along the pool, so a short piece is enough.
    glow = svg.gradient(svg.box(-60, -160, 170, 160), (0, -160), (0, 0),
                        [(step / 8, "#ffa030", 0.7 * (step / 8) ** 2) for step in range(9)])
    fading = svg.gradient(svg.box(-60, -170, 160, 180), (0, 0), (98, 0), svg.even_stops("#ffffff", ("#ffffff", 0)))
    bubble = shade(svg.oval(0, 0, 17, 16), DROP, 4, svg.ellipse(6, -8, 4.6, 3, "#ffffff"), 2)
    loose = (-85, -45, 85, 50)
    return [Sprite("lava/surface", surface(), (-LENGTH / 2, -15, LENGTH / 2, 150), 140, crop=False),
            Sprite("lava/glow", glow, (-50, -160, 50, 0), 40, crop=False),
            Sprite("lava/glow_end", masked(glow, fading), (0, -160, 100, 0), 40, crop=False),
            *(Sprite(name, crust(name), loose) for name in ("lava/crust_a", "lava/crust_b")),
            Sprite("lava/bubble", bubble, loose),
            Sprite("lava/drop", svg.glow(0, 0, 20, 20, "#ffb02c") + shade(svg.oval(0, 0, 7, 7), DROP, 2, "", 1), loose)]
