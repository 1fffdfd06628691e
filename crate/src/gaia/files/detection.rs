//! Detects how much a file looks like a world, a file of rules or an imagelist.

use super::course::scan;
use super::imagelist;
use super::kinds::stock::stock_named;
use super::language::script;
use super::maps;
use super::stored::save;
use crate::engine::detector::Confidence;
use crate::engine::text;

/// Whether a line begins `KIND [ID] X Y`.
fn has_entity_shape(line: &str) -> bool {
    let mut words = text::words(line);
    let is_named = words.next().is_some_and(scan::is_name);
    let [first, second, third] = [(); 3].map(|()| words.next().and_then(text::integer).is_some());
    is_named && second && (first || third)
}

/// Whether a line also has an id or a period, which a list of marks or a row of another game's ids doesn't have.
fn has_more_than_entity_shape(line: &str) -> bool {
    let words: Vec<_> = text::words(line).take(8).collect();
    let is_period = |word: &&str| text::integer(word).is_some_and(|ms| ms >= 100);
    has_entity_shape(line)
        && (words[1].contains(char::is_alphabetic) || (words.len() <= 6 && words[3..].iter().any(is_period)))
}

/// Whether lines can be a world though no word in them is known.
pub(crate) fn are_entities<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut all = 0;
    let mut shaped = 0;
    let mut is_sure = false;
    for line in lines {
        all += 1;
        shaped += usize::from(has_entity_shape(line));
        is_sure = is_sure || has_more_than_entity_shape(line);
    }
    is_sure && shaped * 2 > all
}

pub(crate) fn confidence(text: &str) -> Confidence {
    let has_rules = script::looks_like_rules(text) || script::split(text).1.is_some();
    if save::looks_like_save(text) || has_rules || maps::looks_like_maps(text) || imagelist::looks_like_imagelist(text)
    {
        return Confidence::Signature;
    }
    let lines = || text::content_lines(text).map(|(_, line)| line);
    let mut keywords = 0;
    let mut has_contents = false;
    for line in lines() {
        let Some(word) = text::words(line).next() else { continue };
        let is_stock = stock_named(word).is_some() && has_entity_shape(line);
        has_contents |= scan::is_terrain_or_entity_heading(word);
        let is_known = is_stock || scan::is_keyword(word);
        keywords += usize::from(is_known);
        // Most of a world may be rows of numbers or short names, which have the shape of another game's file.
        if (has_contents && keywords > 1) || (is_known && has_more_than_entity_shape(line)) {
            return Confidence::Signature;
        }
    }
    if are_entities(lines()) || (keywords > 0 && !has_contents) {
        Confidence::Keywords
    } else if has_contents {
        // Ordinary prose can have a “Background:” too.
        Confidence::Near
    } else {
        Confidence::None
    }
}

/// Counts a file's entities. Among several saves, the fullest is the one that its author worked on.
pub(crate) fn fullness(text: &str) -> usize {
    if save::looks_like_save(text) {
        return text.matches("\"cell\"").count();
    }
    let lines = text::content_lines(text).map(|(_, line)| line.split_once(':').map_or(line, |(_, tagged)| tagged));
    lines.filter(|line| has_entity_shape(line) && !text::words(line).next().is_some_and(scan::is_keyword)).count()
}
