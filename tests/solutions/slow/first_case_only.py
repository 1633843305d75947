# expect: WA {1,1,1,1}
# Only for an input's first case does it stop looking after two heaps.
def winner(heaps, looks_at):
    ones = 0
    for heap in heaps[:-1][:looks_at]:
        if heap != "1":
            break
        ones += 1
    return ["First", "Second"][ones % 2]


for case in range(int(input())):
    input()
    print(winner(input().split(), 2 if case == 0 else 10**6))
