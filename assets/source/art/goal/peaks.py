"""Draws and animates the goals of the peaks' levels."""

from .. import motifs, svg
from ..motifs import disc
from ..motion import smooth_keys, uniform_scale, wave
from ..peaks.bell_towers import bell
from ..scenery.figure import Figure, FigurePart, Motion, spin, sway
from ..shading import BRASS, CREAM, DARK_WOOD, IRON, RED, SCARF, STONE, WOOD, Palette, shade
from .caves import AQUAMARINE, JADE
from .common import block, bunting, dying_wave, fountain, goal, keyed, posts, rod, sound_rings, star, swinging, whirl
from .plain import PENNANTS, post

ICE = Palette("#b8ecfc", "#70b4e8", "#ffffff", "#244880")
NAVY = Palette("#3c60b8", "#2c3c88", "#a0c8f8", "#1c2050")


def figures() -> list[Figure]:
    return [finish_banner(), windsock(), beacon(), great_bell(), telescope(), ice_statue()]


def _chequered(left: int, top: int, columns: int, rows: int, side: int) -> str:
    squares = "".join(svg.box(left + column * side, top + row * side, side, side)
                      for row in range(rows) for column in range(row % 2, columns, 2))
    return shade(svg.box(left, top, columns * side, rows * side, 2), CREAM, 3, svg.path(squares, IRON.outline))


def finish_banner() -> Figure:
    flag = _chequered(0, -120, 4, 3, 20) + rod("M0 0V-124", WOOD, 5)
    tape = shade("M0 -9H188L180 0L188 9H0Z", RED, 3, outline_width=1.8)
    return goal(
        "finish_banner",
        *(part for name, side in (("left", -1), ("right", 1)) for part in (
            FigurePart(f"{name}_side", at=(side * 190, 0), idle=keyed(scale_x={0: -side})),
            FigurePart(f"{name}_tape", tape, (4, -100), f"{name}_side", won=keyed(
                angle={0: 0, 0.25: 70, 0.8: -110, 1.3: -70, 1.8: -84}, scale_x={0: 1, 0.8: 0.55})),
            FigurePart(f"{name}_flag", flag, (0, -395), f"{name}_side", sway(5, about=24), swinging(50, 1.6)))),
        FigurePart("frame", bunting((-190, -300), (190, -300), 10) + _chequered(-182, -385, 13, 3, 28)
                   + posts(190, 395)),
        *fountain("flake", svg.path(motifs.star(14, 0.4, 6), "#ffffff"), (0, -100), 10, 0), *star((0, -420)))


def windsock() -> Figure:
    def filling(index: int) -> Motion:
        limp = -20 if index else -12
        return lambda seconds: {"angle": smooth_keys(seconds, {0.05 * index: limp, 0.05 * index + 0.25: 0})
                                + (4 + 3 * index) * dying_wave(seconds + 0.5 - 0.08 * index, 2.5),
                                "scale_x": smooth_keys(seconds, {0: 1, 0.4: 1.06})}

    sock = [FigurePart(f"sock{index}", shade(
        f"M-4 {-radius}L54 {5 - radius}Q66 0 54 {radius - 5}L-4 {radius}Q-14 0 -4 {-radius}Z", (RED, CREAM)[index % 2],
        7),
        (50, 0) if index else (44, -350), f"sock{index - 1}" if index else None,
        sway(4, 2, 0.15 * index, -20 if index else -12), filling(index))
        for index, radius in enumerate(range(44, 20, -5))]
    pinwheel = "".join(svg.transform(shade("M0 0L6 -66Q52 -44 34 0Z", palette, 5, outline_width=1.8), angle=60 * index)
                       for index, palette in enumerate([*PENNANTS.values()] * 2)) + disc(8, CREAM, 2)
    mast = bunting((0, -290), (-200, 0), 8) + rod("M0 -350L38 -392M0 -350L38 -308", IRON, 2) + post(400)
    return goal("windsock", *reversed(sock), FigurePart("mast", mast),
                FigurePart("pinwheel", pinwheel, (0, -190), idle=spin(-1), won=whirl(-9)), *star((0, -436)))


def beacon() -> Figure:
    tongues = ("M0 0C-90 -4 -84 -90 -46 -130Q-44 -96 -26 -92Q-40 -170 14 -220Q8 -160 48 -124Q56 -136"
               " 56 -152C96 -90 84 -4 0 0Z")
    flame = "".join(svg.transform(svg.path(tongues, colour), scale=size)
                    for size, colour in ((1, "#f86038"), (0.78, "#ffb838"), (0.48, "#fff8c0")))
    logs = rod("M-62 -300L34 -372M62 -300L-34 -372M0 -300V-384", DARK_WOOD, 17)
    basket = (rod("M-92 -340Q-84 -262 0 -262Q84 -262 92 -340M-46 -340Q-44 -280 -24 -264"
                  "M46 -340Q44 -280 24 -264M0 -340V-262", IRON, 8)
              + block(-100, -326, 200, 15, BRASS) + block(-112, -262, 224, 26, STONE))

    def blazing(size: float, lag: float) -> Motion:
        def motion(seconds: float) -> dict[str, float]:
            grown = size * smooth_keys(seconds, {0: 0.45, 0.3: 1.45, 0.6: 1.1})
            return {"angle": 6 * wave(seconds * 2, lag) + 100 * lag, "scale_x": grown,
                    "scale_y": grown * (1 + 0.12 * wave(seconds * 3.3, lag))}
        return motion

    return goal(
        "beacon",
        FigurePart("light", at=(0, -380), shared_sprite="effects/glow", won=keyed(scale={0: 1, 0.3: 7, 0.8: 5.5})),
        FigurePart("logs", logs), FigurePart("left", flame, (-24, -290), opacity=0,
                                             won=lambda seconds: blazing(0.7, 0.2)(seconds) | {"opacity": 1}),
        FigurePart("right", flame, (24, -290), opacity=0, won=lambda seconds: blazing(0.7, -0.2)(seconds)
                   | {"opacity": 1}),
        FigurePart("flame", flame, (0, -290), idle=lambda phase: uniform_scale(0.45 + 0.03 * wave(phase * 6)),
                   won=blazing(1, 0)),
        FigurePart("stand", bunting((-85, -170), (85, -170), 4) + posts(85, 236) + basket),
        *fountain("spark", svg.circle(0, 0, 5, "#ffe890"), (0, -420), 8, speed=2.5, gravity=0), *star((0, -245)))


def great_bell() -> Figure:
    roof = shade("M-345 -610Q-120 -620 0 -665Q120 -620 345 -610L335 -590H-335Z", JADE, 10)
    clapper = rod("M0 0V320", IRON, 16) + svg.transform(disc(40, IRON, 9), 0, 335)
    return goal(
        "great_bell", *sound_rings((0, -240), (0.3, 0.6, 0.9, 1.5, 2.1)),
        FigurePart("frame", svg.transform(posts(310, 555) + block(-325, -594, 650, 40, DARK_WOOD) + roof, 0, 300),
                   (0, -300)),
        FigurePart("clapper", clapper, (0, 170), "bell", sway(3, lag=0.2), swinging(24, 0.85, 0.2)),
        FigurePart("bell", svg.transform(bell(BRASS, 1.6), scale=2.25), (0, -572), idle=sway(2),
                   won=swinging(30, 0.7)), *star((0, -670)))


def telescope() -> Figure:
    """Returns a telescope that swings up and finds a constellation in the shape of a fox's head."""
    corners = ((0, 70), (-80, 0), (-70, -85), (-26, -36), (26, -36), (70, -85), (80, 0))
    constellation = svg.stroke(svg.polygon(corners), "#fff4c0", 3, 0.8) + "".join(
        svg.glow(x, y, 34, 34, "#fff4c0") + svg.transform(svg.path(motifs.star(13), "#fffce8"), x, y)
        for x, y in (*corners, (-28, 6), (28, 6)))
    tube = (block(-150, -13, 50, 26, BRASS) + block(-108, -32, 210, 64, NAVY) + block(-114, -36, 20, 72, BRASS)
            + block(84, -38, 22, 76, BRASS))
    front = block(-70, -28, 130, 56, BRASS) + shade(svg.oval(72, 0, 13, 40), AQUAMARINE, 4) + block(44, -44, 28, 88,
                                                                                                    BRASS)
    stand = (bunting((-75, -120), (75, -120), 4) + "".join(svg.transform(post(240), side * 100, 4, -side * 20)
                                                           for side in (-1, 1))
             + block(-42, -246, 84, 30, BRASS))
    return goal(
        "telescope", FigurePart("stars", constellation, (265, -550), opacity=0,
                                won=keyed(opacity={0.5: 0, 0.8: 1}, scale={0.5: 0.3, 0.85: 1.15, 1.1: 1})),
        FigurePart("stand", stand),
        FigurePart("front", front, (76, 0), "tube", won=keyed(x={0.3: 0, 0.55: 1, 0.7: 0.9})),
        FigurePart("tube", tube, (0, -275), idle=sway(3, about=14), won=keyed(angle={0: 14, 0.35: 56, 0.6: 46})),
        *star((0, -275)))


def ice_statue() -> Figure:
    """Returns a block of ice that bursts, and leaves a statue of the fox."""
    head = ("M-58 -190L-66 -290L-18 -244H18L66 -290L58 -190L76 -168Q30 -130 0 -126Q-30 -130 -76 -168Z")
    statue = (shade("M30 -6Q150 0 140 -110Q136 -160 104 -190Q100 -130 66 -104Q36 -80 30 -6Z", ICE, 10)
              + shade("M-62 0Q-72 -80 -30 -150H30Q72 -80 62 0Z", ICE, 12,
                      svg.stroke("M-22 -70V0M22 -70V0M0 -50V0", ICE.shadow, 4))
              + shade("M-44 -146H44L36 -118L-30 -116L-70 -86L-74 -112L-42 -128Z", SCARF, 4) + shade(head, ICE, 9)
              + svg.stroke("M-38 -188q11 -16 22 0M16 -188q11 -16 22 0M-14 -148q14 10 28 0", ICE.outline, 4.5)
              + svg.ellipse(0, -162, 8, 6, ICE.outline))
    gleams = svg.stroke("M-70 -200L30 -280M-80 -150L70 -270M20 -40L120 -120", "#ffffff", 9, 0.7)
    cube = svg.fade(shade("M-105 0L-112 -270L-70 -310H110L152 -260L156 0Z", ICE, 16, gleams), 0.78)
    shard = shade("M-20 10L-6 -28L22 -6L8 22Z", ICE, 5, outline_width=1.6)
    return goal(
        "ice_statue", FigurePart("plinth", bunting((-195, -372), (195, -372), 10) + posts(195, 380)
                                 + block(-145, -48, 290, 52, STONE)),
        FigurePart("statue", statue, (-20, -48), won=keyed(scale={0.15: 1, 0.4: 1.18, 0.7: 1.05})),
        FigurePart("cube", cube, (-20, -48), won=keyed(opacity={0.1: 1, 0.2: 0}, scale={0: 1, 0.2: 1.15})),
        *fountain("shard", shard, (0, -220), 12, 0.05, 5.5), *star((0, -410)))
