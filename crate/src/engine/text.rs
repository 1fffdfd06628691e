//! Splits a file's text into lines, words and numbers, however it was typed. Every reader starts here.

use std::collections::HashMap;
use std::hash::Hash;

use super::diagnostic::{Diagnostic, Outcome};

pub(crate) const MEGABYTE: usize = 1 << 20;
pub(crate) const LARGEST_FILE: usize = 64 * MEGABYTE;

pub(crate) fn check_file_size(bytes: usize) -> Outcome {
    check_size(bytes, LARGEST_FILE, "a world or a backup, the largest kinds of file")
}

pub(crate) fn check_size(bytes: usize, limit: usize, what: &str) -> Outcome {
    if bytes > limit {
        return Err(Diagnostic::new(format!("this file is over the limit of {} MB for {what}", limit / MEGABYTE)));
    }
    Ok(())
}

/// The lines with content, numbered from 1, without comments, rulers or a spreadsheet's hints.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| (number, without_comment(line).trim_ascii()));
    lines.filter(|(_, line)| {
        let is_ruler = line.bytes().all(|byte| b"-=_*+|,;\"' \t".contains(&byte));
        !(is_ruler || line.starts_with("```") || line.trim_start_matches('"').starts_with("sep="))
    })
}

/// A comment may touch the word before it, as in `2# why`, but `a#1` and `images//a.bmp` are single words.
fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let starts_comment = |&at: &usize| match &bytes[at..] {
        [b'#' | b'%', ..] | [b'/', b'/', ..] if at == 0 || is_gap(bytes[at - 1]) => true,
        [b'#', after @ ..] | [b'/', b'/', after @ ..] => match after.first() {
            None | Some(b' ' | b'\t') => true,
            Some(next) => bytes[at - 1].is_ascii_digit() && !next.is_ascii_digit(),
        },
        _ => false,
    };
    &line[..(0..bytes.len()).find(starts_comment).unwrap_or(line.len())]
}

/// Removes the `#` from `Tile #3` or `wheat #6`, which would otherwise begin a comment. It must follow a word, and
/// `is_sign` must accept the text after the digits.
pub(crate) fn without_number_signs(text: &str, is_sign: fn(&str) -> bool) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut follows_word = false;
    for (at, c) in text.char_indices() {
        let signs = |rest: &str| {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            after.len() < rest.len() && is_sign(after)
        };
        if !(c == '#' && follows_word && signs(&text[at + 1..])) {
            kept.push(c);
        }
        follows_word = c.is_alphabetic() || (follows_word && c.is_ascii() && is_gap(c as u8));
    }
    kept
}

fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'')
}

/// Splits a line at spaces, tabs, commas, semicolons and quotes. A comma between digits stays in its word,
/// as a decimal comma, unless it is commas that part the line's first words or the word is quoted.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    let bytes = line.as_bytes();
    let first_gap = bytes.iter().find(|&&byte| is_gap(byte) && byte != b'"');
    let commas_part_words = first_gap == Some(&b',');
    let mut at = 0;
    std::iter::from_fn(move || {
        while is_gap(*bytes.get(at)?) {
            at += 1;
        }
        let start = at;
        let keeps_commas = !commas_part_words || (start > 0 && bytes[start - 1] == b'"');
        let is_decimal_comma = |at: usize| matches!(bytes[at - 1..], [b'0'..=b'9', b',', b'0'..=b'9', ..]);
        while at < bytes.len() && (!is_gap(bytes[at]) || keeps_commas && is_decimal_comma(at)) {
            at += 1;
        }
        Some(&line[start..at])
    })
}

/// A whole number, also as a spreadsheet writes it (`7.0`). One too large to hold saturates.
pub(crate) fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let digits = match digits.as_bytes() {
        [whole @ .., b'.' | b',', b'0'] | [whole @ .., b'.' | b',', b'0', b'0'] | whole => whole,
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let size = digits.iter().fold(0i64, |size, digit| size.saturating_mul(10).saturating_add((digit - b'0').into()));
    Some(if word.starts_with('-') { -size } else { size })
}

pub(crate) fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

/// The number that ends a word, such as the 17 of `S17`.
pub(crate) fn trailing_number(word: &str) -> Option<i64> {
    integer(&word[word.trim_end_matches(|c: char| c.is_ascii_digit()).len()..])
}

/// Counts how often each item occurs. Readers use it to find the form that most lines have.
pub(crate) fn tally<T: Hash + Eq>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// A decimal number with a point or a comma, in thousandths, rounded.
pub(crate) fn thousandths(word: &str) -> Option<i64> {
    let (whole, fraction) = word.split_once(['.', ',']).unwrap_or((word, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let whole = if whole.is_empty() && !fraction.is_empty() { 0 } else { integer(whole)?.abs() };
    let digits = fraction.bytes().chain(*b"0000").take(4).fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
    let size = whole.saturating_mul(1000).saturating_add((digits + 5) / 10);
    Some(if word.starts_with('-') { -size } else { size })
}

/// Writes thousandths as a decimal number without trailing zeros.
pub(crate) fn decimal(thousandths: u32) -> String {
    let fraction = format!(".{:03}", thousandths % 1000);
    (thousandths / 1000).to_string() + fraction.trim_end_matches('0').trim_end_matches('.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_rulers_are_not_content() {
        let lines: Vec<_> = content_lines("sep=;\n# note\n\n a#1 2 // why\n-----\n;;;\nb").collect();
        assert_eq!(lines, [(4, "a#1 2"), (7, "b")]);
        let lines: Vec<_> =
            content_lines("a 2# x\na 2//x\nb# x\na 2 #1 x: y\nart//b m1#2").map(|(_, line)| line).collect();
        assert_eq!(lines, ["a 2", "a 2", "b", "a 2", "art//b m1#2"]);
        assert_eq!(without_number_signs("Tile #3: 4 #5\n#6 ore #7", |_| true), "Tile 3: 4 #5\n#6 ore 7");
    }

    #[test]
    fn a_comma_is_a_separator_or_a_decimal_mark_by_its_line() {
        for line in ["tree 1 2 0,5", "tree;1;2;0,5;", "\"tree\",1,2,\"0,5\"", "tree\t1, 2\t'0,5'"] {
            assert_eq!(words(line).collect::<Vec<_>>(), ["tree", "1", "2", "0,5"], "{line}");
        }
        assert_eq!(words("tree,1,2,0.5").collect::<Vec<_>>(), ["tree", "1", "2", "0.5"]);
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            ["07", "-3", "7.0", "7.5", "1.000", "-"].map(integer),
            [Some(7), Some(-3), Some(7), None, None, None]
        );
        assert_eq!(["0.1875", "1,5", ".25", "2"].map(thousandths), [188, 1500, 250, 2000].map(Some));
        assert_eq!(["NaN", ".", "1.2.3"].map(thousandths), [None; 3]);
    }
}
