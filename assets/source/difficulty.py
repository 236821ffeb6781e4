"""Rates every shipped level at each skill, draws the plot in docs/campaign.md, and can set the levels' medals.

It needs the built game.
"""

import argparse
import json
import math
import re
import subprocess
from pathlib import Path

import matplotlib.pyplot as plt

from campaign import PROGRAM, ROOT, TICKS_PER_SECOND, levels_by_world

SKILL_COLOURS = {"beginner": "#d55e00", "average": "#0072b2", "expert": "#009e73"}
MEASURES = {"deaths": "Deaths", "hurts": "Hearts lost", "misses": "Moves tried again"}
# Where no skill makes mistakes, their times are nearly equal. Each medal is then this much easier than the next.
LEAST_MEDAL_STEP = 1.08
# A trial that is given up ends early, so a way with many of them has a misleading time.
LEAST_FINISHED_SHARE = 0.9


def rate(level: Path, skill: str, trials: int, way: str = "") -> dict[str, float]:
    command = [str(PROGRAM), "rate", str(level), "--skill", skill, "--trials", str(trials),
               "--from", str(level.with_suffix(f"{way}.inputs"))]
    line = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(level.stem + way, line, end="", flush=True)
    rating = json.loads(line)
    return {measure: rating[measure] for measure in (*MEASURES, "seconds", "finished")}


def seconds_of(level: Path, way: str) -> float:
    command = [str(PROGRAM), "replay", str(level), str(level.with_suffix(f"{way}.inputs"))]
    ticks: int = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["tick"]
    return ticks / TICKS_PER_SECOND


def set_medals(level: Path, ratings: dict[tuple[Path, str], dict[str, float]], trials: int) -> None:
    """Gold is the expert's mean time by the better way for him. Silver and bronze are those of the other skills."""
    gold = ratings[level, "expert"]["seconds"]
    has_a_fast_way = level.with_suffix(".fast.inputs").exists()
    if has_a_fast_way:
        fast = rate(level, "expert", trials, ".fast")
        gold = min(gold, fast["seconds"]) if fast["finished"] >= LEAST_FINISHED_SHARE else gold
    # A player who keeps up with the time trial's ghost must earn gold.
    gold = max(gold, seconds_of(level, ".fast" if has_a_fast_way else ""))
    silver = max(ratings[level, "average"]["seconds"], gold * LEAST_MEDAL_STEP)
    bronze = max(ratings[level, "beginner"]["seconds"], silver * LEAST_MEDAL_STEP)
    medals = json.dumps({"gold": math.ceil(gold), "silver": math.ceil(silver), "bronze": math.ceil(bronze)})
    text, count = re.subn(r'"medals": \{.*?\}', f'"medals": {medals}', level.read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f'{level} needs a "medals" key, written on one line')
    level.write_text(text, encoding="utf-8")


def label(level: Path) -> str:
    """A level may have comments, which Python's JSON reader refuses."""
    name: str = re.findall(r'"name": "(.*?)"', level.read_text(encoding="utf-8"))[0]
    return f"{name} (bonus)" if level.parent.name == "bonus" else name


def draw(worlds: list[list[Path]], ratings: dict[tuple[Path, str], dict[str, float]], trials: int) -> None:
    levels = [level for world in worlds for level in world]
    figure, plots = plt.subplots(len(MEASURES), sharex=True, figsize=(9.6, 7.2), layout="constrained")
    for plot, (measure, title) in zip(plots, MEASURES.items()):
        for skill, colour in SKILL_COLOURS.items():
            for world in worlds:
                plot.plot([levels.index(level) for level in world], [ratings[level, skill][measure] for level in world],
                          "o-", color=colour, clip_on=False, label=skill if world is worlds[0] else None)
        plot.set_ylabel(title)
        plot.set_ylim(bottom=0)
        plot.grid(color="#e6e6e6")
        plot.spines[["top", "right"]].set_visible(False)
    plots[0].set_title(f"The model player in each level: the mean of {trials} trials")
    plots[0].legend(frameon=False, loc="upper left")
    plots[-1].set_xticks(range(len(levels)), [label(level) for level in levels], rotation=35, ha="right")
    figure.savefig(ROOT / "docs/pictures/difficulty.png", dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="?", type=int, default=10)
    parser.add_argument("--medals", action="store_true", help="also write the medals' times into the levels")
    options = parser.parse_args()
    worlds = levels_by_world()
    levels = [level for world in worlds for level in world]
    ratings = {(level, skill): rate(level, skill, options.trials) for level in levels for skill in SKILL_COLOURS}
    draw(worlds, ratings, options.trials)
    for level in levels if options.medals else ():
        set_medals(level, ratings, options.trials)


if __name__ == "__main__":
    main()
