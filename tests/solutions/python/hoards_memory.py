# expect: MLE {1}
# args: --memory-limit 64
hoard = []
while True:
    hoard.append(bytearray(b"x" * 1_000_000))
