"""Asks `hearts serve --robot` for its robot's cards."""

import json
from typing import Any

from js import fetch

from hearts.app.core.events import Pending
from page.browser import pending, plain


class LocalRobotServer:
    def ask(self, request: str) -> Pending[str]:
        answer: Pending[str] = Pending()
        options = {
            "method": "POST",
            "headers": {"Content-Type": "application/json"},
            "body": request,
        }

        def read(response: Any) -> None:
            pending(response.text(), answer.resolve, lambda _: answer.resolve(""))

        pending(fetch("robot", plain(json.dumps(options))), read, lambda _: answer.resolve(""))
        return answer


service = LocalRobotServer()
