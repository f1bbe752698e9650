"""Start-up."""

import loader

from page.browser import report_failure


async def start() -> None:
    try:
        from page.app import App

        await loader.styles
        await App().begin()
    except Exception:
        report_failure()
