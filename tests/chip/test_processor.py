"""The emulator's quick core does what rp2040js's own does."""

import json
import os
import subprocess

import pytest

from chip import packages
from vm import node


@pytest.mark.skipif(not (node.present() or os.environ.get("CI")), reason=node.NO_NODE)
def test_each_instruction_leaves_the_same_registers_flags_and_memory():
    packages.install_emulator()
    printed = subprocess.check_output(["node", packages.EMULATOR / "compare_cores.mjs"])
    outcome = json.loads(printed)
    assert outcome["compared"] > 19_000
    assert outcome["differing"] == []
