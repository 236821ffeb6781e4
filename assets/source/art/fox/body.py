"""Draws a fox below the neck. Each piece has its origin at the joint about which it rotates."""

from .. import svg
from ..motifs import bendable_segment
from ..shading import BRASS, CREAM, SCARF, WOOD, Palette, mix, shade
from .look import FOX, Look

LEG_BONE_CM = 15.5
ARM_BONE_CM = 12.5
TAIL_JOINTS_CM = (19, 37)
SCARF_JOINT_CM = 19
LINE_WIDTH = 2.2


def torso(look: Look) -> str:
    outline = "M-10 -28C-2 -33 9 -32 12 -24C17 -14 18 -2 11 4C5 9 -8 9 -13 3C-19 -5 -16 -19 -10 -28Z"
    pale = look.pale_fur
    belly = svg.path(svg.oval(10, -11, 10.5, 16), pale.shadow) + svg.path(svg.oval(11, -12, 10, 14.5), pale.base)
    return shade(outline, look.fur, 4.5, belly + svg.ellipse(1, -24, 17, 6, look.fur.shadow, 0.4))


def limb_piece(length: float, top: float, bottom: float, palette: Palette, markings: str = "") -> str:
    """Draws a tapering piece of limb that hangs from its joint.

    It has no outline at the joint, so that it merges with its parent.
    """
    outline = f"M{-top} 0A{top} {top} 0 0 1 {top} 0L{bottom} {length}A{bottom} {bottom} 0 0 1 {-bottom} {length}Z"
    line = svg.clip(svg.box(-20, -1, 40, 60), svg.stroke(outline, palette.outline, 2 * LINE_WIDTH))
    shadow = svg.stroke(f"M{-top} 0L{-bottom} {length}", palette.shadow, 4.4)
    return line + svg.path(outline, palette.base) + svg.clip(outline, shadow + markings)


def limbs(side: str, darkness: float, look: Look) -> dict[str, str]:
    fur, sock = look.fur.mixed(look.far_tint, darkness), look.socks.mixed(look.socks.outline, darkness)
    cream = look.pale_fur.mixed("#c06848", darkness)
    stocking = svg.path("M-8 8.5l4 -3l4 3l4 -3l4 3V30H-8Z", sock.base)
    toes = svg.stroke("M7.5 4.5q.5 -2 -.5 -3.5", sock.outline, 1.2)
    fingers = svg.stroke("M-1.6 8.5V5.5M1.9 8.5V5.5", mix(cream.shadow, cream.outline, 0.5), 1.1)
    return {
        f"thigh_{side}": limb_piece(LEG_BONE_CM, 7.2, 4.8, fur),
        f"shin_{side}": limb_piece(LEG_BONE_CM, 4.8, 3.8, fur, stocking),
        f"foot_{side}": shade("M-4.5 -2C-3 -6 2 -5 4 -3.5C10 -4.5 13.5 -1 13 2.2Q12.5 4.2 9 4.2H-2Q-6 4 -4.5 -2Z",
                              sock, 2.4, toes, 1.8),
        f"arm_{side}": limb_piece(ARM_BONE_CM, 4.6, 3.7, fur),
        f"forearm_{side}": limb_piece(ARM_BONE_CM, 3.7, 3.6, fur),
        f"paw_{side}": shade(svg.oval(0, 2, 5.1, 6.1), cream, 2, fingers, 2),
    }


def tail(look: Look) -> dict[str, str]:
    """Returns the pieces of the tail.

    They are drawn pointing right and then mirrored, because the tail trails behind him.
    """
    shape, fur = look.tail, look.fur
    whole = (svg.path(shape.outline, fur.base) + svg.path(shape.underside, fur.shadow)
             + svg.stroke(shape.lit_edge, fur.rim, 4) + svg.path(shape.tip, shape.tip_fur.base)
             + svg.clip(shape.tip, svg.path(shape.underside, shape.tip_fur.shadow)))
    return {name: mirrored(bendable_segment(whole, piece, fur, joint, 2.4))
            for name, joint, piece in zip(("tail_root", "tail_middle", "tail_tip"), (None, *TAIL_JOINTS_CM),
                                          shape.pieces)}


def scarf() -> dict[str, str]:
    whole = (svg.path("M-4 1Q20 3 46 1V12H-4Z", SCARF.shadow) + svg.stroke("M2 -3.5L19 -5.5L44 -8", SCARF.rim, 2.6)
             + svg.stroke("M29 -9V9", CREAM.base, 3))
    root = "M0 -3L19 -5.5A5.5 5.5 0 0 1 19 5.5L0 3Z"
    end = "M19 -5.5Q30 -6 43 -8L37 0L43 7Q30 6 19 5.5A5.5 5.5 0 0 1 19 -5.5Z"
    fold = svg.stroke("M-9 2.5Q2 7 12 3", SCARF.shadow, 1.5)
    collar = (shade("M3 5L16 3Q16 11 12 15Q6 12 3 5Z", SCARF, 2.5, outline_width=2)
              + shade("M-14 -5Q0 0 15 -5Q19 1 14 5.5Q0 10.5 -14 4.5Q-17 0 -14 -5Z", SCARF, 2.6, fold, 2))
    return {"scarf_root": mirrored(bendable_segment(whole, root, SCARF, None, 2)),
            "scarf_end": mirrored(bendable_segment(whole, end, SCARF, SCARF_JOINT_CM, 2)), "collar": collar}


def pea_shooter() -> str:
    """Draws the pea shooter, which is held at the origin and points right."""
    barrel = shade("M-7 -7.5L19 -8.5V1.5L-7 0.5Q-10 -3.5 -7 -7.5Z", WOOD, 2.6,
                   svg.stroke("M7 -10V3M11 -10V3", "#3f9448", 2.2), 2)
    muzzle = shade("M17 -8.5L24 -11Q26.5 -3.5 24 4L17 1.5Z", BRASS, 2, outline_width=2)
    return svg.transform(barrel + muzzle, y=2.5)


def mirrored(drawing: str) -> str:
    return svg.transform(drawing, scale=-1, scale_y=1)


def furry_parts(look: Look) -> dict[str, str]:
    return {"torso": torso(look)} | limbs("near", 0, look) | limbs("far", 0.3, look) | tail(look)


def drawings() -> dict[str, str]:
    return furry_parts(FOX) | scarf() | {"pea_shooter": pea_shooter()}
