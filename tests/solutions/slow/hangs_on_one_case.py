# expect: TLE
# says: Stopped at case 10,
# args: --time-limit 0.8
for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    while heaps == ["1", "3"]:
        pass
    print("Second" if next((i for i in range(n) if heaps[i] != "1"), n - 1) % 2 else "First")
