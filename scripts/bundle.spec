# PyInstaller's part of `python -m scripts.bundle`, which runs this file with the icon's path.
import sys

from scripts import bundle

(icon,) = sys.argv[1:]
found = Analysis([str(bundle.ROOT / "game/__main__.py")], **bundle.contents())
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=bundle.PROGRAM,
    console=False,
    icon=None if sys.platform == "linux" else icon,
    version=bundle.windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, found.binaries, found.datas, name=bundle.PROGRAM)
if sys.platform == "darwin":
    BUNDLE(folder, name=bundle.APP, icon=icon, version=bundle.VERSION, bundle_identifier=bundle.NAME)
