"""The Flask application. It is handed its table, and keeps no state of its own."""

from flask import Flask, Response, render_template
from werkzeug.exceptions import HTTPException

from dealer_assist.table.service import TableService
from dealer_assist.table.setting_up import SettingUp
from web_display.dealer import dealer_pages
from web_display.demo import DemoControls, demo_pages
from web_display.floor import floor_pages
from web_display.hands import hand_pages
from web_display.players import players_pages
from web_display.setting_up import setup_pages
from web_display.stream import Streams
from web_display.tournaments import tournament_pages

_LARGEST_REQUEST = 4096
_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"


def create_app(
    service: TableService,
    hosts: list[str],
    demo: DemoControls | None = None,
    setting_up: SettingUp | None = None,
) -> Flask:
    """Requests for any name outside `hosts` are refused, which stops DNS rebinding."""
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=hosts, MAX_CONTENT_LENGTH=_LARGEST_REQUEST)
    app.jinja_env.globals.update(
        table_name=service.settings.name, demo=demo is not None, live=setting_up is not None
    )
    streams = Streams(service)
    app.register_blueprint(dealer_pages(service, streams))
    app.register_blueprint(players_pages(service, streams))
    app.register_blueprint(hand_pages(service.journal))
    app.register_blueprint(floor_pages(service))
    app.register_blueprint(tournament_pages(service))
    if demo:
        app.register_blueprint(demo_pages(demo))
    if setting_up:
        app.register_blueprint(setup_pages(setting_up, [*hosts, "127.0.0.1"]))

    @app.get("/healthz")
    def healthz() -> dict[str, object]:
        return {"ok": True, "hands": service.journal.count_finished_hands()}

    @app.errorhandler(404)
    def not_found(_: HTTPException) -> tuple[str, int]:
        return render_template("missing.html"), 404

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return app
