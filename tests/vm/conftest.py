import os

import pytest

from vm import node


def pytest_runtest_setup(item):
    if item.path.name == "test_source.py" or node.present():
        return
    if os.environ.get("CI"):
        pytest.fail(node.NO_NODE, pytrace=False)
    pytest.skip(node.NO_NODE)
