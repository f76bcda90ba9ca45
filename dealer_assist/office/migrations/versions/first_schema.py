"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text
from sqlalchemy.types import TypeEngine

revision = "1"
down_revision = None


def _required(kind: type[TypeEngine[Any]], names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


def upgrade() -> None:
    op.create_table("keys", Column("name", Text, primary_key=True), *_required(Text, "value"))
    op.create_table(
        "staff",
        Column("folded", Text, primary_key=True),
        *_required(Text, "name role secret_hash"),
        *_required(Integer, "number"),
        *_required(Boolean, "from_floor"),
    )
    op.create_table(
        "journals",
        Column("id", Integer, primary_key=True),
        *_required(Text, "table_name head_hash first_hash address desk_key status"),
        *_required(Text, "alarm"),
        *_required(BigInteger, "head_id contact_ms finished"),
        *_required(Boolean, "retired"),
        Column("token_hash", Text),
    )
    op.create_index("journals_by_token", "journals", ["token_hash"], unique=True)
    op.create_table(
        "lines",
        Column("journal", Integer, primary_key=True),
        Column("id", BigInteger, primary_key=True),
        *_required(BigInteger, "batch hand steady_ms version"),
        *_required(Text, "at source type data hash"),
        Column("tap", Text),
        Column("retracts", BigInteger),
    )
    op.create_index("lines_by_hand", "lines", ["journal", "hand"])
    op.create_table(
        "hands",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        *_required(Integer, "journal corrections questions cards_read cards_keyed sensors_down"),
        *_required(Integer, "remarks"),
        *_required(BigInteger, "number started_ms dealing_ms from_ms to_ms rake"),
        *_required(BigInteger, "jackpot"),
        *_required(Text, "table_name dealer stakes outcome result board"),
        *_required(Text, "basis high_hand tags"),
        Column("pot", BigInteger),
    )
    op.create_index("hands_by_number", "hands", ["number", "table_name"])
    op.create_index("hands_by_pot", "hands", ["pot"])
    op.create_index("hands_by_time", "hands", ["started_ms"])
    op.create_table(
        "tags",
        Column("tag", Text, primary_key=True),
        Column("started_ms", BigInteger, primary_key=True),
        Column("hand", BigInteger, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ledger",
        *_required(Integer, "journal"),
        *_required(BigInteger, "number steady_ms at_ms amount"),
        *_required(Text, "table_name dealer kind"),
    )
    op.create_index("ledger_by_hand", "ledger", ["table_name", "number"])
    op.create_index("ledger_by_time", "ledger", ["at_ms"])
    op.create_table(
        "alerts",
        Column("id", Integer, primary_key=True),
        *_required(Integer, "journal"),
        *_required(BigInteger, "hand at_ms"),
        *_required(Text, "kind text"),
        Column("closed_by", Text),
        Column("closed_ms", BigInteger),
    )
    op.create_index("alerts_by_closing", "alerts", ["closed_ms"])
    op.create_index("alerts_by_journal", "alerts", ["journal", "at_ms"])
