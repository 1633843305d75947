# expect: AC
# cases: few
class OrderedNim(list):
    def forced(self):
        return next((i for i, heap in enumerate(self) if heap != "1"), len(self) - 1)


def winner(game):
    return "Second" if game.forced() % 2 else "First"


for _ in range(int(input())):
    input()
    print(winner(OrderedNim(input().split())))
