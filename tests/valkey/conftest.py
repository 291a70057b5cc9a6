from contextlib import ExitStack

import pytest
from servers import Server


@pytest.fixture
def new_server():
    """Makes servers that last for one test. They are yet to be started."""
    with ExitStack() as stack:

        def make(**settings):
            server = Server(**settings)
            stack.callback(server.remove)
            return server

        yield make


@pytest.fixture(scope="session")
def shared_server():
    server = Server()
    try:
        yield server.start()
    finally:
        server.remove()


@pytest.fixture
def server(shared_server):
    """An empty server, for tests that leave its settings alone."""
    shared_server.client().flushall()
    yield shared_server
    shared_server.close_clients()
    assert shared_server.process.poll() is None, shared_server.log()


@pytest.fixture(params=[2, 3], ids=["RESP2", "RESP3"])
def protocol(request):
    return request.param


@pytest.fixture
def r(server, protocol):
    return server.client(protocol)
