"""Gives the vixen's colours and shapes.

She is a fennec. She is much paler than the fox, so that a player can tell them apart without seeing hue, and her dark
ears, socks and tail tip keep her clear against snow.
"""

from .. import svg
from ..fox.look import Ear, Head, Look, Tail
from ..shading import Palette

SAND = Palette("#fbe3a8", "#dcab74", "#fffbe4", "#46202a")
WHITE = Palette("#ffffff", "#ecd4c4", "#ffffff", SAND.outline)
COCOA = Palette("#74403a", "#542c30", "#b47c60", "#341620")
CHESTNUT = Palette("#a45c3c", "#7c4034", "#d89460", SAND.outline)
CRIMSON = Palette("#e42c44", "#a81c40", "#ff9c90", "#4c1028")

HEAD = Head(
    outline="M-27 -7C-26 -20 -17 -26 -7 -27C-9 -36 -1 -43 9 -41Q4 -38 5 -34Q13 -38 20 -32Q14 -31 13 -25"
            "C20 -22 25 -16 26.5 -8C27.5 -3 32 -1 38 -.5C41 8 33 16 23 19.5C14 23.5 4 24.5 -4 24"
            "Q-17 25 -27 22Q-24 20 -24 18Q-32 18 -38 12Q-33 11 -31 8Q-37 5 -39 -2Q-31 0 -27 -7Z",
    mask="M-42 9Q-32 10 -26 6C-19 0 -11 2 -4 6C4 10 14 7 20 4.5C26 2 32 3 42 1V30H-42Z",
    markings=svg.stroke("M-2 -26Q-2 -31 2 -34M6 -25Q7 -29 11 -31", SAND.shadow, 1.6),
    iris="#38b890", has_lashes=True)

EAR = Ear(
    outline="M-10 8C-25 -8 -21 -38 0 -57C20 -38 24 -8 10 8Z",
    hollow="M-5 6C-15 -8 -12 -28 0.5 -41C12 -28 15 -8 6 6Z",
    tuft="M-6 6L-9 -15L-4 -11L-3 -23L1.5 -14L6 -20L5.5 -10L9.5 -12L6 6Z",
    tip=svg.path("M-24 -22L-14.5 -26Q-10 -38 0.5 -45Q10 -38 14.5 -26L24 -22V-60H-24Z", CHESTNUT.base),
    spread=13, scale_in_ball=0.76)

# The plume arches over and hangs in three locks, where the fox's brush ends in one straight point.
PLUME = "C60 -21 78 -8 75 19Q71 12 67 11Q68 22 60 31Q59 23 55 19Q53 25 46 28Q46 19 37 18"
TAIL = Tail(
    outline=f"M0 -5C8 -6 12 -10 19 -13C25 -16 31 -18 37 -18{PLUME}C31 17 25 16 19 13C12 10 8 6 0 5A5 5 0 0 1 0 -5Z",
    pieces=("M0 -5C8 -6 12 -10 19 -13A13 13 0 0 1 19 13C12 10 8 6 0 5A5 5 0 0 1 0 -5Z",
            "M19 -13C25 -16 31 -18 37 -18A18 18 0 0 1 37 18C31 17 25 16 19 13A11 13 0 0 1 19 -13Z",
            f"M37 -18{PLUME}A18 18 0 0 1 37 -18Z"),
    underside="M-6 1C8 2 12 6 19 8.5Q28 12 37 11.5Q50 10 55 19Q58 10 56 4Q63 6 67 11L80 24V40H-6Z",
    lit_edge="M37 -18Q47 -19 55 -16",
    tip="M66 -20L56 -9L63 -6L52 1L58 5L47 10L51 14L41 19V40H90V-20Z", tip_fur=CHESTNUT)

VIXEN = Look(fur=SAND, pale_fur=WHITE, socks=COCOA, scarf=CRIMSON, head=HEAD, ear=EAR, tail=TAIL,
             far_tint="#b05c30", ball_shadow="#a0603c", ball_smear=CHESTNUT.base)
