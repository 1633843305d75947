# expect: AC
import sys
import threading


def wins(heaps, first):
    return first + 1 == len(heaps) or heaps[first] != "1" or not wins(heaps, first + 1)


def main():
    lines = open(0).read().splitlines()
    for line in lines[2::2]:
        print("First" if wins(line.split(), 0) else "Second")


if __name__ == "__main__":
    sys.setrecursionlimit(200_000)
    threading.stack_size(128 << 20)
    threading.Thread(target=main).start()
