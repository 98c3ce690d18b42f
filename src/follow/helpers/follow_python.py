"""Runs a Python program under sys.settrace, and writes its trace. README.md has the format."""

from __future__ import annotations

import collections
import inspect
import io
import itertools
import marshal
import numbers
import os
import sys
import types
from typing import Any, Iterable, TextIO

SEQUENCES = (list, tuple, collections.deque, bytearray, range)
COLLECTIONS = SEQUENCES + (set, frozenset, dict)
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
LONGEST_NUMBER_BITS = 256
OWN_FILES = sys.argv[1:2] + os.environ.get("OTHERS", "").splitlines()
OWN_MODULES = {"__main__", *(inspect.getmodulename(path) for path in OWN_FILES)}

# What a variable held when it was last written: something quick to compare, and its text.
Written = dict[str, tuple[object, str]]


def is_own_object(value: object) -> bool:
    return type(value).__module__.rpartition(".")[2] in OWN_MODULES and hasattr(value, "__dict__")


def is_numpy(value: object) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


def nesting(value: Any) -> int:
    """Judged by the first items. A string of several characters is a level."""
    levels = 0
    while isinstance(value, SEQUENCES) and levels < 3:
        levels += 1
        value = next(iter(value), None)
    return levels + (isinstance(value, str) and len(value) > 1)


class Formatter:
    """Turns values into the trace's text."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.longest_row = size + 2
        self.longest_list = 3 * size + 2

    def text(self, value: Any) -> str:
        if is_numpy(value):
            value = value.tolist()
        if not isinstance(value, SEQUENCES):
            return self.item(value, self.longest_list)
        levels = nesting(value)
        if levels > 2 or (levels == 2 and isinstance(value, list) and self.holds_results(value)):
            return f"[#{len(value)}]"
        if levels == 2:
            return self.items(value, self.longest_row, "[]")
        return self.item(value, len(value) if len(value) == self.size**2 else self.longest_list)

    def holds_results(self, rows: list[Any]) -> bool:
        """A grid that is only too large is square."""
        return len(rows) > self.longest_row and len(rows) != len(rows[0])

    def items(self, values: Any, most: int, brackets: str, depth: int = 0) -> str:
        texts = [self.item(value, self.longest_row, depth + 1)
                 for value in itertools.islice(values, most)]
        if len(values) > most:
            texts.append(f"#{len(values)}")
        return brackets[0] + ",".join(texts) + brackets[1]

    def item(self, value: Any, most: int, depth: int = 0) -> str:
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, numbers.Integral):
            return str(int(value)) if int(value).bit_length() < LONGEST_NUMBER_BITS else "huge"
        if isinstance(value, float):
            return f"{value:g}"
        if isinstance(value, str):
            return self.string(value)
        if isinstance(value, COLLECTIONS):
            return self.collection(value, most, depth) if depth < 2 else f"[#{len(value)}]"
        if is_own_object(value) and depth == 1:
            fields = [field for field in vars(value).values() if isinstance(field, int)]
            return self.items(fields, most, "()", depth)
        return "None" if value is None else type(value).__name__

    def collection(self, value: Any, most: int, depth: int) -> str:
        if isinstance(value, dict):
            pairs = [f"{self.item(key, most, 2)}:{self.item(item, most, 2)}"
                     for key, item in itertools.islice(value.items(), most)]
            return "{" + ",".join(pairs) + "}"
        if isinstance(value, (set, frozenset)):
            return self.items(value, most, "{}", depth)
        return self.items(value, most, "()" if isinstance(value, tuple) else "[]", depth)

    def string(self, value: str) -> str:
        plain = "".join(letter if letter.isprintable() and letter not in "\"'\\" else "?"
                        for letter in value[:self.longest_list])
        return f"'{plain}'" if len(plain) == 1 else f'"{plain}"'

    def fingerprint(self, value: Any) -> object:
        """Equal for equal values, and much quicker than the text. None where there is none."""
        if type(value) is int:
            return value
        if type(value) is list and len(value) > self.longest_row and nesting(value) > 2:
            return ("length", len(value))
        try:
            return marshal.dumps(value, 2)
        except ValueError:
            return None


class Printed(io.TextIOBase):
    """Stands in for sys.stdout."""

    encoding = "utf-8"

    def __init__(self, trace: TextIO) -> None:
        self.trace = trace

    def write(self, text: str) -> int:
        self.trace.write("o " + text.replace("\\", "\\\\").replace("\n", "\\n") + "\n")
        return len(text)

    def reconfigure(self, **options: object) -> None:
        """Programs call this to get UTF-8, which they have."""


class Call:
    def __init__(self, code: types.CodeType) -> None:
        self.parameters = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
        self.written: Written = {}


class Recorder:
    def __init__(self, path: str, size: int, trace: TextIO) -> None:
        self.path = path
        self.formatter = Formatter(size)
        self.write = trace.write
        self.calls: list[Call] = []
        self.globals: Written = {}
        self.global_names: list[str] = []
        self.known_globals = 0

    def write_variable(self, record: str, name: str, value: Any, written: Written) -> None:
        fingerprint = self.formatter.fingerprint(value)
        before = written.get(name)
        if before and fingerprint is not None and before[0] == fingerprint:
            return
        if isinstance(value, CODE):
            return
        if is_own_object(value) and "." not in name:
            self.write_fields(record, name, value, written)
            return
        text = self.formatter.text(value)
        written[name] = (fingerprint, text)
        if not before or before[1] != text:
            self.write(f"{record} {name} {text}\n")

    def write_fields(self, record: str, name: str, value: Any, written: Written) -> None:
        if name == "self":
            record, written = "g", self.globals
        for field, item in vars(value).items():
            self.write_variable(record, f"{name}.{field}", item, written)

    def program_globals(self, values: dict[str, Any]) -> Iterable[str]:
        """Their names, which are only sorted out again when there are more."""
        if len(values) != self.known_globals:
            self.known_globals = len(values)
            self.global_names = [name for name, value in values.items()
                                 if not name.startswith("__") and not callable(value)
                                 and not isinstance(value, CODE)]
        return self.global_names

    def write_changes(self, frame: types.FrameType) -> None:
        call = self.calls[-1]
        for name in self.program_globals(frame.f_globals):
            self.write_variable("g", name, frame.f_globals.get(name), self.globals)
        if not frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            return
        for name, value in frame.f_locals.items():
            self.write_variable("p" if name in call.parameters else "v", name, value, call.written)

    def on_call(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<")
        if code.co_filename != self.path or not (is_function or code.co_name == "<module>"):
            return None
        record = "z" if frame.f_trace else "c"
        self.write(f"{record} {code.co_firstlineno} {code.co_name}\n")
        self.calls.append(Call(code))
        self.write_changes(frame)
        return self.on_step

    def on_step(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.write_changes(frame)
            self.write(f"l {frame.f_lineno}\n")
        elif event == "return":
            self.write_changes(frame)
            self.calls.pop()
            self.write(self.return_record(frame.f_code, argument))
        return self.on_step

    def return_record(self, code: types.CodeType, value: Any) -> str:
        if value is None:
            return "r\n"
        if code.co_flags & inspect.CO_GENERATOR:
            return "y\n"
        return f"r {self.formatter.text(value)}\n"


def main() -> None:
    path, size, *arguments = sys.argv[1:]
    start = os.environ.get("START", path)
    with open(start, encoding="utf-8") as file:
        code = compile(file.read(), start, "exec")
    program = types.ModuleType("__main__")
    program.__file__ = start
    sys.argv = [start, *arguments]
    sys.path[0] = os.path.dirname(start)
    with os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace") as trace:
        # What a child process prints would spoil the trace.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        print("trace 1", file=trace, flush=True)
        setattr(sys, "stdout", Printed(trace))
        sys.settrace(Recorder(path, int(size), trace).on_call)
        try:
            exec(code, vars(program))
        finally:
            sys.settrace(None)


if __name__ == "__main__":
    main()
