// expect: RE {1}
// line: 9
// cases: few
package main

func main() {
	defer func() { panic(recover()) }()
	var table map[int]int
	table[1] = 1
}
