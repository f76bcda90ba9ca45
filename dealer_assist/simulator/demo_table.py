"""The demo: scripted hands through the real pipeline, until a visitor takes over as dealer."""

import threading
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Literal

import cv2

from dealer_assist.rules.limits import turn
from dealer_assist.rules.showdown import yet_to_show
from dealer_assist.rules.state import Hand
from dealer_assist.simulator.overhead import Overhead
from dealer_assist.simulator.performance import FRAME_MS, Performance
from dealer_assist.simulator.script import Move, Script, load_script
from dealer_assist.table import entries
from dealer_assist.table.cameras import reel
from dealer_assist.table.playback import Playback, TimedFrame
from dealer_assist.table.recordings import TimedEntry
from dealer_assist.table.service import TableService
from dealer_assist.table.settings import Camera, Settings
from dealer_assist.table.table_file import load_table_file
from dealer_assist.vision.footage.recorder import Recorder
from dealer_assist.vision.zones import Zones

DEMO_TABLE = Path(__file__).with_name("demo") / "table.toml"
_HANDS = ("side-pot", "split-pot", "fold-out")
_PATIENCE_FRAMES = 30

Mode = Literal["playing", "paused", "visitor"]


def demo_settings() -> Settings:
    settings = load_table_file(DEMO_TABLE)
    camera = Camera.model_validate(
        {"source": "simulator", "zones": Overhead(settings.seats).zones()}
    )
    return settings.model_copy(update={"camera": [camera]})


class DemoTable:
    def __init__(self, service: TableService, speed: float = 1.0) -> None:
        settings = service.settings
        self.mode: Mode = "playing"
        self._service, self._speed = service, speed
        self._playback, self._performance = Playback(service), Performance(settings)
        self._scripts = [load_script(DEMO_TABLE.with_stem(name), settings.seats) for name in _HANDS]
        self._script, self._dealt_hand = self._scripts[0], 0
        self._off_script = False
        self._frame = self._performance.stage.picture(0)
        self._zones = Zones(settings.camera[0].zones, *self._frame.shape[1::-1])
        self._recorder = Recorder(film) if (film := reel(service, 1)) else None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="demo", daemon=True)

    def start(self) -> None:
        self._service.start_afresh("The demo was stopped during this hand.")
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()
        if self._recorder:
            self._recorder.close()

    def set_mode(self, mode: Mode) -> None:
        if mode == "visitor":
            self._off_script = True
        self.mode = mode

    def camera_jpeg(self) -> bytes:
        small = cv2.resize(
            self._zones.outlined(self._frame), None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA
        )
        return cv2.imencode(".jpg", small)[1].tobytes()

    def _run(self) -> None:
        due = time.monotonic()
        for step in self._steps():
            for item in self._performance.perform(step, self._script):
                if isinstance(item, TimedFrame):
                    self._frame = item.frame.picture
                    due = max(due + FRAME_MS / 1000 / self._speed, time.monotonic() - 1)
                    self._stopping.wait(due - time.monotonic())
                    while self.mode == "paused" and not self._stopping.wait(0.05):
                        due = time.monotonic()
                    if self._recorder:
                        self._recorder.take(item.frame)
                if self._stopping.is_set():
                    return
                overruled = self.mode == "visitor" and isinstance(item, TimedEntry)
                if not overruled and self._playback.feed(item):
                    self._off_script = True

    def _steps(self) -> Iterator[Move | entries.Entry | None]:
        for script in cycle(self._scripts):
            self._script = script
            for step in self._performance.steps_of(script):
                if self._off_script:
                    break
                if step == Move("deal"):
                    self._dealt_hand = self._service.view().hand_number or 0
                yield step
            if self._off_script:
                yield from self._improvised()

    def _improvised(self) -> Iterator[Move | entries.Entry | None]:
        """The cards follow the visitor's entries. Handed back, the hand is checked down."""
        stage, idle = self._performance.stage, 0
        while (hand := self._service.table.open_hand) or self.mode == "visitor" or stage.holding:
            step: Move | entries.Entry | None = self._cards_due(hand)
            if step is None and hand and self.mode != "visitor":
                step = self._entry_due(hand, stuck=idle > _PATIENCE_FRAMES)
            idle = 0 if step or self.mode == "visitor" else idle + 1
            yield step
        self._off_script = False

    def _cards_due(self, hand: Hand | None) -> Move | None:
        stage = self._performance.stage
        if stage.holding and (hand is None or hand.number != self._dealt_hand):
            return Move("sweep")
        if hand is None:
            return None
        if not stage.holding:
            self._script = Script.shuffled(hand.button, list(hand.players), Random(hand.number))
            self._dealt_hand = hand.number
            return Move("deal")
        if gone := [seat for seat in stage.holding if seat not in hand.live]:
            return Move("discard", gone[0])
        streets, out = hand.game.streets, hand.game.streets_out(len(stage.board))
        if len(hand.live) > 1 and out < (len(streets) if hand.betting_over else hand.betting_round):
            return Move(streets[out].name)
        waiting = [seat for seat in yet_to_show(hand) if seat in stage.holding.keys() - stage.shown]
        return Move("show", waiting[0]) if waiting else None

    def _entry_due(self, hand: Hand, stuck: bool) -> entries.Entry | None:
        if now := turn(hand):
            return entries.AtSeat(do="check" if now.may_check else "call", seat=now.seat)
        if self._service.view().award:
            return entries.Award(do="award")
        return entries.Void(do="void", reason="The visitor left it unfinished.") if stuck else None
