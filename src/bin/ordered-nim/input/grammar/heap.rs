//! One heap: `12`, or any other decimal form of a whole number, such as `12.00` or `1e+09`.

use super::cursor::{Cursor, NO_BREAK_SPACE};
use crate::input::{InputErrorKind, Limits, LineError};

/// A number of this many digits cannot overflow.
const SAFE_DIGITS: usize = 19;
/// A program that rounds a number shows at least this many decimals, as `%g` does.
const ROUNDED_DECIMALS: usize = 5;
/// Above this, floating point skips whole numbers.
const EXACT_FLOATS: u64 = 1 << 53;

#[inline(always)]
pub fn read(cursor: &mut Cursor, limits: &'static Limits) -> Result<u64, LineError> {
    let Some((stones, end)) = plain(cursor.text, cursor.at, limits) else {
        return read_any_form(cursor, limits, false);
    };
    cursor.at = end;
    Ok(stones)
}

/// The common case: a heap within the limits that is only digits. Returns it and where it ends.
#[inline(always)]
pub fn plain(text: &[u8], start: usize, limits: &Limits) -> Option<(u64, usize)> {
    let first @ b'1'..=b'9' = *text.get(start)? else { return None };
    let mut stones = u64::from(first - b'0');
    let mut end = start + 1;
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

/// With `comma`, a comma between digits is a decimal point.
#[inline(never)]
pub fn read_any_form(
    cursor: &mut Cursor,
    limits: &'static Limits,
    comma: bool,
) -> Result<u64, LineError> {
    let start = cursor.at;
    let rest = cursor.rest();
    let continues = |&at: &usize| match rest[at] {
        b',' => comma && rest.get(at + 1).is_some_and(u8::is_ascii_digit),
        b'+' => matches!(rest[..at], [.., b'e' | b'E']),
        byte => byte.is_ascii_alphanumeric() || b".-_'^".contains(&byte),
    };
    let (word, after) = rest.split_at((0..rest.len()).take_while(continues).count());
    if word.is_empty() {
        return Err(cursor.unexpected(InputErrorKind::EXPECTED_HEAP));
    }
    cursor.at += word.len();
    // A no-break space is a space, but before exactly three digits it may group thousands.
    if after.strip_prefix(NO_BREAK_SPACE).is_some_and(|group| split_digits(group).0.len() == 3) {
        return Err(InputErrorKind::GROUPED_DIGITS.at(start));
    }
    match value(word) {
        Ok(Some(stones)) if stones <= limits.stones => Ok(stones),
        Ok(_) => Err(InputErrorKind::TooManyStones(limits).at(start)),
        Err(kind) => Err(kind.at(start)),
    }
}

/// `None` is a well-formed number that is too large.
fn value(word: &[u8]) -> Result<Option<u64>, InputErrorKind> {
    let (whole, rest) = split_digits(word);
    let (decimals, suffix) = match rest {
        [b'.' | b',', decimals @ ..] => split_digits(decimals),
        _ => (&[][..], rest),
    };
    let is_mark = |byte: &u8| b".,_'".contains(byte);
    let has_group = rest.first().is_some_and(is_mark) && split_digits(&rest[1..]).0.len() == 3;
    let is_grouped = whole.len() <= 3 && has_group && suffix.first().is_none_or(is_mark);
    let power = match (whole, rest, suffix) {
        ([], [b'-', b'0'..=b'9', ..], _) => {
            return Err(InputErrorKind::NotAHeap("a negative heap"));
        }
        ([b'0', _, _], [], _) => return Err(InputErrorKind::GROUPED_DIGITS),
        ([b'0', _, ..], ..) => return Err(InputErrorKind::NotAHeap("a heap with a leading zero")),
        ([b'1'..=b'9', ..], ..) if is_grouped => return Err(InputErrorKind::GROUPED_DIGITS),
        ([], ..) if decimals.is_empty() => return Err(InputErrorKind::EXPECTED_HEAP),
        (.., []) => 0,
        (.., [b'e' | b'E', power @ ..]) => exponent(power)?,
        _ => return Err(InputErrorKind::EXPECTED_HEAP),
    };
    let digits = [whole, decimals].concat();
    let significant =
        digits.iter().rposition(|&digit| digit != b'0').ok_or(InputErrorKind::ZERO_HEAP)? + 1;
    let zeros = whole.len() as i64 + power - significant as i64;
    let zeros =
        u32::try_from(zeros.min(99)).map_err(|_| InputErrorKind::NotAHeap("a fractional heap"))?;
    let scale = 10_u64.checked_pow(zeros);
    let stones = scale.and_then(|scale| scale.checked_mul(number(&digits[..significant])?));

    // `1.5e3` is as a person types it. A spreadsheet writes `E+`, with as few decimals as fit.
    let by_program = decimals.len() >= ROUNDED_DECIMALS || suffix.starts_with(b"E+");
    let lacks_digits = power > decimals.len() as i64 || stones > Some(EXACT_FLOATS);
    let is_rounded = by_program && lacks_digits && significant > whole.len();
    if is_rounded { Err(InputErrorKind::RoundedNumber) } else { Ok(stones) }
}

fn exponent(text: &[u8]) -> Result<i64, InputErrorKind> {
    let (sign, digits) = match text {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(InputErrorKind::EXPECTED_HEAP);
    }
    Ok(sign * i64::from(number(digits).unwrap_or(u32::MAX)))
}

pub fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

fn number<T: std::str::FromStr>(digits: &[u8]) -> Option<T> {
    str::from_utf8(digits).ok()?.parse().ok()
}
