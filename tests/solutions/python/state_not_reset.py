# expect: WA {1,1} {1}
# says: passes alone
forced = 0
for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    while forced + 1 < n and heaps[forced] == "1":
        forced += 1
    print("Second" if forced % 2 else "First")
