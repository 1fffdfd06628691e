//! Finds the shape that most rows have, and by it the table among a file's titles, headers and remarks.

use std::collections::{HashMap, HashSet};

use super::rows::Row;
use crate::engine::diagnostic::{Diagnostic, plural, quoted};
use crate::engine::text;

/// An id is named at most this often: for a tile's six edges, both ways.
const MOST_MENTIONS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Number,
    /// A word with a digit in it, such as `S12`.
    Numbered,
    Word,
}

fn spelling(word: &str) -> Spelling {
    match text::integer(word) {
        Some(_) => Spelling::Number,
        None if text::has_digit(word) => Spelling::Numbered,
        None => Spelling::Word,
    }
}

struct Shape<'a> {
    /// Words that say what an id is, as in `Tile 3` or `"corners": […]`.
    keys: HashSet<&'a str>,
    /// How a row's first id is spelled, and how the others are.
    firsts: Vec<Spelling>,
    others: Vec<Spelling>,
    /// How many rows have each number of ids.
    widths: HashMap<usize, usize>,
    usual_width: usize,
    rows: usize,
}

impl<'a> Shape<'a> {
    fn of(rows: &[Row<'a>]) -> Self {
        let words = rows.iter().flat_map(|row| row.words.iter().copied()).filter(|word| !text::has_digit(word));
        let is_key =
            |&(word, count): &(&str, usize)| count > MOST_MENTIONS || (count * 2 > rows.len() && word.len() > 1);
        let keys: HashSet<_> = text::tally(words).into_iter().filter(is_key).map(|(word, _)| word).collect();
        let usual = |skip: usize, take: usize, spellings: &[Spelling]| -> Vec<Spelling> {
            let has = |row: &Row, wanted: Spelling| {
                let ids = row.words.iter().filter(|word| !keys.contains(*word));
                ids.skip(skip).take(take).any(|word| spelling(word) == wanted)
            };
            let is_usual = |&wanted: &Spelling| rows.iter().filter(|row| has(row, wanted)).count() * 4 >= rows.len();
            spellings.iter().copied().filter(is_usual).collect()
        };
        let firsts = usual(0, 1, &[Spelling::Number, Spelling::Numbered, Spelling::Word]);
        let mut others = usual(1, usize::MAX, &[Spelling::Number, Spelling::Numbered]);
        if others.is_empty() {
            others.push(Spelling::Word);
        }
        let mut shape =
            Self { keys, firsts, others, widths: HashMap::new(), usual_width: usize::MAX, rows: rows.len() };
        shape.widths = text::tally(rows.iter().map(|row| shape.classify(row).ids.words.len()));
        shape.usual_width =
            shape.widths.iter().map(|(&width, &rows)| (rows, width)).max().map_or(0, |(_, width)| width);
        shape
    }

    fn rows_of_width(&self, width: usize) -> usize {
        self.widths.get(&width).copied().unwrap_or(0)
    }

    fn classify(&self, row: &Row<'a>) -> Classified<'a> {
        let mut words = row.words.iter().copied().filter(|word| !self.keys.contains(word));
        let first = words.next();
        let (others, remarks): (Vec<_>, Vec<_>) = words.partition(|word| self.others.contains(&spelling(word)));
        let mut ids: Vec<_> = first.into_iter().chain(others).collect();
        // A remark may have numbers in it, but one with as many as a row is more likely a row that lost its line break.
        let may_be_two_rows = (6..=ids.len().div_ceil(2)).contains(&self.usual_width);
        if !remarks.is_empty() && !may_be_two_rows && self.rows_of_width(self.usual_width) * 2 > self.rows {
            ids.truncate(self.usual_width);
        }
        let width = ids.len();
        let start = first.map(spelling).filter(|start| self.firsts.contains(start));
        let is_usual_width = self.rows_of_width(width) >= self.rows.div_ceil(3).min(3);
        let is_mostly_ids = width * 2 > self.usual_width && width > remarks.len();
        let likeness = match start {
            Some(Spelling::Number | Spelling::Numbered) if is_usual_width => Likeness::Fits,
            Some(Spelling::Word) if is_usual_width && width > 1 => Likeness::Fits,
            Some(Spelling::Number | Spelling::Numbered) => Likeness::Near,
            Some(Spelling::Word) | None if is_mostly_ids || row.is_counts() => Likeness::Near,
            Some(Spelling::Word) | None => Likeness::Prose,
        };
        Classified { written: row.clone(), ids: Row { words: ids, ..*row }, remark: remarks.first().copied(), likeness }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Fits,
    /// The row has a typo, or is a title with numbers in it. Only the graph can tell which.
    Near,
    Prose,
}

struct Classified<'a> {
    written: Row<'a>,
    ids: Row<'a>,
    remark: Option<&'a str>,
    likeness: Likeness,
}

impl Classified<'_> {
    /// Says why the row hasn't as many ids as the others.
    fn wrong_width(&self, shape: &Shape) -> Diagnostic {
        let width = self.ids.words.len();
        let cause = match self.remark.filter(|_| width < shape.usual_width) {
            Some(word) if shape.others == [Spelling::Number] => {
                format!("{} is not a number, as the other ids are", quoted(word))
            }
            Some(word) => format!("{} is not written like the other ids", quoted(word)),
            None => wrong_width(width, shape.usual_width),
        };
        Diagnostic::at(self.ids.line, cause)
    }

    /// Whether the row may be a tile or a count. Skipping such a row could leave a valid board that is one tile short.
    fn may_matter(&self, shape: &Shape) -> bool {
        let ids = &self.ids.words;
        let numbers: Vec<_> = ids.iter().filter_map(|id| text::trailing_number(id)).collect();
        let numbers_columns = numbers.len() >= 6 && numbers.windows(2).all(|pair| pair[1] - pair[0] == 1);
        let spots: HashSet<_> = ids.iter().filter(|id| shape.others.contains(&spelling(id))).collect();
        let may_be_tile = shape.usual_width >= 6 && spots.len() >= 4 && !numbers_columns;
        self.likeness != Likeness::Prose && (may_be_tile || self.written.is_counts())
    }
}

/// A part of a file, which may be its table of ids.
#[derive(Default)]
pub(crate) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    /// What was left out around the table or beside it.
    pub notes: Vec<Diagnostic>,
    /// Lines within the table that are unlike the others.
    pub odd_lines: Vec<Diagnostic>,
    /// Lines that have lost an id or gained one. They explain whatever else is wrong with the graph.
    pub slips: Vec<Diagnostic>,
    /// The table leaves out a row that may be a tile or a count, so it is accepted only if it gives a whole standard
    /// board.
    pub may_lack_a_tile: bool,
    /// The table leaves out something that looks right, so its errors are never reported.
    pub is_guess: bool,
}

pub(crate) fn wrong_width(ids: usize, usual: usize) -> String {
    format!("this line has {}, where the others have {usual}", plural(ids, "id"))
}

pub(crate) fn skipped(row: &Row) -> Diagnostic {
    Diagnostic::at(row.line, format!("{} isn't like the other lines, and is skipped", quoted(row.text)))
}

/// Whether odd lines are rare enough to be mistakes. Any more are taken to be the file's style.
pub(crate) fn are_few(odd: usize, all: usize) -> bool {
    odd <= 5 && odd * 8 <= all
}

/// Which words of a row are taken.
#[derive(Clone, Copy, PartialEq)]
enum Words {
    AsWritten,
    Ids,
    AllButLastId,
}

fn table<'a>(shape: &Shape, classified: &[Classified<'a>], taken: &[usize], words: Words) -> Table<'a> {
    let mut table = Table { is_guess: words == Words::AllButLastId, ..Table::default() };
    let lines: HashSet<_> = taken.iter().map(|&index| classified[index].ids.line).collect();
    let is_uniform = are_few(shape.rows - shape.rows_of_width(shape.usual_width), shape.rows);
    let is_usual = |row: &Classified| row.likeness == Likeness::Fits && row.ids.words.len() == shape.usual_width;
    let top = classified.iter().position(is_usual).unwrap_or(0);
    let has_few_remarks = are_few(classified.iter().filter(|row| row.remark.is_some()).count(), shape.rows);
    for (index, row) in classified.iter().enumerate() {
        let Row { line, words: ids, .. } = &row.ids;
        if let Err(before) = taken.binary_search(&index) {
            table.may_lack_a_tile |= row.may_matter(shape);
            table.is_guess |= row.likeness == Likeness::Fits;
            // Skipping a list's name, or a word that all rows have, needs no note.
            if !lines.contains(line) && !ids.is_empty() && !row.ids.text.contains(['[', '{']) {
                let is_inside = before > 0 && (before < taken.len() || row.likeness == Likeness::Near);
                if is_inside { &mut table.odd_lines } else { &mut table.notes }.push(skipped(&row.ids));
                let has_lost_an_id = row.likeness == Likeness::Near && ids.len() + 1 == shape.usual_width;
                if is_uniform && index > top && has_lost_an_id && shape.firsts.contains(&spelling(ids[0])) {
                    table.slips.push(row.wrong_width(shape));
                }
            }
            continue;
        }
        if is_uniform && ids.len() != shape.usual_width && !(index < top && row.written.is_counts()) {
            table.odd_lines.push(row.wrong_width(shape));
            table.slips.push(row.wrong_width(shape));
        }
        let mut kept = if words == Words::AsWritten { &row.written } else { &row.ids }.clone();
        let passed_over = match words {
            Words::AsWritten => None,
            Words::AllButLastId if ids.len() == shape.usual_width && ids.len() > 1 => kept.words.pop(),
            Words::Ids | Words::AllButLastId => row.remark,
        };
        let note = |word| Diagnostic::at(*line, format!("{} is taken for a remark, not an id", quoted(word)));
        if has_few_remarks { &mut table.odd_lines } else { &mut table.notes }.extend(passed_over.map(note));
        table.rows.push(kept);
    }
    table
}

/// The parts of a file that may be its table, those that leave out least first.
pub(crate) fn tables<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = Table<'a>> + use<'a> {
    let shape = Shape::of(rows);
    let classified: Vec<_> = rows.iter().map(|row| shape.classify(row)).collect();
    let indices = |wanted: &dyn Fn(usize) -> bool| (0..rows.len()).filter(|&index| wanted(index)).collect::<Vec<_>>();
    let top = classified.iter().position(|row| row.likeness == Likeness::Fits).unwrap_or(0);
    let near = indices(&|index| classified[index].likeness != Likeness::Prose);
    let fitting =
        indices(&|index| classified[index].likeness == Likeness::Fits || (index < top && rows[index].is_counts()));
    let has_more_than_ids = near.iter().any(|&index| classified[index].ids.words.len() < rows[index].words.len());

    let ways: &[_] = if has_more_than_ids { &[Words::AsWritten, Words::Ids] } else { &[Words::Ids] };
    let mut parts = vec![near, fitting.clone()];
    parts.dedup();
    let mut cuts: Vec<_> = parts.iter().flat_map(|part| ways.iter().map(|&words| (part.clone(), words))).collect();
    if fitting.len() > 1 {
        cuts.push((fitting[1..].to_vec(), Words::Ids));
        cuts.push((fitting[..fitting.len() - 1].to_vec(), Words::Ids));
        cuts.push((fitting, Words::AllButLastId));
    }
    cuts.into_iter().map(move |(taken, words)| table(&shape, &classified, &taken, words))
}
