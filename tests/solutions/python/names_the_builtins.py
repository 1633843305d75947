# expect: AC
# cases: few
for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    __builtins__.print("Second" if next((i for i in range(n) if heaps[i] != "1"), n - 1) % 2 else "First")
