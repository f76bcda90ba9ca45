"""A server's log: one JSON object per line, on standard error. No line names a card."""

import json
import logging
from datetime import UTC, datetime

_USUAL = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **{key: value for key, value in vars(record).items() if key not in _USUAL},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_AsJson())
    logging.basicConfig(handlers=[handler])
    logging.raiseExceptions = False  # A full disk under the log must not fail a tap.
    for package in "dealer_assist", "web_display":
        logging.getLogger(package).setLevel(logging.INFO)
