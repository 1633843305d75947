//! One heap: `12`, `12.0` or `1e9`.

use super::cursor::{Cursor, NO_BREAK_SPACE};
use crate::input::{Cause, Fault, Limits};

/// A number of this many digits cannot overflow.
const SAFE_DIGITS: usize = 19;

#[inline(always)]
pub fn read(cursor: &mut Cursor, limits: &'static Limits) -> Result<u64, Fault> {
    let Some((stones, end)) = plain(cursor.text, cursor.at, limits) else {
        return read_any(cursor, limits);
    };
    cursor.at = end;
    Ok(stones)
}

/// The common case: a heap within the limits that is only digits. Returns it and where it ends.
#[inline(always)]
pub fn plain(text: &[u8], start: usize, limits: &Limits) -> Option<(u64, usize)> {
    let first @ b'1'..=b'9' = *text.get(start)? else { return None };
    let (mut stones, mut end) = (u64::from(first - b'0'), start + 1);
    loop {
        match text.get(end) {
            Some(digit @ b'0'..=b'9') => {
                stones = stones.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            }
            None | Some(b' ' | b',' | b';' | b'\t' | b'"' | b'}' | b']') => break,
            Some(_) => return None,
        }
        end += 1;
    }
    (end - start <= SAFE_DIGITS && stones <= limits.stones).then_some((stones, end))
}

#[inline(never)]
fn read_any(cursor: &mut Cursor, limits: &'static Limits) -> Result<u64, Fault> {
    let start = cursor.at;
    let rest = cursor.rest();
    let (word, after) = rest.split_at(rest.iter().take_while(|&&byte| in_word(byte)).count());
    if word.is_empty() {
        return Err(cursor.unexpected(Cause::Notation));
    }
    cursor.at += word.len();
    if after.strip_prefix(NO_BREAK_SPACE).is_some_and(|group| split_digits(group).0.len() == 3) {
        return Err(Cause::Grouped.at(start));
    }
    match value(word, after) {
        Ok(Some(stones)) if stones <= limits.stones => Ok(stones),
        Ok(_) => Err(Cause::TooManyStones(limits).at(start)),
        Err(cause) => Err(cause.at(start)),
    }
}

fn in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_' | b'\'' | b'^')
}

/// `None` is a well-formed number that is too large.
#[inline]
fn value(word: &[u8], after: &[u8]) -> Result<Option<u64>, Cause> {
    let (digits, suffix) = split_digits(word);
    let only_digits = |text: &[u8]| text.iter().all(u8::is_ascii_digit);
    match (digits, suffix) {
        ([b'1'..=b'9', ..], [] | b".0") => Ok(number(digits)),
        ([b'1'..=b'9', ..], [b'e' | b'E', power @ ..])
            if !power.is_empty() && only_digits(power) =>
        {
            let scale = number(power).and_then(|power| 10_u64.checked_pow(power.try_into().ok()?));
            Ok(number(digits).zip(scale).and_then(|(number, scale)| number.checked_mul(scale)))
        }
        (b"0", [] | b".0") => Err(Cause::Zero),
        ([b'0', _, _], []) => Err(Cause::Grouped),
        ([b'0', _, ..], []) => Err(Cause::LeadingZero),
        ([], [b'-', b'0'..=b'9', ..]) => Err(Cause::Negative),
        ([_, ..], [.., b'e' | b'E']) if after.starts_with(b"+") => Err(Cause::Rounded),
        ([b'1'..=b'9', ..], [b'.' | b'_' | b'\'', group @ ..])
            if split_digits(group).0.len() == 3 =>
        {
            Err(Cause::Grouped)
        }
        (_, [b'.', decimals @ ..])
            if only_digits(decimals) && decimals.iter().any(|&digit| digit != b'0') =>
        {
            Err(Cause::Fraction)
        }
        _ => Err(Cause::Notation),
    }
}

pub fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

fn number(digits: &[u8]) -> Option<u64> {
    digits
        .iter()
        .try_fold(0_u64, |sum, digit| sum.checked_mul(10)?.checked_add(u64::from(digit - b'0')))
}
