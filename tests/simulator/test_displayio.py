"""The emulated displayio refuses what a board refuses, and sends the pixels that a board sends."""

import random
from types import SimpleNamespace

import pytest

from boards.kinds import THOROUGH
from pocketlines_sim.emulator import blinka
from pocketlines_sim.emulator.compose import compose, count_lookups
from simulator.rig import find, running

WHITE = (255, 255, 255)


def build(device):
    """A grid of 4x2 tiles of 8x8, on show. Tile 1 is white, and tile 2 is past the palette."""
    displayio = device.load("displayio")
    display = find(device).display
    display.auto_refresh = False
    bitmap = displayio.Bitmap(24, 8, 4)
    for at in range(24 * 8):
        bitmap[at] = at % 24 // 8
    palette = displayio.Palette(2)
    palette[1] = 0xFFFFFF
    grid = displayio.TileGrid(
        bitmap, pixel_shader=palette, width=4, height=2, tile_width=8, tile_height=8
    )
    group = displayio.Group()
    group.append(grid)
    display.root_group = group
    display.refresh()
    device.step()
    return SimpleNamespace(**locals())


@pytest.fixture
def scene():
    with running() as device:
        yield build(device)


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("grid[0] = 3", ValueError),
        ("grid[8] = 0", IndexError),
        ("grid[-1] = 0", IndexError),
        ("grid[4, 0] = 0", IndexError),
        ("grid[0] = 1.0", TypeError),
        ("grid.x = 1.5", TypeError),
        ("grid.colour = 1", AttributeError),
        ("bitmap[0] = 4", ValueError),
        ("bitmap[24, 0] = 0", IndexError),
        ("bitmap[0:2]", NotImplementedError),
        ("palette[2] = 0", IndexError),
        ("palette.make_transparent(-1)", ValueError),
        ("group.visible = True", AttributeError),
        ("displayio.Group().append(grid)", ValueError),
        ("displayio.TileGrid(bitmap, pixel_shader=palette, tile_width=5)", ValueError),
        ("displayio.Display", AttributeError),
        ("display.show(group)", AttributeError),
        ("display.brightness = 2", ValueError),
        ("grid[0] = 2; display.refresh()", ValueError),
    ],
)
def test_what_is_refused(scene, statement, error):
    with pytest.raises(error):
        exec(statement, vars(scene))


@pytest.mark.parametrize(
    ("statement", "pixels"),
    [
        ("pass", 0),
        ("grid[0] = 0", 64),
        ("grid[0] = grid[7] = 1", 512),
        ("grid.x = 0", 0),
        ("grid.x = 32", 1024),
        ("grid.x = 100", 1024),
        ("grid.y = 1", 32 * 17),
        ("grid.hidden = False", 512),
        ("grid.hidden = True", 512),
        ("palette[1] = 0xFFFFFF", 0),
        ("palette[1] = 0xFF0000", 512),
        ("bitmap[0] = 0", 512),
        ("group.pop()", 512),
        ("display.root_group = group", 0),
        ("display.root_group = displayio.Group()", 160 * 128),
    ],
)
def test_the_pixels_that_a_change_sends(scene, statement, pixels):
    exec(statement, vars(scene))
    for _ in range(2):
        scene.display.refresh()
        scene.device.step()
    assert scene.device.frames[-3:] == [160 * 128, pixels, 0]


@pytest.mark.parametrize("board_id", [*THOROUGH, "hack_club_sprig", "adafruit_macropad_rp2040"])
@pytest.mark.parametrize("render", [True, False])
def test_the_panel_ends_up_with_the_scene(board_id, render):
    chance = random.Random(1)
    with running(board_id, render=render) as device:
        scene = build(device)
        for _ in range(12):
            if chance.random() < 0.5:
                scene.grid.x, scene.grid.y = chance.randrange(90), chance.randrange(45)
            scene.grid[chance.randrange(8)] = chance.randrange(2)
            scene.display.refresh()
        picture = device.picture()
        lit = [at for at in range(8) if scene.grid[at]]
        assert picture.size == device.model.size
        assert dict(map(reversed, picture.getcolors()))[WHITE] == 64 * len(lit)
        for at in lit:
            x, y = scene.grid.x + at % 4 * 8, scene.grid.y + at // 4 * 8
            assert picture.crop((x, y, x + 8, y + 8)).getcolors() == [(64, WHITE)]


def test_displayio_reads_layers_down_to_the_first_opaque_one(scene):
    scene.palette.make_transparent(0)
    scene.grid[0] = 1
    over = scene.displayio.TileGrid(
        scene.bitmap, pixel_shader=scene.palette, width=2, tile_width=8, tile_height=8
    )
    scene.group.append(over)
    core = scene.display._core
    assert count_lookups(core, core.area) == (8 + 2) * 64
    over[1] = 1
    assert count_lookups(core, core.area) == (7 + 2) * 64
    over.hidden = True
    assert count_lookups(core, core.area) == 8 * 64


def test_a_change_reaches_the_panel_only_by_a_refresh(scene):
    scene.palette[0] = 0xFF0000
    scene.device.step()
    assert scene.device.picture().getpixel((0, 0)) == (0, 0, 0)
    scene.display.refresh()
    assert scene.device.picture().getpixel((0, 0)) == (255, 0, 0)


def test_a_bitmaps_buffer_has_rows_of_whole_words_and_high_bits_first(scene):
    bitmap = scene.displayio.Bitmap(17, 2, 4)
    bitmap[1, 0] = 3
    memoryview(bitmap)[8] = 0b01_10_11_00
    assert bytes(memoryview(bitmap)) == b"\x30" + bytes(7) + b"\x6c" + bytes(7)
    assert [bitmap[x, 1] for x in range(4)] == [1, 2, 3, 0]


def test_a_pewpew_cannot_dim():
    with running("pewpew_m4") as device, pytest.raises(RuntimeError):
        device.load("board").DISPLAY.brightness = 0.5


def test_a_wio_terminals_backlight_is_off_at_anything_less_than_full():
    with running("seeeduino_wio_terminal") as device:
        device.load("board").DISPLAY.brightness = 0.9
        assert device.brightness == 0


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_composing_by_tiles_gives_the_bytes_that_blinka_does(scene, rotation):
    chance = random.Random(rotation)
    for at in range(24 * 8):
        scene.bitmap[at] = chance.randrange(2)
    scene.display.rotation = rotation
    core = scene.display._core
    for _ in range(6):
        scene.group.scale = chance.randrange(1, 4)
        scene.grid.x, scene.grid.y = chance.randrange(-9, 30), chance.randrange(-9, 30)
        scene.grid.flip_x, scene.grid.flip_y = chance.random() < 0.5, chance.random() < 0.5
        scene.grid[chance.randrange(8)] = chance.randrange(3)
        area = blinka.Area()
        assert core.clip_area(scene.grid._current_area, area)
        composed = compose(core, area)
        pixels = memoryview(bytearray(4 * area.size())).cast("I")
        core.fill_area(area, memoryview(bytearray(4 * area.size())).cast("I"), pixels)
        assert composed == pixels.tobytes()[: 2 * area.size()]
