//! Words that the readers, the judge and the output share.

use ordered_nim::Player;

pub fn codeforces_name(player: Player) -> &'static str {
    match player {
        Player::Alice => "First",
        Player::Bob => "Second",
    }
}

/// `1 stone`, `2 stones`.
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
