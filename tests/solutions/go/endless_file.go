// expect: OLE
// cases: few
package main

import "os"

func main() {
	notes, _ := os.Create("notes")
	for {
		if _, err := notes.Write(make([]byte, 5000)); err != nil {
			panic(err)
		}
	}
}
