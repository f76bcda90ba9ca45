"""A throw-away PostgreSQL on loopback.

    python -m tests.postgres COMMAND...

runs a command with its address in DEALER_ASSIST_TEST_DATABASE, which the floor's tests look for.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psycopg

from tests.command import until

VARIABLE = "DEALER_ASSIST_TEST_DATABASE"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder):
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self._programs, self._folder, self._port = (
            Path(initdb).resolve().parent,
            folder,
            free_port(),
        )
        self.url = f"postgresql://floor@127.0.0.1:{self._port}/postgres"
        self._as = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # It will not run as root.
            shutil.chown(folder, "nobody")
            self._as["user"] = "nobody"
        made = ["-D", folder, "-U", "floor", "-A", "trust", "-E", "UTF8", "--locale=C", "-N"]
        subprocess.run([initdb, *made], check=True, **self._as)

    def start(self):
        where = ["-D", self._folder, "-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        self.process = subprocess.Popen([self._programs / "postgres", *where], **self._as)
        until(self._answers)

    def kill(self):
        """With every process of its own, and no chance to tidy up."""
        self.process.send_signal(signal.SIGSTOP)
        pid = self.process.pid
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            os.kill(int(child), signal.SIGKILL)
        self.process.kill()
        self.process.wait()

    def _answers(self):
        if (
            self.process.poll() is not None
        ):  # What was killed may not yet have let go of its memory.
            self.process = subprocess.Popen(self.process.args, **self._as)
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


@contextmanager
def postgres():
    with TemporaryDirectory() as folder:
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.process.send_signal(signal.SIGQUIT)
            server.process.wait()


@contextmanager
def new_database(url):
    name = f"floor_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(f"CREATE DATABASE {name}")
        yield f"{url.rpartition('/')[0]}/{name}"
        db.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    with postgres() as started:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {VARIABLE: started.url}))
