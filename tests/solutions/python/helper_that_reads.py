# expect: AC
# cases: few
class OrderedNim(object):
    def __init__(self):
        input()
        self.heaps = input().split()[:-1] + ["last"]


if __name__ == "__main__":
    for _ in range(int(input())):
        forced = next(i for i, heap in enumerate(OrderedNim().heaps) if heap != "1")
        print("Second" if forced % 2 else "First")
