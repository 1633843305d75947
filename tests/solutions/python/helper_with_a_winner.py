# expect: AC
# says: Judged as a program.
# cases: few
class OrderedNim:
    def winner(self, heaps):
        return [heap != "1" for heap in heaps[:-1] + ["2"]].index(True) % 2 == 0


for _ in range(int(input())):
    input()
    print("First" if OrderedNim().winner(input().split()) else "Second")
