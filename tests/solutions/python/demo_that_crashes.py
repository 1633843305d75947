# expect: RE {1}
# says: Hint: It never read its input
# line: 10
# cases: few
class OrderedNim:
    def winner(layout):
        return "Alice"


print(OrderedNim().winner((1, 2)))
