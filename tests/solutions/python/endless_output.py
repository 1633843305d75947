# expect: OLE {1}
# cases: few
while True:
    print("First " * 10_000)
