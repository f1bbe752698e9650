from random import Random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These run the whole app in this process, where deals and keys come from `os.urandom`.
SEEDED_FOLDERS = ("app", "challenges", "online", "studies", "table")


@pytest.fixture(autouse=True)
def the_same_deals_every_time(request, monkeypatch):
    if request.path.parent.name in SEEDED_FOLDERS:
        monkeypatch.setattr("os.urandom", Random(request.node.name).randbytes)
