//! How much a file looks like a world or an imagelist.

use super::{imagelist, save, scan};
use crate::engine::claim::Claim;
use crate::engine::text;
use crate::gaia::rules::cast::stock_named;

/// `KIND [ID] X Y`, whatever follows.
fn has_entity_shape(line: &str) -> bool {
    let mut words = text::words(line);
    let is_named = words.next().is_some_and(scan::is_name);
    let [first, second, third] = [(); 3].map(|()| words.next().and_then(text::integer).is_some());
    is_named && second && (first || third)
}

pub(crate) fn claim(text: &str) -> Claim {
    if save::looks_like_save(text) || imagelist::looks_like_imagelist(text) {
        return Claim::Signature;
    }
    let (mut has_keywords, mut entities, mut lines) = (false, 0, 0);
    for (_, line) in text::content_lines(text) {
        let Some(word) = text::words(line).next() else { continue };
        let is_stock = stock_named(word).is_some() && has_entity_shape(line);
        let has_id = text::words(line).nth(1).is_some_and(|id| text::integer(id).is_none());
        // Most of a world may be rows of numbers or short names, which have the shape of another game's file.
        if scan::heads_contents(word) || (is_stock && has_id) {
            return Claim::Signature;
        }
        has_keywords |= is_stock || scan::is_keyword(word);
        entities += usize::from(has_entity_shape(line));
        lines += 1;
    }
    if has_keywords || entities * 2 > lines { Claim::Keywords } else { Claim::None }
}

/// Of several saves, the one with the most entities is the one that its author worked on.
pub(crate) fn fullness(text: &str) -> usize {
    let lines = text::content_lines(text).map(|(_, line)| line.split_once(':').map_or(line, |(_, tagged)| tagged));
    lines.filter(|line| has_entity_shape(line) && !text::words(line).next().is_some_and(scan::is_keyword)).count()
}
