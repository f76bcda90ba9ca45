"""The floor server's Prometheus metrics."""

from collections.abc import Iterator

import sqlalchemy as sa
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from dealer_assist.floor.alerts import OPEN
from dealer_assist.floor.overview import tables
from dealer_assist.office.database import Database, OfficeError
from dealer_assist.office.schema import alerts

_PREFIX = "dealer_assist"


class Metrics(Collector):
    """The counters are this process's. The gauges come from the database, and are the room's."""

    def __init__(self, database: Database) -> None:
        self._database, self.registry = database, CollectorRegistry()
        self.shipments = Counter(
            f"{_PREFIX}_shipments", "Shipments from tables", ["result"], registry=self.registry
        )
        self.entries = Counter(
            f"{_PREFIX}_entries", "Journal entries stored", registry=self.registry
        )
        self.seconds = Histogram(
            f"{_PREFIX}_shipment_seconds", "Time to store a shipment", registry=self.registry
        )
        ProcessCollector(registry=self.registry)
        self.registry.register(self)

    def collect(self) -> Iterator[Metric]:
        by_kind = sa.select(alerts.c.kind, sa.func.count()).where(OPEN).group_by(alerts.c.kind)
        try:
            with self._database.reading() as db:
                room, standing, up = tables(db), db.execute(by_kind).all(), 1
        except OfficeError:
            room, standing, up = [], [], 0
        yield GaugeMetricFamily(f"{_PREFIX}_database_up", "Whether the database answers", up)
        down = {t.name: sum(map(bool, t.status.sensors.values())) for t in room if t.status}
        gauges: dict[tuple[str, str, str], dict[str, float]] = {
            ("open_alerts", "Not yet acknowledged", "kind"): dict(standing),
            ("table_contact_timestamp_seconds", "When it last shipped", "table"): {
                t.name: t.contact_ms / 1000 for t in room
            },
            ("table_entries", "Of its journal, on the floor", "table"): {
                t.name: t.entries for t in room
            },
            ("table_alarm", "Whether its journal is refused", "table"): {
                t.name: bool(t.alarm) for t in room
            },
            ("table_sensors_down", "Sensors with a fault", "table"): {**down},
        }
        for (name, meaning, label), values in gauges.items():
            family = GaugeMetricFamily(f"{_PREFIX}_{name}", meaning, labels=[label])
            for key, value in values.items():
                family.add_metric([key], value)
            yield family
