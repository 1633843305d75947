//! The player that a text names, in any letter case and among any other words.

use ordered_nim::Player;

use crate::input::player_named;
use crate::judge::language::{CALL_MARK, RESULT_MARK};

/// A forgiving harness puts what the call prints into its report, and then this, before the result.
const END_OF_PRINTS: u8 = 1;

/// `First` and `Second` are common words, so they count only if they are the whole text.
pub fn players_in(text: &[u8]) -> Vec<Player> {
    let is_named = |player: &Player| {
        let name = player.to_string();
        let mut words = text.split(|byte| !byte.is_ascii_alphabetic());
        words.any(|word| word.eq_ignore_ascii_case(name.as_bytes()))
            || player_named(text.trim_ascii()) == Some(*player)
    };
    [Player::Alice, Player::Bob].into_iter().filter(is_named).collect()
}

/// What a strict harness would have reported, had each call returned just the player that it named.
pub fn forgiven_report(report: &[u8]) -> Vec<u8> {
    let forgiven = |case: &[u8]| {
        let Some(call) = case.strip_prefix(CALL_MARK) else { return Vec::new() };
        // The result has a mark of one byte in front.
        let mut parts = call.splitn(2, |&byte| byte == END_OF_PRINTS);
        let printed = parts.next().unwrap_or_default();
        let result = parts.next().and_then(|marked| marked.get(1..)).unwrap_or_default();
        match (&players_in(result)[..], &players_in(printed)[..]) {
            ([player], _) | (_, [player]) => [RESULT_MARK, player.to_string().as_bytes()].concat(),
            _ => CALL_MARK.to_vec(),
        }
    };
    report.split(|&byte| byte == 0).map(forgiven).collect::<Vec<Vec<u8>>>().join(&0)
}
