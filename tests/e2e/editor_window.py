"""Works the editor in the real window, by mouse and keys alone.

The editor takes its events in order, however late it gets to them, so a test need not wait between them.
"""
import json
from typing import Any

from window import HEIGHT, WIDTH, WindowTest

Pixel = tuple[int, int]
Place = tuple[float, float]

ZOOM_STEP = 1.25
LINK_HANDLE_PX = 22  # How far the handle is above its object.


def inspector_row(number: int) -> Pixel:
    """The panels keep their size in pixels, and the inspector is at the top right."""
    return WIDTH - 90, 100 + 28 * number


class EditorWindowTest(WindowTest):
    def edit(self, *words: str) -> None:
        self.open_game("edit", *words)
        self.wait_until(lambda: "Editing" in self.title())

    def measure_view(self, name: str) -> None:
        """Learns the view's scale and centre from a platform that is drawn between two pixels, saved and undone."""
        reach = WIDTH // 5
        self.xdotool("key", "p", "keydown", "alt")  # Alt turns snapping off.
        self.click((WIDTH // 2 - reach, HEIGHT // 2), (WIDTH // 2 + reach, HEIGHT // 2))
        self.xdotool("keyup", "alt", "key", "Return")
        (left, y), (right, _) = self.save(name)["terrain"][-1]["points"]
        self.xdotool("key", "ctrl+z", "v")
        self.view_of_start = 2 * reach / (right - left), ((left + right) / 2, y)

    def look_at(self, name: str | None, left: float, right: float) -> None:
        """Zooms and pans until this stretch of the level lies between the panels, with nothing selected.

        Without the name of its file, the level must start where the last one did.
        """
        self.xdotool("key", "z", "Home", "Escape")
        if name:
            self.measure_view(name)
        self.scale, (x, y) = self.view_of_start
        while (right - left) * self.scale > 0.56 * WIDTH:
            self.xdotool("key", "minus")
            self.scale /= ZOOM_STEP
        shift = round(((left + right) / 2 - x) * self.scale)
        self.drag((WIDTH // 2, HEIGHT // 2), (WIDTH // 2 - shift, HEIGHT // 2), button=3)
        self.centre = x + shift / self.scale, y

    def at(self, x: float, y: float) -> Pixel:
        return (round(WIDTH / 2 + (x - self.centre[0]) * self.scale),
                round(HEIGHT / 2 - (y - self.centre[1]) * self.scale))

    def click(self, *places: Pixel) -> None:
        for x, y in places:
            self.xdotool("mousemove", x, y, "click", "1")

    def drag(self, first: Pixel, *rest: Pixel, button: int = 1) -> None:
        moves = [word for x, y in rest for word in ("mousemove", x, y)]
        self.xdotool("mousemove", *first, "mousedown", button, *moves, "mouseup", button)

    def enter(self, keys: str, words: str) -> None:
        """Presses the keys that give a field the keyboard, and types the words and Enter."""
        self.xdotool("key", *keys.split(), "type", words)
        self.xdotool("key", "Return")

    def type_into(self, place: Pixel, words: str) -> None:
        self.click(place)
        self.enter("ctrl+a", words)

    def place(self, words: str, x: float, y: float) -> None:
        """Puts down the first thing that the palette finds."""
        self.enter("ctrl+f", words)
        self.click(self.at(x, y))

    def link(self, top_of_selected: Place, target: Place) -> None:
        x, y = self.at(*top_of_selected)
        self.drag((x, y - LINK_HANDLE_PX), self.at(*target))

    def save(self, name: str) -> Any:
        self.wait_until(lambda: self.title().startswith("*"))
        self.xdotool("key", "ctrl+s")
        self.wait_until(lambda: not self.title().startswith("*"))
        return json.loads((self.folder / name).read_text(encoding="utf-8"))
