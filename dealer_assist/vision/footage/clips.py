"""Joins fragments into one MP4 by copying their packets, which costs no quality and little time."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO

import av
from av.video.stream import VideoStream

from dealer_assist.vision.footage.recorder import MILLISECOND
from dealer_assist.vision.footage.shelf import Shelved


def write_clip(fragments: Sequence[Shelved], to_ms: int, file: IO[bytes]) -> int | None:
    """Gives the time of its first frame, or None if it has none. No frame is after `to_ms`."""
    start_ms, last_ms, stream = None, -1, None
    with av.open(file, "w", "mp4") as clip:
        for at_ms, source, packet in _packets(fragments):
            if at_ms > to_ms:
                break
            if stream is None or start_ms is None:
                stream, start_ms = clip.add_stream_from_template(source), at_ms
            # A camera that came back at another size cannot go into the same file.
            if (source.width, source.height) == (stream.width, stream.height) and at_ms > last_ms:
                packet.pts = packet.dts = at_ms - start_ms
                packet.stream, packet.time_base, packet.duration = stream, MILLISECOND, 100
                clip.mux(packet)
                last_ms = at_ms
    return start_ms


def _packets(
    fragments: Sequence[Shelved],
) -> Iterator[tuple[int, VideoStream, "av.Packet[VideoStream]"]]:
    for fragment in fragments:
        with (
            suppress(OSError, av.FFmpegError, IndexError),
            av.open(io.BytesIO(_whole_part(fragment.path.read_bytes())), "r", "mp4") as video,
        ):
            source = video.streams.video[0]
            for packet in video.demux(source):
                if packet.pts is not None and packet.time_base and not packet.is_corrupt:
                    offset_ms = round(packet.pts * packet.time_base * 1000)
                    yield fragment.start_ms + offset_ms, source, packet


def _whole_part(data: bytes) -> bytes:
    """Up to the last whole box of frames. FFmpeg can refuse all of a file that was cut off."""
    place = end = 0
    while 8 <= (size := int.from_bytes(data[place : place + 4])) <= len(data) - place:
        end = place + size if data[place + 4 : place + 8] == b"mdat" else end
        place += size
    return data[:end]
