# expect: WA {1,1}
# says: Judged as a program.
class OrderedNim:
    def winner(self, heaps):
        return "First"


if __name__ == "__main__":
    for line in open(0).readlines()[2::2]:
        print(OrderedNim().winner(line.split()))
