# expect: WA {1}
# says: printed nothing
# says: flush
# cases: few
import os

for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    print("Second" if next((i for i in range(n) if heaps[i] != "1"), n - 1) % 2 else "First")
os._exit(0)
