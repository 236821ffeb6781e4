"""Draws the story's characters, either posed from their rigs or newly drawn curled up.

Each has its origin at its bottom centre.
"""

from collections.abc import Mapping, Sequence

from .. import svg
from ..bake import UNITS_PER_METRE
from ..bosses import boar, boar_clips, crab, crab_clips, owl, owl_clips
from ..bosses.body_parts import INK, Eye, expressions
from ..cutout import Cutout, PoseOffsets, add_offsets
from ..fox import ball, body, face, skeleton
from ..motion import uniform_scale
from ..rig import Part, Pose
from ..shading import BRASS, CREAM, HERO, LEAF, RED, SCARF, Palette, shade

CUB_SCARVES = (LEAF, BRASS, RED)


def draw_rig(parts: Sequence[Part], drawings: Mapping[str, str], pose: Pose) -> str:
    """Draws a rig in a pose, as the game would. Parts whose sprites are not in `drawings` are left out."""
    by_name = {part.name: part for part in parts}

    def placed(drawing: str, part: Part) -> str:
        now = pose.get(part.name, {})
        moved = svg.transform(drawing, (part.at[0] + now.get("x", 0)) * UNITS_PER_METRE,
                              -(part.at[1] + now.get("y", 0)) * UNITS_PER_METRE, -part.angle - now.get("angle", 0),
                              now.get("scale_x", 1), now.get("scale_y", 1))
        return placed(moved, by_name[part.parent]) if part.parent else moved

    return "".join(placed(drawings[part.sprite], part) for part in parts
                   if part.sprite and part.sprite in drawings
                   and pose.get(part.name, {}).get("opacity", part.opacity) > 0.5)


def fox(pose: Pose) -> str:
    drawings = body.drawings() | face.drawings() | ball.drawings()
    return draw_rig(skeleton.parts(), {f"fox/{name}": drawing for name, drawing in drawings.items()}, pose)


def cub(pose: Pose, which: int) -> str:
    """Draws a cub as the fox with a bigger head and a scarf of another colour. The caller scales him down."""
    drawing = fox(pose | {"neck": pose["neck"] | uniform_scale(1.3)})
    return recolour_scarf(drawing, CUB_SCARVES[which])


def recolour_scarf(drawing: str, scarf: Palette) -> str:
    for old, new in ((SCARF.base, scarf.base), (SCARF.shadow, scarf.shadow), (SCARF.rim, scarf.rim),
                     (SCARF.outline, scarf.outline)):
        drawing = drawing.replace(old, new)
    return drawing


def curled(head_size: float = 1, scarf: Palette = SCARF, between: str = "") -> str:
    """Draws a fox asleep with his chin on his paws. The drawing `between` goes between his body and his tail."""
    haunch = svg.stroke("M-22 -8C-12 -26 -26 -42 -44 -36", HERO.shadow, 2.4)
    back = shade("M-62 -8C-72 -44 -40 -62 -12 -56C12 -52 34 -40 36 -8Q-10 2 -62 -8Z", HERO, 7, haunch)
    paws = "".join(shade(svg.oval(x, -5, 11, 6), CREAM, 2, svg.stroke(f"M{x + 4} -5v5M{x - 1} -4v5", CREAM.shadow, 1.2),
                         2) for x in (58, 38))
    collar = (shade("M4 -46Q-12 -56 -30 -48L-22 -44L-28 -36Q-10 -42 2 -36Z", scarf, 2.6, outline_width=2)
              + shade(svg.oval(14, -27, 17, 23), scarf, 4, outline_width=2))
    head = svg.transform(face.portrait("shut", "smile", 14), 36, -7 - 23 * head_size, 9, 0.92 * head_size)
    tip = svg.path("M-6 -34L-14 -20L-5 -17L-15 -8L-6 -5L-12 8H40V-34Z", CREAM.base)
    tail = shade("M-60 -30C-52 -16 -38 -24 -20 -23C-2 -22 8 -12 24 -15Q20 -6 14 -2L18 0C-4 10 -48 10 -62 -2"
                 "Q-74 -16 -60 -30Z", HERO, 5, tip + svg.path("M-20 4Q4 4 22 -12V12H-20Z", CREAM.shadow, 0.6))
    return back + between + collar + paws + tail + head


def boss(cutout: Cutout, offsets: PoseOffsets, redrawn: Mapping[str, str] | None = None) -> str:
    """Draws a boss in a pose. `redrawn` replaces the drawings of some of its pieces."""
    drawings = {f"{cutout.name}/{piece.name}": svg.transform((redrawn or {}).get(piece.name, piece.drawing),
                                                             -piece.joint[0], -piece.joint[1])
                for piece in cutout.pieces}
    return draw_rig(cutout.parts(), drawings, cutout.pose(offsets))


def happy_eyes(near: Eye, far: Eye) -> dict[str, str]:
    blush = "".join(svg.ellipse(x + side * width * 0.7, y + height * 0.85, width * 0.55, height * 0.28, "#ff88b0", 0.8)
                    for side, (x, y, width, height) in ((-1, near), (1, far)))
    return {"eyes_glare": blush + expressions(near, far)["happy"]}


def friendly_boar() -> str:
    brows = svg.transform(boar.brows(), 0, -352, scale=1, scale_y=-1)
    return boss(boar.cutout(), add_offsets(boar_clips.LYING, {"head": 12, "head.y": 0.06, "jaw": -12, "maw.tall": 0.4,
                                                              "crown.y": 0.08, "tail": -70, "brows.tall": -0.3,
                                                              "brows.y": 0.07}), happy_eyes(*boar.EYES)
                | {"brows": brows})


def friendly_crab() -> str:
    grin = "M28 -142Q56 -134 86 -144Q82 -110 57 -110Q32 -112 28 -142Z"
    mouth = (svg.stroke(grin, INK, 6) + svg.path(grin, "#5c1440")
             + svg.clip(grin, svg.ellipse(57, -110, 18, 11, "#f0688c")))
    offsets = add_offsets(crab_clips.breathing(0.25),
                          {"body": 6, "shield": -8, "shield.x": 0.2, "shield.y": 0.3, "pincer": 22,
                           "small_claw": 8, "small_claw.y": -0.06})
    return boss(crab.cutout(), offsets, happy_eyes(*crab.EYES) | {"frown": mouth})


def friendly_owl() -> str:
    offsets = add_offsets(owl_clips.wings(24, 12, -0.05), owl_clips.ear_tufts(-17),
                          {"horn_near.y": 0.27, "horn_far.y": 0.27, "horn_near.x": -0.1, "horn_far.x": 0.08, "head": -7,
                           "jaw.tall": 0.45})
    return boss(owl.cutout(), offsets, happy_eyes(*owl.EYES))
