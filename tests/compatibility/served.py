"""An installation's HTTP interface, served in this process."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Self

from werkzeug.test import TestResponse

from memoledger.api.application.service import open_service
from memoledger.ledger.settings import Settings
from memoledger.web.app import create_app


class Served:
    def __init__(self, settings: Settings, clock_ahead: timedelta = timedelta()) -> None:
        now = datetime.now(UTC) + clock_ahead  # The clock stands still, so that no rate limit's minute ends.
        self._service = open_service(settings, lambda: now)
        self.app = create_app(self._service)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._service.reads.flush()
        self._service.database.close()

    def post(self, path: str, key: str, body: object, **headers: str) -> TestResponse:
        """Send JSON, or bytes as they are. In a header's name, `_` stands for `-`."""
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        content = {"data": body} if isinstance(body, bytes) else {"json": body}
        return self.app.test_client().post(path, headers={"Authorization": f"Bearer {key}", **named}, **content)

    def save(self, key: str, memory_key: str, revision: int, **more: object) -> None:
        response = self.post("/api/v1/save", key, save_arguments(memory_key, revision, **more))
        assert response.status_code == 200, response.text


def save_arguments(memory_key: str, revision: int, **more: object) -> dict[str, object]:
    fresh = secrets.token_hex(8)
    content = {"memory_key": memory_key, "title": "Title", "body": fresh}
    return {**content, "request_key": fresh, "expected_revision": revision, **more}
