"""Our program through the build's stages: what is needed, in which file, and under what names."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pocketlines.catalogue import NAMES
from pocketlines_sim.build import merge, native
from pocketlines_sim.build.link import Linked, Roots, link, own_class
from pocketlines_sim.build.merge import File
from pocketlines_sim.build.packages import DRIVERS, ENGINE, FIRMWARE, PACKAGES
from pocketlines_sim.build.shorten import shorten, spelling
from pocketlines_sim.build.source import Source

_WORD = re.compile(r"\w+")
_SETTING_UP = (f"{DRIVERS}.startup", f"{DRIVERS}.wiring")  # besides the board files
_RESIDENT = (f"{FIRMWARE}.app",)
_LOADER = f"{FIRMWARE}.loader"
_FLATTENING = "_FLATTENED = False", "_FLATTENED = True"
_LOADERS = {
    "__main__": "exec globals",
    _LOADER: "__import__ exec",
    f"{ENGINE}.save.packed": "__import__",
    f"{DRIVERS}.startup": "__import__ dir getattr",
}
_NAMED = (f"{FIRMWARE}.screens.*", f"{FIRMWARE}.games.*", *(f"{ENGINE}.{each}.*" for each in NAMES))
# What others use of a built drive: an owner's program, and the simulator. It is linked like a
# program, so that all it spells is kept, but no drive gets it.
_OTHERS = Source(
    "others",
    f"""
from {ENGINE}.catalogue import GAMES
from {ENGINE}.history import History
{";".join(f"from {ENGINE}.{game}.rules import Rules" for game in NAMES)}
{";".join(f"from {ENGINE}.{game}.hint import Hint" for game in NAMES)}
game.start, game.allows, game.play, game.position, game.score, game.over, game.seed
history.play, history.undo, history.redo, history.index, hint.start, hint.step, hint.move
app.busy, app.settings, app.handheld
""",
    verbatim=True,
)


def built(
    sources: Mapping[str, Source], board_file: str, merged: bool, short_names: bool
) -> dict[str, File]:
    """Each file by its dotted name. A module that is outside our packages is a script."""
    sources = {**sources, _OTHERS.name: _OTHERS}
    scripts = tuple(name for name in sources if name.partition(".")[0] not in PACKAGES)
    drivers = [name for name in sources if name.startswith(DRIVERS)]
    owners = any(sources[name].verbatim for name in drivers)  # whose board file may use any name
    roots = Roots(
        programs=scripts,
        libraries=(f"{DRIVERS}.*",) * owners,
        drivers=(f"{DRIVERS}.*",),
        loaded=(f"{DRIVERS}.{board_file}",),
        named=_NAMED,
        loaders=_LOADERS,
        apart=tuple(name for name in drivers if _only_sets_up(sources[name])),
    )
    loader = sources[_LOADER]
    if merged:
        sources[_LOADER] = replace(loader, text=loader.text.replace(*_FLATTENING))
    linked = link(sources, roots)
    if merged:  # the display script has only the drivers' files
        files = merge.merge(linked, sources, _RESIDENT, DRIVERS, _flattened(linked, sources))
    else:
        files = {name: File((name,), code) for name, code in linked.texts.items()}
    del files[_OTHERS.name]
    if not short_names:
        return files
    whole = [name for name in sources if name in scripts or sources[name].verbatim]
    inside = {name: file.text for name, file in files.items() if name not in whole}
    outside = [linked.texts[name] for name in whole]
    outside += [spelling(map(own_class, linked.by_name))]
    public = [code for name, code in linked.texts.items() if name in drivers and name not in whole]
    # A word is longer than a letter in source, and likelier to be one that an owner's class has.
    spare = native.SPARE if merged and not owners else ()
    short = shorten(inside, outside, public, drivers * owners, spare)
    for name, code in short.items():
        made_up = frozenset(_WORD.findall(code)).difference(_WORD.findall(inside[name]))
        files[name] = File(files[name].members, code, made_up)
    return files


def _flattened(linked: Linked, sources: Mapping[str, Source]) -> dict[str, str]:
    """Where the loader looks for each of the firmware's modules that it finds by name."""
    places: dict[str, str] = {}
    for name in sorted(linked.by_name & linked.texts.keys()):
        package, *words = name.split(".")
        if package == FIRMWARE and not sources[name].is_package:
            place = f"{package}.{'_'.join(words[1:])}"
            if not words[1:] or place in sources or place in places.values():
                raise sources[name].refusal(1, f"it can't be loaded by name as {place}; rename it")
            places[name] = place
    return places


def _only_sets_up(driver: Source) -> bool:
    """Such a one is freed once the handheld is built, so it can't share a file with a part."""
    return driver.name in _SETTING_UP or "\ndef build(" in driver.text
