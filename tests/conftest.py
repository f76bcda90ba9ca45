import os
from pathlib import Path

import pytest
from hypothesis import settings

from dealer_assist.journal.store import Journal
from tests.dealing import Dealer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def journal(tmp_path):
    with Journal(tmp_path / "data") as opened:
        yield opened


@pytest.fixture
def open_table(journal):
    """Calling it a second time is a restart: the new table has only the journal."""
    return lambda **settings: Dealer(journal, **settings)


@pytest.fixture(scope="session")
def real_data():
    folder = os.environ.get("DEALER_ASSIST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set DEALER_ASSIST_DATA to a folder of real photographs, videos and hands")
    return Path(folder)
