"""Fetches the two pinned MicroPython builds, once, into the cache."""

import asyncio
import base64
import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from filelock import FileLock

from ..errors import ToolError
from ..project import CACHE

UNIX_VERSION = "1.29.0"
WASM_PACKAGE = "@micropython/micropython-webassembly-pyscript"
WASM_VERSION = "1.29.0-6"
WASM_SHA512 = (
    "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="
)
NODE_VERSION = "22"


@functools.cache
def unix_port() -> Path:
    if sys.platform == "win32":
        raise ToolError("This needs MicroPython's unix port, which Windows lacks. Use WSL.")
    return _conda_package("micropython", UNIX_VERSION) / "bin" / "micropython"


def webassembly_port() -> Path:
    """The folder that holds micropython.mjs and micropython.wasm."""
    folder = CACHE / f"webassembly-{WASM_VERSION}"
    with _lock(folder):
        if not folder.is_dir():
            _announce(f"MicroPython {WASM_VERSION} for WebAssembly from npm")
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                _unpack(_npm_pack(Path(scratch)), Path(scratch) / "files")
                (Path(scratch) / "files").rename(folder)
    return folder


def _npm_pack(scratch: Path) -> Path:
    path = os.environ.get("PATH", "")
    if not shutil.which("npm"):
        node = _conda_package("nodejs", NODE_VERSION)
        path = os.pathsep.join([str(node / "bin"), str(node), path])
    result = subprocess.run(
        [shutil.which("npm", path=path) or "npm", "pack", f"{WASM_PACKAGE}@{WASM_VERSION}"],
        cwd=scratch,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        raise ToolError(f"npm could not fetch {WASM_PACKAGE}. Are you online?\n{result.stderr}")
    return next(scratch.glob("*.tgz"))


def _unpack(archive: Path, folder: Path) -> None:
    if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != WASM_SHA512:
        raise ToolError(f"The download of {WASM_PACKAGE} has the wrong checksum. Try again.")
    folder.mkdir()
    with tarfile.open(archive) as tar:
        for name in ("micropython.mjs", "micropython.wasm"):
            member = tar.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())


def _conda_package(name: str, version: str) -> Path:
    prefix = CACHE / f"{name}-{version}"
    with _lock(prefix):
        if not (prefix / "complete").exists():
            _announce(f"{name} {version} from conda-forge")
            try:
                asyncio.run(_install(f"{name} {version}.*", prefix))
            except Exception as error:  # rattler's errors share no base class
                raise ToolError(f"Could not fetch {name}. Are you online?\n{error}") from error
            (prefix / "complete").touch()
    return prefix


async def _install(spec: str, prefix: Path) -> None:
    import rattler

    virtual = rattler.VirtualPackage.detect()
    gateway = rattler.Gateway(cache_dir=CACHE / "conda-index")
    records = await rattler.solve(
        ["conda-forge"], [spec], gateway=gateway, virtual_packages=virtual
    )
    await rattler.install(records, prefix, cache_dir=CACHE / "conda-packages", show_progress=False)


def _lock(folder: Path) -> FileLock:
    CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(f"{folder}.lock")


def _announce(what: str) -> None:
    print(f"Fetching {what} (once)...", file=sys.stderr, flush=True)
