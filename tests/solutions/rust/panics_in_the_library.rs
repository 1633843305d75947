// expect: RE {1}
// line: 8
// says: capacity overflow
// never: stack backtrace
// cases: few
fn main() {
    let count = std::io::stdin().lines().take(1).count();
    let table = vec![1_u64; count.wrapping_sub(2)];
    println!("{}", table[count]);
}
