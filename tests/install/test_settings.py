"""The installer reads settings.toml as the board does, or names the line to mend."""

import pytest

from command import output, warnings
from install.drives import PICO, refused_untouched, screens
from pocketlines_sim import settings_file
from pocketlines_sim.installer import settings

HAT = 'POCKETLINES_HAT = "Pico-LCD-1.3"'


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        (f"{HAT}\r\n", "Pico-LCD-1.3"),
        ('\t POCKETLINES_HAT=" pico-lcd-1.3 " # mine', " pico-lcd-1.3 "),
        (f'\ufeff# notes\nWIFI = home\nKEY = "open\n{HAT}', "Pico-LCD-1.3"),
        (f"\ufeff[table]\n{HAT}", "Pico-LCD-1.3"),  # the mark hides the table
        (f"{HAT}\n{HAT}\n[table]", "Pico-LCD-1.3"),
        ('POCKETLINES_HAT = "none"', "none"),
        ('POCKETLINES_HAT = ""', ""),
        (f"# {HAT}\nMY_{HAT}", None),
    ],
)
def test_the_installer_and_the_board_agree(text, seen, drive):
    drive.put("settings.toml", text.encode())
    assert settings_file.values(text.encode()).get("POCKETLINES_HAT") == seen
    assert settings.wears_hat(drive) == ("1.3" in (seen or ""))


@pytest.mark.parametrize(
    ("content", "seen", "line", "cause"),
    [
        (f"[games]\n{HAT}", None, 2, "[table]"),
        (f"LIST = [\n  [1],\n]\n{HAT}", None, 4, "[table]"),
        (f"\ufeff{HAT}", None, 1, "no BOM"),
        (f"\n{HAT}".encode("utf-16"), None, 2, "UTF-8"),
        (f"# notes\r{HAT}", None, 2, "encoding"),
        (f'POCKETLINES_HAT = "none"\n{HAT}', "none", 2, "earlier line"),
        (HAT[:-1], None, 1, '= "VALUE"'),
        (f"{HAT} hat", None, 1, '= "VALUE"'),
        (HAT.lower(), None, 1, '= "VALUE"'),
        (HAT.replace(" =", ":"), None, 1, '= "VALUE"'),
        (HAT.replace(" =", "\u00a0="), None, 1, '= "VALUE"'),
        ('"POCKETLINES_HAT" = "none"', None, 1, '= "VALUE"'),
        ("POCKETLINES_HAT =", None, 1, '= "VALUE"'),
        ("POCKETLINES_HAT = 'none'", "'none'", 1, '= "VALUE"'),
        ("POCKETLINES_HAT = false # off", "false", 1, '= "VALUE"'),
        ('POCKETLINES_HAT = "\\u006eone\\t"', "none\t", 1, '= "VALUE"'),
        ("POCKETLINES_HAT = 0", "0", 1, "no hat that we know"),
        ('POCKETLINES_HAT = "1.44"', "1.44", 1, "no hat that we know"),
    ],
)
def test_or_else_the_line_is_named(content, seen, line, cause, plug_in):
    drive = plug_in(PICO)
    content = content.encode() if isinstance(content, str) else content
    drive.put("settings.toml", content)
    assert settings_file.values(content).get("POCKETLINES_HAT") == seen
    error = refused_untouched(drive)
    assert f"settings.toml, line {line}: POCKETLINES_HAT" in error and cause in error


def test_the_art_is_for_the_panel_that_the_board_sets_up(plug_in):
    drive = plug_in(PICO)
    drive.put("settings.toml", f"WIFI = home\r\n{HAT}\r\n".encode())
    assert "240x240" in output("install")
    screens(PICO, drive)
    assert 'HAT = "none"' in warnings("install", "--board", PICO, "--panel", "128x64", "--dry-run")


def test_any_other_setting_that_the_board_would_miss_gets_a_warning(plug_in):
    plug_in(PICO).put("settings.toml", b'POCKETLINES_A = 2\nPOCKETLINES_B = "GP3\n')
    (warning,) = warnings("install", "--dry-run").splitlines()
    assert "line 2: POCKETLINES_B" in warning
