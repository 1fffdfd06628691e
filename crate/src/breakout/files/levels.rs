//! Reads level sets in the text format of LBreakout2 and LBreakoutHD.

use super::kinds::{Bonus, BrickKind};
use crate::engine::diagnostic::Warnings;
use crate::engine::prelude::*;
use crate::engine::text::{MEGABYTE, check_size};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
const LARGEST_SET: usize = 8 * MEGABYTE;

/// Letters of known bricks or bonuses, and `.` for none.
type Grid = [[u8; COLUMNS]; ROWS];

pub struct Level {
    pub title: String,
    pub author: String,
    bricks: Grid,
    bonuses: Grid,
}

impl Level {
    /// Each brick with its column and row, and the bonus that it holds.
    pub fn bricks(&self) -> impl Iterator<Item = (IVec2, &'static BrickKind, Option<&'static Bonus>)> {
        (0..ROWS * COLUMNS).filter_map(|cell| {
            let (column, row) = (cell % COLUMNS, cell / COLUMNS);
            let kind = BrickKind::from_letter(self.bricks[row][column].into())?;
            Some((ivec2(column as i32, row as i32), kind, Bonus::from_letter(self.bonuses[row][column].into())))
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn breakable(&self) -> usize {
        self.bricks().filter(|(_, kind, _)| kind.nature.is_breakable()).count()
    }
}

pub struct LevelSet {
    pub levels: Vec<Level>,
    pub warnings: Vec<Diagnostic>,
}

/// Takes off what a spreadsheet puts around a line. None of it is a letter of the format.
fn unwrapped(line: &str) -> &str {
    line.trim_end_matches(['\t', ',', ';', '"']).trim_start_matches(['\t', '"'])
}

fn is_heading(line: &str, name: &str) -> bool {
    line.trim_end().strip_suffix(':').is_some_and(|word| word.trim().eq_ignore_ascii_case(name))
}

fn is_any_heading(line: &str) -> bool {
    ["Level", "Bricks", "Bonus"].iter().any(|name| is_heading(line, name))
}

pub fn looks_like_level_set(text: &str) -> bool {
    text.lines().take(60).any(|line| is_any_heading(unwrapped(line)))
}

pub fn parse(text: &str) -> Outcome<LevelSet> {
    check_size(text.len(), LARGEST_SET, "a level set")?;
    let lines: Vec<Line> = (1..).zip(text.lines().map(unwrapped)).collect();
    let (mut levels, mut warnings) = (Vec::new(), Warnings::default());
    let mut first_fault = None;
    for (index, part) in lines.chunk_by(|_, next| !is_heading(next.1, "Level")).enumerate() {
        let is_preamble = index == 0 && !part.iter().any(|line| is_any_heading(line.1));
        match read_level(part, &mut warnings) {
            Ok(level) => levels.push(level),
            Err(_) if is_preamble => {}
            Err(fault) => {
                warnings.add(part[0].0, format!("{}; it is left out", fault.message));
                first_fault.get_or_insert(fault);
            }
        }
    }
    if levels.is_empty() {
        return Err(first_fault.unwrap_or_else(|| Diagnostic::at(1, "there is no “Level:” line in this level set")));
    }
    Ok(LevelSet { levels, warnings: warnings.finish() })
}

type Line<'a> = (usize, &'a str);

fn read_level(lines: &[Line], warnings: &mut Warnings) -> Outcome<Level> {
    let (start, first) = lines[0];
    if !is_heading(first, "Level") {
        return Err(Diagnostic::at(start, "this level has no “Level:” line before it"));
    }
    let find = |name: &str, from: usize| {
        let found = (from..lines.len()).find(|&index| is_heading(lines[index].1, name));
        found.ok_or_else(|| Diagnostic::at(start, format!("this level is unfinished: it has no “{name}:” line")))
    };
    let bricks_at = find("Bricks", 1)?;
    let bonus_at = find("Bonus", bricks_at)?;
    let mut names = without_padding(&lines[1..bricks_at], 2).into_iter();
    let mut name = || names.next().map_or(String::new(), |line| line.1.trim().chars().take(80).collect());
    Ok(Level {
        author: name(),
        title: name(),
        bricks: read_grid(&lines[bricks_at..bonus_at], "brick", |c| BrickKind::from_letter(c).is_some(), warnings),
        bonuses: read_grid(&lines[bonus_at..], "bonus", |c| Bonus::from_letter(c).is_some(), warnings),
    })
}

/// An empty line may be an empty name or row, so lines are dropped only while there are too many.
fn without_padding<'a>(lines: &[Line<'a>], wanted: usize) -> Vec<Line<'a>> {
    let mut spare = lines.len().saturating_sub(wanted);
    let is_padding = |line: &str| line.trim().is_empty() || line.starts_with("```") || is_comment(line);
    let mut kept = Vec::new();
    for &line in lines.iter().rev() {
        if spare > 0 && is_padding(line.1) { spare -= 1 } else { kept.push(line) }
    }
    kept.reverse();
    kept
}

/// `#` is also a brick, so a comment needs a letter that no brick has.
fn is_comment(line: &str) -> bool {
    let is_foreign = |c: char| c.is_alphabetic() && BrickKind::from_letter(c).is_none();
    (line.starts_with('#') || line.starts_with("//")) && line.chars().any(is_foreign)
}

/// `lines` begin with the grid's heading.
fn read_grid(lines: &[Line], what: &str, is_known: fn(char) -> bool, warnings: &mut Warnings) -> Grid {
    let mut rows = without_padding(&lines[1..], ROWS);
    // A space is an empty cell, but not the spaces that the heading is indented by too.
    let indent = lines[0].1.strip_suffix(lines[0].1.trim_start()).unwrap_or("");
    rows.iter_mut().for_each(|(_, row)| *row = row.strip_prefix(indent).unwrap_or(row));
    if rows.len() < ROWS {
        let found = plural(rows.len(), &format!("{what} row"));
        warnings.add(lines[0].0, format!("this level is unfinished: it has {found}, not {ROWS}; the rest are empty"));
    } else if let Some((line, _)) = rows.get(ROWS) {
        warnings.add(*line, format!("this is past the {ROWS} {what} rows of a level, and is left out"));
    }
    let mut grid = [[b'.'; COLUMNS]; ROWS];
    for (cells, &(line, row)) in grid.iter_mut().zip(&rows) {
        let mut unknown = None;
        for (cell, letter) in cells.iter_mut().zip(row.chars()).filter(|(_, letter)| !matches!(letter, '.' | ' ')) {
            if is_known(letter) { *cell = letter as u8 } else { unknown = unknown.or(Some(letter)) }
        }
        if let Some(letter) = unknown {
            warnings.add(line, format!("“{letter}” is no {what}; its cell is left empty"));
        } else if row.len() < COLUMNS {
            warnings
                .add(line, format!("this row has {}, not {COLUMNS}; the rest are empty", plural(row.len(), "cell")));
        }
    }
    grid
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A set of one level, with these rows on top of empty ones.
    pub fn level_text(bricks: &[&str], bonuses: &[&str]) -> String {
        let grid =
            |rows: &[&str]| (0..ROWS).map(|row| format!("{:.<14}\n", rows.get(row).unwrap_or(&""))).collect::<String>();
        format!("Level:\nAda\nFirst\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
    }

    fn reading(text: &str) -> (Vec<(String, String, usize)>, Vec<String>) {
        let set = parse(text).unwrap();
        let levels = set.levels.iter().map(|level| (level.author.clone(), level.title.clone(), level.breakable()));
        (levels.collect(), set.warnings.iter().map(Diagnostic::to_string).collect())
    }

    #[test]
    fn ordinary_variations_read_like_the_clean_file() {
        let clean = level_text(&["dF#@E *!vxa", "..............k"], &["+"]);
        assert_eq!(reading(&clean), (vec![("Ada".into(), "First".into(), 7)], vec![]));
        for text in [
            format!("Version: 1.04\n{clean}\n\n"),
            format!("My levels\n\n{clean}# the end\n"),
            clean.replace('\n', "  \n\n"),
            clean.replace('\n', "\n    "),
            clean.replace("Bricks:", "BRICKS:").replace("Level:", "level:"),
            clean.lines().map(|line| format!("\"{line}\";\n")).collect(),
        ] {
            assert_eq!(reading(&text), reading(&clean), "{text}");
        }
        assert_eq!(reading(&clean.replace("Ada", "")).0[0], (String::new(), "First".into(), 7));
    }

    #[test]
    fn a_row_of_spaces_is_empty_and_not_short() {
        let text = level_text(&["d             ", "              ", "e"], &[]);
        assert_eq!(reading(&text).1, [""; 0]);
        assert_eq!(parse(&text).unwrap().levels[0].bricks().last().unwrap().0, ivec2(0, 2));
    }

    #[test]
    fn faults_are_reported_by_line() {
        let clean = level_text(&["dd", "Q"], &[]);
        let (levels, warnings) = reading(&format!("{}Level:\nAda\n", clean.replacen("dd............", "dd", 1)));
        assert_eq!(levels.len(), 1);
        assert!(warnings[0].starts_with("line 5: this row has 2 cells, not 14"));
        assert!(warnings[1].starts_with("line 6: “Q” is no brick"));
        assert!(warnings[2].starts_with("line 42: this level is unfinished"));
        assert!(reading(&clean[..clean.len() - 30]).1[1].contains("16 bonus rows, not 18"));
        assert_eq!(
            parse(&clean[..100]).err().unwrap().to_string(),
            "line 1: this level is unfinished: it has no “Bonus:” line"
        );
        assert!(parse(&" ".repeat(LARGEST_SET + 1)).err().unwrap().message.contains("8 MB"));
    }
}
