"""Draws the vixen's kerchief, whose two ends trail in place of the fox's scarf."""

from .. import svg
from ..fox.body import SCARF_JOINT_CM, mirrored
from ..motifs import bendable_segment
from ..shading import shade
from .look import CRIMSON, WHITE


def dots(*places: svg.Point) -> str:
    return "".join(svg.circle(x, y, 1.5, WHITE.base) for x, y in places)


def drawings() -> dict[str, str]:
    root = "M0 -3L19 -4.5A4.5 4.5 0 0 1 19 4.5L0 3Z"
    ends = "M19 -4.5Q29 -17 46 -12Q39 -2 27 0Q37 2 41 12Q27 14 19 4.5A4.5 4.5 0 0 1 19 -4.5Z"
    whole = (svg.path("M-4 1H20Q30 0 46 -12V14H-4Z", CRIMSON.shadow)
             + svg.path("M23 1Q36 2 39 10Q28 9 23 1Z", CRIMSON.base)
             + svg.stroke("M2 -3.5L19 -4.5Q29 -17 46 -12", CRIMSON.rim, 2.4) + dots((29, -6), (36, -9), (31, 6)))
    collar = shade("M-14 -5Q0 0 15 -5Q19 0 17 6Q15 13 9 18Q-4 13 -14 4.5Q-17 0 -14 -5Z", CRIMSON, 2.6,
                   dots((-7, 4), (1, 7.5), (9, 5), (8.5, 12)), 2)
    return {"scarf_root": mirrored(bendable_segment(whole, root, CRIMSON, None, 2)),
            "scarf_end": mirrored(bendable_segment(whole, ends, CRIMSON, SCARF_JOINT_CM, 2)), "collar": collar}
