# expect: WA
# says: Given that case twice, it prints 1 answer, not 2
# never: Why:
# cases: few
n, heaps = int(input()), input().split()
print("Second" if next((i for i in range(n) if heaps[i] != "1"), n - 1) % 2 else "First")
