"""Feeds frames, shoe bytes and entries to a table in order of time, as `replay` and `demo` do."""

from dataclasses import dataclass

from dealer_assist.rules.commands import Refusal
from dealer_assist.table.recordings import TimedBytes, TimedEntry
from dealer_assist.table.service import TableService
from dealer_assist.vision.frames import Frame
from dealer_assist.vision.watcher import Watcher
from firmware_bridge.protocols import PROTOCOLS


@dataclass(frozen=True)
class TimedFrame:
    at_ms: int
    frame: Frame
    camera: int = 1


class Playback:
    def __init__(self, service: TableService, threads: int = 1) -> None:
        self._service, settings = service, service.settings
        self._watchers = [
            Watcher(camera.zones, settings.recognition.chosen.card_source(threads), number)
            for number, camera in enumerate(settings.camera, 1)
        ]
        self._codecs = [PROTOCOLS[reader.protocol].codec() for reader in settings.reader]

    def feed(self, item: TimedFrame | TimedBytes | TimedEntry) -> Refusal | None:
        match item:
            case TimedFrame():
                watcher = self._watchers[item.camera - 1]
                fault, sightings = watcher.fault, watcher.see(item.at_ms, item.frame)
                if watcher.fault != fault:
                    self._service.camera_link(item.camera, watcher.fault)
                if sightings:
                    self._service.see(*sightings)
            case TimedBytes():
                for read in self._codecs[0].feed(item.data):
                    self._service.hear(read)
            case TimedEntry():
                return self._service.tap(item.entry)
        return None
