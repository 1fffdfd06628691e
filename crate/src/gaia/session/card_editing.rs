//! Turns one choice on a rule card into a kind's next lines. It fills in likely numbers, leaves kinds and grounds
//! blank, and adds the counters and the condition that the choice needs, so that nearly every choice can be taken.

use serde::Deserialize;

use super::kind_editing::{define, find_kind, rename_slider, without_drawing};
use super::unfinished_cards::{CardLine, UnfinishedCards, indices_in_force};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::gaia::files::kinds::definitions::{is_picture, one_clause};
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::language::compile::is_trait;
use crate::gaia::files::language::phrases::{BUMPING, COUNTER, NEXT_TO, PICTURE, Phrase, Section};
use crate::gaia::files::language::placeholders::Placeholder;
use crate::gaia::files::origin::Origin;
use crate::gaia::rules::editing::actions::RuleChange;
use crate::gaia::rules::kinds::language::{Clause, Definition, KindId, Owner};
use crate::gaia::rules::kinds::settings::MOST_SLIDERS;
use crate::gaia::rules::world::World;

pub(crate) const SUGGESTED_COUNTERS: [&str; 5] = ["energy", "health", "hunger", "count", "load"];
const SUGGESTED_SLIDERS: [&str; MOST_SLIDERS] =
    ["rate", "density", "amount", "distance", "delay", "strength", "size", "noise"];
/// A new slider's value, least, most and step.
const SLIDER_VALUES: [&str; 4] = ["5", "1", "10", "1"];
/// A name that is valid in any blank, in any world.
const STAND_IN: &str = "obstacle";

/// `line` is an index into a kind's cards, `clause` into that line, and `term` into that clause's terms.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum CardEdit {
    /// Adds a rule that does this phrase.
    AddRule(String),
    AddTrait(String),
    AddClause {
        line: usize,
        phrase: String,
    },
    /// The new clause keeps those of the old one's terms that fit.
    SetPhrase {
        line: usize,
        clause: usize,
        phrase: String,
    },
    RemoveClause {
        line: usize,
        clause: usize,
    },
    SetTerm {
        line: usize,
        clause: usize,
        term: usize,
        value: String,
    },
    MoveLine {
        line: usize,
        to: usize,
    },
    RemoveLine(usize),
    SetPicture(String),
}

/// What the cards of one kind can refer to.
pub(crate) struct Vocabulary {
    pub kinds: Vec<String>,
    pub groups: Vec<String>,
    pub own_counters: Vec<String>,
    /// The counters of all the listed kinds.
    pub counters: Vec<String>,
    pub sliders: Vec<String>,
    pub scents: Vec<String>,
}

/// The names without repeats or blanks, in their order.
pub(crate) fn distinct(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for name in names {
        let name = name.as_ref();
        if !name.is_empty() && !distinct.iter().any(|known| known == name) {
            distinct.push(name.into());
        }
    }
    distinct
}

impl Vocabulary {
    pub(crate) fn new(world: &World, origin: &Origin, kind: KindId) -> Self {
        let listed = kind_lists::listed(world, origin);
        let kinds = || listed.iter().map(|&kind| &world.kinds()[kind]);
        Self {
            kinds: distinct(kinds().map(|kind| &kind.name)),
            groups: distinct(kinds().map(|kind| &kind.counts_as)),
            own_counters: distinct(world.kinds()[kind].counters.iter().map(|counter| &counter.name)),
            counters: distinct(kinds().flat_map(|kind| &kind.counters).map(|counter| &counter.name)),
            sliders: distinct(world.rulebook().settings.sliders.iter().map(|slider| &slider.name)),
            scents: distinct(world.rulebook().settings.scents.iter().map(|scent| &scent.name)),
        }
    }

    /// `place` counts the phrase's earlier placeholders of the same sort.
    fn likely_term(&self, placeholder: Placeholder, place: usize, section: Section) -> &str {
        let is_unused = |name: &&str| !self.own_counters.iter().any(|own| own == name);
        let unused_counter = SUGGESTED_COUNTERS.into_iter().find(is_unused).unwrap_or_default();
        match (placeholder, section) {
            (Placeholder::Name, _) => unused_counter,
            (Placeholder::Counter, _) => self.own_counters.first().map_or(unused_counter, String::as_str),
            (Placeholder::Its, _) => self.counters.first().map_or(unused_counter, String::as_str),
            (Placeholder::Reach, Section::When) => "6",
            (Placeholder::Amount | Placeholder::Reach, _) => "1",
            (Placeholder::Time | Placeholder::Percent, Section::Trait) => "1",
            (Placeholder::Number | Placeholder::Time | Placeholder::Percent, _) => "10",
            (Placeholder::Degrees, _) => "45",
            (Placeholder::Sides, _) => "8",
            (Placeholder::Slider, _) => {
                SUGGESTED_SLIDERS.into_iter().find(|&name| self.sliders.iter().all(|own| own != name)).unwrap_or("more")
            }
            (Placeholder::Value, _) => SLIDER_VALUES[place],
            (Placeholder::Scent, _) => self.scents.first().map_or("trail", String::as_str),
            (Placeholder::Unit, _) => "percent",
            (Placeholder::Turns, _) => "2",
            (Placeholder::Speed, _) => "100",
            (Placeholder::Text, _) => "Hello!",
            (
                Placeholder::Kind
                | Placeholder::Thing
                | Placeholder::Group
                | Placeholder::Ground
                | Placeholder::Picture,
                _,
            ) => "",
        }
    }

    /// Takes each term from `old` where that has the same placeholder, and else chooses a likely one.
    fn new_clause(&self, phrase: &Phrase, old: Option<&Clause>) -> Clause {
        let term = |(index, placeholder)| {
            let place = phrase.placeholders().take(index).filter(|&earlier| earlier == placeholder).count();
            let mut alike = old.into_iter().flat_map(filled_placeholders).filter(|&(own, _)| own == placeholder);
            // A range that replaces one number begins and ends with it, but a slider's step is none of its other numbers.
            let kept = if placeholder == Placeholder::Value { alike.nth(place) } else { alike.take(place + 1).last() };
            kept.map_or_else(|| self.likely_term(placeholder, place, phrase.section()), |(_, term)| term).to_string()
        };
        Clause { phrase: phrase.text.into(), terms: phrase.placeholders().enumerate().map(term).collect() }
    }
}

/// The phrase of a clause that is in a rulebook or was made here.
pub(crate) fn phrase_of(clause: &Clause) -> &'static Phrase {
    Phrase::from_text(&clause.phrase).expect("the clause's phrase has been checked")
}

fn filled_placeholders(clause: &Clause) -> impl Iterator<Item = (Placeholder, &str)> {
    phrase_of(clause).placeholders().zip(clause.terms.iter().map(String::as_str))
}

/// A kind's lines while they are being edited. A method returns None if the edit names something that isn't there.
struct Draft {
    lines: Vec<CardLine>,
    vocabulary: Vocabulary,
    /// The line of a rule that takes every turn, below which no rule is reached.
    final_line: Option<usize>,
    added_line: Option<usize>,
    is_steered: bool,
    owner: Owner,
}

impl Draft {
    fn apply(&mut self, edit: CardEdit) -> Option<()> {
        match edit {
            CardEdit::AddRule(phrase) => self.add_rule(Phrase::from_text(&phrase)?)?,
            CardEdit::AddTrait(phrase) => _ = self.add_line(Phrase::from_text(&phrase)?)?,
            CardEdit::AddClause { line, phrase } => self.add_clause(line, Phrase::from_text(&phrase)?)?,
            CardEdit::SetPhrase { line, clause, phrase } => {
                let old = self.lines.get_mut(line)?.clauses.get_mut(clause)?;
                *old = self.vocabulary.new_clause(Phrase::from_text(&phrase)?, Some(old));
                self.declare_counters(line, clause);
                self.add_needed_condition(line);
            }
            CardEdit::RemoveClause { line, clause } => {
                self.lines.get_mut(line).filter(|line| clause < line.clauses.len())?.clauses.remove(clause);
                self.lines.retain(|line| !line.clauses.is_empty());
            }
            CardEdit::SetTerm { line, clause, term, value } => self.set_term(line, clause, term, value)?,
            CardEdit::MoveLine { line, to } => self.move_line(line, to)?,
            CardEdit::RemoveLine(line) => _ = self.remove_line(line)?,
            CardEdit::SetPicture(picture) => {
                self.lines.retain(|line| !is_picture(&line.clauses));
                self.lines.insert(0, CardLine::complete(one_clause(PICTURE, &[&picture])));
            }
        }
        Some(())
    }

    /// A rule that gets a condition goes above the other rules. Any other goes last among the rules that are reached.
    fn add_rule(&mut self, phrase: &Phrase) -> Option<()> {
        let line = self.add_line(phrase)?;
        let first_rule = self.lines.iter().position(|line| !is_trait(&line.clauses))?;
        let to = if phrase.usual_condition().is_some() { first_rule } else { self.final_line.unwrap_or(line) };
        self.added_line = Some(to);
        self.move_line(line, to)
    }

    fn add_line(&mut self, phrase: &Phrase) -> Option<usize> {
        let line = self.lines.len();
        self.lines.push(CardLine::default());
        self.add_clause(line, phrase)?;
        Some(line)
    }

    /// A condition goes after the line's other conditions, and anything else goes last.
    fn add_clause(&mut self, line: usize, phrase: &Phrase) -> Option<()> {
        let clauses = &mut self.lines.get_mut(line)?.clauses;
        let conditions = clauses.iter().filter(|clause| phrase_of(clause).section() == Section::When).count();
        let clause = if phrase.section() == Section::When { conditions } else { clauses.len() };
        clauses.insert(clause, self.vocabulary.new_clause(phrase, None));
        self.declare_counters(line, clause);
        self.add_needed_condition(line);
        Some(())
    }

    fn set_term(&mut self, line: usize, clause: usize, term: usize, value: String) -> Option<()> {
        let changed = self.lines.get_mut(line)?.clauses.get_mut(clause)?;
        let old = std::mem::replace(changed.terms.get_mut(term)?, value.clone());
        if phrase_of(changed).placeholders().nth(term) == Some(Placeholder::Name) {
            self.rename_counter_uses(&old, &value);
        }
        self.declare_counters(line, clause);
        Some(())
    }

    fn rename_counter_uses(&mut self, old: &str, new: &str) {
        let versions = self.lines.iter_mut().flat_map(|line| line.in_force.iter_mut().chain([&mut line.clauses]));
        for clause in versions.flatten() {
            for (placeholder, term) in phrase_of(clause).placeholders().zip(&mut clause.terms) {
                if term == old && (placeholder == Placeholder::Counter || placeholder.takes_counter()) {
                    *term = new.into();
                }
            }
        }
    }

    fn remove_line(&mut self, line: usize) -> Option<CardLine> {
        (line < self.lines.len()).then(|| self.lines.remove(line))
    }

    fn move_line(&mut self, line: usize, to: usize) -> Option<()> {
        let moved = self.remove_line(line)?;
        (to <= self.lines.len()).then(|| self.lines.insert(to, moved))
    }

    /// Adds a trait for each counter that a clause uses and that doesn't exist yet.
    fn declare_counters(&mut self, line: usize, clause: usize) {
        let is_new = |&(placeholder, name): &(Placeholder, &str)| match placeholder {
            _ if self.owner != Owner::Kind => false,
            Placeholder::Counter => !self.vocabulary.own_counters.iter().any(|known| known == name),
            Placeholder::Its => !self.vocabulary.counters.iter().any(|known| known == name),
            _ => false,
        };
        let new_counters = filled_placeholders(&self.lines[line].clauses[clause]).filter(is_new);
        let traits: Vec<_> = new_counters.map(|(_, name)| one_clause(COUNTER, &[name, "0"])).collect();
        self.lines.extend(traits.into_iter().map(CardLine::complete));
    }

    /// Gives a rule its usual condition if it speaks of “it” without having found anything, or has only one clause.
    fn add_needed_condition(&mut self, line: usize) {
        let phrases: Vec<_> = self.lines[line].clauses.iter().map(phrase_of).collect();
        let first_about_it = phrases.iter().find(|phrase| phrase.needs_it() || phrase.gives_it());
        let lacking_it = first_about_it.filter(|phrase| phrase.needs_it());
        let alone = phrases.first().filter(|_| phrases.len() == 1);
        // A player acts on what it walks into.
        let suited = |condition| if condition == NEXT_TO && self.is_steered { BUMPING } else { condition };
        let usual = lacking_it.or(alone).and_then(|phrase| phrase.usual_condition());
        if let Some(condition) = usual.map(suited).and_then(Phrase::from_text) {
            self.lines[line].clauses.insert(0, self.vocabulary.new_clause(condition, None));
        }
    }
}

/// Returns the change to the rules in force, and the line of the rule that the edit adds, if it adds one. Cards that
/// are left with a blank go into `unfinished`.
pub(crate) fn edit(
    world: &World,
    origin: &Origin,
    unfinished: &mut UnfinishedCards,
    name: &str,
    edit: CardEdit,
) -> Outcome<(RuleChange, Option<usize>)> {
    let kind = find_kind(world, name)?;
    let lines = unfinished.lines(&world.rulebook().definitions[kind]);
    if let Some((old, new)) = renamed_slider(&lines, &edit) {
        return Ok((rename_slider(world, old, new)?, None));
    }
    let final_line = final_card(world, kind, &lines);
    let is_steered = world.kinds()[kind].behavior.is_steered;
    let mut draft = Draft {
        lines,
        vocabulary: Vocabulary::new(world, origin, kind),
        final_line,
        added_line: None,
        is_steered,
        owner: Owner::named(name),
    };
    let design = matches!(edit, CardEdit::SetPicture(_)).then(|| without_drawing(world, name));
    draft.apply(edit).ok_or_else(|| Diagnostic::new("that part of the rules is no longer there"))?;
    let Draft { mut lines, added_line, .. } = draft;
    let define = |lines| define(world, Definition { name: name.into(), lines });

    // Any other fault of an unfinished card is refused now, and not when its blank is filled.
    if lines.iter().any(CardLine::has_blank) {
        define(lines.iter().map(|line| line.filled_with(STAND_IN)).collect())?;
    }
    for line in lines.iter_mut().filter(|line| !line.has_blank()) {
        line.in_force = Some(line.clauses.clone());
    }
    let change = define(lines.iter().filter_map(|line| line.in_force.clone()).collect())?;
    unfinished.keep(&change.rulebook.definitions[kind], lines);
    Ok((RuleChange { design, ..change }, added_line))
}

/// A slider's old name and its new one, if the edit renames one. That reaches the rules of every kind.
fn renamed_slider<'a>(lines: &'a [CardLine], edit: &'a CardEdit) -> Option<(&'a str, &'a str)> {
    let CardEdit::SetTerm { line, clause, term, value } = edit else { return None };
    let (placeholder, old) = filled_placeholders(lines.get(*line)?.clauses.get(*clause)?).nth(*term)?;
    (placeholder == Placeholder::Slider).then_some((old, value))
}

/// The index of the first card that takes every turn, below which no rule is reached.
pub(crate) fn final_card(world: &World, kind: KindId, lines: &[CardLine]) -> Option<usize> {
    let final_line = world.kinds()[kind].final_line()?;
    indices_in_force(lines).into_iter().position(|index| index == Some(final_line))
}
