//! The first pass over a world's file: sorts its lines into size, terrain and entities.

use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, quoted};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::text;
use crate::gaia::files::limits::too_many_entities;
use crate::gaia::rules::map::grid::{Grid, LONGEST_SIDE};
use crate::gaia::rules::map::terrain::{Names, UNSET};
use crate::gaia::rules::world::MOST_ENTITIES;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileLayout {
    Flat,
    Sections,
    Tagged,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Rows,
    Cols,
    Terrain,
    Entities,
    Comment,
    Skipped,
}

const HEADINGS: [(&str, Section); 6] = [
    ("rows", Section::Rows),
    ("cols", Section::Cols),
    ("backgrounds", Section::Terrain),
    ("background", Section::Terrain),
    ("entities", Section::Entities),
    ("entity", Section::Entities),
];

/// A known heading or tag, and the rest of its line.
fn heading(line: &str) -> Option<(Section, &str)> {
    let (name, rest) = line.split_once(':')?;
    let (_, section) = HEADINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim_matches(['"', ' '])))?;
    Some((*section, rest))
}

pub(crate) fn is_keyword(word: &str) -> bool {
    heading(word).is_some() || word.eq_ignore_ascii_case("background") || word.eq_ignore_ascii_case("concrete")
}

/// Whether a word could be a kind's name. The words that begin rows in other games' files could not.
pub(crate) fn is_name(word: &str) -> bool {
    word.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3
        && word.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
}

pub(crate) fn is_terrain_or_entity_heading(word: &str) -> bool {
    matches!(heading(word), Some((Section::Terrain | Section::Entities, _)))
}

/// A cell and its terrain's number. It is kept small, because a world can have four million.
#[derive(Clone, Copy)]
pub(crate) struct TerrainCell {
    x: u16,
    y: u16,
    pub number: u16,
}

impl TerrainCell {
    pub(crate) fn at(self) -> IVec2 {
        ivec2(self.x.into(), self.y.into())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TerrainRow {
    pub line: usize,
    pub length: usize,
}

pub(crate) struct Scan<'a> {
    pub layout: FileLayout,
    /// Columns and rows, where the file declares them.
    pub declared: [Option<i32>; 2],
    pub terrain_names: Names,
    pub terrain_cells: Vec<TerrainCell>,
    pub terrain_rows: Vec<TerrainRow>,
    terrain_lines: Vec<(usize, &'a str)>,
    pub has_background_lines: bool,
    pub has_entity_heading: bool,
    pub entity_lines: Vec<(usize, &'a str)>,
    pub last_line: usize,
    pub warnings: Warnings,
}

/// A title, or a size written above a flat file, doesn't change how the rest is read.
fn layout_of(text: &str) -> FileLayout {
    // A flat file may have millions of lines, which this saves reading.
    if !text.contains(':') {
        return FileLayout::Flat;
    }
    let mut tagged = 0;
    let mut untagged = 0;
    let mut has_sections = false;
    for (_, line) in text::content_lines(text) {
        match heading(line) {
            Some((_, rest)) if text::words(rest).next().is_none() => has_sections = true,
            Some(_) => tagged += 1,
            None => untagged += 1,
        }
    }
    if has_sections && (untagged > 0 || tagged == 0) {
        FileLayout::Sections
    } else if tagged > 2 || (tagged > 0 && untagged == 0) {
        FileLayout::Tagged
    } else {
        FileLayout::Flat
    }
}

/// Checks a cell that a line names. Returns None if it is negative, and an error if no world could hold it.
pub(crate) fn position(line: usize, x: i64, y: i64) -> Outcome<Option<IVec2>> {
    if x.min(y) < 0 {
        return Ok(None);
    }
    let grid = Grid::new(x.saturating_add(1), y.saturating_add(1)).map_err(|fault| Diagnostic::on_line(line, fault))?;
    Ok(Some(grid.size - 1))
}

/// As in the course's reader, two separators in a row have an empty cell between them.
fn row_of_terrain(content: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut rest = content;
    for name in text::words(content).take(LONGEST_SIDE as usize + 1) {
        let (gap, after) = rest.split_once(name).unwrap_or_default();
        let separators = match gap.matches([',', ';', '\t', '|']).count() {
            0 => gap.matches(' ').count(),
            marks => marks,
        };
        if !cells.is_empty() {
            cells.resize(cells.len() + separators.saturating_sub(1), "");
        }
        cells.push(name);
        rest = after;
    }
    cells
}

pub(crate) fn scan(text: &str) -> Outcome<Scan<'_>> {
    let mut scan = Scan {
        layout: layout_of(text),
        declared: [None; 2],
        terrain_names: Names::default(),
        terrain_cells: Vec::new(),
        terrain_rows: Vec::new(),
        terrain_lines: Vec::new(),
        has_background_lines: false,
        has_entity_heading: false,
        entity_lines: Vec::new(),
        last_line: 1,
        warnings: Warnings::default(),
    };
    let mut open_section = None;
    for (line, content) in text::content_lines(text) {
        scan.last_line = line;
        let bare = content.trim_matches([',', ';', '"', ' ']);
        match (scan.layout, heading(content)) {
            (FileLayout::Flat, Some((size @ (Section::Rows | Section::Cols), rest))) => scan.take(size, line, rest)?,
            (FileLayout::Flat, _) => scan.take_flat(line, content)?,
            (_, Some((section, rest))) if text::words(rest).next().is_some() => scan.take(section, line, rest)?,
            (_, Some((section, _))) => {
                open_section = Some(section);
                scan.has_entity_heading |= section == Section::Entities;
            }
            (FileLayout::Sections, _) if let Some(name) = bare.strip_suffix(':') => {
                // A comment's own sentences may end in a colon.
                if name.eq_ignore_ascii_case("comment")
                    || (open_section == Some(Section::Comment) && name.contains(' '))
                {
                    open_section = Some(Section::Comment);
                } else {
                    scan.warnings.add(line, format!("the section {} is unknown, and is skipped", quoted(name)));
                    open_section = Some(Section::Skipped);
                }
            }
            (FileLayout::Sections, _) if let Some(section) = open_section => scan.take(section, line, content)?,
            _ => scan.warnings.add(line, "this line is under no heading or tag, and is left out"),
        }
    }
    scan.read_terrain_lines()?;
    Ok(scan)
}

impl<'a> Scan<'a> {
    fn take(&mut self, section: Section, line: usize, content: &'a str) -> Outcome {
        let at_line = |fault| Diagnostic::on_line(line, fault);
        match section {
            Section::Rows | Section::Cols => {
                let declared = &mut self.declared[usize::from(section == Section::Rows)];
                match (text::words(content).next().and_then(text::integer), *declared) {
                    (Some(length), None) => *declared = Some(Grid::new(length, length).map_err(at_line)?.size.x),
                    (None, None) => self.warnings.add(line, "a size must be a whole number; this line is left out"),
                    (_, Some(_)) => self.warnings.add(line, "the size is already given; this line is left out"),
                }
            }
            Section::Terrain => {
                position(line, 0, self.terrain_lines.len() as i64)?;
                self.terrain_lines.push((line, content));
            }
            Section::Entities => {
                if self.entity_lines.len() == MOST_ENTITIES {
                    return Err(Diagnostic::on_line(line, too_many_entities()));
                }
                self.entity_lines.push((line, content));
            }
            Section::Comment | Section::Skipped => {}
        }
        Ok(())
    }

    /// If empty cells would overfill any row, the file's extra separators only align its names, and are ignored.
    fn read_terrain_lines(&mut self) -> Outcome {
        let lines = std::mem::take(&mut self.terrain_lines);
        let most_names =
            || lines.iter().map(|(_, content)| text::words(content).count()).max().filter(|_| lines.len() > 1);
        let columns =
            self.declared[0].map(|columns| columns as usize).or_else(most_names).unwrap_or(LONGEST_SIDE as usize);
        let is_overfilled = |cells: Vec<&str>| cells.len() > columns && cells.contains(&"");
        let is_lined_up = lines.iter().any(|(_, content)| is_overfilled(row_of_terrain(content)));
        for (y, &(line, content)) in lines.iter().enumerate() {
            let mut names = row_of_terrain(content);
            names.retain(|name| !(is_lined_up && name.is_empty()));
            for (x, name) in names.iter().enumerate() {
                position(line, x as i64, y as i64)?;
                self.add_terrain_cell(line, ivec2(x as i32, y as i32), name)?;
            }
            self.terrain_rows.push(TerrainRow { line, length: names.len() });
        }
        Ok(())
    }

    fn take_flat(&mut self, line: usize, content: &'a str) -> Outcome {
        let mut words = text::words(content);
        let name = match words.next() {
            Some(word) if word.eq_ignore_ascii_case("background") => {
                self.has_background_lines = true;
                words.next()
            }
            Some(word) if word.eq_ignore_ascii_case("concrete") => Some("concrete"),
            _ => return self.take(Section::Entities, line, content),
        };
        let mut coordinate = || words.next().and_then(text::integer);
        match (name, coordinate(), coordinate()) {
            (Some(name), Some(x), Some(y)) => match position(line, x, y)? {
                Some(at) => self.add_terrain_cell(line, at, name)?,
                None => {
                    self.warnings.add(line, format!("the cell {x}, {y} is outside the world; this terrain is left out"))
                }
            },
            _ => self.warnings.add(line, "terrain is written “background NAME X Y”; this line is left out"),
        }
        Ok(())
    }

    /// An empty name leaves the cell unset.
    fn add_terrain_cell(&mut self, line: usize, at: IVec2, name: &str) -> Outcome {
        const { assert!(LONGEST_SIDE <= u16::MAX as i32) };
        // Neighbouring cells are mostly alike, which saves looking the name up.
        let number = match self.terrain_cells.last() {
            _ if name.is_empty() => UNSET,
            Some(last) if self.terrain_names.get(last.number) == Some(name) => last.number,
            _ => self.terrain_names.number(name).map_err(|fault| Diagnostic::on_line(line, fault))?,
        };
        self.terrain_cells.push(TerrainCell { x: at.x as u16, y: at.y as u16, number });
        Ok(())
    }
}
