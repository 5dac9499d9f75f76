"""The app factory."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from ..api.rest import rest_blueprint
from ..api.service import Service
from ..mcp.endpoint import mcp_blueprint
from .failures import handle_failures
from .health import health_blueprint
from .observing import Observer


def create_app(service: Service) -> Flask:
    app = Flask(__name__)
    observer = Observer(app.wsgi_app)
    app.register_blueprint(rest_blueprint(service))
    app.register_blueprint(mcp_blueprint(service))
    app.register_blueprint(health_blueprint(service, observer))
    handle_failures(app)
    hops = service.settings.trusted_proxies
    wrapped = ProxyFix(observer, x_for=hops, x_proto=hops, x_host=hops) if hops else observer
    app.wsgi_app = wrapped  # type: ignore[method-assign]
    return app
