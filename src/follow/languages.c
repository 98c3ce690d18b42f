/* One row a language. C++ comes before C, since a C++ program shows the signs of both. */
#include "follow/run/java-names.h"

/* What is never closed is matched all the same, or it would be searched from each of its places. */
#define C_NOT_CODE                                                                                 \
  "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"(?:\\\\.|[^\"\\\\\\n])*+\"?|'(?:\\\\.|[^'\\\\\\n]){0,10}+'"
#define GCC_COMPLAINT                                                                              \
  "^(?<file>/program/[^:]*):(?<line>[0-9]+):(?:[0-9]+:)? (?:fatal )?(?:error: |(?=undefined "      \
  "ref))(?<text>.*)"

/* What C and C++ have in common. */
#define C_FAMILY                                                                                   \
  .colors = NQ_LANGUAGE_C, .not_code = C_NOT_CODE, .has_main = "\\b(_t)?main\\s*\\(",              \
  .reads_argument = "\\bargv\\s*\\[\\s*1\\s*\\]", .complaint = GCC_COMPLAINT,                      \
  .header_names = "\\.(h|hh|hpp|hxx)$",                                                            \
  .imports = "^[ \\t]*#[ \\t]*include[ \\t]*\"(?:[^\"\\n]*[/\\\\])?\\K[^\"\\n]+",                  \
  .defines = "\\b(?!(?:if|for|while|switch|catch)\\b)\\w++(?=\\s*+\\([^;{}()]*+\\)[^;{}()]*+\\{)", \
  .uses = "\\b\\w++(?=\\s*+\\()"

/* With stand-ins for what is common on Windows. */
#define LENIENTLY "-w -idirafter /helpers -Dscanf_s=scanf -Dprintf_s=printf"

/* Both runs are unoptimised, so that a program that reads past an array does the same in each. */
#define GCC "gcc -std=gnu17 " LENIENTLY
#define GXX "g++ -fpermissive " LENIENTLY

/* A quick start, and little reserved memory. */
#define JVM(J)                                                                                     \
  J "-XX:+UseSerialGC " J "-XX:TieredStopAtLevel=1 " J "-XX:-UsePerfData " J "-Xmx512m " J         \
    "-XX:CompressedClassSpaceSize=64m " J "-XX:ActiveProcessorCount=2 " J "-Dfile.encoding=UTF-8"

#define JAVA_MAIN(body)                                                                            \
  "class Caller { public static void main(String[] args) {"                                        \
  " int n = Integer.parseInt(args[0]); " body " } }"
#define C_MAIN(body) "int main(int argc, char **argv) { int n = atoi(argv[1]); " body " }"

static const NqSourceLanguage LANGUAGES[] = {
    {.name = "java",
     .title = "Java",
     .colors = NQ_LANGUAGE_JAVA,
     .file_names = "\\.java$",
     .sign = "\\bstatic\\s+(public\\s+)?void\\s+main\\s*\\(\\s*(final\\s+)?String|"
             "\\bpublic\\s+[\\w<> ]{1,80}\\s(solve|total)NQueens\\s*\\(",
     .not_code = C_NOT_CODE,
     .has_main = "\\bvoid\\s+main\\s*\\(",
     .reads_number = "\\bnextInt\\s*\\(\\s*\\)|\\bparseInt\\b",
     .reads_argument = "\\bargs\\s*\\[\\s*0\\s*\\]",
     .complaint = "^(?<file>/program/[^:]*):(?<line>[0-9]+): error: (?<text>.*)",
     .defines = "\\b(?:class|interface|enum|record)\\s+\\K[\\w\\x80-\\xff]+",
     .uses = "[\\w\\x80-\\xff]+",
     .package = "\\bpackage\\s+\\K[^;\\s]+",
     .tools = {{"javac", "default-jdk-headless"}, {"java", "default-jdk-headless"}},
     .compile = "javac " JVM("-J") " -encoding UTF-8 -nowarn -proc:none -d . \"$file\" $OTHERS",
     .run = "java " JVM("") " \"$class\"",
     .follow = "java " JVM("") " /helpers/Follow.java /helpers \"$file\" \"$class\" $size",
     .entry_point = nq_java_entry_point,
     .leetcode_imports = "import java.util.*; import java.util.stream.*;",
     .leetcode_left_out = "^[ \\t]*\\Kpackage\\s+[\\w.]+\\s*;",
     .drivers = {{"\\bsolveNQueens\\s*\\(",
                  JAVA_MAIN("Object[] boards = new Solution().solveNQueens(n).toArray();"
                            " System.out.println(Arrays.deepToString(boards));")},
                 {"\\btotalNQueens\\s*\\(",
                  JAVA_MAIN("System.out.println(new Solution().totalNQueens(n));")}}},

    {.name = "python",
     .title = "Python",
     .colors = NQ_LANGUAGE_PYTHON,
     .file_names = "\\.pyw?$",
     .sign = "^[ \\t]*(def \\w+ *\\(.*:|from itertools import|import itertools)",
     .not_code = "#.*|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|\"[^\"\\n]*\"|'[^'\\n]*'",
     .left_out = "^#.*coding[:=].*", /* the copy is UTF-8, whatever the file was */
     .has_main = "^(if |for |while |with |try:(?!\\s*(import|from)\\b)|print\\b|(?!sys\\.)(\\w+ *= "
                 "*)?[\\w.]+\\()",
     .reads_number = "\\binput\\s*\\(|\\bstdin\\b",
     .reads_argument = "\\bargv\\s*\\[\\s*1\\s*\\]",
     .complaint =
         "File \"(?<file>/program/[^\"]*)\", line (?<line>[0-9]+)(?s:.*)^(?<text>\\w+Error: .*)",
     .imports = "(?:\\b(?:from|import)\\b|\\G(?!\\A))[ \\t,.(]*\\K[\\w\\x80-\\xff]+",
     .import_suffix = ".py",
     .package_file = "__init__.py",
     .tools = {{"python3", "python3"}},
     .compile = "python3 -S -c 'import sys; compile(open(sys.argv[1]).read(), sys.argv[1], "
                "\"exec\")' \"$file\"",
     .run = "python3 \"$START\"",
     .follow = "python3 /helpers/follow_python.py \"$file\" $size",
     .file = "main.py",
     .leetcode_imports = "import sys, collections, copy, itertools, math; from typing import "
                         "List, Set, Tuple, Optional; from collections import defaultdict, deque",
     .leetcode_left_out = "^from __future__ .*",
     .drivers = {{"\\bsolveNQueens\\s*\\(\\s*self",
                  "print(Solution().solveNQueens(int(sys.argv[1])))"},
                 {"\\btotalNQueens\\s*\\(\\s*self",
                  "print(Solution().totalNQueens(int(sys.argv[1])))"}}},

    {.name = "cpp",
     .title = "C++",
     .file_names = "\\.(cpp|cc|cxx|c\\+\\+)$",
     .sign = "^[ \\t]*(#\\s*include\\s*<(\\w+|bits/.*)>|using namespace std|public:)",
     C_FAMILY,
     .reads_number = "\\bcin\\s*>>|\\bscanf(_s)?\\s*\\(",
     .tools = {{"g++", "g++"}, {"python3", "python3"}},
     .compile = GXX " \"$file\" $OTHERS -o program",
     .run = "./program",
     .follow = "python3 /helpers/follow_native.py '" GXX "' \"$file\" $size",
     .file = "main.cpp",
     .leetcode_imports = "#include \"/helpers/leetcode.hpp\"",
     .drivers = {{"\\bsolveNQueens\\s*\\(",
                  C_MAIN("auto boards = Solution().solveNQueens(n); for (auto &board : boards) {"
                         " for (auto &row : board) cout << row << '\\n'; cout << '\\n'; }"
                         " if (boards.empty()) cout << \"[]\\n\";")},
                 {"\\btotalNQueens\\s*\\(",
                  C_MAIN("cout << Solution().totalNQueens(n) << '\\n';")}}},

    {.name = "c",
     .title = "C",
     .file_names = "\\.c$",
     .sign = "^[ \\t]*#\\s*include\\s*[<\"]|^(int|char[ *]+) ?(solve|total)NQueens\\s*\\(",
     C_FAMILY,
     .reads_number = "\\bscanf(_s)?\\s*\\(",
     .tools = {{"gcc", "gcc"}, {"python3", "python3"}},
     .compile = GCC " -g \"$file\" $OTHERS -o program -lm",
     .run = "./program",
     .follow = "python3 /helpers/follow_native.py '" GCC "' \"$file\" $size",
     .file = "main.c",
     .leetcode_imports = "#include \"/helpers/leetcode.h\"",
     .drivers = {{"\\bsolveNQueens\\s*\\([^)]*,[^)]*,",
                  C_MAIN("int count = 0, *sizes; char ***boards = solveNQueens(n, &count, &sizes);"
                         " for (int i = 0; i < count; i++) { for (int row = 0; row < n; row++)"
                         " puts(boards[i][row]); puts(\"\"); } if (!count) puts(\"[]\");")},
                 {"\\btotalNQueens\\s*\\(", C_MAIN("printf(\"%d\\n\", totalNQueens(n));")}}},
    {0},
};

const NqSourceLanguage *nq_source_languages(void) {
  return LANGUAGES;
}
