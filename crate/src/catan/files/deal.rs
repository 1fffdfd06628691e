//! A deal file: what lies on each tile of a layout.

use super::words::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::face::Resource::{self, Desert};
use crate::catan::rules::face::{Face, is_token};
use crate::catan::rules::layout::Layout;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, quoted};
use crate::engine::text;

fn deal_words(line: &str) -> Vec<&str> {
    let mut words: Vec<_> = text::words(line).map(|word| word.trim_matches([':', '#'])).take(5).collect();
    if words.len() > 2 && words[0].eq_ignore_ascii_case("tile") && text::integer(words[1]).is_some() {
        words.remove(0);
    }
    if matches!(words[..], [_, number, name] if text::integer(number).is_some() && Resource::named(name).is_some()) {
        words.swap(1, 2);
    }
    words
}

pub(crate) fn looks_like_deal(text: &str) -> bool {
    let lines: Vec<_> = text::content_lines(text).take(20).map(|(_, line)| deal_words(line)).collect();
    let is_deal = |words: &&Vec<&str>| matches!(words[..], [_, name] | [_, name, _] if name.len() > 1 && Resource::named(name).is_some());
    lines.iter().filter(is_deal).count() * 2 > lines.len()
}

/// Reads `TILE RESOURCE NUMBER` lines, one for each tile of `layout`.
pub(crate) fn read_deal(text: &str, layout: &Layout) -> Outcome<Reading<Vec<Face>>> {
    text::check_size(text.len(), text::MEGABYTE, "a Catan deal")?;
    let mut faces = vec![Face::default(); layout.tiles.len()];
    let find_tile = |id: &str| {
        let number = text::integer(id).map(|number| number.to_string());
        let find = |is_same: &dyn Fn(&str) -> bool| layout.tiles.iter().position(|tile| is_same(&tile.id));
        find(&|known| known == number.as_deref().unwrap_or(id))
            .or_else(|| find(&|known| known.eq_ignore_ascii_case(id)))
    };
    let is_heading = |(_, line): &(usize, &str)| {
        let words = deal_words(line);
        words.iter().all(|word| Resource::named(word).is_none())
            && words.first().is_none_or(|id| find_tile(id).is_none())
    };
    let [first, last] = [0, layout.tiles.len() - 1].map(|tile| quoted(&layout.tiles[tile].id));
    let mut last_line = 1;
    for (line, content) in text::content_lines(text)
        .enumerate()
        .skip_while(|(index, row)| *index < 9 && is_heading(row))
        .map(|(_, row)| row)
    {
        let fault = |message: String| Diagnostic::at(line, message);
        let (id, name, number) = match deal_words(content)[..] {
            [id, name, number] => (id, name, number),
            [id, name] => (id, name, "0"),
            _ => return Err(fault("a line of a deal is “TILE RESOURCE NUMBER”, such as “0 wheat 6”".into())),
        };
        let tile = find_tile(id)
            .ok_or_else(|| fault(format!("the layout has no tile {}: its tiles go from {first} to {last}; renumber the deal, or open its layout first", quoted(id))))?;
        if faces[tile].resource.is_some() {
            return Err(fault(format!("tile {} is dealt twice", quoted(id))));
        }
        let resource = Resource::named(name).ok_or_else(|| fault(no_such_resource(name)))?;
        faces[tile] = match (resource, text::integer(number)) {
            (Desert, Some(0 | 7) | None) => Face::new(Some(Desert), 7),
            (Desert, _) => return Err(fault("the desert carries the 7, and no other number".into())),
            (_, Some(token)) if is_token(token) => Face::new(Some(resource), token as u8),
            _ => return Err(fault(format!("this tile needs {TOKEN_RANGE}"))),
        };
        last_line = line;
    }
    match faces.iter().position(|face| face.resource.is_none()) {
        Some(tile) => Err(Diagnostic::at(
            last_line,
            format!("the deal ends here, without tile {}", quoted(&layout.tiles[tile].id)),
        )),
        None => Ok(Reading { value: faces, notes: Vec::new() }),
    }
}
