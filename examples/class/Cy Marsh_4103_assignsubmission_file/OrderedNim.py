class OrderedNim:
    def winner(self, layout):
        alice_wins = True
        for stones in reversed(layout[:-1]):
            alice_wins = stones > 1 or not alice_wins
        print("Alice" if alice_wins else "Bob")
