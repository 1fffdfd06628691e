//! A deal file: what lies on each tile of a layout.

use std::collections::HashMap;

use crate::catan::files::names::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::board::face::Resource::{self, Desert};
use crate::catan::rules::board::face::{Face, is_token};
use crate::catan::rules::board::layout::Layout;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, Warnings, quoted};
use crate::engine::text;

/// A tile's id, and then a resource and a number in either order, with any punctuation between them.
struct DealLine<'a> {
    id: &'a str,
    resource: Option<Resource>,
    number: Option<i64>,
    remark: Option<&'a str>,
    /// The line has a stray word among its three parts, or a number right after them: `weat 8 next to ore`, `ore 1 2`.
    is_unclear: bool,
}

impl<'a> DealLine<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let parts = text::words(line).flat_map(|word| word.split([':', '(', ')', '[', ']', '=', '/']));
        let words = parts.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).filter(|word| !word.is_empty());
        let mut words = words.skip_while(|word| word.eq_ignore_ascii_case("tile") || word.eq_ignore_ascii_case("hex"));
        let mut found = Self { id: words.next()?, resource: None, number: None, remark: None, is_unclear: false };
        for word in words {
            match (Resource::named(word), text::integer(word)) {
                (resource @ Some(_), _) if found.resource.is_none() => found.resource = resource,
                (_, number @ Some(_)) if found.number.is_none() => found.number = number,
                (_, number) => {
                    found.is_unclear |= number.is_some() && found.remark.is_none();
                    found.remark = found.remark.or(Some(word));
                    continue;
                }
            }
            found.is_unclear |= found.remark.is_some();
        }
        Some(found)
    }

    fn face(&self) -> Result<Face, String> {
        if let Some(word) = self.remark.filter(|_| self.is_unclear) {
            return Err(format!("{} has no place in “TILE RESOURCE NUMBER”", quoted(word)));
        }
        let no_resource = || self.remark.map_or("this tile needs a resource".into(), no_such_resource);
        match (self.resource.ok_or_else(no_resource)?, self.number) {
            (Desert, Some(0 | 7) | None) => Ok(Face::new(Some(Desert), 7)),
            (Desert, Some(_)) => Err("the desert carries the 7, and no other number".into()),
            (resource, Some(token)) if is_token(token) => Ok(Face::new(Some(resource), token as u8)),
            _ => Err(format!("this tile needs {TOKEN_RANGE}")),
        }
    }
}

pub(crate) fn looks_like_deal(text: &str) -> bool {
    let lines = || text::content_lines(text).take(20).map(|(_, line)| line);
    let is_deal = |line: &&str| {
        let words = || line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).skip(1);
        words().take(3).any(|word| word.len() > 1 && Resource::named(word).is_some())
            && words().filter(|word| text::integer(word).is_some()).count() <= 3
    };
    lines().filter(is_deal).count() * 2 > lines().count()
}

/// Reads `TILE RESOURCE NUMBER` lines, one for each tile of `layout`.
pub(crate) fn read_deal(text: &str, layout: &Layout) -> Outcome<Reading<Vec<Face>>> {
    text::check_size(text.len(), text::MEGABYTE, "a Catan deal")?;
    // An exact match of an id wins over a match in another letter case.
    let ids = || layout.tiles.iter().map(|tile| tile.id.clone()).zip(0..);
    let tiles: HashMap<String, usize> = ids().map(|(id, tile)| (id.to_ascii_lowercase(), tile)).chain(ids()).collect();
    let find_tile = |id: &str| {
        let id = text::integer(id).map_or(id.into(), |number| number.to_string());
        tiles.get(&id).or_else(|| tiles.get(&id.to_ascii_lowercase())).copied()
    };
    // A line that only begins like a tile's may be a title, so it is an error only if no other line deals that tile.
    let mut dealt: Vec<Option<Outcome<Face>>> = vec![None; layout.tiles.len()];
    let mut notes = Warnings::default();
    let mut last_line = 1;
    let text = text::without_number_signs(text, |_| true);
    let lines =
        || text::content_lines(&text).filter_map(|(line, content)| Some((line, content, DealLine::of(content)?)));
    // If most lines have stray words, that is the file's style and not a typo.
    let is_wordy = lines().filter(|(.., found)| found.is_unclear).count() * 2 > lines().count();
    // This is the line to blame if a tile is never dealt.
    let mut suspect = None;
    for (line, content, mut found) in lines() {
        found.is_unclear &= !is_wordy;
        let id = quoted(found.id);
        let error = |message| Diagnostic::at(line, message);
        let skipped = || error(format!("{} isn't “TILE RESOURCE NUMBER”, and is skipped", quoted(content)));
        match (find_tile(found.id), found.face()) {
            (Some(tile), Ok(_)) if matches!(dealt[tile], Some(Ok(_))) => {
                return Err(error(format!("tile {id} is dealt twice")));
            }
            (Some(tile), Ok(face)) => {
                dealt[tile] = Some(Ok(face));
                last_line = line;
                notes.extend(found.remark.map(|word| error(format!("{} is taken for a remark", quoted(word)))));
            }
            (None, Ok(_)) if found.remark.is_none() || text::has_digit(found.id) => {
                let [first, last] = [0, layout.tiles.len() - 1].map(|tile| quoted(&layout.tiles[tile].id));
                let advice = "renumber the deal, or open its layout first";
                let unknown =
                    error(format!("the layout has no tile {id}: its tiles go from {first} to {last}; {advice}"));
                if found.number.is_some() || text::has_digit(found.id) {
                    return Err(unknown);
                }
                suspect = Some(unknown);
                notes.extend([skipped()]);
            }
            (tile, face) => {
                notes.extend([skipped()]);
                if content
                    .split(|c: char| !c.is_alphabetic())
                    .any(|word| word.len() > 1 && Resource::named(word).is_some())
                {
                    suspect = Some(skipped());
                }
                if let Some(tile) = tile.filter(|&tile| !matches!(dealt[tile], Some(Ok(_)))) {
                    dealt[tile] = Some(face.map_err(error));
                }
            }
        }
    }
    let missing = |id: &str| match suspect.clone() {
        Some(error) => Diagnostic { message: format!("{}; tile {} is missing", error.message, quoted(id)), ..error },
        None => Diagnostic::at(last_line, format!("the deal ends here, without tile {}", quoted(id))),
    };
    if let Some(error) = dealt.iter().flatten().find_map(|face| face.as_ref().err()) {
        return Err(error.clone());
    }
    let faces = dealt.into_iter().zip(&layout.tiles).map(|(face, tile)| face.unwrap_or_else(|| Err(missing(&tile.id))));
    Ok(Reading { value: faces.collect::<Outcome<_>>()?, notes: notes.finish() })
}
