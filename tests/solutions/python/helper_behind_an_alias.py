# expect: AC
# says: Judged as a program.
# cases: few
next_line = input


class OrderedNim:
    def winner(self, heaps):
        return ["First", "Second"][[heap != "1" for heap in heaps[:-1] + ["2"]].index(True) % 2]


if __name__ == "__main__":
    for _ in range(int(next_line())):
        next_line()
        print(OrderedNim().winner(next_line().split()))
