"""Makes the sprites and rigs of the friendly characters, and draws their cage.

They share their pieces' names, and so their clips. None is violet, which would mark an enemy.
"""

import math

from . import svg
from .bake import Sprite, seeded_rng
from .cutout import Animation, Cutout, Piece, PoseOffsets
from .fox import face
from .fox.look import SHADE
from .motifs import board, disc, nail, rivet
from .motion import wave
from .rig import Rig
from .shading import BRASS, CREAM, DARK_WOOD, HERO, IRON, LEAF, RED, SCARF, STEEL, Palette, shade

CUB = Palette("#ffb04c", "#e47c38", "#ffe8a0", HERO.outline)
QUILLS = Palette("#94603c", "#68402c", "#e0b078", "#40202c")
FAWN = Palette("#fce0b4", "#e4b08c", "#fffae8", "#58282c")
VELVET = Palette("#74809c", "#505878", "#c4d0e4", "#242440")
PINK = Palette("#ffb4ac", "#e8848c", "#fff0e8", "#642434")
NECK = (0, -48)
HEAD = (3, -72)  # Faces are drawn round this point, and use the fox's eyes and mouths.
HEAD_SCALE = 0.95


def on_head(drawing: str) -> str:
    return svg.transform(drawing, *HEAD, scale=HEAD_SCALE)


def arm(x: float, fur: Palette, paw: Palette, paw_radius: float) -> str:
    return (shade(svg.box(x - 4.5, -45, 9, 21, 4.5), fur, 2, outline_width=2)
            + shade(svg.oval(x, -24, paw_radius, paw_radius), paw, 2, outline_width=2))


def figure(name: str, fur: Palette, paws: Palette, back: str, clothes: str, head: str, glasses: str = "") -> Cutout:
    far = fur.mixed(SHADE, 0.2)
    paw_radius = 7.5 if paws is PINK else 5.5
    feet = "".join(shade(svg.oval(x, -6, 10, 4.6), paws, 2, outline_width=2) for x in (11, -7))
    body = shade("M-13 -52H13C24 -34 24 -8 0 -8C-24 -8 -24 -34 -13 -52Z", fur, 5,
                 svg.ellipse(6, -24, 11, 15, CREAM.base))
    eyes, mouths = face.eyes(), face.mouths()
    return Cutout(name, [
        Piece("root"),
        Piece("back", "body", (-12, -22), back, lag=0.08),
        Piece("far_arm", "body", (14, -42), arm(14, far, paws.mixed(SHADE, 0.15), paw_radius)),
        Piece("feet", "root", (0, 0), feet),
        Piece("body", "root", (0, -8), body + clothes),
        Piece("head", "body", NECK, on_head(head), lag=0.04),
        *(Piece(f"eyes_{look}", "head", HEAD, on_head(eyes[drawn] + glasses), hidden=look != "open")
          for look, drawn in [("open", "open"), ("shut", "shut"), ("happy", "happy"), ("worried", "wide")]),
        Piece("smile", "head", HEAD, on_head(mouths["smile"])),
        Piece("frown", "head", HEAD, on_head(svg.stroke("M10 16Q17 10 25 14", face.INK, 2.3)), hidden=True),
        Piece("mouth", "head", (HEAD[0] + 16, HEAD[1] + 10), on_head(mouths["grin"]), hidden=True),
        Piece("near_arm", "body", (-11, -42), arm(-11, fur, paws, paw_radius)),
    ], reach=110)


def neckerchief(palette: Palette) -> str:
    return shade("M-16 -52H17Q17 -43 7 -33Q-10 -39 -16 -52Z", palette, 3, outline_width=2)


def cub() -> Cutout:
    tail = shade("M-12 -16C-34 -8 -56 -26 -50 -60C-30 -56 -26 -36 -12 -30Z", CUB, 4,
                 svg.path("M-60 -38L-47 -42L-44 -36L-39 -46L-30 -45L-44 -70Z", CREAM.base))
    ears = (svg.transform(face.ear(CUB.mixed(SHADE, 0.2), "#dc8c88"), 13, -17, 20, 0.8)
            + svg.transform(face.ear(CUB, "#ffb8a4"), -15, -16, -26, 0.8))
    head = face.head()
    for old, new in ((HERO.base, CUB.base), (HERO.shadow, CUB.shadow), (HERO.rim, CUB.rim)):
        head = head.replace(old, new)
    return figure("cub", CUB, CREAM, tail, neckerchief(LEAF), ears + head)


def quills(x: float, y: float, radius: float, from_deg: float, to_deg: float, count: int) -> str:
    def ring(reach: float, palette: Palette, outline_width: float) -> str:
        angles = [math.radians(from_deg + (to_deg - from_deg) * step / (2 * count)) for step in range(2 * count + 1)]
        # Blunt quills keep it from looking like an enemy that hurts.
        points = [(x + reach * (1.2 if step % 2 else 0.62) * math.cos(angle),
                   y - reach * (1.2 if step % 2 else 0.62) * math.sin(angle)) for step, angle in enumerate(angles)]
        return shade(svg.smooth([(x, y), *points]), palette, 3, "", outline_width)

    return ring(radius, QUILLS, 2.4) + ring(radius * 0.8, QUILLS.mixed(QUILLS.rim, 0.3), 0)


def hedgehog() -> Cutout:
    skull = "M-24 -4C-24 -30 22 -32 27 -7Q31 -1 41 -1C40 14 22 24 0 24C-16 24 -24 12 -24 -4Z"
    head = (quills(-3, -2, 41, 48, 250, 8) + shade(skull, FAWN, 5, svg.ellipse(-10, 10, 5.6, 3.4, "#ff8f86", 0.85))
            + svg.transform(disc(6.5, FAWN, 2, svg.circle(0.5, 0.5, 3.2, PINK.shadow), 2), -21, -13)
            + svg.circle(40, 0, 5, face.INK) + svg.circle(41, -1.8, 1.6, "#ffffff"))
    return figure("hedgehog", FAWN, QUILLS, quills(-6, -32, 35, 85, 245, 6), neckerchief(SCARF), head)


def mole() -> Cutout:
    skull = "M-27 0C-31 -42 26 -42 27 -7Q32 -2 40 -2C41 14 22 24 0 24C-18 24 -27 14 -27 0Z"
    muzzle = svg.path("M2 26C-2 8 16 5 26 1L44 -4V26Z", FAWN.base) + svg.ellipse(-13, 10, 5.6, 3.4, PINK.shadow, 0.8)
    helmet = (shade("M-26 -20C-25 -48 22 -50 25 -23Z", BRASS, 4)
              + shade("M-31 -21L31 -26V-21L-31 -15Z", BRASS, 2, "", 2)
              + svg.glow(21, -35, 20, 20, "#fffad0") + svg.transform(disc(6.5, CREAM, 1.5, outline_width=2.2), 19, -35))
    head = (shade(skull, VELVET, 5, muzzle) + shade(svg.oval(40, 0, 6.5, 5.5), PINK, 2, outline_width=2)
            + svg.transform(helmet, -1, -6.5))
    glasses = svg.stroke(svg.oval(0.5, -4, 10.5, 11.5) + svg.oval(19.5, -5, 7.5, 10.5) + "M-10 -6L-24 -9",
                         BRASS.base, 2)
    tail = shade("M-16 -14Q-32 -10 -35 -25Q-27 -19 -16 -22Z", PINK, 2, outline_width=2)
    return figure("mole", VELVET, PINK, tail, neckerchief(RED), head, glasses)


def idle(phase: float) -> PoseOffsets:
    return {"body.tall": 0.02 * wave(2 * phase), "head": 2.5 * wave(phase), "back": 5 * wave(2 * phase),
            "near_arm": -10 + 3 * wave(2 * phase), "far_arm": 18, "eyes_shut.shown": float(0.7 < phase < 0.745)}


def talk(phase: float) -> PoseOffsets:
    opening = wave(6 * phase) + 0.4 * wave(2 * phase)
    return {"body.tall": 0.025 * wave(3 * phase), "head": 3 + 4 * wave(2 * phase), "back": 6 * wave(2 * phase),
            "far_arm": 85 + 25 * wave(2 * phase), "near_arm": -22 + 10 * wave(phase),
            "mouth.shown": float(opening > -0.2), "smile.shown": -float(opening > -0.2), "mouth.tall": 0.25 * opening}


def caged(phase: float) -> PoseOffsets:
    shiver = wave(10 * phase) * max(0.0, wave(phase))
    return {"body.tall": -0.07, "body": 2 * shiver, "head": -7 + 3 * wave(phase), "back": 14,
            "far_arm": 100 + 6 * shiver, "near_arm": 70 + 6 * shiver,
            "eyes_worried.shown": 1, "frown.shown": 1, "smile.shown": -1}


def cheer(phase: float) -> PoseOffsets:
    hop = max(0.0, math.sin(min(1.0, phase / 0.75) * math.pi))
    crouch = max(0.0, math.sin(max(0.0, phase - 0.75) / 0.25 * math.pi))
    return {"root.y": 0.24 * hop, "root.tall": 0.05 * hop - 0.13 * crouch, "root.wide": 0.1 * crouch, "head": 9 * hop,
            "back": -14 * hop, "far_arm": 95 + 35 * hop, "near_arm": -95 - 35 * hop, "eyes_happy.shown": 1,
            "mouth.shown": 1, "smile.shown": -1}


def bar(x: float, palette: Palette) -> str:
    return shade(svg.box(x - 2.2, -136, 4.4, 134), palette, 1.6, outline_width=1.6)


def cage() -> str:
    rng = seeded_rng("cage/back")
    shadow = svg.path(svg.box(-62, -136, 124, 132), IRON.outline, 0.35)
    bars = "".join(bar(x, IRON.mixed(IRON.outline, 0.4)) for x in (-40, -14, 14, 40))
    posts = "".join(board(rng, x, -140, 11, 140, DARK_WOOD, 2.2) for x in (-70, 59))
    roof = shade("M-76 -136Q-40 -166 0 -168Q40 -166 76 -136Z", IRON, 5, "".join(rivet(x, -143, 2.6, IRON)
                                                                                for x in (-48, -24, 0, 24, 48)))
    hook = svg.stroke(svg.oval(0, -174, 8, 8), IRON.outline, 8) + svg.stroke(svg.oval(0, -174, 8, 8), BRASS.base, 3.6)
    floor = board(rng, -74, -6, 148, 8, DARK_WOOD, 2.2) + nail(-64, -2) + nail(64, -2)
    return shadow + bars + posts + hook + roof + floor


def cage_door() -> str:
    """Draws the front of the cage with its hinge at the origin. The gap in its middle leaves the face clear."""
    rails = "".join(shade(svg.box(0, y, 120, 6, 2), STEEL, 2, outline_width=1.8) for y in (-134, -14))
    latch = shade(svg.box(106, -74, 20, 22, 4), BRASS, 3, svg.circle(116, -63, 3.4, BRASS.outline), 2)
    return "".join(bar(x, STEEL) for x in (3, 26, 94, 117)) + rails + latch


def cutouts() -> list[Cutout]:
    return [cub(), hedgehog(), mole()]


def sprites() -> list[Sprite]:
    return [*(sprite for cutout in cutouts() for sprite in cutout.sprites()),
            Sprite("cage/back", cage(), (-85, -190, 85, 10)), Sprite("cage/door", cage_door(), (-10, -145, 135, 5))]


def rigs() -> list[Rig]:
    clips = {"idle": Animation(3, idle, True), "talk": Animation(1.6, talk, True), "caged": Animation(2.4, caged, True),
             "cheer": Animation(0.6, cheer, True)}
    return [cutout.rig_from_offsets(clips) for cutout in cutouts()]
