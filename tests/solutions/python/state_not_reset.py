# expect: WA
# says: Its input on that run: | 2 | 2 | 1 1 | 1 | 1 Its stdout
# says: passes alone
forced = 0
for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    while forced + 1 < n and heaps[forced] == "1":
        forced += 1
    print("Second" if forced % 2 else "First")
