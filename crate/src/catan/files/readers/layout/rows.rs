//! Cuts a layout into rows of words.

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text;

#[derive(Clone, Default)]
pub(crate) struct Row<'a> {
    pub line: usize,
    /// The text of the line on which the row begins.
    pub text: &'a str,
    pub words: Vec<&'a str>,
}

impl Row<'_> {
    /// Whether the row may hold counts of tiles, spots or edges. No such count is over twelve times another.
    pub(crate) fn is_counts(&self) -> bool {
        let counts: Option<Vec<_>> = self.words.iter().take(4).map(|word| text::integer(word)).collect();
        counts.is_some_and(|counts| {
            counts.len() <= 3 && counts.iter().all(|a| counts.iter().all(|b| a / 12 <= *b && *b > 0))
        })
    }
}

fn is_id_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '-') || ('\u{300}'..='\u{36f}').contains(&c)
}

/// Drops trailing punctuation and leading zeros, so that `07` is the id `7`.
fn tidy(word: &str) -> &str {
    let word = word.trim_end_matches(['.', '-']);
    let zeros = word.bytes().take(word.len().saturating_sub(1)).take_while(|&digit| digit == b'0').count();
    if text::integer(word).is_some() { &word[zeros..] } else { word }
}

/// Writes out whole numbers that were printed as `1.200000e+01` or `12.000000`, or run together as `0-19` or `0110…`.
pub(crate) fn with_plain_numbers(text: &str) -> String {
    let is_in_number = |c: char| c.is_alphanumeric() || matches!(c, '.' | '+');
    let plain = |word: &str| {
        let (number, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "+0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let (moved, rest) = fraction.split_at_checked(fraction.len().min(exponent.strip_prefix('+')?.parse().ok()?))?;
        let zeros = exponent.parse::<usize>().ok().filter(|&places| places < 10)? - moved.len();
        let digits = format!("{whole}{moved}{}", "0".repeat(zeros));
        (rest.bytes().all(|digit| digit == b'0') && text::integer(&digits).is_some()).then_some(digits)
    };
    let mut written = String::new();
    for piece in text.split_inclusive(|c| !is_in_number(c)) {
        let word = piece.trim_end_matches(|c| !is_in_number(c));
        if word.len() > 11 && word.bytes().all(|bit| matches!(bit, b'0' | b'1')) {
            written.extend(word.chars().flat_map(|bit| [bit, ' ']));
        } else {
            written += word.contains(['.', '+']).then(|| plain(word)).flatten().as_deref().unwrap_or(word);
        }
        let mark = &piece[word.len()..];
        written += if mark == "-" && text::integer(word).is_some() { " " } else { mark };
    }
    written
}

/// A row is a line or, where there are brackets, what stands in the innermost of them.
pub(crate) fn split(text: &str) -> Outcome<Vec<Row<'_>>> {
    let mut rows = vec![Row::default()];
    let mut open_brackets = Vec::new();
    // A line's end doesn't end a row while the last bracket seen is an opening one.
    let mut in_list = false;
    // An object in a list, such as `{"id": 3, "corners": […]}`, is one row.
    let mut in_object = false;
    for (line, content) in text::content_lines(text) {
        // A spreadsheet that writes decimal commas separates its cells with semicolons.
        let has_decimal_commas =
            content.contains(';') && content.split(';').all(|cell| cell.ends_with(",0") || !cell.contains(','));
        let has_list = content.contains(['[', '{']);
        let is_in_word = |c: char| is_id_character(c) || (has_decimal_commas && c == ',');
        for piece in content.split_inclusive(|c| !is_in_word(c)) {
            let word = piece.trim_end_matches(|c| !is_in_word(c));
            let mark = piece[word.len()..].chars().next();
            let row = rows.last_mut().expect("there is always a row");
            let word = tidy(word.split(',').next().unwrap_or(word));
            // A table of rows of different lengths is padded with -1.
            if !word.is_empty() && word != "-1" {
                if row.words.is_empty() {
                    row.line = line;
                    row.text = content;
                }
                row.words.push(word);
            }
            match mark {
                // The word before `=` is the list's name, not an id.
                Some('=') if has_list && !in_list && row.words.last().is_some_and(|word| !text::has_digit(word)) => {
                    row.words.clear()
                }
                Some('{' | '}') if mark == Some('}') || !open_brackets.is_empty() => {
                    end_row(&mut rows);
                    in_object = mark == Some('{');
                }
                Some(_) if in_object => {}
                Some('[' | '(') => {
                    // The words before a list of lists are its name, so they get a row of their own.
                    if in_list {
                        end_row(&mut rows);
                    }
                    open_brackets.push(line);
                    in_list = true;
                }
                Some(']' | ')') if open_brackets.pop().is_some() => {
                    end_row(&mut rows);
                    in_list = false;
                }
                _ => {}
            }
        }
        if !in_list && !in_object {
            end_row(&mut rows);
        }
    }
    if let Some(&line) = open_brackets.last() {
        return Err(Diagnostic::at(line, "a bracket opens here and never closes; is the file cut short?"));
    }
    rows.pop();
    Ok(rows)
}

fn end_row(rows: &mut Vec<Row>) {
    if rows.last().is_some_and(|row| !row.words.is_empty()) {
        rows.push(Row::default());
    }
}
