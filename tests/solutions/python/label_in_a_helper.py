# expect: AC
# says: Judged as a program.
# cases: few
class OrderedNim:
    label = "winner"


for _ in range(int(input())):
    input()
    heaps = input().split()[:-1] + ["2"]
    print(["First", "Second"][[heap != "1" for heap in heaps].index(True) % 2])
