//! A board as it is typed into a text field.

use super::words::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::board::Board;
use crate::catan::rules::face::Resource::{self, Desert};
use crate::catan::rules::face::{Face, is_token};
use crate::engine::diagnostic::{Diagnostic, Outcome, plural, quoted};
use crate::engine::text;

/// A board's tiles as they would be typed, as far as they have been entered.
pub(crate) fn write_typed(board: &Board) -> String {
    let face = |&tile: &usize| {
        let Face { resource, number } = board.faces[tile];
        Some(format!(
            "{}{}",
            &resource?.name()[..1],
            if matches!(number, 0 | 7) { String::new() } else { number.to_string() }
        ))
    };
    board.layout.reading_order.iter().map_while(face).collect::<Vec<_>>().join(" ")
}

/// Reads tiles as they are typed, row by row: `w6 o9 d`, `6 wheat, 9 ore`, or resources alone, as in `wod`.
pub(crate) fn read_typed(typed: &str, tiles: usize) -> Outcome<Vec<Face>> {
    let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic() || !byte.is_ascii());
    let runs = typed.as_bytes().chunk_by(|a, b| kind(a) == kind(b)).filter(|run| kind(&run[0]) != (false, false));
    let (mut faces, mut waiting_number) = (Vec::<Face>::new(), 0);
    let mut numbers_lead = false;
    for word in runs.filter_map(|run| str::from_utf8(run).ok()) {
        if let Some(number) = text::integer(word) {
            let is_for_desert = faces.last().is_some_and(|face| face.resource == Some(Desert));
            numbers_lead |= faces.iter().all(|face| face.resource == Some(Desert)) && is_token(number);
            let may_be_deserts = is_for_desert || numbers_lead || faces.is_empty();
            match faces.last_mut() {
                _ if may_be_deserts && matches!(number, 0 | 7) => {}
                _ if !is_token(number) => {
                    return Err(Diagnostic::new(format!("{} is not {TOKEN_RANGE}", quoted(word))));
                }
                _ if numbers_lead && waiting_number == 0 => waiting_number = number as u8,
                Some(face) if !numbers_lead && face.number == 0 => face.number = number as u8,
                _ => return Err(Diagnostic::new(format!("the number {number} has no resource of its own"))),
            }
            continue;
        }
        let letters = || word.split_inclusive(|_| true).map(Resource::named).collect();
        let resources: Vec<_> = Resource::named(word)
            .map(|one| vec![one])
            .or_else(letters)
            .ok_or_else(|| Diagnostic::new(no_such_resource(word)))?;
        faces.extend(
            resources.into_iter().map(|resource| Face::new(Some(resource), std::mem::take(&mut waiting_number))),
        );
    }
    if faces.len() > tiles {
        return Err(Diagnostic::new(format!("that is {}, and the board has {tiles}", plural(faces.len(), "tile"))));
    }
    faces.resize(tiles, Face::default());
    Ok(faces)
}
