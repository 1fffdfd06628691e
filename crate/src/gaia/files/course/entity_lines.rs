//! Cuts entities' lines into kind, id, cell and values. Where a line can be cut in two ways, its numbers tell, or else
//! the shape of the other lines.

use super::scan::{FileLayout, Scan};
use super::values;
use crate::engine::diagnostic::{Warnings, quoted};
use crate::engine::text;
use crate::gaia::files::kinds::stock::{STOCK, stock_named};
use crate::gaia::rules::kinds::language::KindId;

const MOST_WORDS: usize = 64;
const USUAL_COLUMNS: i64 = 40;

pub(crate) struct EntityLine<'a> {
    pub line: usize,
    pub kind: &'a str,
    pub stock: Option<KindId>,
    pub id: &'a str,
    pub cell: [i64; 2],
    pub values: Vec<&'a str>,
}

struct RawLine<'a> {
    number: usize,
    text: &'a str,
    words: Vec<&'a str>,
    stock: Option<KindId>,
}

impl<'a> RawLine<'a> {
    fn is_integer(&self, word: usize) -> bool {
        self.words.get(word).is_some_and(|word| text::integer(word).is_some())
    }

    fn parse(&self, has_id: bool) -> Option<EntityLine<'a>> {
        let (&kind, rest) = self.words.split_first().filter(|(kind, _)| kind.starts_with(char::is_alphabetic))?;
        let (id, [x, y, values @ ..]) = rest.split_at_checked(has_id.into())? else { return None };
        let id = id.first().copied().unwrap_or("");
        let cell = [text::integer(x)?, text::integer(y)?];
        Some(EntityLine { line: self.number, kind, stock: self.stock, id, cell, values: values.to_vec() })
    }

    /// The courses write a line without an id with a wider gap after its kind.
    fn has_wide_gap_after_kind(&self) -> bool {
        let after_kind = self.text.split_once(self.words[0]).map_or("", |(_, rest)| rest).replace('"', "");
        let mut gaps = after_kind.split(|c: char| c.is_ascii_digit() || c == '-').filter(|gap| !gap.is_empty());
        gaps.next().map(str::len) > gaps.next().map(str::len)
    }

    fn has_values_only_for_an_id(&self) -> bool {
        self.stock.is_some_and(|stock| self.words.len() == 4 + values::flat_form(&STOCK[stock]).roles.len())
    }

    /// Whether the line has an id, or None if the line alone doesn't tell.
    fn has_id(&self, layout: FileLayout) -> Option<bool> {
        if !(1..=3).all(|word| self.is_integer(word)) {
            return Some(!self.is_integer(1));
        } else if layout != FileLayout::Flat && self.has_wide_gap_after_kind() {
            return Some(false);
        }
        let stock = &STOCK[self.stock?];
        let [without, with] = [false, true].map(|has_id| match layout {
            FileLayout::Flat => values::implausible_values(stock, has_id, &self.words[3 + usize::from(has_id)..]),
            FileLayout::Sections | FileLayout::Tagged => {
                let form = values::flat_form(stock);
                let usual = if layout == FileLayout::Sections { form.roles.len() } else { form.required };
                usize::from(self.words.len() != 3 + usize::from(has_id) + usual)
            }
        });
        (with != without).then_some(with < without)
    }
}

pub(crate) fn parse_entity_lines<'a>(scan: &mut Scan<'a>) -> Vec<EntityLine<'a>> {
    let split = |&(number, text): &(usize, &'a str)| {
        let words: Vec<_> = text::words(text).take(MOST_WORDS).collect();
        RawLine { number, text, stock: words.first().and_then(|kind| stock_named(kind)), words }
    };
    let lines: Vec<_> = scan.entity_lines.iter().map(split).collect();
    let verdict: Vec<_> = lines.iter().map(|line| line.has_id(scan.layout)).collect();
    // Only lines with a number after the kind are counted: a file whose ids are words may also have lines without one.
    let count = |has_id| {
        let shows = |&(line, verdict): &(&RawLine, &Option<bool>)| {
            *verdict == Some(has_id) && line.is_integer(1) && line.is_integer(2)
        };
        lines.iter().zip(&verdict).filter(shows).count()
    };
    let with_ids = count(true);
    let without_ids = count(false);

    let mut entries = Vec::new();
    for (line, verdict) in lines.iter().zip(verdict) {
        let by_others = (with_ids != without_ids).then_some(with_ids > without_ids);
        // Outside flat files, a line without an id would have a wide gap after its kind, and so a verdict.
        let has_id = verdict.unwrap_or_else(|| {
            scan.layout != FileLayout::Flat || by_others.unwrap_or(line.has_values_only_for_an_id())
        });
        let Some(entry) = line.parse(has_id) else {
            let fault = format!("{} can't be read as “KIND ID X Y VALUES”, and is left out", quoted(line.text.trim()));
            scan.warnings.add(line.number, fault);
            continue;
        };
        let all_agree = if has_id { with_ids > 0 && without_ids == 0 } else { without_ids > 0 && with_ids == 0 };
        if verdict.is_none() && !all_agree {
            let first = quoted(line.words[1]);
            let meaning = if has_id { "an id" } else { "the column" };
            scan.warnings.add(line.number, format!("{first} may be an id or the column; it is read as {meaning}"));
        }
        entries.push(entry);
    }
    if scan.layout == FileLayout::Flat {
        drop_titles(&mut entries, &mut scan.warnings);
    }
    entries
}

/// Drops a title such as `World 40 30` above the entities. No other line has a title's kind, and a title either has a
/// capital and lacks the id that all entities have, or lies beyond them all.
fn drop_titles(entries: &mut Vec<EntityLine>, warnings: &mut Warnings) {
    let kinds = text::tally(entries.iter().map(|entry| entry.kind));
    let is_familiar = |entry: &EntityLine| {
        entry.stock.is_some() || kinds[entry.kind] > 1 || !entry.id.is_empty() || entry.values.len() > 1
    };
    let Some(first) = entries.iter().position(is_familiar) else { return };
    let all_have_ids = entries[first..].iter().all(|entry| !entry.id.is_empty());
    let [right, bottom] = [0, 1].map(|axis| entries[first..].iter().map(|entry| entry.cell[axis]).max().unwrap_or(0));
    let is_beyond = |[x, y]: [i64; 2]| x >= USUAL_COLUMNS && x > right && y > bottom;
    let is_title =
        |entry: &mut EntityLine| (all_have_ids && entry.kind.starts_with(char::is_uppercase)) || is_beyond(entry.cell);
    for title in entries.extract_if(..first, is_title) {
        warnings.add(title.line, format!("{} isn't written like the entities, and is left out", quoted(title.kind)));
    }
}
