//! Cuts entities' lines into kind, id, cell and values. Where a line can be cut in two ways, its numbers tell, or else
//! the shape of the other lines.

use super::scan::{Scan, Shape};
use super::stock::{STOCK, stock_named};
use super::values;
use crate::engine::diagnostic::{Warnings, quoted};
use crate::engine::text;

const MOST_WORDS: usize = 64;
const USUAL_COLUMNS: i64 = 40;

pub(super) struct Record<'a> {
    pub line: usize,
    pub kind: &'a str,
    pub stock: Option<usize>,
    pub id: &'a str,
    pub cell: [i64; 2],
    pub values: Vec<&'a str>,
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    words: Vec<&'a str>,
    stock: Option<usize>,
}

impl<'a> Line<'a> {
    fn is_integer(&self, word: usize) -> bool {
        self.words.get(word).is_some_and(|word| text::integer(word).is_some())
    }

    fn cut(&self, has_id: bool) -> Option<Record<'a>> {
        let (&kind, rest) = self.words.split_first().filter(|(kind, _)| kind.starts_with(char::is_alphabetic))?;
        let (id, [x, y, values @ ..]) = rest.split_at_checked(has_id.into())? else { return None };
        let (id, cell) = (id.first().copied().unwrap_or(""), [text::integer(x)?, text::integer(y)?]);
        Some(Record { line: self.number, kind, stock: self.stock, id, cell, values: values.to_vec() })
    }

    /// As the courses write a line without an id.
    fn has_wide_gap_after_kind(&self) -> bool {
        let after_kind = self.text.split_once(self.words[0]).map_or("", |(_, rest)| rest).replace('"', "");
        let mut gaps = after_kind.split(|c: char| c.is_ascii_digit() || c == '-').filter(|gap| !gap.is_empty());
        gaps.next().map(str::len) > gaps.next().map(str::len)
    }

    fn has_values_only_for_an_id(&self) -> bool {
        self.stock.is_some_and(|stock| self.words.len() == 4 + values::flat_form(&STOCK[stock]).slots.len())
    }

    /// Whether it has an id, where the line itself tells.
    fn has_id(&self, shape: Shape) -> Option<bool> {
        if !(1..=3).all(|word| self.is_integer(word)) {
            return Some(!self.is_integer(1));
        } else if shape != Shape::Flat && self.has_wide_gap_after_kind() {
            return Some(false);
        }
        let stock = &STOCK[self.stock?];
        let [without, with] = [false, true].map(|has_id| match shape {
            Shape::Flat => values::misfits(stock, has_id, &self.words[3 + usize::from(has_id)..]),
            Shape::Sections | Shape::Tagged => {
                let form = values::flat_form(stock);
                let usual = if shape == Shape::Sections { form.slots.len() } else { form.required };
                usize::from(self.words.len() != 3 + usize::from(has_id) + usual)
            }
        });
        (with != without).then_some(with < without)
    }
}

pub(super) fn records<'a>(scan: &mut Scan<'a>) -> Vec<Record<'a>> {
    let split = |&(number, text): &(usize, &'a str)| {
        let words: Vec<_> = text::words(text).take(MOST_WORDS).collect();
        Line { number, text, stock: words.first().and_then(|kind| stock_named(kind)), words }
    };
    let lines: Vec<_> = scan.entity_lines.iter().map(split).collect();
    let told: Vec<_> = lines.iter().map(|line| line.has_id(scan.shape)).collect();
    // Beside ids that are words, a line that begins with a number may simply have none.
    let count = |has_id| {
        let shows =
            |&(line, told): &(&Line, &Option<bool>)| *told == Some(has_id) && line.is_integer(1) && line.is_integer(2);
        lines.iter().zip(&told).filter(shows).count()
    };
    let (with_ids, without_ids) = (count(true), count(false));

    let mut records = Vec::new();
    for (line, told) in lines.iter().zip(told) {
        // Outside flat files, a line without an id would have shown it by its gap.
        let by_others = (with_ids != without_ids).then_some(with_ids > without_ids);
        let has_id =
            told.unwrap_or_else(|| scan.shape != Shape::Flat || by_others.unwrap_or(line.has_values_only_for_an_id()));
        let Some(record) = line.cut(has_id) else {
            let fault = format!("{} can't be read as “KIND ID X Y VALUES”, and is left out", quoted(line.text.trim()));
            scan.warnings.add(line.number, fault);
            continue;
        };
        let all_agree = if has_id { with_ids > 0 && without_ids == 0 } else { without_ids > 0 && with_ids == 0 };
        if told.is_none() && !all_agree {
            let (first, meaning) = (quoted(line.words[1]), if has_id { "an id" } else { "the column" });
            scan.warnings.add(line.number, format!("{first} may be an id or the column; it is read as {meaning}"));
        }
        records.push(record);
    }
    if scan.shape == Shape::Flat {
        drop_titles(&mut records, &mut scan.warnings);
    }
    records
}

/// A line such as `World 40 30` above the entities is none of them: nothing else has its kind, and it either has a capital
/// and lacks the id that they all have, or lies beyond them all.
fn drop_titles(records: &mut Vec<Record>, warnings: &mut Warnings) {
    let kinds = text::tally(records.iter().map(|record| record.kind));
    let is_familiar = |record: &Record| {
        record.stock.is_some() || kinds[record.kind] > 1 || !record.id.is_empty() || record.values.len() > 1
    };
    let Some(first) = records.iter().position(is_familiar) else { return };
    let all_have_ids = records[first..].iter().all(|record| !record.id.is_empty());
    let [right, bottom] = [0, 1].map(|axis| records[first..].iter().map(|record| record.cell[axis]).max().unwrap_or(0));
    let is_beyond = |[x, y]: [i64; 2]| x >= USUAL_COLUMNS && x > right && y > bottom;
    let is_title =
        |record: &mut Record| (all_have_ids && record.kind.starts_with(char::is_uppercase)) || is_beyond(record.cell);
    for title in records.extract_if(..first, is_title) {
        warnings.add(title.line, format!("{} isn't written like the entities, and is left out", quoted(title.kind)));
    }
}
