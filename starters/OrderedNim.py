class OrderedNim:
    def winner(self, layout: "tuple[int, ...]") -> str:
        return ""  # "Alice" or "Bob"
