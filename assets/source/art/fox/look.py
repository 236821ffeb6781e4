"""Describes the colours and shapes that tell one fox from another, and gives the hero's."""

from dataclasses import dataclass

from .. import svg
from ..shading import CREAM, HERO, SCARF, Palette

SHADE = "#7a2848"  # The far side of the hero is tinted with this colour.


@dataclass(frozen=True)
class Head:
    outline: str
    mask: str  # This is the outline of the pale fur on the muzzle and the cheeks.
    markings: str = ""
    iris: str = "#6c3838"
    has_lashes: bool = False


@dataclass(frozen=True)
class Ear:
    """Describes an ear that points up from its joint."""

    outline: str
    hollow: str
    tuft: str
    tip: str  # This is a drawing, where the others are outlines.
    spread: float = 0  # Each ear leans away from the other by this many degrees.
    scale_in_ball: float = 1


@dataclass(frozen=True)
class Tail:
    """Describes a tail that points right from its root. Its three pieces are round where they meet."""

    outline: str
    pieces: tuple[str, str, str]
    underside: str
    lit_edge: str
    tip: str
    tip_fur: Palette


@dataclass(frozen=True)
class Look:
    fur: Palette
    pale_fur: Palette
    socks: Palette
    scarf: Palette
    head: Head
    ear: Ear
    tail: Tail
    far_tint: str
    ball_shadow: str
    ball_smear: str  # The ball shows bands of this colour when it spins fast.


FOX = Look(
    fur=HERO, pale_fur=CREAM, socks=Palette("#7c3440", "#5e2636", "#c06c60", "#3c1628"), scarf=SCARF,
    head=Head(
        outline="M-27 -7C-26 -20 -17 -26 -7 -27Q-8 -31 -11 -33Q-3 -33 1 -29Q2 -32 1 -35Q8 -32 10 -26"
                "C19 -24 25 -17 26.5 -8C27.5 -3 32 -1 38 -.5C41 8 33 16 23 19.5C14 23.5 4 24.5 -4 24"
                "C-15 23.5 -26 21 -35 14Q-31 13 -29 10.5Q-35 8 -39 2Q-30 1 -27 -7Z",
        mask="M-42 13Q-32 12 -27 9C-19 1 -11 2 -4 6C4 10 14 7 20 4.5C26 2 32 3 42 1V30H-42Z"),
    ear=Ear(
        outline="M-11 6C-17 -10 -11 -27 0 -38C11 -27 16 -10 11 6Z",
        hollow="M-5 5C-9 -7 -5 -17 0.5 -24C6 -16 9 -6 6 5Z",
        tuft="M-5 6L-5 -8L-1.5 -4L1 -12L3 -4L6 -7L6 6Z",
        tip=svg.path("M-14 -23l7 -4l3 2l4 -4l4 4l3 -2l7 4V-44H-14Z", "#6c2a38")),
    tail=Tail(
        outline="M0 -5C8 -6 12 -10 19 -12.5C25 -15 31 -16 37 -16C50 -16 60 -13 72 -15"
                "Q69 -5 62 2L66 3Q53 16 37 16C31 16 25 15 19 12.5C12 10 8 6 0 5A5 5 0 0 1 0 -5Z",
        pieces=("M0 -5C8 -6 12 -10 19 -12.5A12.5 12.5 0 0 1 19 12.5C12 10 8 6 0 5A5 5 0 0 1 0 -5Z",
                "M19 -12.5C25 -15 31 -16 37 -16A16 16 0 0 1 37 16C31 16 25 15 19 12.5A11 12.5 0 0 1 19 -12.5Z",
                "M37 -16C50 -16 60 -13 72 -15Q69 -5 62 2L66 3Q53 16 37 16A16 16 0 0 1 37 -16Z"),
        underside="M-6 1C8 2 12 6 19 8.5Q28 11.5 37 11.5C50 11 62 0 72 -15V25H-6Z",
        lit_edge="M37 -16H50",
        tip="M50 -20L43 -10L50 -7L41 0L49 3L42 10L48 20H80V-20Z", tip_fur=CREAM),
    far_tint=SHADE, ball_shadow="#a02c3c", ball_smear=HERO.shadow)
