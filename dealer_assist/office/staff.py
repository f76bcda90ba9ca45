"""Staff accounts. There is none until somebody with the database in hand makes the first."""

import hashlib
import logging
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, TypeAlias, get_args

import sqlalchemy as sa
from werkzeug.security import check_password_hash, generate_password_hash

from dealer_assist.errors import UnusableInputError
from dealer_assist.office.database import Database
from dealer_assist.office.schema import staff

Role: TypeAlias = Literal["dealer", "supervisor", "administrator"]
ROLES: tuple[Role, ...] = get_args(Role)
"""Each may do all that those before it may."""
_OWN_NUMBERS = 9000
"""A table's own account whose number the floor has taken is given one above this."""
_NOBODY = f"scrypt:32768:8:1${'0' * 16}${'0' * 128}"
"""Checked in place of an unknown name's hash, so that the answer takes as long."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    number: int = 0
    """Stands for the name on a keypad."""
    secret_hash: str = field(default="", repr=False)
    from_floor: bool = False

    @property
    def stamp(self) -> str:
        """Changes with the role or the secret, which ends every sign-in."""
        return hashlib.sha256(f"{self.role} {self.secret_hash}".encode()).hexdigest()[:16]

    def may_act_as(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)


def opens(account: Account | None, secret: str) -> bool:
    right = check_password_hash(account.secret_hash if account else _NOBODY, _typed(secret))
    return right and account is not None


def folded(name: str) -> str:
    return " ".join(_typed(name).casefold().split())


class Staff:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Account]:
        return self._where(sa.true())

    def find(self, name_or_number: str) -> Account | None:
        text = folded(name_or_number)
        by_number = re.fullmatch(r"[0-9]{1,6}", text)
        found = self._where(staff.c.number == int(text) if by_number else staff.c.folded == text)
        return next(iter(found), None)

    def set(self, name: str, role: str, secret: str) -> Account:
        """Makes the account, or gives it this role and secret."""
        name, role, secret = " ".join(name.split()), role.strip().lower(), _typed(secret)
        if not (0 < len(name) <= 60 and name.isprintable() and any(map(str.isalpha, name))):
            raise UnusableInputError("Give a name of up to 60 characters, with a letter in it.")
        if role not in ROLES:
            raise UnusableInputError("The role is dealer, supervisor or administrator.")
        if role == "dealer" and not re.fullmatch(r"[0-9]{4,8}", secret):
            raise UnusableInputError("A dealer's PIN is 4 to 8 digits.")
        if role != "dealer" and not 10 <= len(secret) <= 200:
            raise UnusableInputError("A password is 10 to 200 characters.")
        hashed, old = generate_password_hash(secret), self._own(name)
        with self._database.writing(alone=True) as db:
            number = old.number if old else (db.scalar(sa.func.max(staff.c.number)) or 0) + 1
            account = Account(old.name if old else name, role, number, hashed)
            _put(db, [account])
        return account

    def remove(self, name: str) -> Account:
        if (account := self._own(name)) is None:
            raise UnusableInputError(f"Nobody is named {name[:60]!r}. Check the spelling.")
        with self._database.writing() as db:
            db.execute(staff.delete().where(staff.c.folded == folded(name)))
        return account

    def take_from_floor(self, accounts: Sequence[Account]) -> None:
        """In place of the floor's last list, and of any account here that has one of its names."""
        with self._database.writing() as db:
            db.execute(staff.delete().where(staff.c.from_floor))
            clashing = staff.c.folded.in_([folded(each.name) for each in accounts])
            for name in db.scalars(sa.select(staff.c.name).where(clashing)):
                _log.warning("account replaced by the floor's", extra={"who": name})
            _put(db, [replace(each, from_floor=True) for each in accounts])
            taken, own = {each.number for each in accounts}, ~staff.c.from_floor
            for name, number in db.execute(
                sa.select(*staff.c["folded", "number"]).where(own)
            ).all():
                if number in taken:
                    free = max(_OWN_NUMBERS, db.scalar(sa.func.max(staff.c.number)) or 0) + 1
                    db.execute(staff.update().where(staff.c.folded == name).values(number=free))

    def _own(self, name: str) -> Account | None:
        account = next(iter(self._where(staff.c.folded == folded(name))), None)
        if account and account.from_floor:
            raise UnusableInputError(f"{account.name}'s account is the floor's. Change it there.")
        return account

    def _where(self, condition: sa.ColumnElement[bool]) -> list[Account]:
        columns = staff.c["name", "role", "number", "secret_hash", "from_floor"]
        with self._database.reading() as db:
            rows = db.execute(sa.select(*columns).where(condition).order_by(staff.c.folded))
            return [Account(*row) for row in rows]


def digest(accounts: Sequence[Account]) -> str:
    """Equal for equal lists, so that the floor sends its list only when it has changed."""
    listed = sorted((each.name, each.number, each.stamp) for each in accounts)
    return hashlib.sha256(repr(listed).encode()).hexdigest()[:16]


def _put(db: sa.Connection, accounts: Sequence[Account]) -> None:
    for account in accounts:
        db.execute(staff.delete().where(staff.c.folded == folded(account.name)))
        db.execute(staff.insert().values(folded=folded(account.name), **asdict(account)))


def _typed(text: str) -> str:
    """The same on any keyboard."""
    return unicodedata.normalize("NFKC", text).encode(errors="replace").decode()
