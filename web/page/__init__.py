"""The Python that touches the page. No game logic lives here."""
