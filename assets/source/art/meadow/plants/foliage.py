"""Draws leaves, and the clumps, fronds and vines that are made of them."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from ... import svg
from ...scenery.shapes import polar, polyline, random_in_disc, spline
from ...shading import mix

# A clump's area is an ellipse, given by the x and y of its centre and its two radii.
ClumpArea = tuple[float, float, float, float]
TONE_COUNT = 6


@dataclass(frozen=True)
class LeafColours:
    dark: str
    middle: str
    light: str

    def tone(self, brightness: float) -> str:
        """Returns the colour for a brightness from 0 to 1."""
        if brightness < 0.5:
            return mix(self.dark, self.middle, brightness * 2)
        return mix(self.middle, self.light, brightness * 2 - 1)


DEEP = LeafColours("#173f45", "#21604e", "#3c8a4c")
SHADED = LeafColours("#1c524a", "#33804a", "#78bc4a")
SUNLIT = LeafColours("#1f5a4c", "#4a9c46", "#bfe060")


def leaf(x: float, y: float, length: float, angle: float, plumpness: float = 0.34) -> str:
    """Returns the outline of a leaf whose stalk is at (x, y)."""
    cosine, sine = length * math.cos(math.radians(angle)), length * math.sin(math.radians(angle))

    def at(along: float, across: float) -> str:
        return f"{x + along * cosine - across * sine:.1f} {y + along * sine + across * cosine:.1f}"

    return (f"M{at(0, 0)}C{at(0.2, -plumpness)} {at(0.7, -plumpness)} {at(1, 0)}"
            f"C{at(0.7, plumpness * 0.8)} {at(0.2, plumpness)} {at(0, 0)}Z")


def blade(x: float, y: float, height: float, lean: float, width: float) -> str:
    """Returns the outline of a blade of grass whose tip is `lean` to the right of its root."""
    bend_x, bend_y = x + lean * 0.15, y - height * 0.65
    return (f"M{x - width / 2:.1f} {y:.1f}Q{bend_x - width * 0.4:.1f} {bend_y:.1f} {x + lean:.1f} {y - height:.1f}"
            f"Q{bend_x + width * 0.5:.1f} {bend_y:.1f} {x + width / 2:.1f} {y:.1f}Z")


def clump(rng: random.Random, mass: ClumpArea, greens: LeafColours, leaf_length: float) -> str:
    """Draws a rounded clump of leaves. The more a leaf faces the sun, the lighter it is."""
    x, y, radius_x, radius_y = mass
    by_tone = [""] * TONE_COUNT
    for _ in range(round(14 * radius_x * radius_y / leaf_length ** 2)):
        across, down = random_in_disc(rng, 0.44)
        brightness = 0.43 - down * 0.52 + across * 0.26 + rng.uniform(-0.11, 0.11)
        angle = math.degrees(math.atan2(down + 0.85, across * 1.2)) + rng.uniform(-20, 20)
        by_tone[round(min(max(brightness, 0), 1) * (TONE_COUNT - 1))] += leaf(
            x + across * radius_x * 0.88, y + down * radius_y * 0.88 - leaf_length * 0.25,
            leaf_length * rng.uniform(0.8, 1.25), angle, 0.36)
    # The core hides the sky between the leaves. Its gradient stops those gaps from showing as dark specks on the lit
    # side.
    core = svg.gradient(svg.oval(x, y, radius_x * 0.84, radius_y * 0.82), (x + radius_x * 0.2, y - radius_y),
                        (x, y + radius_y * 0.3), svg.even_stops(greens.middle, greens.dark))
    return core + "".join(svg.path(leaves, greens.tone(index / (TONE_COUNT - 1)))
                          for index, leaves in enumerate(by_tone) if leaves)


def clumps(rng: random.Random, masses: Sequence[ClumpArea], greens: LeafColours, leaf_length: float) -> str:
    return "".join(clump(rng, mass, greens, leaf_length) for mass in masses)


def frond(length: float, dark: str, light: str) -> str:
    """Draws a fern's frond that rises from the origin and arches to the right."""
    stem = svg.stroke(f"M0 0Q{length * 0.1} {-length * 0.8} {length * 0.6} {-length * 0.9}", dark, length * 0.02)
    upper = lower = ""
    for step in range(3, 16):
        along = step / 15
        x = length * (0.2 * along * (1 - along) + 0.6 * along ** 2)
        y = -length * (1.6 * along * (1 - along) + 0.9 * along ** 2)
        heading, size = -85 + along * 72, length * 0.27 * (1.2 - along)
        upper += leaf(x, y, size, heading - 58, 0.22)
        lower += leaf(x, y, size, heading + 58, 0.22)
    return stem + svg.path(lower, dark) + svg.path(upper, light)


def vine(rng: random.Random, x: float, y: float, length: float, greens: LeafColours, leaf_length: float = 20) -> str:
    """Draws a leafy vine that hangs from (x, y) and gets lighter towards its tip."""
    knots = [(x + (rng.uniform(-7, 7) if index else 0), y + length * index / 3, 0.0) for index in range(4)]
    points = [(knot[0], knot[1]) for knot in spline(knots, max(2, round(length / leaf_length / 2.1)))]
    body = svg.stroke(polyline(points), greens.dark, 2.6)
    for index, point in enumerate(points[1:], 1):
        along = index / (len(points) - 1)
        angle = 90 if along == 1 else 90 + (-1) ** index * rng.uniform(32, 58)
        body += svg.path(leaf(*point, leaf_length * (1.1 - 0.3 * along), angle),
                         greens.tone(0.1 + 0.55 * along + rng.uniform(0, 0.12)))
    return body


def blossom(x: float, y: float, radius: float, petal: str, heart: str, petal_count: int = 6) -> str:
    """Draws a small open flower. Its rotation depends on its position, so that no two flowers match."""
    petals = "".join(svg.circle(*polar(x, y, radius * 0.6, x * 40 + index * 360 / petal_count),
                                radius * 2.3 / petal_count, petal) for index in range(petal_count))
    return petals + svg.circle(x, y, radius * 0.36, heart)
