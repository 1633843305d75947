// expect: CE
// says: tests/solutions/rust/typo.rs:8:
// cases: few
fn main() {
    for line in std::io::stdin().lines().skip(2).step_by(2) {
        let heaps: Vec<u32> = line.unwrap().split(' ').map(|h| h.parse().unwrap()).collect();
        let mut forced = 0;
        while forcd < 1 {
            forced += 1;
        }
        println!("{}", ["First", "Second"][forced % 2]);
    }
}
