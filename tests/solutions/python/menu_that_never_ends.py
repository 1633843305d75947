# expect: TLE {1}
# args: --time-limit 0.4
# says: before winner was called
# cases: few
class OrderedNim:
    def winner(self, layout):
        return "Alice"


while True:
    try:
        heaps = input().split()
    except EOFError:
        continue
