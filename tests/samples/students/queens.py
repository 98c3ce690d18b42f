"""A homework solution, with the bug that its first argument names."""

import sys

BUG = sys.argv[1]
N = int(sys.argv[2])
results = []


def place(columns):
    if len(columns) == N:
        results.append(columns if BUG == "no-copy" else list(columns))
        return
    row = len(columns)
    for column in range(N):
        if all(column != c and abs(column - c) != row - r for r, c in enumerate(columns)):
            columns.append(column)
            place(columns)
            columns.pop()


place([])
if BUG == "no-copy":
    print(results)
    sys.exit()
while True:
    for number, columns in enumerate(results, 1):
        print(f"Solution {number}:")
        for row in range(N + 1 if BUG == "row-too-many" else N):
            print(" ".join("Q" if c == columns[row] else "." for c in range(N)))
    if BUG != "endless":
        break
