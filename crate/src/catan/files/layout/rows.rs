//! Cuts a layout into rows of ids, and tells them from the titles and headers above them.

use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text;

pub(crate) struct Row<'a> {
    pub line: usize,
    pub words: Vec<&'a str>,
    /// Its first word stood before a colon.
    pub labelled: bool,
}

/// Words that say what an id is, as in `Tile 3:` or a header row.
const NOUNS: [&str; 12] =
    ["tile", "tiles", "hex", "hexes", "spot", "spots", "vertex", "vertices", "corner", "corners", "node", "nodes"];

pub(crate) fn is_noun(word: &str) -> bool {
    NOUNS.iter().any(|noun| noun.eq_ignore_ascii_case(word))
}

fn is_id_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '-') || ('\u{300}'..='\u{36f}').contains(&c)
}

/// `07` is the id `7`.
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
    let mut rows = vec![Row { line: 1, words: Vec::new(), labelled: false }];
    let mut open_brackets = Vec::new();
    // A line's end doesn't end a row while the last bracket seen is an opening one.
    let mut in_list = false;
    for (line, content) in text::content_lines(text) {
        // A spreadsheet that writes decimal commas parts its cells with semicolons.
        let has_decimal_commas =
            content.contains(';') && content.split(';').all(|cell| cell.ends_with(",0") || !cell.contains(','));
        let is_in_word = |c: char| is_id_character(c) || (has_decimal_commas && c == ',');
        for piece in content.split_inclusive(|c| !is_in_word(c)) {
            let word = piece.trim_end_matches(|c| !is_in_word(c));
            let mark = piece[word.len()..].chars().next();
            let row = rows.last_mut().expect("there is always a row");
            let word = tidy(word.split(',').next().unwrap_or(word));
            // A table of rows of different lengths is padded with -1.
            if !word.is_empty() && word != "-1" {
                row.line = if row.words.is_empty() { line } else { row.line };
                row.words.push(word);
            }
            row.labelled |= mark == Some(':') && row.words.iter().filter(|word| !is_noun(word)).count() == 1;
            match mark {
                // What is assigned to is the list's name.
                Some('=')
                    if !in_list
                        && row.words.iter().all(|word| !word.contains(|c: char| c.is_ascii_digit()))
                        && content.contains(['[', '{']) =>
                {
                    row.words.clear()
                }
                Some('}') => end_row(&mut rows),
                Some('[' | '(') => {
                    // What came before a list of lists is its name.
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
        if !in_list {
            end_row(&mut rows);
        }
    }
    if let Some(&line) = open_brackets.last() {
        return Err(Diagnostic::at(line, "a bracket opens here and never closes; is the file cut short?"));
    }
    rows.pop();
    rows.iter_mut().for_each(drop_nouns);
    Ok(rows)
}

fn end_row(rows: &mut Vec<Row>) {
    if rows.last().is_some_and(|row| !row.words.is_empty()) {
        rows.push(Row { line: 0, words: Vec::new(), labelled: false });
    }
}

fn drop_nouns(row: &mut Row) {
    let starts_with_label =
        matches!(row.words[..], [noun, id, _, ..] if is_noun(noun) && (row.labelled || text::integer(id).is_some()));
    if starts_with_label {
        row.words.retain(|word| !is_noun(word));
    }
}

/// The rows from the first one that is written like the rest. A stray word among ids is a slip, not a title.
pub(crate) fn below_headings<'a>(rows: &'a [Row<'a>]) -> &'a [Row<'a>] {
    let count = |row: &Row, test: fn(&str) -> bool| row.words.iter().filter(|word| test(word)).count();
    let Some(typical) = rows.get(rows.len() * 2 / 3) else { return rows };
    let tests: [fn(&str) -> bool; 3] =
        [|word| text::integer(word).is_none(), |word| !word.contains(|c: char| c.is_ascii_digit()), is_noun];
    let is_heading = |row: &&Row| {
        let is_other = |other: &&Row| !std::ptr::eq(*other, *row);
        let is_in_body = |word: &&&str| rows.iter().take(60).filter(is_other).any(|other| other.words.contains(word));
        let ids = row.words.iter().take(20).filter(|word| word.contains(|c: char| c.is_ascii_digit())).count();
        let is_slip = row.words.len() >= 6 && ids >= 4 && row.words.iter().take(20).any(|word| is_in_body(&word));
        tests.iter().any(|&test| {
            let (odd, usual) = (count(row, test), count(typical, test));
            let is_usual = usual == typical.words.len() && odd == row.words.len();
            !is_usual && ((odd > usual && !is_slip) || odd == row.words.len())
        })
    };
    &rows[rows.iter().take_while(is_heading).count()..]
}
