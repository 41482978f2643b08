"""How much memory this process uses, on Linux with glibc."""

import ctypes
from pathlib import Path

_LIBC = ctypes.CDLL("libc.so.6")
_MALLINFO = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _Mallinfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _MALLINFO.split()]


def peak_megabytes():
    return _status_megabytes("VmHWM")


def resident_megabytes():
    _LIBC.malloc_trim(0)  # so that wholly free pages do not count
    return _status_megabytes("VmRSS")


def allocated_megabytes():
    """Without the gaps between blocks. Python's small objects count with PYTHONMALLOC=malloc."""
    _LIBC.mallinfo2.restype = _Mallinfo
    heap = _LIBC.mallinfo2()
    return (heap.uordblks + heap.hblkhd) / 2**20


def _status_megabytes(field):
    status = Path("/proc/self/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024
