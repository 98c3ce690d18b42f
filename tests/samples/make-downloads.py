"""Writes made-up downloads into the working folder: python3 make-downloads.py NAME..."""

import io
import itertools
import sys
import zipfile
from pathlib import Path

PROGRAMS = Path(__file__).parent / "programs"
LINK_MODE = 0o120777


def program(name, *edits):
    text = (PROGRAMS / f"{name}.txt").read_text()
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in text, (name, old)
        text = text.replace(old, new)
    return text


class Gbk(zipfile.ZipInfo):
    """A name as Chinese Windows writes it: in GBK, and with nothing to say so."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("gbk"), self.flag_bits


def link(name):
    info = zipfile.ZipInfo(name)
    info.external_attr = LINK_MODE << 16
    return info


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def solutions(size):
    boards = [columns for columns in itertools.permutations(range(size))
              if len({c + r for r, c in enumerate(columns)}) == size
              and len({c - r for r, c in enumerate(columns)}) == size]
    return [" ".join(map(str, columns)) + "\n" for columns in boards]


JAVA = program("Queens.java")
PYTHON = program("grid.py")
C = program("flags.c")
CPP = program("masks.cpp", "N = 6", "N = 8")
JAVA_BUG = ("Math.abs(columns[above] - column)", "column - columns[above]")
WRONG_JAVA = program("Queens.java", *JAVA_BUG)
WRONG_PYTHON = program("grid.py", '            board[row][col] = "."\n', "")
WRONG_C = program("flags.c", " || rising[row + j]", "")
WRONG_CPP = CPP.replace("(left | bit) << 1", "left | bit")
HELLO = 'public class Hello { public static void main(String[] a) { System.out.println("hi"); } }'


def java_project(text):
    """Main, the search and the rules in three files, with GBK comments."""
    search, rules = text.split("class Rules")
    search, main = search.split("  public static void main")
    search = search.replace("private int count", "int count")
    return {
        "八皇后/.idea/workspace.xml": "<project/>",
        "八皇后/out/production/homework/Main.class": b"\xca\xfe\xba\xbe",
        "八皇后/src/Hello.java": HELLO,
        "八皇后/src/homework/Main.java":
            "package homework;\nimport java.util.*;\npublic class Main {\n"
            "  public static void main" + main,
        "八皇后/src/homework/Queens.java": (search + "} // 回溯\n").encode("gbk"),
        "八皇后/src/homework/Rules.java": "package homework;\nclass Rules" + rules,
    }


def python_project(text):
    rules, rest = text.split("\n\n\ndef solve")
    search, main = rest.split("\n\n\n")
    return {
        "hw/main.py": "from solver import solve\n" + main,
        "hw/solver/__init__.py": "from .search import solve\n",
        "hw/solver/search.py": "from solver.rules import is_safe\n\n\ndef solve" + search + "\n",
        "hw/solver/rules.py": rules + "\n",
        "hw/venv/lib/site-packages/queens.py": "print('not mine')",
    }


def c_project(text):
    search, main = text.split("int main")
    return {
        "my work/include/Search.h": "extern int size, count;\nvoid place(int row);\n",
        "my work/src/search.c": search.replace("static ", ""),
        "my work/src/main.c":
            '#include <stdio.h>\n#include <stdlib.h>\n#include "search.h"\nint main' + main,
        "my work/cmake-build-debug/CMakeFiles/id.c": "int main() {}",
    }


def in_folders(students):
    return {f"{name}_{number}_assignsubmission_file_/{file}": contents
            for number, (name, files) in enumerate(students, 101)
            for file, contents in files.items()}


def moodle():
    files = in_folders([
        ("Ann Lee", {"Queens.java": JAVA, "Queens.class": b"\xca\xfe", "report.pdf": "%PDF"}),
        ("Ann Lee", {"Queens.java": WRONG_JAVA}),
        ("Bo Berg", {"queens.py": WRONG_PYTHON, "output.txt": "".join(solutions(8))}),
        ("Cy Diaz", {"queens.c": C.replace("count++;", "count++")}),
        ("Di Egan", {"queens.cpp": CPP}),
        ("Ed Fox", {"report.docx": "PK", "README.txt": "It finds 92 solutions."}),
        ("Flo Gray", {"output.txt": "".join(solutions(8))}),
        ("Gus Hale", {"queens.py": "size = 8\nwhile size:\n    pass\n"}),
        ("=Hal()", {"Queens.java.txt": JAVA}),
        ("张三", {"作业.zip": zipped({Gbk(n): c for n, c in java_project(JAVA).items()})}),
        ("李四", {"outer.zip": zipped({"inner.zip": zipped(c_project(WRONG_C))})}),
    ])
    files["__MACOSX/Ann Lee_101_assignsubmission_file_/._Queens.java"] = b"\0\5\26\7"
    files["Ivy Jones_112_assignsubmission_onlinetext/onlinetext.html"] = "<p>Sorry</p>"
    return files


def canvas():
    return {
        "bergbo_201_9001_Queens.java": WRONG_JAVA,
        "bergbo_201_9020_Queens-1.java": JAVA,
        "diazcy_LATE_202_9002_queens.py": PYTHON,
        "egandi_203_9003_queens.cpp": WRONG_CPP,
        "foxed_204_9004_main-1.c": c_project(C)["my work/src/main.c"],
        "foxed_204_9005_search-1.c": c_project(C)["my work/src/search.c"],
        "foxed_204_9006_search-1.h": c_project(C)["my work/include/Search.h"],
        "grayflo_205_9007_project.zip": zipped(python_project(WRONG_PYTHON)),
        "halegus_206_9008_out.txt": "".join(solutions(8)[:90]),
        "jonesivy_207_link.html": "<a href='elsewhere'>",
        "kimjo_208_9009_Queens.java": JAVA.replace("new int[size]", "new int[size - 1]"),
        "leeann_209_9010_queens.c": "#include <stdio.h>\nint main() {\n  for (;;)\n"
                                    '    puts("still thinking about it");\n}\n',
        "王五_210_9011_作业.rar": "Rar!",
    }


def projects():
    broken = java_project(JAVA.replace("queens.solve(0);", "queens.solve(0)"))
    return {
        "c.zip": zipped(c_project(C)),
        "cpp/search.cpp": "namespace nq {\n  int\n  total()\n  {\n    return 92;\n  }\n}\n",
        "cpp/globals.cpp": "int size = 8;\n",
        "cpp/main.cpp": "#include <cstdio>\nextern int size;\nnamespace nq { int total(); }\n"
                        'int main() { printf("N = %d: %d solutions", size, nq::total()); }\n',
        "java-broken.zip": zipped(broken),
        "java-wrong.zip": zipped(java_project(WRONG_JAVA)),
        "python.zip": zipped(python_project(PYTHON)),
        "python-try/search.py": PYTHON.split("size = ")[0],
        "python-try/start.py": "import sys; from search import solve\ntry:\n"
                               "    solve([['.'] * 4 for _ in range(4)], 0)\nfinally:\n    pass\n",
        "twice/project.zip": zipped(java_project(WRONG_JAVA)),
        "twice/project (1).zip": zipped(java_project(JAVA)),
    }


def runaways():
    """Each of them ends by itself, should its limit fail."""
    spin = "import os, time\nend = time.time() + 20\n"
    files = {
        "disk.py": "for i in range(100):\n    open(str(i), 'wb', 0).write(bytes(1 << 20))\n",
        "flood.py": "for i in range(100000):\n    print('x' * 1000)\n",
        "fork.py": spin + "for i in range(8):\n    try:\n        os.fork()\n"
                          "    except OSError:\n        pass\nwhile time.time() < end:\n    pass\n",
        "hog.py": spin + "for i in range(5):\n    os.fork()\nwhile time.time() < end:\n    pass\n",
        "memory.py": "import time\nheld = b'x' * (1500 << 20)\ntime.sleep(8)\n",
        "nosy.py": "import glob, os\nopen('mine', 'w')\n"
                   "assert glob.glob('/program/*') == [__file__]\n"
                   "assert sorted(os.listdir()) == ['messages', 'mine']\n" + PYTHON,
    }
    return {**files, **{f"{name[:-3]}-neighbour.java": JAVA for name in files}}


def hostile():
    deep = zipped({"queens.py": PYTHON})
    for _ in range(3):
        deep = zipped({"again.zip": deep})
    return in_folders([
        ("Bomb", {"work.zip": zipped({f"{i}.txt": bytes(15 << 20) for i in range(4)})}),
        ("Cut", {"work.zip": zipped({"queens.py": PYTHON})[:-30]}),
        ("Deep", {"work.zip": deep}),
        ("Dots", {"../../../escaped.py": PYTHON}),
        ("Far", {"queens.py": PYTHON, "x/" * 600 + "y.py": ""}),
        ("Hidden", {".queens.py": PYTHON}),
        ("Link", {"work.zip": zipped({link("queens.py"): "../../secret.py"})}),
        ("Long", {"queens.py": "# queens\n" * 1000}),
        ("Many", {"work.zip": zipped({f"{i}.png": "" for i in range(20001)})}),
        ("Root", {"work.zip": zipped({"/tmp/queens.py": PYTHON})}),
        ("Spoof", {"work.zip": zipped({"Dots_104_assignsubmission_file_/a.py": WRONG_PYTHON})}),
        ("Venv", {"work.zip": zipped({"queens.py": PYTHON,
                                      **{f"venv/{i}.py": "" for i in range(20001)}})}),
    ])


def crowd():
    return {f"{i}.png": "" for i in range(200001)}


if __name__ == "__main__":
    for download in sys.argv[1:]:
        Path(f"{download}.zip").write_bytes(zipped(globals()[download]()))
