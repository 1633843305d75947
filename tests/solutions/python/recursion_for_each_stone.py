# expect: RE
# says: It passes with smaller heaps
# never: never ends
class OrderedNim:
    def winner(self, layout):
        def count(stones):
            return stones and 1 + count(stones - 1)

        forced = next((i for i, heap in enumerate(layout) if count(heap) > 1), len(layout) - 1)
        return "Bob" if forced % 2 else "Alice"
