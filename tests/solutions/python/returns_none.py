# expect: WA {1}
# says: returned None.
# says: not enough to print it
# cases: few
class OrderedNim:
    def winner(self, layout):
        print("Alice")
