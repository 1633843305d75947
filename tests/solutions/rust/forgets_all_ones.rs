// expect: WA {1}
fn main() {
    for line in std::io::stdin().lines().skip(2).step_by(2) {
        let heaps: Vec<u32> = line.unwrap().split(' ').map(|h| h.parse().unwrap()).collect();
        let mut forced = 0;
        while forced < heaps.len() && heaps[forced] == 1 {
            forced += 1;
        }
        println!("{}", ["First", "Second"][forced % 2]);
    }
}
