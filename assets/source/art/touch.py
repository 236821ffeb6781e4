"""Draws the on-screen controls. Each is a dark disc with a pale rim, so that it shows against any scenery."""

from . import svg
from .bake import Sprite

RADIUS = 100
PALE = "#fffaeb"
DARK = "#141c2e"


def disc(fill: str = DARK, opacity: float = 0.75) -> str:
    rim = svg.oval(0, 0, RADIUS - 5, RADIUS - 5)
    return svg.path(rim, fill, opacity) + svg.stroke(rim, DARK, 10, 0.8) + svg.stroke(rim, PALE, 5)


def symbols() -> dict[str, str]:
    """Each symbol leaves the bottom of its button free for the name."""
    toes = "".join(svg.ellipse(x, y, 9, 12, PALE) for x, y in [(-34, -26), (-13, -48), (13, -48), (34, -26)])
    return {
        "jump": svg.path("M0 -66L38 -20H15V18H-15V-20H-38Z", PALE),
        "down": svg.stroke("M4 -22Q-8 -14 -12 -26Q-12 -44 8 -42Q30 -36 26 -12Q18 12 -8 8Q-38 0 -34 -30Q-28 -62 6 -62",
                           PALE, 9),
        "shoot": svg.circle(20, -22, 22, PALE) + svg.stroke("M-44 -22H-14M-32 -42H-10M-32 -2H-10", PALE, 7),
        "bounce": svg.stroke("M-46 12Q-30 -70 14 -40", PALE, 7) + svg.circle(32, -14, 17, PALE),
        "grab": toes + svg.path("M0 -26Q30 -10 26 8Q14 16 0 11Q-14 16 -26 8Q-30 -10 0 -26Z", PALE),
        "rewind": svg.path("M0 -50V10L-44 -20ZM40 -50V10L-4 -20Z", PALE),
        "pause": svg.path(svg.box(-32, -38, 22, 76, 6) + svg.box(10, -38, 22, 76, 6), PALE),
    }


def pad() -> str:
    rim = svg.oval(0, 0, RADIUS - 3, RADIUS - 3)
    arrows = "".join(svg.transform(svg.path("M84 0L60 -17V17Z", PALE), angle=90 * turn) for turn in range(4))
    return svg.path(rim, DARK, 0.55) + svg.stroke(rim, DARK, 5, 0.8) + svg.stroke(rim, PALE, 2.5) + arrows


def sprites() -> list[Sprite]:
    frame = (-RADIUS - 2, -RADIUS - 2, RADIUS + 2, RADIUS + 2)
    drawings = {"knob": disc(PALE, 0.9)} | {name: disc() + symbol for name, symbol in symbols().items()}
    return [Sprite("touch/pad", pad(), frame, pixels_per_metre=200),
            *(Sprite(f"touch/{name}", drawing, frame) for name, drawing in drawings.items())]
