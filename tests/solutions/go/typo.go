// expect: CE
// says: tests/solutions/go/typo.go:21:
// cases: few
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var t, n int
	for fmt.Fscan(in, &t); t > 0; t-- {
		fmt.Fscan(in, &n)
		heaps, forced := make([]int, n), 0
		for i := range heaps {
			fmt.Fscan(in, &heaps[i])
		}
		for forcd < n {
			forced++
		}
		fmt.Println([]string{"First", "Second"}[forced%2])
	}
}
