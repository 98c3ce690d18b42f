"""Runs a C or C++ program and writes its trace, as README.md describes.

The compiler's assembly gets a trap at each line of the program. The recorder, which is preloaded,
catches the traps, and reads the variables with tables made from the debug information.
"""

import itertools
import os
import platform
import re
import shlex
import signal
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import dwarf
import tables
from tables import Site


class Processor(NamedTuple):
    """What the assembly needs to know. The rest is at the top of recorder.c."""

    trap: str
    load: str  # Matches an instruction that only fills a register
    stack_register: int  # As DWARF numbers it
    first_cfa_offset: int


PROCESSORS = {
    "x86_64": Processor("int3", r"\tmov\w*\t.*, %\w+$", 7, 8),
    "aarch64": Processor("brk #0", r"\t(ldr\w*|mov)\t", 31, 0),
}

HELPERS = Path(__file__).resolve().parent
RECORDER_PARTS = ["recorder", "values", "blocks"]
RECORDER_FLAGS = ["-std=gnu11", "-D_GNU_SOURCE", "-fPIC", "-w", f"-I{HELPERS}"]
# Without `register`, every variable has a place in memory.
PROGRAM_FLAGS = ["-g", "-gdwarf-4", "-O0", "-fno-pie", "-fno-stack-protector", "-Dregister="]
SITE_LABEL = "nq_site_"

FILE_DIRECTIVE = re.compile(r'^\t\.file (\d+) "(.*)"$', re.MULTILINE)
FUNCTION = re.compile(r"^\.LFB\d+:$.*?^\t\.cfi_endproc$", re.MULTILINE | re.DOTALL)
LOC = re.compile(r"\t\.loc (\d+) (\d+) (\d+)")
LABEL = re.compile(r"(\.L\d+):")
INSTRUCTION = re.compile(r"\t[a-z]")
JUMP = re.compile(r"\t[a-z].*\s(\.L\d+)$")
RETURN = re.compile(r"\t(rep )?ret")
ONLY_BRACES = re.compile(rb"\s*[{}][\s});]*(//.*|/\*.*\*/\s*)?")


class FrameRule:
    """How to find the canonical frame address (CFA), as the .cfi directives so far have it."""

    def __init__(self, processor: Processor) -> None:
        self.register = processor.stack_register
        self.offset = processor.first_cfa_offset
        self.remembered: list[tuple[int, int]] = []

    def follow(self, text: str) -> None:
        directive, *operands = text.replace(",", " ").split()
        if directive == ".cfi_def_cfa":
            self.register, self.offset = int(operands[0]), int(operands[1])
        elif directive == ".cfi_def_cfa_register":
            self.register = int(operands[0])
        elif directive == ".cfi_def_cfa_offset":
            self.offset = int(operands[0])
        elif directive == ".cfi_remember_state":
            self.remembered.append((self.register, self.offset))
        elif directive == ".cfi_restore_state":
            self.register, self.offset = self.remembered.pop()


def inner_labels(body: list[str]) -> dict[str, int]:
    """The labels that only forward jumps from a single line lead to, each with that line.

    Such a jump within a line makes no step, and to spare its trap saves a third of the time.
    """
    sources: dict[str, set[int]] = defaultdict(set)
    inner: dict[str, int] = {}
    line = 0
    for text in body:
        if loc := LOC.match(text):
            line = int(loc[2])
        elif jump := JUMP.match(text):
            sources[jump[1]].add(line)
            inner.pop(jump[1], None)
        elif (label := LABEL.match(text)) and sources[label[1]] == {line}:
            inner[label[1]] = line
    return inner


class Instrumenter:
    """Puts traps into the functions of the program's own file, and lists them in `sites`."""

    def __init__(self, file_number: int, source: bytes) -> None:
        self.processor = PROCESSORS[platform.machine()]
        self.file_number = file_number
        self.brace_lines = {
            number for number, text in enumerate(source.splitlines(), 1)
            if ONLY_BRACES.fullmatch(text)
        }
        self.sites: list[Site] = []
        self.opening = (0, 0)  # The line and the column where the current function starts

    def trap(self, kind: str, line: int, rule: FrameRule, is_step: bool) -> str:
        label = f"{SITE_LABEL}{len(self.sites)}"
        is_step = is_step and line not in self.brace_lines
        self.sites.append(
            Site(label, kind, line, is_step, rule.register, rule.offset, self.opening[0]))
        return f"{label}:\n\t{self.processor.trap}"

    def rewrite(self, function: re.Match[str]) -> str:
        first = LOC.search(function[0])
        if not first or int(first[1]) != self.file_number:
            return function[0]
        self.opening = (int(first[2]), int(first[3]))
        return "\n".join(self.with_traps(function[0].split("\n")))

    def is_operand(self, body: list[str], start: int, line: int) -> bool:
        """Whether the code from here only loads a value for a later line.

        GCC files each use of a lambda's capture under the line of the first.
        """
        for text in itertools.islice(body, start, None):
            if loc := LOC.match(text):
                return int(loc[2]) > line and int(loc[2]) not in self.brace_lines
            if LABEL.match(text):
                break
            if INSTRUCTION.match(text) and not re.match(self.processor.load, text):
                break
        return False

    def with_traps(self, body: list[str]) -> list[str]:
        opening = self.opening
        inner = inner_labels(body)
        rule = FrameRule(self.processor)
        result = []
        line = opening[0]
        trapped_line = 0  # The line of the last trap, unless a jump may have come in since
        is_entered = False
        is_due = False
        for index, text in enumerate(body):
            if text.startswith("\t.cfi_"):
                rule.follow(text)
            elif loc := LOC.match(text):
                position = (int(loc[2]), int(loc[3]))
                # Up to the opening brace, the parameters and their bounds are still being stored.
                if int(loc[1]) == self.file_number and (is_entered or position > opening):
                    line = position[0]
                    is_due = line != trapped_line
            elif label := LABEL.match(text):
                if not is_entered:
                    # The body starts with a loop, which must not come back to the entry.
                    result.append(self.trap("SITE_ENTER", opening[0], rule, is_step=False))
                    is_entered = True
                if inner.get(label[1]) != trapped_line:
                    trapped_line = 0
            elif INSTRUCTION.match(text):
                if is_due and self.is_operand(body, index, line):
                    is_due = False
                if is_due or (not is_entered and JUMP.match(text)):
                    kind = "SITE_LINE" if is_entered else "SITE_ENTER"
                    result.append(self.trap(kind, line, rule, is_step=is_due))
                    trapped_line = line
                    is_entered = True
                    is_due = False
                if RETURN.match(text):
                    result.append(self.trap("SITE_LEAVE", line, rule, is_step=False))
            result.append(text)
        return result


def find_file_number(assembly: str, path: str) -> int:
    """The number by which .loc directives and the debug information know the file."""
    for number, quoted in FILE_DIRECTIVE.findall(assembly):
        name = quoted.encode("latin-1").decode("unicode_escape").encode("latin-1")
        if number != "0" and name == os.fsencode(path):
            return int(number)
    return 1


def run(*command: str) -> str:
    """Runs a tool, away from the program's input and the trace, and returns its output."""
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True,
        env={**os.environ, "LC_ALL": "C"}, encoding="utf-8", errors="replace",
    ).stdout


def build_program(compiler: list[str], path: str) -> tuple[int, dict[int, Site]]:
    """Makes ./traced. Returns the number of the program's file, and the sites by address."""
    listing = Path("traced.s")
    run(*compiler, *PROGRAM_FLAGS, "-S", path, "-o", str(listing))
    assembly = listing.read_text("latin-1")
    file_number = find_file_number(assembly, path)
    instrumenter = Instrumenter(file_number, Path(path).read_bytes())
    listing.write_text(FUNCTION.sub(instrumenter.rewrite, assembly), "latin-1")
    others = os.environ.get("OTHERS", "").splitlines()
    run(*compiler, "-no-pie", str(listing), *others, "-o", "traced", "-lm", "-pthread")
    listing.unlink()

    symbols = re.findall(rf"^(\w+) . ({SITE_LABEL}\d+)$", run("nm", "traced"), re.MULTILINE)
    addresses = {label: int(address, 16) for address, label in symbols}
    sites = {addresses[site.label]: site for site in instrumenter.sites if site.label in addresses}
    return file_number, sites


def build(compiler: list[str], path: str, size: int) -> None:
    """Makes ./traced and ./recorder.so."""
    sources = [str(HELPERS / f"{part}.c") for part in RECORDER_PARTS]
    command = ["gcc", *RECORDER_FLAGS, "-O1", "-c", *sources]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        file_number, sites = build_program(compiler, path)
        info = dwarf.Info(run("readelf", "--debug-dump=info,Ranges", "traced"))
        Path("tables.c").write_text(tables.generate(info, file_number, sites, size), "utf-8")
    objects = [f"{part}.o" for part in RECORDER_PARTS]
    # Bound to its own symbols, the recorder cannot be confused by the program's names.
    run("gcc", "-shared", "-Wl,-Bsymbolic", "-pthread", *objects, *RECORDER_FLAGS, "tables.c",
        "-o", "recorder.so")


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit("usage: follow_native.py 'COMPILER FLAG...' FILE SIZE ARG...")
    compiler, path, size, *arguments = sys.argv[1:]
    try:
        build(shlex.split(compiler), path, int(size))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"follow_native.py: {error}")
    # Python ignores these, which the program would inherit.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    os.execve("./traced", ["./traced", *arguments], {**os.environ, "LD_PRELOAD": "./recorder.so"})


if __name__ == "__main__":
    main()
