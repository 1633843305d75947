# expect: TLE
# args: --time-limit 0.5
# says: a search whose work doubles with each heap
# never: heaps reach
def wins(heaps):
    if len(heaps) == 1:
        return True
    return any([not wins(heaps[1:]), wins(heaps[1:]) and heaps[0] > 1])


class OrderedNim:
    def winner(self, layout):
        return "Alice" if wins(layout) else "Bob"
