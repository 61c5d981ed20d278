"""littlefs in RAM, as on the boards' flash, with a power cut on demand."""

import os

import vfs

BLOCK = 4096
_EIO = 5
_ENOSPC = 28


class Flash:
    """A block device. Its methods must not allocate: littlefs calls them with its own buffers."""

    def __init__(self, blocks: int) -> None:
        self.data = bytearray(b"\xff" * (blocks * BLOCK))
        self.writes_left = -1  # the write that finds this at 0 is cut half way
        self.cut = self.full = False

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        start = block * BLOCK + offset
        for i in range(len(buffer)):
            buffer[i] = self.data[start + i]

    def writeblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        if self.full:
            return -_ENOSPC
        start = block * BLOCK + offset
        for i in range(self._powered_for(len(buffer))):
            self.data[start + i] &= buffer[i]
        return -_EIO if self.cut else 0

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 4:
            return len(self.data) // BLOCK
        if operation == 5:
            return BLOCK
        if operation == 6:  # erase
            for i in range(self._powered_for(BLOCK)):
                self.data[block * BLOCK + i] = 0xFF
            return -_EIO if self.cut else 0
        return 0

    def _powered_for(self, size: int) -> int:
        if self.cut:
            return 0
        self.cut = self.writes_left == 0
        self.writes_left -= 1
        return size // 2 if self.cut else size


def littlefs(flash: Flash, fresh: bool) -> vfs.VfsLfs2:
    if fresh:
        vfs.VfsLfs2.mkfs(flash, progsize=256)
    return vfs.VfsLfs2(flash, progsize=256)


def fill(home):
    """Put the board's files on a littlefs disk, on which every further write finds no space."""
    flash = Flash(64)
    disk = littlefs(flash, fresh=True)
    _copy_tree(".", disk)
    flash.full = True  # filling it would not do: littlefs tucks small files into its directory
    vfs.umount(home)
    vfs.mount(disk, home)
    os.chdir(home)


def _copy_tree(folder, disk):
    for name in os.listdir(folder):
        path = f"{folder}/{name}"
        if os.stat(path)[0] & 0x4000:
            disk.mkdir(path[1:])
            _copy_tree(path, disk)
        else:
            with open(path, "rb") as old, disk.open(path[1:], "wb") as new:
                new.write(old.read())


class FusedDisk:
    """Before a change to the disk, it burns a byte of the fuse. A ! cuts the power."""

    def __init__(self, disk, fuse, cut):
        self._disk, self._fuse, self._cut = disk, fuse, cut

    def __getattr__(self, name):
        def call(*arguments):
            writes = name == "open" and arguments[1].strip("rbt")
            if writes or name in ("rename", "remove", "mkdir", "rmdir"):
                self._burn()
            return getattr(self._disk, name)(*arguments)

        return call

    def _burn(self):
        self._fuse.seek(0)
        fuse = self._fuse.read()
        burnt = fuse.count(b" ")
        if burnt < len(fuse):
            self._fuse.seek(burnt)
            self._fuse.write(b" ")
            if fuse[burnt] == ord("!"):
                self._cut()


def blow_a_fuse(home, disk, fuse, cut):
    vfs.umount(home)
    vfs.mount(FusedDisk(disk, fuse, cut), home)
    os.chdir(home)
