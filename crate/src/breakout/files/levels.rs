//! Reads and writes level sets in the text format of LBreakout2 and LBreakoutHD.

use std::array::from_fn;

use super::letters::{self, EMPTY};
use crate::breakout::rules::level::{COLUMNS, Cell, Level, ROWS};
use crate::engine::claim::Claim;
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, plural};
use crate::engine::text::{MEGABYTE, check_size};

const LARGEST_SET: usize = 8 * MEGABYTE;

pub(crate) struct LevelSet {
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

pub(crate) fn claim(text: &str) -> Claim {
    if text.lines().take(60).any(|line| is_any_heading(unwrapped(line))) { Claim::Signature } else { Claim::None }
}

/// A set is its levels one after another.
pub(crate) fn write(level: &Level) -> String {
    let grid = |letter: fn(Cell) -> Option<char>| -> String {
        let row = |cells: &[Option<Cell>; COLUMNS]| cells.map(|cell| cell.and_then(letter).unwrap_or(EMPTY));
        level.cells.iter().flat_map(|cells| row(cells).into_iter().chain(['\n'])).collect()
    };
    let bricks = grid(|cell| Some(letters::of_brick(cell.kind)));
    let bonuses = grid(|cell| cell.bonus.map(letters::of_bonus));
    format!("Level:\n{}\n{}\nBricks:\n{bricks}Bonus:\n{bonuses}", level.author, level.title)
}

pub(crate) fn parse(text: &str) -> Outcome<LevelSet> {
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
    let kinds = read_grid(&lines[bricks_at..bonus_at], "brick", letters::brick, warnings);
    let bonuses = read_grid(&lines[bonus_at..], "bonus", letters::bonus, warnings);
    let cell = |row: usize, column: usize| Some(Cell { kind: kinds[row][column]?, bonus: bonuses[row][column] });
    Ok(Level { author: name(), title: name(), cells: from_fn(|row| from_fn(|column| cell(row, column))) })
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
    let is_foreign = |c: char| c.is_alphabetic() && letters::brick(c).is_none();
    (line.starts_with('#') || line.starts_with("//")) && line.chars().any(is_foreign)
}

/// `lines` begin with the grid's heading.
fn read_grid<T: Copy>(
    lines: &[Line],
    what: &str,
    read: fn(char) -> Option<T>,
    warnings: &mut Warnings,
) -> [[Option<T>; COLUMNS]; ROWS] {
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
    let mut grid = [[None; COLUMNS]; ROWS];
    for (cells, &(line, row)) in grid.iter_mut().zip(&rows) {
        let mut unknown = None;
        for (cell, letter) in cells.iter_mut().zip(row.chars()).filter(|(_, letter)| !matches!(letter, &EMPTY | ' ')) {
            *cell = read(letter);
            unknown = unknown.or(cell.is_none().then_some(letter));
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
pub(crate) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::breakout::rules::kinds::BONUSES;
    use crate::engine::geometry::ivec2;
    use crate::engine::random::Random;
    use crate::engine::testing::seeded;

    /// A set of one level, with these rows on top of empty ones.
    pub(crate) fn level_text(bricks: &[&str], bonuses: &[&str]) -> String {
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

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn what_is_written_reads_back_the_same(seed: u64, names in prop::collection::vec("([a-zé#][a-z ,.]{0,20}[a-z!])?", 4)) {
            let mut random = Random::new(seed, "test", 0);
            let mut cell = || {
                let bonus = BONUSES.get(random.index(2 * BONUSES.len())).map(|bonus| bonus.power);
                letters::BRICKS.get(random.index(2 * letters::BRICKS.len())).map(|&(_, kind)| Cell { kind, bonus })
            };
            let level = |names: &[String]| Level { author: names[0].clone(), title: names[1].clone(), cells: from_fn(|_| from_fn(|_| cell())) };
            let levels: Vec<_> = names.chunks(2).map(level).collect();
            let set = parse(&levels.iter().map(write).collect::<String>()).unwrap();
            prop_assert_eq!((set.levels, set.warnings), (levels, vec![]));
        }
    }
}
