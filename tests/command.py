"""Runs `dealer-assist` as its users do, in a process of its own."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

from tests.staff import hire, signed_in_headers

COMMAND = [sys.executable, "-m", "dealer_assist"]


def run(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


def json_lines(*arguments):
    result = run(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def until(condition, seconds=90):
    """Waits for another process or thread. The limit is only there to end a hang."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Served:
    """Signed in as the administrator, unless it is the demo."""

    def __init__(self, process):
        self.process = process
        self.url = json.loads(process.stdout.readline())["url"]

    def open(self, path, body=None, headers=(), timeout=30):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **signed_in_headers(), **dict(headers)}
        try:
            return build_opener(ProxyHandler({})).open(
                Request(self.url + path, data, headers), timeout=timeout
            )
        except HTTPError as refusal:
            return refusal

    def fetch(self, path, body=None):
        with self.open(path, body) as response:
            return json.load(response)

    @property
    def view(self):
        return self.fetch("view")

    def taps(self, do, **fields):
        tap = {"id": uuid4().hex, "version": self.view["version"], "entry": {"do": do, **fields}}
        assert self.fetch("floor/tap", tap)["refusal"] is None


@contextmanager
def serving(*arguments, port=0, staffed=True, **options):
    """A table or a floor is given the tests' staff."""
    name, *rest = map(str, arguments)
    if staffed and name != "demo" and "--database" not in rest:
        data = rest[rest.index("--data") + 1] if "--data" in rest else None
        hire(Path(data or rest[0].removesuffix(".toml") + "-data"))
    command = [*COMMAND, name, *rest, "--port", str(port), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield Served(process)
        finally:
            process.terminate()
