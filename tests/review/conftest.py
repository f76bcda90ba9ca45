from contextlib import ExitStack

import pytest

from tests.pages import table_app
from tests.staff import signed_in_client


@pytest.fixture
def reviewing():
    """Gives an administrator's client for a dealer's table."""
    with ExitStack() as stack:
        yield lambda dealer: signed_in_client(stack.enter_context(table_app(dealer.service)))
