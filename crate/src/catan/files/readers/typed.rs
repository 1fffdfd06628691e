//! A board as it is typed into a text field.

use crate::catan::files::names::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::entry::{Part, clear_dealt};
use crate::catan::rules::board::face::Resource::{self, Desert};
use crate::catan::rules::board::face::{Face, is_token};
use crate::catan::rules::ids::Tile;
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::diagnostic::{Diagnostic, Outcome, plural, quoted};
use crate::engine::text;

/// Stands for a tile whose resource has not been entered.
const UNKNOWN: &str = "?";

/// The user's own tiles as they would be typed, up to the last that has been entered.
pub(crate) fn write_typed(board: &Board) -> String {
    let mut board = board.clone();
    clear_dealt(Part::Resources, &mut board);
    let word = |&tile: &Tile| {
        let Face { resource, number } = board.faces[tile];
        let letter = resource.map_or(UNKNOWN, |resource| &resource.name()[..1]);
        if is_token(number.into()) { format!("{letter}{number}") } else { letter.into() }
    };
    let words: Vec<_> = board.layout.reading_order.iter().map(word).collect();
    words.join(" ").trim_end_matches([' ', '?']).into()
}

/// What separates two words, from the weakest separator to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    None,
    Space,
    Comma,
}

struct Word<'a> {
    text: &'a str,
    number: Option<i64>,
    gap_before: Gap,
}

fn words(typed: &str) -> Vec<Word<'_>> {
    let is_name = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'?' || !byte.is_ascii();
    let is_alike = |a: &u8, b: &u8| is_name(a) == is_name(b) && a.is_ascii_digit() == b.is_ascii_digit();
    let mut words = Vec::new();
    let mut gap = Gap::Comma;
    for run in typed.as_bytes().chunk_by(is_alike) {
        let text = str::from_utf8(run).unwrap_or_default();
        if is_name(&run[0]) || run[0].is_ascii_digit() {
            words.push(Word { text, number: text::integer(text), gap_before: gap });
            gap = Gap::None;
        } else {
            gap = if text.contains([',', ';', '/', '\n']) { Gap::Comma } else { Gap::Space };
        }
    }
    words
}

/// Whether the text puts numbers before their resources. This settles a number that is equally near two names.
fn numbers_lead(words: &[Word]) -> bool {
    let mut opening = words.iter().take_while(|word| word.number.is_none());
    let opens_with_deserts = opening.all(|word| Resource::named(word.text) == Some(Desert));
    let [first, last] = [words.first(), words.last()].map(|word| word.is_some_and(|word| word.number.is_some()));
    let first_is_token = words.iter().find_map(|word| word.number).is_some_and(is_token);
    first || (opens_with_deserts && first_is_token && !last)
}

/// Reads one resource's name, or a run of initials.
fn faces_in(word: &str) -> Outcome<Vec<Face>> {
    let face = |name: &str| match name {
        UNKNOWN => Some(Face::default()),
        _ => Resource::named(name).map(|resource| Face::new(Some(resource), 0)),
    };
    let initials = || word.split_inclusive(|_| true).map(face).collect();
    face(word).map(|one| vec![one]).or_else(initials).ok_or_else(|| Diagnostic::new(no_such_resource(word)))
}

fn put_number(number: i64, word: &str, face: Option<&mut Face>) -> Outcome {
    match face {
        Some(Face { resource: Some(Desert), .. }) if matches!(number, 0 | 7) => Ok(()),
        Some(Face { resource: Some(Desert), .. }) => Err(IllegalAction::NumberOnDesert.into()),
        _ if !is_token(number) => Err(Diagnostic::new(format!("{} is not {TOKEN_RANGE}", quoted(word)))),
        Some(face) if face.number == 0 => {
            face.number = number as u8;
            Ok(())
        }
        Some(_) | None => Err(Diagnostic::new(format!("the number {number} has no resource of its own"))),
    }
}

/// Reads tiles as they are typed, row by row: `w6 o9 d`, `6 wheat, 9 ore`, or resources alone, as in `wod`.
/// A number belongs to the name that it stands nearer to. There may be fewer than `tiles`.
pub(crate) fn read_typed(typed: &str, tiles: usize) -> Outcome<Vec<Face>> {
    let words = words(typed);
    let numbers_lead = numbers_lead(&words);
    let mut faces = Vec::new();
    let mut waiting = None;
    for (index, word) in words.iter().enumerate() {
        let Some(number) = word.number else {
            let first = faces.len();
            faces.extend(faces_in(word.text)?);
            if let Some((number, digits)) = waiting.take() {
                // Without this check, “6 gold” would be read as grain, ore, lumber and a desert.
                if faces.len() > first + 1 && word.gap_before != Gap::None {
                    return Err(Diagnostic::new(no_such_resource(word.text)));
                }
                put_number(number, digits, faces.get_mut(first))?;
            }
            continue;
        };
        let is_for_next = words.get(index + 1).filter(|next| next.number.is_none()).is_some_and(|next| {
            index == 0 || next.gap_before < word.gap_before || (next.gap_before == word.gap_before && numbers_lead)
        });
        let is_for_last =
            index > 0 && words[index - 1].number.is_none() && !(numbers_lead && word.gap_before == Gap::Comma);
        if is_for_next {
            waiting = Some((number, word.text));
        } else {
            put_number(number, word.text, faces.last_mut().filter(|_| is_for_last))?;
        }
    }
    if faces.len() > tiles {
        return Err(Diagnostic::new(format!("that is {}, and the board has {tiles}", plural(faces.len(), "tile"))));
    }
    Ok(faces)
}
