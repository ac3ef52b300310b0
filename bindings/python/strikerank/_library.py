"""The few C functions that the package calls. ctypes releases the GIL around each."""

import ctypes
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

Writer = CFUNCTYPE(None, c_void_p, c_void_p, c_size_t)
Roll = CFUNCTYPE(c_int, c_void_p, c_int)


class Roller(ctypes.Structure):
    _fields_ = (("roll", Roll), ("user", c_void_p))


_library = ctypes.CDLL(str(Path(__file__).with_name("libstrikerank.so")))


def _function(name: str, result: Any, *arguments: Any) -> Any:
    return CFUNCTYPE(result, *arguments)((f"srk_{name}", _library))


version = _function("version", c_char_p)
context_new = _function("context_new", c_int, c_void_p, POINTER(c_void_p))
context_free = _function("context_free", None, c_void_p)
context_add_folder = _function("context_add_folder", c_int, c_void_p, c_char_p)
server_new = _function("server_new", c_int, c_void_p, POINTER(c_void_p))
server_free = _function("server_free", None, c_void_p)
server_set_roller = _function("server_set_roller", None, c_void_p, POINTER(Roller))
server_request = _function("server_request", c_int, c_void_p, c_char_p, c_size_t, Writer, c_void_p)
server_interrupt = _function("server_interrupt", None, c_void_p)
