//! Compiles kinds' definitions into a rulebook, whether they come from a file, the rule cards or a save.

use super::phrases::{MOST_CLAUSES, Meaning, Phrase, Section};
use super::terms::{Names, is_name};
use crate::engine::diagnostic::{Diagnostic, plural, quoted};
use crate::engine::text::decimal;
use crate::gaia::files::kinds::stock::STOCK;
use crate::gaia::rules::kinds::language::{Act, Claim, Clause, Condition, Definition, Move, Owner, Rule};
use crate::gaia::rules::kinds::rulebook::{Kind, MOST_COUNTERS, MOST_TASKS, Rulebook};
use crate::gaia::rules::kinds::settings::{MOST_CHARTS, MOST_SLIDERS, Settings, Slider};

/// The limit on a world's invented kinds.
pub(crate) const MOST_KINDS: usize = 1000;
pub(crate) const MOST_LINES: usize = 32;

/// A compile error, with the kind and the line to blame where there is one.
#[derive(Debug)]
pub(crate) struct Fault {
    pub kind: Option<String>,
    /// An index into the kind's lines.
    pub line: Option<usize>,
    pub message: String,
}

impl From<Fault> for Diagnostic {
    fn from(Fault { kind, message, .. }: Fault) -> Self {
        Diagnostic::new(kind.map_or(String::new(), |kind| format!("in the rules of {}, ", quoted(&kind))) + &message)
    }
}

pub(crate) fn too_many_kinds() -> String {
    format!("this is past the limit of {} in a world", plural(MOST_KINDS, "invented kind"))
}

pub(crate) fn is_trait(line: &[Clause]) -> bool {
    matches!(line, [only] if Phrase::from_text(&only.phrase).is_some_and(|phrase| phrase.section() == Section::Trait))
}

/// A trait's first word, which tells what it sets.
fn topic(clause: &Clause) -> &str {
    clause.phrase.split(' ').next().unwrap_or_default()
}

/// Whether two traits set the same thing, such as the pace or one counter.
pub(crate) fn traits_conflict(a: &[Clause], b: &[Clause]) -> bool {
    let is_same_thing = |a: &Clause, b: &Clause| match topic(a) {
        "note" => false,
        "chart" => a == b,
        "counter" | "cannot" | "inherits" | "slider" | "scent" => {
            a.terms.first().zip(b.terms.first()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        }
        _ => true,
    };
    is_trait(a) && is_trait(b) && topic(&a[0]) == topic(&b[0]) && is_same_thing(&a[0], &b[0])
}

/// Says which trait a kind has twice.
fn repeated_trait(clause: &Clause) -> String {
    let name = quoted(clause.terms.first().map_or("", String::as_str));
    let what = match topic(clause) {
        "counter" => return format!("this kind already has a counter named {name}"),
        "slider" => return format!("there is already a slider named {name}"),
        "cannot" => return format!("another line already says that this kind cannot cross {name}"),
        "acts" => "pace",
        "looks" => "picture",
        "counts" => "group to count as",
        "tramples" => "thing to trample",
        "comes" => "time to come back after",
        "starts" => "starting share",
        "tinted" => "tint",
        _ => return "another line already says this; change or remove the other".into(),
    };
    format!("a kind has only one {what}, and this is its second; change or remove the other")
}

/// Checks the world's settings, once a line has added to them.
fn check_settings(settings: &Settings) -> Result<(), String> {
    if settings.sliders.len() > MOST_SLIDERS {
        return Err(format!("this is past the limit of {MOST_SLIDERS} sliders in a world"));
    } else if settings.charts.len() > MOST_CHARTS {
        return Err(format!("this is past the limit of {MOST_CHARTS} charts in a world"));
    }
    let Some(&Slider { ref name, value, least, most, step, .. }) = settings.sliders.last() else { return Ok(()) };
    let range = format!("the slider {} goes from {} to {}", quoted(name), decimal(least), decimal(most));
    if least >= most {
        Err(format!("{range}; the smaller number comes first"))
    } else if !(least..=most).contains(&value) {
        Err(format!("{range}, and so can't be {}", decimal(value)))
    } else if !(1..=most - least).contains(&step) {
        Err(format!("{range}, and so can't go in steps of {}", decimal(step)))
    } else {
        Ok(())
    }
}

fn where_it_belongs(phrase: &Phrase, owner: Owner) -> String {
    let why = match owner {
        _ if phrase.suits(Owner::World) => "belongs under the heading “world”",
        Owner::World => "belongs under a kind, or under the heading “empty cell”",
        Owner::Kind | Owner::EmptyCell => "is nothing that an empty cell can do or ask",
    };
    format!("{} {why}", quoted(phrase.text))
}

fn add_line(kind: &mut Kind, line: &mut [Clause], index: usize, names: &mut Names) -> Result<(), String> {
    let mut rule = Rule { line: index, ..Rule::default() };
    let mut has_it = false;
    let is_alone = line.len() == 1;
    if line.len() > MOST_CLAUSES {
        return Err(format!("this is past the limit of {MOST_CLAUSES} parts to a rule"));
    }
    for Clause { phrase: words, terms } in line {
        let phrase = Phrase::from_text(words).filter(|phrase| phrase.placeholders().count() == terms.len());
        let misplaced = || format!("{} can't stand here", quoted(words));
        let phrase = phrase.ok_or_else(misplaced)?;
        let owner = Owner::named(&kind.name);
        if !phrase.suits(owner) {
            return Err(where_it_belongs(phrase, owner));
        } else if phrase.needs_it() && !has_it {
            return Err("this rule speaks of “it” before it has found anything; it needs “next to” or “within”".into());
        }
        has_it |= phrase.gives_it();
        // After “become”, the entity has the new kind's counters, so the old kind's list no longer applies.
        let has_changed = rule.acts.iter().any(|act| matches!(act, Act::Become { .. }));
        let terms = names.terms(phrase, terms, (!has_changed).then_some(kind))?;
        match phrase.meaning {
            Meaning::Trait(set) if is_alone => {
                set(kind, terms);
                if kind.counters.len() > MOST_COUNTERS {
                    return Err(format!("this is past the limit of {MOST_COUNTERS} counters to a kind"));
                }
                return Ok(());
            }
            Meaning::Setting(set) if is_alone => {
                set(&mut names.settings, terms);
                return check_settings(&names.settings);
            }
            Meaning::If(test) | Meaning::Unless(test) if rule.acts.is_empty() => {
                let is_negated = matches!(phrase.meaning, Meaning::Unless(_));
                rule.conditions.push(Condition { test: test(terms), is_negated });
            }
            Meaning::Do(act) => rule.acts.push(act(terms)),
            Meaning::Trait(_) | Meaning::Setting(_) | Meaning::If(_) | Meaning::Unless(_) => return Err(misplaced()),
        }
    }
    if rule.acts.is_empty() {
        return Err("this rule has nothing to do".into());
    }
    kind.rules.push(rule);
    Ok(())
}

fn compile_kind(Definition { name, lines }: &mut Definition, names: &mut Names) -> Result<Kind, Fault> {
    let fault = |line, message| Fault { kind: Some(name.clone()), line, message };
    if !is_name(name) && Owner::named(name) == Owner::Kind {
        return Err(fault(None, "a kind's name is one word that begins with a letter".into()));
    } else if lines.len() > MOST_LINES {
        return Err(fault(Some(MOST_LINES), format!("this is past the limit of {MOST_LINES} lines to a kind")));
    }
    let mut kind = Kind { name: name.clone(), ..Kind::default() };
    // Names go first and rules last, so that a line may stand above the counter or the slider that it uses.
    let mut order: Vec<_> = (0..lines.len()).collect();
    order.sort_by_key(|&index| match &lines[index] {
        line if !is_trait(line) => 2,
        line => u8::from(!matches!(topic(&line[0]), "counter" | "slider")),
    });
    for index in order {
        if lines[..index].iter().any(|earlier| traits_conflict(earlier, &lines[index])) {
            return Err(fault(Some(index), repeated_trait(&lines[index][0])));
        }
        add_line(&mut kind, &mut lines[index], index, names).map_err(|message| fault(Some(index), message))?;
    }
    Ok(kind)
}

/// Blames the rule that seeks one thing more than a rulebook can index. As there, a thing counts once for each way in
/// which it is sought: to use it up, to share it, or to wait by it.
fn check_tasks(kinds: &[Kind]) -> Result<(), Fault> {
    let mut tasks = Vec::new();
    let mut stock_tasks = 0;
    for (index, kind) in kinds.iter().enumerate() {
        let uses_up = |subject| {
            kind.rules.iter().any(|rule| rule.subject() == Some(subject) && rule.acts.iter().any(Act::uses_it_up))
        };
        for (rule, act) in kind.rules.iter().flat_map(|rule| rule.acts.iter().map(move |act| (rule, act))) {
            let Act::Move(Move::Seek(task)) = act else { continue };
            let task = (task.subject, task.claim.or(uses_up(task.subject).then_some(Claim::Work)));
            if !tasks.contains(&task) {
                tasks.push(task);
                stock_tasks += usize::from(index < STOCK.len());
            }
            if tasks.len() > MOST_TASKS {
                let own = MOST_TASKS.saturating_sub(stock_tasks);
                let message = format!(
                    "{}, as the courses' kinds take {stock_tasks} of a world's {MOST_TASKS}",
                    too_many_tasks(own)
                );
                return Err(Fault { kind: Some(kind.name.clone()), line: Some(rule.line), message });
            }
        }
    }
    Ok(())
}

fn too_many_tasks(limit: usize) -> String {
    format!("this is past the limit of {limit} things that are sought or waited by")
}

/// Expects the stock kinds first, and no two kinds with one name.
pub(crate) fn compile(mut definitions: Vec<Definition>) -> Result<Rulebook, Fault> {
    let fault = |message| Fault { kind: None, line: None, message };
    if definitions.len() > STOCK.len() + MOST_KINDS {
        return Err(fault(too_many_kinds()));
    }
    let mut names = Names::of(&definitions);
    let mut kinds: Vec<_> = definitions.iter().map(|_| Kind::default()).collect();
    // The world goes first, as any kind may use its sliders.
    let mut order: Vec<_> = (0..kinds.len()).collect();
    order.sort_by_key(|&index| Owner::named(&definitions[index].name) != Owner::World);
    for index in order {
        kinds[index] = compile_kind(&mut definitions[index], &mut names)?;
    }
    check_tasks(&kinds)?;
    let Names { subjects, counters, settings, .. } = names;
    Rulebook::new(definitions, kinds, subjects, counters, settings).map_err(|_| fault(too_many_tasks(MOST_TASKS)))
}
