"""The table without a browser: the host, what each seat is shown, and what is stored."""
