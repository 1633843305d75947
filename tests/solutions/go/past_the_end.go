// expect: RE {1}
// line: 21
// says: index out of range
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
		for heaps[forced] == 1 {
			forced++
		}
		fmt.Println([]string{"First", "Second"}[forced%2])
	}
}
