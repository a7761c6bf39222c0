"""Running `pocketlines` in the tests' own process."""

import contextlib
import io

from pocketlines_sim import cli


def _run(words):
    out, errors = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(errors):
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue(), errors.getvalue()


def output(*words):
    """What a command prints. It must succeed, with nothing on standard error."""
    status, out, errors = _run(words)
    assert (status, errors) == (0, "")
    return out


def warnings(*words):
    """What a command says on standard error. It must succeed."""
    status, _, errors = _run(words)
    assert status == 0 and errors.startswith("pocketlines: ")
    return errors


def refusal(*words):
    """A command's error. It must fail with one line, a cause and then a mend, and no output."""
    status, out, errors = _run(words)
    assert status
    assert not out
    assert errors.startswith("pocketlines: ") and errors.count("\n") == 1
    assert "; " in errors
    return errors
