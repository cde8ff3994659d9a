# The single-file executable: `python run.py build`, or `pyinstaller build.spec`. See docs/building.md.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import VERSION
from shipping import contents, icon

NAME, TITLE = "hearts-hula", "Hearts & Hula"
BUNDLE_IDENTIFIER = "org.hearts-hula.game"
workshop = Path(workpath)

found = Analysis(
    [str(contents.ROOT / "main.py")],
    hiddenimports=contents.own_modules(),
    datas=[*contents.own_data(), *contents.licences()],
    runtime_hooks=[str(contents.ROOT / "shipping/certificates.py")],
    excludes=list(contents.UNUSED_MODULES),
    optimize=2,  # no docstrings to unpack and load
)
modules = PYZ(found.pure)
binaries = contents.slimmed(found.binaries, workshop / "stripped")

for_windows = {}
if sys.platform == "win32":
    (workshop / "emblem.ico").write_bytes(icon.windows_icon())
    # With no console of its own, a program still inherits the pipes that `engine` is given.
    # `hide_console` will not do instead: Windows Terminal stays on the taskbar.
    for_windows = {"icon": str(workshop / "emblem.ico"), "console": False}

EXE(modules, found.scripts, binaries, found.datas, name=NAME, upx=False, **for_windows)

if sys.platform == "darwin":
    # The Finder gives a bare executable no icon and opens it in a Terminal, so a Mac also gets an app.
    (workshop / "emblem.icns").write_bytes(icon.macos_icon())
    launcher = EXE(modules, found.scripts, exclude_binaries=True, name=TITLE, console=False, upx=False)
    BUNDLE(
        launcher,
        binaries,
        found.datas,
        name=f"{TITLE}.app",
        icon=str(workshop / "emblem.icns"),
        version=VERSION,
        bundle_identifier=BUNDLE_IDENTIFIER,
        info_plist={
            "NSHighResolutionCapable": True,
            # The Finder allows a drop only of a declared type. SDL reports it as a drop on the window.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Game record",
                    "CFBundleTypeRole": "Viewer",
                    "LSItemContentTypes": ["public.json"],
                    "LSHandlerRank": "Alternate",
                }
            ],
        },
    )
