"""From a finger leaving the glass to the next frame drawn, against a budget of 100 ms.

python -m tests.benchmarks.repaint [TAPS]

The table watches 1080p30 video of hands being dealt, and 40 other clients follow it, half of them
as dealers' screens. The browser shares the machine with all of that.
"""

import sys
import threading
from contextlib import suppress
from http.client import IncompleteRead
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import tomlkit

from tests.benchmarks.casino import zones
from tests.benchmarks.machine import machine
from tests.benchmarks.speed import film
from tests.browser.screen import TABLET, Screen, chromium
from tests.command import serving, until
from tests.staff import signed_in_cookie

# The first task after an animation frame runs once that frame has been painted.
STOPWATCH = """() => {
  let lifted;
  window.delays = [];
  addEventListener("pointerup", (event) => { lifted = event.timeStamp; });
  new MutationObserver(() => {
    if (document.body.ariaBusy === "true" || !lifted) return;
    const from = lifted;
    lifted = undefined;
    requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - from)));
  }).observe(document.body, { attributeFilter: ["aria-busy"] });
}"""


def look_on(table, path, attached):
    with table.open(path) as stream, suppress(IncompleteRead):
        attached.append(path)
        while stream.read1():
            pass


def main(taps=250):
    with TemporaryDirectory() as name:
        folder, attached = Path(name), []
        film(folder / "camera.mp4", 9)
        table_file = folder / "table.toml"
        table_file.write_text(
            tomlkit.dumps({"camera": [{"source": "camera.mp4", "zones": zones()}]})
        )
        with chromium() as browser, serving("run", table_file) as table:
            for path in ("stream", "players/stream") * 20:
                arguments = table, path, attached
                threading.Thread(target=look_on, args=arguments, daemon=True).start()
            screen = Screen(browser.new_page(viewport=TABLET, has_touch=True))
            screen.page.context.add_cookies([signed_in_cookie()])
            screen.open(table.url)
            until(lambda: len(attached) == 40 and table.view["watched"])
            screen.page.evaluate(STOPWATCH)
            while len(delays := screen.page.evaluate("delays")) < int(taps):
                view = table.view
                assert view["watched"], "the video ran out: ask for fewer taps"
                if view["hand_open"] and not view["turn"]:
                    screen.tap("Ruling", "Entered by mistake: void the hand")
                else:
                    box = screen["#call" if view["turn"] else "#onward"].bounding_box()
                    screen.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
                screen.page.wait_for_timeout(400)
    middle, late = np.percentile(delays, [50, 95], method="higher")
    print(f"{len(delays)} taps: median {middle:.0f} ms, p95 {late:.0f} ms (budget 100)")
    print(f"On {machine()}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
