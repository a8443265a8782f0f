"""Makes the notices for the files that go into the built program. A file with no known licence fails the build."""

import re
import sys
import sysconfig
from collections.abc import Collection, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

LICENCES = Path(__file__).parent / "licences"
_LGPL = "lgpl-2.1"
# Native libraries that come without their licence: how the name of a file that holds one begins,
# where its source is, and its text in `LICENCES`.
LIBRARIES = {
    "ALSA": ("asound", "https://www.alsa-project.org", _LGPL),
    "Brotli": ("brotli", "https://github.com/google/brotli", "brotli"),
    "bzip2": ("bz2|bzip2", "https://sourceware.org/bzip2", "bzip2"),
    "Expat": ("expat|pyexpat", "https://libexpat.github.io", "expat"),
    "FLAC": ("flac", "https://xiph.org/flac", "flac"),
    "FluidSynth": ("fluidsynth", "https://www.fluidsynth.org", _LGPL),
    "FreeType": ("freetype|sdl2_ttf", "https://freetype.org", "freetype"),
    "HarfBuzz": ("harfbuzz|sdl2_ttf", "https://github.com/harfbuzz/harfbuzz", "harfbuzz"),
    "libffi": ("ffi|_cffi_backend", "https://sourceware.org/libffi", "libffi"),
    "libjpeg-turbo": ("jpeg", "https://libjpeg-turbo.org", "libjpeg-turbo"),
    "libpng": ("png", "http://www.libpng.org", "libpng"),
    "libsndfile": ("sndfile", "https://github.com/libsndfile/libsndfile", _LGPL),
    "LibTIFF": ("tiff", "https://libtiff.gitlab.io/libtiff", "libtiff"),
    "libuuid": ("uuid", "https://github.com/util-linux/util-linux", "libuuid"),
    "libxmp": ("xmp", "https://github.com/libxmp/libxmp", "libxmp"),
    "mpdecimal": ("mpdec|_decimal", "https://www.bytereef.org/mpdecimal", "mpdecimal"),
    "mpg123": ("mpg123", "https://www.mpg123.de", _LGPL),
    "Ogg": ("ogg", "https://xiph.org/ogg", "ogg"),
    "OpenSSL": ("ssl|crypto", "https://www.openssl.org", "openssl"),
    "Opus": (r"opus\b", "https://opus-codec.org", "opus"),
    "opusfile": ("opusfile", "https://opus-codec.org", "opusfile"),
    "PortMidi": ("portmidi", "https://github.com/PortMidi/portmidi", "portmidi"),
    "SDL": ("sdl2", "https://www.libsdl.org", "sdl"),
    "Vorbis": ("vorbis", "https://xiph.org/vorbis", "vorbis"),
    "WavPack": ("wavpack", "https://www.wavpack.com", "wavpack"),
    "WebP": ("webp|sharpyuv", "https://developers.google.com/speed/webp", "webp"),
    "XZ Utils": ("lzma", "https://tukaani.org/xz", "xz"),
    "zlib": (r"z\b|zlib", "https://zlib.net", "zlib"),
}
# Extension modules and libraries that are covered by the licence files of Python, NumPy or prismatoid.
_COVERED = re.compile(
    r".*\.(pyd|abi3\.so|cpython-.*\.so)$"
    r"|(lib)?(python|scipy_openblas|gfortran|quadmath|prism|vcruntime|msvcp|ucrtbase|api-ms-win)",
    re.IGNORECASE,
)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_PREFACE = """Caribbean Stud contains the software below, unmodified, each under its own licence.

The source of each part is at the address under its name. To use another version of a part, such as one under the LGPL,
install it beside the game's source and run the game from there, or build this program again (docs/building.md).

This software is based in part on the work of the Independent JPEG Group, and of the FreeType Team."""


class MissingLicenceError(Exception):
    pass


def notices(modules: Collection[Path], binaries: Collection[Path]) -> str:
    """Both are the paths that the files had before they were bundled."""
    bundled = {path.resolve() for path in (*modules, *binaries)}
    packages = {package.name: package for package in distributions() if _owns_any(package, bundled)}
    # Its boot loader starts the program.
    packages["pyinstaller"] = distribution("pyinstaller")
    packages.pop("caribbean-stud", None)
    sections = [_python(), *(_package(packages[name]) for name in sorted(packages)), *library_sections(binaries)]
    return f"\n\n{'=' * 79}\n".join([_PREFACE, *sections]) + "\n"


def library_sections(binaries: Collection[Path]) -> Iterator[str]:
    """One for each licence text, headed by the libraries that it covers."""
    headings: dict[str, list[str]] = {}
    unknown = {path.name for path in binaries if not _COVERED.match(path.name)}
    for name, (start, source, licence) in LIBRARIES.items():
        if files := {path.name for path in binaries if re.match(f"(lib)?({start})", path.name, re.IGNORECASE)}:
            headings.setdefault(licence, []).append(f"{name} ({', '.join(sorted(files))})\n{source}")
            unknown -= files
    if unknown:
        raise MissingLicenceError(f"Add {', '.join(sorted(unknown))} to tools/notices.py, or leave it out.")
    for licence, names in headings.items():
        yield "\n".join([*names, "", _read(LICENCES / f"{licence}.txt")])


def _owns_any(package: Distribution, paths: set[Path]) -> bool:
    root = Path(str(package.locate_file(""))).resolve()
    return any(root / file in paths for file in package.files or ())


def _python() -> str:
    # Windows keeps it beside the interpreter, and other systems in the standard library.
    folder = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    texts = [_read(file) for file in sorted(folder.glob("LICENSE*.txt"))]
    return _section(f"Python {sys.version.split()[0]}", "https://www.python.org", texts)


def _package(package: Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE_FILE.search(str(file)) and ".py" not in file.suffix]
    texts = dict.fromkeys(_read(Path(file.locate())) for file in files)
    source = f"https://pypi.org/project/{package.name}/{package.version}"
    return _section(f"{package.name} {package.version}", source, texts)


def _section(name: str, source: str, texts: Collection[str]) -> str:
    if not texts:
        raise MissingLicenceError(f"{name} has no licence file.")
    return "\n\n".join([f"{name}\n{source}", *texts])


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")
