"""A table's application, in this process."""

from contextlib import contextmanager

from dealer_assist.office.database import Database
from dealer_assist.review.clerk import Clerk
from tests.staff import hire
from web_display.app import create_app
from web_display.site import Site


@contextmanager
def table_app(service, **parts):
    with Database(hire(service.journal.folder)) as office:
        app = create_app(service, office, Clerk(service, office), Site(), **parts)
        app.testing = True
        yield app
