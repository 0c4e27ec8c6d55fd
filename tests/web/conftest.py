import httpx
import pytest

from serving import Server


@pytest.fixture(scope="module")
def server(_home):
    with Server() as running:
        yield running


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=90, trust_env=False) as connection:
        yield connection
