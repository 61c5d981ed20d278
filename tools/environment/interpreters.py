"""Fetches the two pinned MicroPython builds, and Node if need be, once, into the cache."""

import asyncio
import base64
import functools
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from ..common.errors import ToolError
from ..common.project import CACHE
from .cache import announce, fetch_failed, file_lock
from .pip_settings import use_pips_proxy

UNIX_VERSION = "1.29.0"
WASM_PACKAGE = "@micropython/micropython-webassembly-pyscript"
WASM_VERSION = "1.29.0-6"
WASM_SHA512 = (
    "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="
)
NODE_VERSION = "22"
OLDEST_NODE = (18, 3)  # that micropython.mjs takes
HAS_UNIX_PORT = sys.platform != "win32"


@functools.cache
def unix_port() -> Path:
    if not HAS_UNIX_PORT:
        raise ToolError("This needs MicroPython's unix port, which Windows lacks. Use WSL.")
    return _conda_package("micropython", UNIX_VERSION) / "bin" / "micropython"


@functools.cache
def node() -> str:
    if found := shutil.which("node"):
        version = subprocess.run([found, "--version"], capture_output=True, check=False).stdout
        if tuple(map(int, re.findall(rb"\d+", version))) >= OLDEST_NODE:
            return found
    return shutil.which("node", path=_download_node()) or "node"


def _download_node() -> str:
    """Downloads Node if need be, and returns a PATH with its programs first."""
    prefix = _conda_package("nodejs", NODE_VERSION)
    return os.pathsep.join([str(prefix / "bin"), str(prefix), os.environ.get("PATH", "")])


def webassembly_port() -> Path:
    """The folder that holds micropython.mjs and micropython.wasm."""
    folder = CACHE / f"webassembly-{WASM_VERSION}"
    if not folder.is_dir():
        with file_lock(folder.name), _scratch() as scratch:
            if not folder.is_dir():
                announce(f"MicroPython {WASM_VERSION} for WebAssembly from npm")
                use_pips_proxy()
                _unpack(_npm_pack(Path(scratch)), Path(scratch) / "files")
                (Path(scratch) / "files").rename(folder)
    return folder


def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(dir=CACHE, ignore_cleanup_errors=True)


def _npm_pack(scratch: Path) -> Path:
    # Asked for "npm" on Windows, Python 3.12.0 finds the shell script that lies beside it.
    npm = "npm.cmd" if sys.platform == "win32" else "npm"
    path = os.environ.get("PATH", "") if shutil.which(npm) else _download_node()
    result = subprocess.run(
        [shutil.which(npm, path=path) or npm, "pack", f"{WASM_PACKAGE}@{WASM_VERSION}"],
        cwd=scratch,
        env={**os.environ, "PATH": path, "npm_config_cache": str(scratch / "npm")},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if HAS_UNIX_PORT:  # nothing else needs it
        shutil.rmtree(CACHE / f"nodejs-{NODE_VERSION}", ignore_errors=True)
    if result.returncode:
        raise fetch_failed(WASM_PACKAGE, result.stderr)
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
    if not (prefix / "complete").exists():
        with file_lock(prefix.name), _scratch() as downloads:
            if not (prefix / "complete").exists():
                announce(f"{name} {version} from conda-forge")
                use_pips_proxy()
                shutil.rmtree(prefix, ignore_errors=True)  # what a run that was interrupted left
                try:
                    asyncio.run(_install(f"{name} {version}.*", prefix, Path(downloads)))
                except Exception as error:  # rattler's errors share no base class
                    raise fetch_failed(name, str(error)) from error
                (prefix / "complete").touch()
    return prefix


async def _install(spec: str, prefix: Path, downloads: Path) -> None:
    import rattler

    virtual = rattler.VirtualPackage.detect()
    gateway = rattler.Gateway(cache_dir=downloads / "index")
    records = await rattler.solve(
        ["conda-forge"], [spec], gateway=gateway, virtual_packages=virtual
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
