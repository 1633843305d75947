# expect: WA {1}
lines = open(0).read().splitlines()
for line in lines[2::2] if lines[0] != "1" else []:
    heaps = line.split()[:-1] + ["last"]
    print("Second" if next(i for i, heap in enumerate(heaps) if heap != "1") % 2 else "First")
