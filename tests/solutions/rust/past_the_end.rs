// expect: RE {1}
// line: 8
// says: index out of bounds
fn main() {
    for line in std::io::stdin().lines().skip(2).step_by(2) {
        let heaps: Vec<u32> = line.unwrap().split(' ').map(|h| h.parse().unwrap()).collect();
        let mut forced = 0;
        while heaps[forced] == 1 {
            forced += 1;
        }
        println!("{}", ["First", "Second"][forced % 2]);
    }
}
