"""Draws the things that show a level's logic: zones, timers, toggles, keys and the locks on doors."""

from . import svg
from .bake import Sprite
from .golden_leaf import GOLD
from .hud import with_cream_edge
from .motifs import disc, nail, rivet
from .motion import ease, lerp_keys, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, CREAM, IRON, RED, STEEL, shade
from .switch import GREEN

ZONE_EDGE = "#17305c"
KEY = ("M-8 -6H38Q42 -6 42 -2V20H33V12H28V20H19V6H-8"
       "C-11 26 -43 24 -43 0C-43 -24 -11 -26 -8 -6ZM-26 -7.5A7.5 7.5 0 1 0 -26 7.5A7.5 7.5 0 1 0 -26 -7.5Z")
LEVER_DEG = 38


def zone_mark(outline: str, width: float) -> str:
    """Draws a white line with a dark edge, which shows on any background. The game tints it."""
    return svg.stroke(outline, ZONE_EDGE, width + 4, 0.75) + svg.stroke(outline, "#ffffff", width)


def paw() -> str:
    toes = "".join(svg.oval(x, y, 6, 8) for x, y in [(-21, -5), (-8, -18), (8, -18), (21, -5)])
    outline = toes + "M0 -4C9 -4 11 4 17 11C23 23 8 23 0 20C-8 23 -23 23 -17 11C-11 4 -9 -4 0 -4Z"
    return svg.stroke(outline, ZONE_EDGE, 4, 0.75) + svg.path(outline, "#ffffff")


def crossed_eye() -> str:
    return (zone_mark("M-26 0Q0 -26 26 0Q0 26 -26 0Z" + svg.oval(0, 0, 4, 4), 4) + zone_mark("M-20 20L20 -20", 5))


def timer_case() -> str:
    """Draws an alarm clock round its dial's centre. The game draws the time that is left on the blank dial."""
    feet = "".join(svg.stroke(f"M{side * 22} 32L{side * 31} 46", colour, width)
                   for colour, width in [(IRON.outline, 12), (IRON.base, 7.5)] for side in (-1, 1))
    bell = shade("M-17 0C-17 -19 17 -19 17 0Z", BRASS, 3.4) + svg.transform(disc(3, BRASS, 1, outline_width=1.8), y=-16)
    bells = "".join(svg.transform(svg.transform(bell, y=-42), angle=angle) for angle in (-36, 36))
    hammer = shade(svg.box(-3, -50, 6, 12), IRON, 2, outline_width=1.8) + shade(svg.box(-7, -55, 14, 7, 3), STEEL, 2)
    return feet + bells + hammer + disc(41, BRASS, 5) + disc(33, CREAM, 3, outline_width=1.8)


def timer_marks() -> str:
    ticks = "".join(svg.transform(svg.stroke(f"M0 -30.5V{-24 if hour % 3 == 0 else -27.5}", CREAM.outline,
                                             3 if hour % 3 == 0 else 1.8), angle=30 * hour) for hour in range(12))
    return ticks + svg.stroke("M9 -22Q19 -18 23 -8", "#ffffff", 3, 0.7)


def timer_hand() -> str:
    return svg.path("M-3.6 5L0 -28L3.6 5Z", CREAM.outline) + disc(4, BRASS, 1.5, outline_width=1.8)


def toggle_base() -> str:
    rivets = "".join(rivet(x, -6.5, 2.4, IRON) for x in (-31, 31))
    return (shade("M-29 -8V-22C-29 -56 29 -56 29 -22V-8Z", STEEL, 5)
            + shade(svg.box(-38, -12, 76, 10, 3), IRON, 3, rivets))


def toggle_lever() -> str:
    return (shade(svg.box(-3.5, -62, 7, 62), STEEL, 2, outline_width=2.2)
            + svg.transform(disc(11, BRASS, 4, svg.ellipse(3.5, -4, 3.4, 2.6, "#ffffff")), y=-64))


def lamp(is_on: bool) -> str:
    """Draws a lamp. On and off differ in their marks too, for players who confuse red and green."""
    mark = svg.stroke("M-7 0.5L-2 6L7.5 -6" if is_on else "M-7 0H7", CREAM.base, 4.6)
    return disc(14.5, GREEN if is_on else RED, 3, mark, 2.2)


def key() -> str:
    collar = shade(svg.box(-5, -9.5, 7, 19, 3), GOLD, 2, outline_width=1.8)
    return svg.transform(shade(KEY, GOLD, 3.2, svg.stroke("M-36 -9Q-29 -17 -19 -13M8 -2H35", "#ffffff", 2, 0.8), 2.6)
                         + collar, angle=-35)


def padlock(is_open: bool, takes_key: bool) -> str:
    """Draws a door's lock. One that a key opens is gold and has a keyhole, and any other has a lamp."""
    hoop = "M-14 -4V-20C-14 -38 14 -38 14 -20V" + ("-17" if is_open else "-4")
    shackle = svg.stroke(hoop, IRON.outline, 11.5) + svg.stroke(hoop, STEEL.base, 7) + svg.stroke(hoop, IRON.rim, 2.4)
    if is_open:
        shackle = svg.transform(shackle, -3, -5, -14)
    keyhole = svg.circle(0, 3, 6, GOLD.outline) + svg.path("M-2.4 4L-5 18H5L2.4 4Z", GOLD.outline)
    face = keyhole if takes_key and not is_open else svg.transform(lamp(is_open), y=7.5, scale=0.86)
    studs = "".join(nail(x, y, 1.6) for x in (-19, 19) for y in (-5, 20))
    return shackle + shade(svg.box(-25, -11, 50, 37, 8), GOLD if takes_key else STEEL, 4, studs) + face


def sprites() -> list[Sprite]:
    drawings = {
        "zone_corner": zone_mark("M0 -32V0H32", 6), "zone_dash": zone_mark("M-11 0H11", 3.4), "zone_paw": paw(),
        "zone_hidden": crossed_eye(), "timer": timer_case(), "timer_marks": timer_marks(), "timer_hand": timer_hand(),
        "toggle": toggle_base(), "lever": toggle_lever(), "lamp_on": lamp(True), "lamp_off": lamp(False), "key": key(),
        "lock": padlock(False, False), "lock_open": padlock(True, False), "key_lock": padlock(False, True),
        "key_lock_open": padlock(True, True),
        "dot": svg.circle(0, 0, 7, ZONE_EDGE, 0.7) + svg.circle(0, 0, 4.6, "#ffffff")}
    hud_key = svg.transform(with_cream_edge(KEY, ""), angle=-35) + key()
    return [*(Sprite(f"logic/{name}", drawing, (-85, -85, 85, 85)) for name, drawing in drawings.items()),
            Sprite("logic/hud_key", svg.transform(hud_key, scale=0.8), (-50, -50, 50, 50), 200)]


def flipping(progress: float, is_on: bool) -> Pose:
    lean = lerp_keys(progress, {0: -1, 0.45: 1.2, 0.75: 0.92, 1: 1}) * (-LEVER_DEG if is_on else LEVER_DEG)
    pop = uniform_scale(lerp_keys(progress, {0: 0.8, 0.5: 1.25, 1: 1}))
    return {"lever": {"angle": lean}, "lamp_on": pop | {"opacity": float(is_on)},
            "lamp_off": pop | {"opacity": float(not is_on)}, "glow": {"opacity": 0.7 * progress * is_on}}


def key_idle(phase: float) -> Pose:
    glint = lerp_keys(phase, {0.1: 0, 0.2: 0.9, 0.35: 0})
    return {"centre": {"y": 0.05 * wave(phase)}, "key": {"angle": 9 * wave(phase, 0.25)},
            "glow": {"opacity": 0.7 + 0.15 * wave(phase)} | uniform_scale(1.6),
            "glint": {"opacity": min(1.0, 4 * glint), "angle": 40 * glint} | uniform_scale(max(0.1, glint))}


def key_taken(progress: float) -> Pose:
    rise, opacity = 1 - (1 - progress) ** 3, 1 - ease((progress - 0.6) / 0.4)
    return {"centre": {"y": 1.1 * rise} | uniform_scale(lerp_keys(progress, {0: 1, 0.2: 1.4, 1: 0.7})),
            "key": {"angle": 360 * rise, "opacity": opacity}, "glow": {"opacity": opacity} | uniform_scale(1.6)}


def rigs() -> list[Rig]:
    hub = (0, 0.28)
    toggle = [Part("glow", "effects/glow", at=hub), Part("lever", "logic/lever", at=hub),
              Part("base", "logic/toggle"), Part("lamp_off", "logic/lamp_off", at=hub),
              Part("lamp_on", "logic/lamp_on", at=hub)]
    key_parts = [Part("centre", at=(0, 0.5)), Part("glow", "effects/glow", "centre"),
                 Part("key", "logic/key", "centre"), Part("glint", "effects/sparkle", "key", (-0.14, 0.02), opacity=0)]
    return [Rig("toggle", toggle, {"idle": one_shot_clip(0.25, lambda progress: flipping(progress, False)),
                                   "on": one_shot_clip(0.25, lambda progress: flipping(progress, True))}),
            Rig("key", key_parts, {"idle": looping_clip(2.4, key_idle, 30),
                                   "taken": one_shot_clip(0.6, key_taken, 30)})]
