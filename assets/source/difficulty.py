"""Rates every shipped level at each skill, and draws the plot in docs/campaign.md. It needs the built game."""

import argparse
import json
import re
import subprocess
from pathlib import Path

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parents[2]
SKILL_COLOURS = {"beginner": "#d55e00", "average": "#0072b2", "expert": "#009e73"}
MEASURES = {"deaths": "Deaths", "hurts": "Hearts lost", "misses": "Moves tried again"}


def levels_by_world() -> list[list[Path]]:
    """Each world's levels come in the order of play, with its bonus level last."""
    worlds = sorted(folder for folder in (ROOT / "levels/campaign").iterdir() if folder.is_dir())
    return [sorted(world.glob("*.json")) + list((ROOT / "levels/bonus").glob(f"{world.name}.json")) for world in worlds]


def rate(level: Path, skill: str, trials: int) -> dict[str, float]:
    command = [str(ROOT / "build/tumblefox"), "rate", str(level), "--skill", skill, "--trials", str(trials)]
    line = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(level.stem, line, end="", flush=True)
    rating = json.loads(line)
    return {measure: rating[measure] for measure in MEASURES}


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
    trials = parser.parse_args().trials
    worlds = levels_by_world()
    draw(worlds, {(level, skill): rate(level, skill, trials)
                  for world in worlds for level in world for skill in SKILL_COLOURS}, trials)


if __name__ == "__main__":
    main()
