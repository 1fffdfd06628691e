//! Rules as a text file, alone or at the end of a world's. `docs/gaia-rules.md` describes it.

use super::compile::{Fault, MOST_KINDS, MOST_LINES, compile, is_trait, too_many_kinds, traits_conflict};
use super::design_text::{self, DesignText, PartialDesign};
use super::notes::{self, Grounds};
use super::quotes::Quotes;
use super::{sentences, spelling};
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, quoted};
use crate::engine::text;
use crate::gaia::files::kinds::definitions::{copy_of, named, put};
use crate::gaia::files::kinds::stock::{STOCK, is_invented};
use crate::gaia::rules::design::Design;
use crate::gaia::rules::design::drawing::DrawingOwner;
use crate::gaia::rules::kinds::language::{Clause, Definition, EMPTY_CELL, KindId, Owner, WORLD};
use crate::gaia::rules::kinds::rulebook::Rulebook;

const HEADING: &str = "gaia rules";
/// Version 2 only adds phrases and sections, so one reader takes both.
const VERSION: i64 = 2;

fn is_word(word: Option<&str>, wanted: &str) -> bool {
    word.is_some_and(|word| word.trim_end_matches(':').eq_ignore_ascii_case(wanted))
}

/// What follows the heading, if the line is one.
fn after_heading(line: &str) -> Option<&str> {
    let mut words = text::words(line);
    let is_heading = HEADING.split(' ').all(|wanted| is_word(words.next(), wanted));
    words.next().filter(|version| is_heading && text::integer(version).is_some() && words.next().is_none())
}

/// Whether a line begins a kind's rules. An entity may be of a kind named `kind`, but its line then has a cell.
fn begins_kind(line: &str) -> bool {
    let words: Vec<_> = text::words(line).take(4).collect();
    is_word(words.first().copied(), "kind") && (words.len() == 2 || is_word(words.get(2).copied(), "like"))
}

pub(crate) fn begins_drawing(line: &str) -> bool {
    ["picture", "ground"].iter().any(|heading| is_word(text::words(line).next(), heading))
}

pub(crate) fn begins_section(line: &str) -> bool {
    ["kind", "game"].iter().any(|heading| is_word(text::words(line).next(), heading))
        || begins_drawing(line)
        || owner_in_heading(&sentences::words(line)).is_some()
}

/// The name of the definition that a heading begins, if that is the world's or an empty cell's.
fn owner_in_heading(words: &[String]) -> Option<&'static str> {
    [WORLD, EMPTY_CELL].into_iter().find(|name| sentences::words(name).join(" ").eq_ignore_ascii_case(&words.join(" ")))
}

pub(crate) fn looks_like_rules(text: &str) -> bool {
    let begins_rules = |line: &str| {
        after_heading(line).is_some() || begins_kind(line) || owner_in_heading(&sentences::words(line)).is_some()
    };
    text::content_lines(text).next().is_some_and(|(_, line)| begins_rules(line))
}

/// The world's part of a file, and the number of the line at which its rules begin.
pub(crate) fn split(text: &str) -> (&str, Option<usize>) {
    let is_heading = |line: &str| line.len() < 80 && after_heading(line).is_some();
    // Most worlds have no rules and may be large, so a quick test comes before reading each line.
    if !text.contains("ules") && !text.contains("ULES") {
        return (text, None);
    }
    let heading = text::content_lines(text).find(|(_, line)| is_heading(line));
    let Some((number, _)) = heading else { return (text, None) };
    (&text[..text.split_inclusive('\n').take(number - 1).map(str::len).sum()], Some(number))
}

/// The line numbers of a kind's heading and lines. A line that was copied from a template has the heading's number.
struct Source {
    name: String,
    heading: usize,
    lines: Vec<usize>,
}

/// A text's rules, compiled together with those that they were read over.
pub(crate) struct Compiled {
    pub rulebook: Rulebook,
    /// The kinds that the text invents, and the stock ones whose share it gives to a slider.
    pub own_kinds: Vec<KindId>,
    pub design: PartialDesign,
    pub notes: Vec<Diagnostic>,
}

impl Compiled {
    /// For a world whose file has no rules.
    pub(crate) fn of(rulebook: Rulebook) -> Self {
        Self { rulebook, own_kinds: Vec::new(), design: PartialDesign::default(), notes: Vec::new() }
    }
}

/// The section that a line belongs to.
#[derive(Clone, Copy)]
enum OpenSection {
    Kind(KindId),
    Game,
    Drawing,
}

/// Kinds that have been read, but not yet checked against each other.
pub(crate) struct Script {
    definitions: Vec<Definition>,
    sources: Vec<Source>,
    design: DesignText,
    open_section: Option<OpenSection>,
}

impl Script {
    /// Reads from line `first` on. The text's kinds replace those of the same names in `base`; `starters` can only be
    /// copied.
    pub(crate) fn read(text: &str, first: usize, base: Vec<Definition>, starters: &[Definition]) -> Outcome<Self> {
        let mut script =
            Self { definitions: base, sources: Vec::new(), design: DesignText::default(), open_section: None };
        let mut bytes = 0;
        for (number, whole_line) in (1..).zip(text.lines()).skip(first - 1) {
            let (line, mut quotes) = Quotes::lift(whole_line);
            let line = sentences::with_percent_signs_joined(&line);
            let Some((_, line)) = text::content_lines(&line).next() else { continue };
            bytes += whole_line.len();
            text::check_size(bytes, text::MEGABYTE, "rules")?;
            let taken = script.take(line, &mut quotes, number, starters);
            taken.map_err(|fault| Diagnostic::at(number, Quotes::hide_stand_ins(fault)))?;
        }
        if script.open_section.is_none() {
            return Err(Diagnostic::at(first, "there is no kind here; rules begin with a line such as “kind wolf”"));
        }
        Ok(script)
    }

    fn take(&mut self, line: &str, quotes: &mut Quotes, number: usize, starters: &[Definition]) -> Result<(), String> {
        if let Some(version) = after_heading(line) {
            if text::integer(version).is_none_or(|version| !(1..=VERSION).contains(&version)) {
                return Err(format!(
                    "these rules are of version {version}, and this Quad Arcade reads up to version {VERSION}"
                ));
            }
            return Ok(());
        }
        let words = sentences::words(line);
        if let Some(section) = self.begin_section(&words, number, starters)? {
            self.open_section = Some(section);
            return Ok(());
        }
        match self.open_section {
            Some(OpenSection::Kind(kind)) => self.add_line(kind, sentences::read(&words, quotes)?, number),
            Some(OpenSection::Game) => self.design.add_game_line(&words, quotes, number)?,
            Some(OpenSection::Drawing) => self.design.add_row(line)?,
            None => return Err("this line belongs to no kind; rules begin with a line such as “kind wolf”".into()),
        }
        Ok(())
    }

    /// Returns None if the words aren't a section's heading.
    fn begin_section(
        &mut self,
        words: &[String],
        number: usize,
        starters: &[Definition],
    ) -> Result<Option<OpenSection>, String> {
        if let Some(name) = owner_in_heading(words) {
            let kind = self.define(Definition { name: name.into(), lines: Vec::new() }, number)?;
            return Ok(Some(OpenSection::Kind(kind)));
        }
        let Some((first, rest)) = words.split_first() else { return Ok(None) };
        let owner = match (first.to_ascii_lowercase().as_str(), rest) {
            ("kind", _) => return Ok(Some(OpenSection::Kind(self.begin_kind(rest, number, starters)?))),
            ("game", []) => {
                self.design.begin_game();
                return Ok(Some(OpenSection::Game));
            }
            ("picture", [name]) => DrawingOwner::Kind(name.clone()),
            ("ground", [name]) => DrawingOwner::Ground(name.clone()),
            _ => return Ok(None),
        };
        self.design.begin_drawing(owner, number)?;
        Ok(Some(OpenSection::Drawing))
    }

    fn add_line(&mut self, kind: KindId, clauses: Vec<Clause>, number: usize) {
        let source = self.sources.last_mut().expect("an open kind has a source");
        let lines = &mut self.definitions[kind].lines;
        let is_overridden =
            |&index: &usize| source.lines[index] == source.heading && traits_conflict(&lines[index], &clauses);
        if let Some(copied) = (0..lines.len()).find(is_overridden) {
            lines.remove(copied);
            source.lines.remove(copied);
        }
        // One line past the limit is enough for the compiler to refuse the kind.
        if lines.len() <= MOST_LINES {
            // A copied rule may take every turn that reaches it, so the kind's own go first.
            let is_copied_rule = |&index: &usize| source.lines[index] == source.heading && !is_trait(&lines[index]);
            let index = (0..lines.len()).find(is_copied_rule).unwrap_or(lines.len());
            lines.insert(index, clauses);
            source.lines.insert(index, number);
        }
    }

    /// The world's spelling of a heading's name, unless the text has already defined the kind of that spelling.
    fn name_to_define(&self, name: &String) -> String {
        let known = spelling::among(self.definitions.iter().map(|kind| &kind.name), name);
        let is_open = |known: &&String| !self.sources.iter().any(|source| source.name.eq_ignore_ascii_case(known));
        known.filter(is_open).unwrap_or(name).clone()
    }

    fn begin_kind(&mut self, words: &[String], number: usize, starters: &[Definition]) -> Result<KindId, String> {
        let definition = match words {
            [name] => Definition { name: self.name_to_define(name), lines: Vec::new() },
            [name, like, template] if is_word(Some(like), "like") => {
                let template =
                    spelling::among(self.definitions.iter().map(|kind| &kind.name), template).unwrap_or(template);
                let known = named(&self.definitions, template).or_else(|| named(starters, template));
                let template = known.ok_or_else(|| format!("no kind above is named {}", quoted(template)))?;
                copy_of(template, &self.name_to_define(name), named(starters, &template.name) != Some(template))
            }
            _ => return Err("a kind begins with “kind NAME” or “kind NAME like KIND”; a name is one word".into()),
        };
        self.define(definition, number)
    }

    fn define(&mut self, definition: Definition, number: usize) -> Result<KindId, String> {
        if let Some(earlier) = self.sources.iter().find(|source| source.name.eq_ignore_ascii_case(&definition.name)) {
            return Err(format!("{} already has its rules, from line {}", quoted(&earlier.name), earlier.heading));
        }
        let name = definition.name.clone();
        let lines = vec![number; definition.lines.len()];
        self.sources.push(Source { name, heading: number, lines });
        let kind = put(&mut self.definitions, definition);
        if kind.0 < STOCK.len() + MOST_KINDS { Ok(kind) } else { Err(too_many_kinds()) }
    }

    /// `terrains` names those of the world that the rules are for.
    pub(crate) fn compile(self, terrains: &[String]) -> Outcome<Compiled> {
        let Self { mut definitions, sources, design, .. } = self;
        spelling::respell_terms(&mut definitions);
        let rulebook = compile(definitions).map_err(|fault| {
            let Fault { kind, line, message } = &fault;
            let is_blamed =
                |source: &&Source| kind.as_ref().is_some_and(|kind| kind.eq_ignore_ascii_case(&source.name));
            match sources.iter().find(is_blamed) {
                Some(source) => Diagnostic::at(line.map_or(source.heading, |line| source.lines[line]), message),
                None => fault.into(),
            }
        })?;
        let grounds = Grounds::new(terrains, &rulebook);
        let mut own_kinds = Vec::new();
        let mut warnings = Warnings::default();
        for source in &sources {
            let kind = rulebook.kind_named(&source.name).expect("each source has defined its kind");
            if is_invented(kind) || rulebook.kinds[kind].is_share_a_slider {
                own_kinds.push(kind);
            }
            let lines = source.lines.iter().zip(&rulebook.definitions[kind].lines);
            for (&number, line) in lines.filter(|&(&number, _)| number != source.heading) {
                for note in line.iter().filter_map(|clause| notes::on_clause(clause, &grounds, &rulebook)) {
                    warnings.add(number, note);
                }
            }
        }
        Ok(Compiled { design: design.finish(&rulebook)?, rulebook, own_kinds, notes: warnings.finish() })
    }
}

pub(crate) fn write<'a>(definitions: impl IntoIterator<Item = &'a Definition>, design: &Design) -> String {
    let mut text = format!("{HEADING} {VERSION}\n{}", design_text::write_game(&design.game));
    for Definition { name, lines } in definitions {
        text += &match Owner::named(name) {
            Owner::Kind => format!("\nkind {name}\n"),
            Owner::World | Owner::EmptyCell => format!("\n{}\n", sentences::words(name).join(" ")),
        };
        for line in lines.iter() {
            text += &format!("  {}\n", sentences::write(line));
        }
    }
    text.extend(design.drawings.iter().map(design_text::write_drawing));
    text
}
