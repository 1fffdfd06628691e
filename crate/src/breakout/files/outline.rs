//! Finds where each level of a file begins and ends, before any is read.
//!
//! A heading is known by its first word, whatever numbers or marks go with it. Authors and titles can begin with those
//! words too, so a line's position decides: each level is found from the “Bricks” line above its grid.

use super::letters;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The text without the separators and quotation marks that a spreadsheet adds. The format uses none of them.
    pub(super) fn unwrapped(self) -> &'a str {
        self.text.trim_end_matches(['\t', ',', ';', '"']).trim_start_matches(['\t', '"'])
    }

    pub(super) fn begins_with(self, word: &str) -> bool {
        let letters = self.text.trim_start_matches(|c: char| !c.is_alphabetic());
        letters.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    }

    pub(super) fn is_heading(self, word: &str) -> bool {
        self.begins_with(word) && !self.is_padding()
    }

    /// Whether the line is blank, a code fence or a comment. `#` is also a brick, so a comment needs a letter that no brick has.
    pub(super) fn is_padding(self) -> bool {
        let text = self.unwrapped();
        let is_foreign = |c: char| c.is_alphabetic() && letters::brick(c).is_none();
        let is_comment = (text.starts_with('#') || text.starts_with("//")) && text.chars().any(is_foreign);
        text.trim().is_empty() || text.starts_with("```") || is_comment
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

/// A level's heading is followed by a line for its author and one for its title.
pub(super) const NAME_LINES: usize = 2;

pub(super) struct Section<'a> {
    /// From the “Level” line to the title; empty if there is no such line.
    pub head: &'a [Line<'a>],
    /// From the “Bricks” line to the next level.
    pub body: &'a [Line<'a>],
}

pub(super) struct Outline<'a> {
    pub preamble: &'a [Line<'a>],
    pub sections: Vec<Section<'a>>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(lines: &'a [Line<'a>]) -> Self {
        let mut sections = Vec::new();
        let mut rest = lines;
        while let Some(bricks_at) = last_bricks_heading(rest) {
            let (before, body) = rest.split_at(bricks_at);
            let (earlier, head) = before.split_at(head_start(before));
            // A line such as the file's title, “Brick Bonanza”, begins no level.
            if head.is_empty() && !sections.is_empty() && !rest.iter().any(|line| line.is_heading("bonus")) {
                break;
            }
            sections.push(Section { head, body });
            rest = earlier;
        }
        sections.reverse();
        Self { preamble: rest, sections }
    }
}

/// Searches from the end, as an author or a title that begins with “Brick” comes before the real heading.
fn last_bricks_heading(lines: &[Line]) -> Option<usize> {
    lines.iter().rposition(|line| line.is_heading("brick"))
}

/// The index of the “Level” line that belongs to the grid just after `lines`, or their length if there is none.
/// A line with room for both names after it is preferred, as a name may begin with “Level” too.
fn head_start(lines: &[Line]) -> usize {
    let mut written = (0..lines.len()).rev().filter(|&index| !lines[index].is_padding());
    let names_from = written.nth(NAME_LINES - 1).unwrap_or(0);
    let is_start = |index: &usize| lines[*index].begins_with("level");
    let mut since_grids = last_bricks_heading(&lines[..names_from]).map_or(0, |at| at + 1)..lines.len();
    let before_names = since_grids.clone().rev().skip(NAME_LINES).find(is_start);
    before_names.or_else(|| since_grids.find(is_start)).unwrap_or(lines.len())
}
