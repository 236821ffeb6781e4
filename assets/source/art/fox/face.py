"""Draws a fox's head, ears and expressions. The head and everything on it have their origin at the head's centre."""

from .. import svg
from ..shading import SCARF, Palette, mix, shade
from .look import FOX, Look

INK = "#3c1628"
HEAD_SCALE = 0.92  # The rig uses a smaller head, so that the limbs stay easy to see.
DROP = "M0 -9C3 -4 6 0 5.5 3C5 8.5 -5 8.5 -5.5 3C-6 0 -3 -4 0 -9Z"
NEAR_EYE = (0.5, -4.5, 7.8, 10.2)  # An eye is given by the x and y of its centre and its two radii.
FAR_EYE = (18.6, -5.5, 5.3, 9.2)
EYE_CORNERS = {"open": (-6.5, -11), "keen": (-6, -12.5), "wide": (-6.5, -11), "shut": (-6.5, -3.5),
               "drowsy": (-7, -4.5), "happy": (-6, -4.5)}


def head(look: Look = FOX) -> str:
    jaw_shadow = svg.path("M-40 12C-20 21 14 25 38 8V30H-40Z", look.pale_fur.shadow)
    blush = svg.ellipse(-11, 10, 5.6, 3.4, "#ff8f86", 0.85)
    nose = (svg.path("M32 -2Q38 -5.5 42.5 -2Q44 3 38.5 6Q32 4 32 -2Z", INK)
            + svg.ellipse(38.6, -1.4, 2.1, 1.2, "#ffffff", 0.9))
    markings = svg.path(look.head.mask, look.pale_fur.base) + jaw_shadow + blush + look.head.markings
    return shade(look.head.outline, look.fur, 5, markings) + nose


def ear(palette: Palette, lining: str, look: Look = FOX) -> str:
    inside = svg.path(look.ear.hollow, lining) + svg.path(look.ear.tuft, mix(lining, look.pale_fur.base, 0.8))
    return shade(look.ear.outline, palette, 3.5, inside + look.ear.tip)


def open_eye(x: float, y: float, width: float, height: float, colour: str, pupil: float, gaze_y: float) -> str:
    centre_x, centre_y = x + width * 0.27, y + height * gaze_y
    iris_x, iris_y = width * 0.7 * pupil, height * 0.74 * pupil
    iris = (svg.ellipse(centre_x, centre_y, iris_x, iris_y, "#2c1830")
            + svg.ellipse(centre_x, centre_y + iris_y * 0.58, iris_x * 0.55, iris_y * 0.26, colour)
            + svg.ellipse(centre_x + iris_x * 0.28, centre_y - iris_y * 0.4, iris_x * 0.42, iris_y * 0.33, "#ffffff"))
    return (svg.ellipse(x, y - 0.6, width + 1.3, height + 1.7, INK) + svg.ellipse(x, y, width, height, "#ffffff")
            + svg.clip(svg.oval(x, y, width, height), iris))


def open_eyes(look: Look, pupil: float = 1, gaze_y: float = 0.03) -> str:
    return "".join(open_eye(*eye, look.head.iris, pupil, gaze_y) for eye in (NEAR_EYE, FAR_EYE))


def brows(outline: str) -> str:
    return svg.stroke(outline, FOX.fur.outline, 2.3)


def lashes(x: float, y: float) -> str:
    """Draws the lashes that sweep back from the outer corner of the near eye."""
    return svg.transform(svg.path("M2 -2.5Q-3 -2 -6.5 -6Q-6.5 -2 -3.5 0Q-6 .5 -8.5 -.8Q-6 4 0 3.5Z", INK), x, y)


def determined_eyes(look: Look) -> str:
    """Draws determined eyes, whose lids slant down towards the nose."""
    below_lids = "M-12 -16L10.5 -9.5L26 -15.5V10H-12Z"
    return svg.clip(below_lids, open_eyes(look)) + svg.stroke("M-7.5 -15L8 -10.4M14 -11L22.5 -14.5", INK, 3)


def drowsy_eyes(look: Look) -> str:
    return (svg.clip("M-12 -5H26V10H-12Z", open_eyes(look, gaze_y=0.2))
            + svg.stroke("M-8 -4.5L9 -5.5M13 -5.5L24.5 -5", INK, 3))


def eyes(look: Look = FOX) -> dict[str, str]:
    calm_brows = brows("M-7 -19q5 -3.5 10 -2M14 -20q3 -1 5.5 1.2")
    expressions = {
        "open": open_eyes(look) + calm_brows,
        "keen": determined_eyes(look),
        "wide": open_eyes(look, 0.7, 0.2) + brows("M-8 -18.5q5 -1 9 -4.5M13 -22q2 2.5 6 3"),
        "shut": svg.stroke("M-7 -3q7.5 6 15 0M14 -4q4.5 5 9 -.5", INK, 3.2) + calm_brows,
        "drowsy": drowsy_eyes(look) + calm_brows,
        "happy": svg.stroke("M-7 -2q7.5 -14 15 0M14 -3q4.5 -13 9 -.5", INK, 3.5) + calm_brows,
        "squeezed": (svg.stroke("M-6 -11L7 -4L-7 0M23 -11L14.5 -4.5L23.5 -2", INK, 3.6)
                     + brows("M-3 -18L8 -12.5M14 -13L19.5 -18")),
        "dizzy": svg.stroke("M-5.5 -11L7 2M7 -11L-5.5 2M14.5 -11L22.5 0M22.5 -11L14.5 0", INK, 3.6),
    }
    if look.head.has_lashes:
        for name, corner in EYE_CORNERS.items():
            expressions[name] = lashes(*corner) + expressions[name]
    return expressions


def open_mouth(outline: str, tongue_x: float, tongue_y: float) -> str:
    return (svg.stroke(outline, INK, 1.6) + svg.path(outline, "#6c1c34")
            + svg.clip(outline, svg.ellipse(tongue_x, tongue_y, 6, 4, "#ff7f86")))


def mouths() -> dict[str, str]:
    teeth = "M4 10.5Q16 12.5 28 8.5Q29.5 13 26 15.5Q15 20.5 5 19Q1.5 15 4 10.5Z"
    tongue = shade("M12 13L22 12.5Q24 25 17.5 25.5Q11 25 12 13Z", Palette("#ff7f86", "#e0506c", "#ffc0b8", INK), 2,
                   svg.stroke("M17 13V20", "#e0506c", 1.3), 1.3)
    return {
        "smile": svg.stroke("M8 11Q17 18 29 10.5M6.5 12.5L9 9.5", INK, 2.3),
        "grin": open_mouth("M7 10Q17 14 28 10Q24 20 15.5 20Q8.5 19 7 10Z", 15, 19.5),
        "gasp": open_mouth(svg.oval(17, 14.5, 4.6, 4.8), 17, 20),
        "yawn": (open_mouth("M6 9Q16 5 27 8Q29 27 17 28Q6 26 6 9Z", 16, 25.5)
                 + svg.path("M21 7L23.5 13L26 8Z", "#ffffff")),
        "gritted": (svg.stroke(teeth, INK, 4) + svg.path(teeth, "#ffffff")
                    + svg.stroke("M10 11.5V19M16.5 11.5V18.5M22.5 10.5V17", INK, 1.3)),
        "tongue": tongue + svg.stroke("M6 14Q10 10.5 15 12.5T28 10.5", INK, 2.4),
    }


def leaning(drawing: str, angle: float) -> str:
    return svg.transform(drawing, angle=angle) if angle else drawing


def near_ear(look: Look = FOX) -> str:
    return leaning(ear(look.fur, "#ffb8a4", look), -look.ear.spread)


def far_ear(look: Look = FOX) -> str:
    return leaning(ear(look.fur.mixed(look.far_tint, 0.2), "#dc8c88", look), look.ear.spread)


def portrait(eye_name: str, mouth_name: str, droop: float = 0, look: Look = FOX) -> str:
    """Draws the whole head as one picture, with the ears spread by `droop` degrees."""
    return (svg.transform(far_ear(look), 12, -17, 12 + droop) + svg.transform(near_ear(look), -14, -16, -16 - droop)
            + head(look) + eyes(look)[eye_name] + mouths()[mouth_name])


def portrait_edge(colour: str, width: float, droop: float = 0, look: Look = FOX) -> str:
    """Draws a border to go behind a portrait."""
    spread = droop + look.ear.spread
    return svg.stroke(look.head.outline, colour, width) + "".join(
        svg.transform(svg.stroke(look.ear.outline, colour, width), *place)
        for place in [(12, -17, 12 + spread), (-14, -16, -16 - spread)])


def sweat() -> str:
    water = Palette("#a8e8f8", "#58b8e4", "#ffffff", SCARF.outline)
    return shade(DROP, water, 2, svg.ellipse(1.8, 1.5, 1.4, 2.2, "#ffffff"), 1.5)


def drawings(look: Look = FOX) -> dict[str, str]:
    pieces = ({"head": head(look), "ear_near": near_ear(look), "ear_far": far_ear(look), "sweat": sweat()}
              | {f"eyes_{name}": drawing for name, drawing in eyes(look).items()}
              | {f"mouth_{name}": drawing for name, drawing in mouths().items()})
    return {name: svg.transform(drawing, scale=HEAD_SCALE) for name, drawing in pieces.items()}
