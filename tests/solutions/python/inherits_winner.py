# expect: AC
# cases: few
class Game:
    def winner(self, layout):
        forced = next((i for i, heap in enumerate(layout) if heap > 1), len(layout) - 1)
        return "Bob" if forced % 2 else "Alice"


class OrderedNim(Game):
    pass
