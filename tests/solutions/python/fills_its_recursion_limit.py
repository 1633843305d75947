# expect: AC
# cases: few
import sys


def dive(depth):
    return depth and dive(depth - 1)


dive(995)
sys.setrecursionlimit(2000)
dive(1995)
for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    print("Second" if next((i for i in range(n) if heaps[i] != "1"), n - 1) % 2 else "First")
