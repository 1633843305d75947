use super::*;

/// The result, the lists that were offered, and whether the search ended by itself.
fn shrunk(start: Draft, fails: impl Fn(&Draft) -> bool) -> (Draft, usize, bool) {
    assert!(fails(&start));
    let mut last = start.clone();
    let mut lists = 0;
    let start: Vec<Layout> = start.into_iter().flat_map(Layout::new).collect();
    let ending = shrink(&start, &mut |inputs| {
        lists += 1;
        let drafts = inputs.iter().map(|input| input.iter().map(|l| l.heaps().to_vec()).collect());
        let failing = drafts.enumerate().find(|(_, draft)| fails(draft));
        Ok(failing.map(|(index, draft)| {
            last = draft;
            index
        }))
    });
    (last, lists, ending.is_ok())
}

fn smallest(start: &[u64], fails: impl Fn(&[u64]) -> bool) -> Vec<u64> {
    let (mut input, _, complete) = shrunk(vec![start.to_vec()], |input| fails(&input[0]));
    assert!(complete);
    input.remove(0)
}

#[test]
fn the_order_is_heaps_then_stones_then_dictionary() {
    let among = |failing: &[&[u64]]| smallest(failing[0], |heaps| failing.contains(&heaps));
    assert_eq!(among(&[&[9, 9, 9], &[1, 1, 1], &[6, 5]]), [6, 5]);
    assert_eq!(among(&[&[9, 9, 9], &[1, 4], &[3, 1]]), [3, 1]);
    assert_eq!(among(&[&[9, 9, 9], &[4, 1], &[2, 3]]), [2, 3]);
    assert_eq!(among(&[&[7, 99, 7], &[1, 1, 1], &[99, 1]]), [99, 1]);
    assert_eq!(among(&[&[70, 50], &[50, 70]]), [50, 70]);
}

#[test]
fn thresholds_are_found_exactly() {
    let billion = 1_000_000_000;
    assert_eq!(smallest(&[billion; 50], |heaps| heaps[0] > 12_345), [12_346]);
    assert_eq!(smallest(&vec![billion; 100_000], |heaps| heaps.len() > 1005), [1; 1006]);
    let overflows = |heaps: &[u64]| heaps.iter().sum::<u64>() >= 1 << 31;
    assert_eq!(smallest(&[billion; 50], overflows), [147_483_648, billion, billion]);
    assert_eq!(
        smallest(&[7, (1 << 29) + 1], |heaps| heaps.iter().any(|h| h % 65_536 == 1 && *h > 1)),
        [65_537]
    );
    let twins = |heaps: &[u64]| heaps.len() == 7 && heaps[0] == heaps[6] && heaps[0] > 2;
    assert_eq!(smallest(&[billion; 7], twins), [3, 1, 1, 1, 1, 1, 3]);
}

#[test]
fn several_cases_stay_several() {
    let cases: Draft = (1..=1000).map(|stones| vec![stones, 7]).collect();
    assert_eq!(shrunk(cases.clone(), |_| true).0, [[1], [1]]);
    assert_eq!(shrunk(cases.clone(), |input| input.len() > 300).0, [[1]; 301]);
    let rising = |input: &Draft| input.windows(2).any(|pair| pair[0][0] > 40 && pair[1][0] > 50);
    assert_eq!(shrunk(cases, rising).0, [[41], [51]]);
}

#[test]
fn a_lone_fault_among_the_tiny_layouts_is_found() {
    let start = [1_000_000_000; 17];
    for tiny in [&[20][..], &[7, 7], &[19, 1], &[1, 1, 18], &[6, 7, 7], &[18, 1, 1]] {
        assert_eq!(smallest(&start, |heaps| heaps == start || heaps == tiny), tiny);
    }
}

#[test]
fn a_threshold_in_a_long_layout_is_found_within_the_budget() {
    let (found, ..) = shrunk(vec![vec![7; 100_000]], |draft| draft[0].len() > 20_000);
    assert!(found == [vec![1; 20_001]]);
}
