//! Reads and writes level sets in the text format of LBreakout2 and LBreakoutHD.

use std::array::from_fn;
use std::rc::Rc;

use super::letters::{self, EMPTY};
use super::outline::{self, Line, NAME_LINES, Outline, Section};
use crate::breakout::rules::levels::level::{COLUMNS, Cell, LONGEST_NAME, Level, ROWS};
use crate::engine::detector::Confidence;
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, grouped, plural, quoted};
use crate::engine::text::{MEGABYTE, check_size};

const LARGEST_SET: usize = 8 * MEGABYTE;
/// More whole levels than the largest file can hold.
const MOST_LEVELS: usize = 20_000;

pub(crate) struct LevelFile {
    pub levels: Vec<Level>,
    pub warnings: Vec<Diagnostic>,
}

/// Other games' files have bricks too, so a heading counts only as the format spells it, or above a row.
pub(crate) fn confidence(text: &str) -> Confidence {
    let lines: Vec<_> = outline::lines(text).take(60).collect();
    let is_bare_heading = |line: &Line| {
        ["level:", "bricks:", "bonus:"].iter().any(|word| line.unwrapped().replace(' ', "").eq_ignore_ascii_case(word))
    };
    let is_row = |text: &str| text.len() >= COLUMNS && text.chars().all(|c| c == EMPTY || letters::brick(c).is_some());
    let leads_grid = |pair: &[Line]| pair[0].is_heading("brick") && is_row(pair[1].unwrapped().trim());
    if lines.iter().any(is_bare_heading) || lines.windows(2).any(leads_grid) {
        Confidence::Signature
    } else {
        Confidence::None
    }
}

pub(crate) fn write(levels: &[Rc<Level>]) -> String {
    let mut text = String::from("Version: 1.00\n");
    for level in levels {
        text += &format!("Level:\n{}\n{}\nBricks:\n", level.author, level.title);
        write_grid(level, |cell| Some(letters::of_brick(cell.kind)), &mut text);
        text += "Bonus:\n";
        write_grid(level, |cell| cell.bonus.map(letters::of_bonus), &mut text);
    }
    text
}

fn write_grid(level: &Level, letter: fn(Cell) -> Option<char>, text: &mut String) {
    for row in &level.cells {
        text.extend(row.iter().map(|cell| cell.and_then(letter).unwrap_or(EMPTY)));
        text.push('\n');
    }
}

pub(crate) fn parse(text: &str) -> Outcome<LevelFile> {
    check_size(text.len(), LARGEST_SET, "a level set")?;
    let lines: Vec<_> = outline::lines(text).collect();
    let Outline { preamble, sections } = Outline::of(&lines);
    if let Some(extra) = sections.get(MOST_LEVELS) {
        let message = format!("a set can have {} levels; split it here", grouped(MOST_LEVELS as u64));
        return Err(Diagnostic::at(extra.body[0].number, message));
    }
    let mut levels = Vec::new();
    let mut warnings = Warnings::default();
    let mut first_fault = None;
    warn_of_stray_lines(
        preamble.iter().filter(|line| !line.begins_with("version")),
        "before the first level",
        &mut warnings,
    );
    for section in sections {
        match read_level(section, &mut warnings) {
            Ok(level) => levels.push(level),
            Err(fault) => {
                warnings.add(fault.line.unwrap_or(1), format!("{}; it is left out", fault.message));
                first_fault.get_or_insert(fault);
            }
        }
    }
    if levels.is_empty() {
        let unfinished_level =
            preamble.iter().find(|line| line.is_heading("level")).map(|&line| unfinished(line, "Bricks"));
        let no_level = || Diagnostic::at(1, "there is no “Level:” line in this level set");
        return Err(first_fault.or(unfinished_level).unwrap_or_else(no_level));
    }
    Ok(LevelFile { levels, warnings: warnings.finish() })
}

fn unfinished(start: Line, missing: &str) -> Diagnostic {
    Diagnostic::at(start.number, format!("this level is unfinished: it has no “{missing}:” line"))
}

/// Gives one warning for consecutive lines that belong to no part of a level.
fn warn_of_stray_lines<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>, position: &str, warnings: &mut Warnings) {
    let mut written = lines.into_iter().filter(|line| !line.is_padding());
    let Some(first) = written.next() else { return };
    let more = written.last().map_or(String::new(), |last| format!(", with all up to line {}", last.number));
    warnings.add(first.number, format!("{} is {position}, and is left out{more}", quoted(first.text.trim())));
}

fn read_level(Section { head, body }: Section, warnings: &mut Warnings) -> Outcome<Level> {
    let (grids, abandoned) = body.split_at(body.iter().position(|line| line.is_heading("level")).unwrap_or(body.len()));
    if let Some(&start) = abandoned.first() {
        warnings.add(start.number, format!("{}; it is left out", unfinished(start, "Bricks").message));
    }
    let bonus_at = grids.iter().position(|line| line.is_heading("bonus"));
    let (bricks, bonuses) =
        grids.split_at(bonus_at.ok_or_else(|| unfinished(*head.first().unwrap_or(&body[0]), "Bonus"))?);
    let [author, title] = read_names(head, body[0], warnings);
    let kinds = read_grid(bricks, "brick", letters::brick, warnings);
    let bonuses = read_grid(bonuses, "bonus", letters::bonus, warnings);
    let cell = |row: usize, column: usize| Some(Cell { kind: kinds[row][column]?, bonus: bonuses[row][column] });
    Ok(Level { author, title, cells: from_fn(|row| from_fn(|column| cell(row, column))) })
}

fn read_names(head: &[Line], bricks_heading: Line, warnings: &mut Warnings) -> [String; NAME_LINES] {
    let Some((start, rest)) = head.split_first() else {
        warnings.add(bricks_heading.number, "this level has no “Level:” line before it, so it has no title");
        return Default::default();
    };
    let names = without_padding(rest, NAME_LINES);
    if names.len() < NAME_LINES {
        warnings.add(start.number, "this level lacks a line for its author or its title");
    }
    warn_of_stray_lines(names.iter().skip(NAME_LINES), "past the author and the title", warnings);
    from_fn(|index| names.get(index).map_or(String::new(), |&line| read_name(line, bricks_heading)))
}

/// Reads an author or a title, undoing what a spreadsheet adds to a line. A name may itself end in `;` or `"`, so only
/// the characters that also surround the level's heading are removed, and quotation marks only if a spreadsheet would
/// have needed them.
fn read_name(line: Line, heading: Line) -> String {
    let (before, after) = heading.text.split_once(heading.unwrapped()).unwrap_or_default();
    let text = line.text.strip_prefix(before).unwrap_or(line.text);
    let text = text.strip_suffix(after).unwrap_or(text).trim();
    let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let escaped = inner.filter(|inner| inner.contains([',', ';']) || inner.contains("\"\""));
    let unquoted = escaped.or(before.ends_with('"').then_some(text)).map(|text| text.replace("\"\"", "\""));
    unquoted.as_deref().unwrap_or(text).chars().take(LONGEST_NAME).collect()
}

/// An empty line may be an empty name or row, so padding is dropped, from the end, only while there are too many lines.
fn without_padding<'a>(lines: &[Line<'a>], wanted: usize) -> Vec<Line<'a>> {
    let mut spare = lines.len().saturating_sub(wanted);
    let mut kept = Vec::new();
    for &line in lines.iter().rev() {
        if spare > 0 && line.is_padding() { spare -= 1 } else { kept.push(line) }
    }
    kept.reverse();
    kept
}

/// `lines` begin with the grid's heading.
fn read_grid<T: Copy>(
    lines: &[Line],
    what: &str,
    read: fn(char) -> Option<T>,
    warnings: &mut Warnings,
) -> [[Option<T>; COLUMNS]; ROWS] {
    let heading = lines[0];
    let rows = without_padding(&lines[1..], ROWS);
    if rows.len() < ROWS {
        let found = plural(rows.len(), &format!("{what} row"));
        warnings
            .add(heading.number, format!("this level is unfinished: it has {found}, not {ROWS}; the rest are empty"));
    }
    warn_of_stray_lines(rows.iter().skip(ROWS), &format!("past the {ROWS} {what} rows of a level"), warnings);
    // A space is an empty cell, so a row loses only as much indentation as its heading has.
    let indent = heading.unwrapped().strip_suffix(heading.unwrapped().trim_start()).unwrap_or("");
    let mut grid = [[None; COLUMNS]; ROWS];
    for (cells, line) in grid.iter_mut().zip(rows) {
        let row = line.unwrapped().strip_prefix(indent).unwrap_or(line.unwrapped());
        let mut unknown = None;
        for (cell, letter) in cells.iter_mut().zip(row.chars()).filter(|(_, letter)| !matches!(letter, &EMPTY | ' ')) {
            *cell = read(letter);
            unknown = unknown.or(cell.is_none().then_some(letter));
        }
        if let Some(letter) = unknown {
            warnings.add(line.number, format!("“{letter}” is no {what}; its cell is left empty"));
        } else if row.len() < COLUMNS {
            let found = plural(row.len(), "cell");
            warnings.add(line.number, format!("this row has {found}, not {COLUMNS}; the rest are empty"));
        }
    }
    grid
}

#[cfg(test)]
pub(crate) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::breakout::files::level_code;
    use crate::breakout::rules::levels::kinds::BONUSES;
    use crate::breakout::rules::levels::level::tidy_name;
    use crate::engine::geometry::ivec2;
    use crate::engine::random::Random;
    use crate::engine::testing::seeded;

    /// A set of one level, with these rows on top of empty ones.
    pub(crate) fn level_text(bricks: &[&str], bonuses: &[&str]) -> String {
        let grid =
            |rows: &[&str]| (0..ROWS).map(|row| format!("{:.<14}\n", rows.get(row).unwrap_or(&""))).collect::<String>();
        format!("Level:\nAda\nFirst\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
    }

    /// Each level's author, title and number of breakable bricks, and the file's warnings.
    fn levels_and_warnings(text: &str) -> (Vec<(String, String, usize)>, Vec<String>) {
        let set = parse(text).unwrap();
        let levels =
            set.levels.iter().map(|level| (level.author.clone(), level.title.clone(), level.breakable_count()));
        (levels.collect(), set.warnings.iter().map(Diagnostic::to_string).collect())
    }

    #[test]
    fn ordinary_variations_read_like_the_clean_file() {
        let clean = level_text(&["dF#@E *!vxa", "..............k"], &["+"]);
        assert_eq!(levels_and_warnings(&clean), (vec![("Ada".into(), "First".into(), 7)], vec![]));
        for text in [
            format!("Version: 1.04\n{clean}\n\n"),
            format!("# My levels\n\n{clean}# the end\n"),
            clean.replace('\n', "  \n\n"),
            clean.replace('\n', "\n    "),
            clean.replace("Bricks:", "BRICKS:").replace("Level:", "level:"),
            clean.lines().map(|line| format!("\"{line}\";\n")).collect(),
        ] {
            assert_eq!(levels_and_warnings(&text), levels_and_warnings(&clean), "{text}");
        }
        assert_eq!(levels_and_warnings(&clean.replace("Ada", "")).0[0], (String::new(), "First".into(), 7));
    }

    #[test]
    fn a_heading_is_known_by_its_first_word() {
        let clean = level_text(&["dd"], &["+"]).repeat(2);
        for (usual, spellings) in [
            (
                "Level:",
                &["Level: 12", "Level 3:", "LEVEL", "[level 2]", "## Level 4", "2. Level", "# Level 2\nLevel:"][..],
            ),
            ("Bricks:", &["Bricks", "bricks (18 rows):", "[Brick]"]),
            ("Bonus:", &["Bonuses:", "BONUS 1"]),
        ] {
            for text in spellings.iter().map(|spelling| clean.replace(usual, spelling)) {
                assert_eq!(levels_and_warnings(&text), levels_and_warnings(&clean), "{text}");
                assert_eq!(confidence(&text), Confidence::Signature);
            }
        }
        assert_eq!(confidence(&clean.replace(':', "")), Confidence::Signature);
        assert_eq!(confidence("brick 6\nbricks 8\nlevel 2"), Confidence::None);
    }

    #[test]
    fn a_name_is_known_by_its_place_whatever_it_says() {
        let odd = [
            "Level:",
            "Level 2",
            "Bricks:",
            "Bonus round",
            "The \"end\"",
            "\"Go\"",
            "Wait;",
            "dddddddddddddd",
            "# one",
            "",
        ];
        for (author, title) in odd.iter().flat_map(|author| odd.map(|title| (*author, title))) {
            let text = level_text(&["dd"], &[]).replace("Ada\nFirst", &format!("{author}\n{title}")).repeat(2);
            assert_eq!(
                levels_and_warnings(&text),
                (vec![(author.into(), title.into(), 2); 2], vec![]),
                "{author} / {title}"
            );
        }
        let from_spreadsheet = level_text(&["d"], &[]).replace("First", r#""One, ""two""""#).replace('\n', ";;\n");
        assert_eq!(levels_and_warnings(&from_spreadsheet).0, [("Ada".into(), "One, \"two\"".into(), 1)]);
    }

    #[test]
    fn each_line_that_is_skipped_or_doubted_is_named() {
        let clean = level_text(&["d"], &[]);
        for (text, levels, warning) in [
            (
                format!("Level pack\nby Ada\n{clean}"),
                1,
                "line 1: “Level pack” is before the first level, and is left out, with all up to line 2",
            ),
            (
                format!("Brick Bonanza\n{clean}"),
                1,
                "line 1: “Brick Bonanza” is before the first level, and is left out",
            ),
            (format!("{clean}Thanks\n"), 1, "line 42: “Thanks” is past the 18 bonus rows of a level, and is left out"),
            (
                clean.replace("First", "First\nhard"),
                1,
                "line 4: “hard” is past the author and the title, and is left out",
            ),
            (clean.replace("First\n", ""), 1, "line 1: this level lacks a line for its author or its title"),
            (
                clean.replace("Level:\nAda\nFirst\n", ""),
                1,
                "line 1: this level has no “Level:” line before it, so it has no title",
            ),
            (
                [&*clean, &clean.replace("Bricks", "Briks"), &clean].concat(),
                2,
                "line 42: this level is unfinished: it has no “Bricks:” line; it is left out",
            ),
            (
                clean.replace("Bonus", "Bonsu") + &clean,
                1,
                "line 1: this level is unfinished: it has no “Bonus:” line; it is left out",
            ),
        ] {
            let (read, warnings) = levels_and_warnings(&text);
            assert_eq!((read.len(), warnings), (levels, vec![warning.to_string()]));
        }
    }

    #[test]
    fn a_file_of_nothing_but_headings_is_refused() {
        for headings in ["Level:\n", "Bricks:\n", "Bonus:\n", "Level:\nBricks:\nBonus:\n"] {
            assert!(parse(&headings.repeat(100_000)).is_err());
        }
    }

    #[test]
    fn a_row_of_spaces_is_empty_and_not_short() {
        let text = level_text(&["d             ", "              ", "e"], &[]);
        assert_eq!(levels_and_warnings(&text).1, [""; 0]);
        assert_eq!(parse(&text).unwrap().levels[0].bricks().last().unwrap().0, ivec2(0, 2));
    }

    #[test]
    fn faults_are_reported_by_line() {
        let clean = level_text(&["dd", "Q"], &[]);
        let (levels, warnings) =
            levels_and_warnings(&format!("{}Level:\nAda\n", clean.replacen("dd............", "dd", 1)));
        assert_eq!(levels.len(), 1);
        assert!(warnings[0].starts_with("line 5: this row has 2 cells, not 14"));
        assert!(warnings[1].starts_with("line 6: “Q” is no brick"));
        assert!(warnings[2].starts_with("line 42: this level is unfinished"));
        assert!(levels_and_warnings(&clean[..clean.len() - 30]).1[1].contains("16 bonus rows, not 18"));
        assert_eq!(
            parse(&clean[..100]).err().unwrap().to_string(),
            "line 1: this level is unfinished: it has no “Bonus:” line"
        );
        assert!(parse(&" ".repeat(LARGEST_SET + 1)).err().unwrap().message.contains("8 MB"));
    }

    const AWKWARD_NAME: &str = "(Level:?|Bricks?:?|Bonus:?|Version|```|//|d{14}|[a-zé🧱#\" ,;.\t\n]){0,5}|.{70,90}";

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn what_is_written_reads_back_the_same(seed: u64, names in prop::collection::vec(AWKWARD_NAME, 6)) {
            let mut random = Random::new(seed, "test", 0);
            let mut cell = || {
                let bonus = BONUSES.get(random.index(2 * BONUSES.len())).map(|info| info.bonus);
                letters::BRICKS.get(random.index(2 * letters::BRICKS.len())).map(|&(_, kind)| Cell { kind, bonus })
            };
            let level = |names: &[String]| Level { author: names[0].clone(), title: names[1].clone(), cells: from_fn(|_| from_fn(|_| cell())) };
            let names: Vec<_> = names.iter().map(|name| tidy_name(name)).collect();
            let levels: Vec<_> = names.chunks(2).map(level).map(Rc::new).collect();
            let set = parse(&write(&levels)).unwrap();
            prop_assert_eq!(set.warnings, vec![]);
            prop_assert_eq!(&set.levels.into_iter().map(Rc::new).collect::<Vec<_>>(), &levels);
            prop_assert_eq!(level_code::read(&level_code::write(&levels[0])).map(Rc::new), Some(levels[0].clone()));
        }
    }
}
