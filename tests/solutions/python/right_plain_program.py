# expect: AC
# cases: few
for _ in range(int(input())):
    n, heaps = int(input()), list(map(int, input().split()))
    forced = 0
    while forced + 1 < n and heaps[forced] == 1:
        forced += 1
    print("Second" if forced % 2 else "First")
