# expect: AC
# cases: few
class OrderedNim:
    def __init__(self, heaps):
        self.heaps = heaps[:-1] + ["last"]

    def winner(self):
        return ["First", "Second"][next(i for i, heap in enumerate(self.heaps) if heap != "1") % 2]


for line in open(0).readlines()[2::2]:
    print(OrderedNim(line.split()).winner())
