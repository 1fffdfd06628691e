//! Compiles kinds' definitions into a rulebook, whether they come from a file, the rule cards or a save.

use super::phrases::{MOST_CLAUSES, Meaning, Phrase, Placeholder, Section, Terms};
use super::{quotes, sentences};
use crate::engine::diagnostic::{Diagnostic, grouped, plural, quoted};
use crate::engine::text::{self, decimal};
use crate::gaia::files::kinds::pictures::{Art, is_emoji};
use crate::gaia::files::kinds::stock::STOCK;
use crate::gaia::rules::entity::{LARGEST_AMOUNT, LONGEST_PERIOD_MS, LONGEST_REACH, SHORTEST_PERIOD_MS};
use crate::gaia::rules::kinds::language::{
    Act, Amount, Claim, Clause, Condition, CounterId, Definition, KindId, Move, Rule, Subject, WHOLE,
};
use crate::gaia::rules::kinds::rulebook::{Kind, MOST_COUNTERS, MOST_TASKS, Rulebook, Span};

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

/// Accepts any name that a course's file can give a kind, which is more than a file of rules can hold.
fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !word.contains([' ', '\t', '\n', '\r', '"'])
}

fn position_among(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

fn intern(names: &mut Vec<String>, name: &str) -> usize {
    position_among(names, name).unwrap_or_else(|| {
        names.push(name.into());
        names.len() - 1
    })
}

/// The names that rules may use, each as it was first spelt.
#[derive(Default)]
struct Names {
    kinds: Vec<String>,
    /// The kinds' names, followed by the groups' names.
    things: Vec<String>,
    counters: Vec<String>,
    /// The things that some rule looks for, indexed by `Subject`.
    subjects: Vec<String>,
}

impl Names {
    fn of(definitions: &[Definition]) -> Self {
        let kinds: Vec<_> = definitions.iter().map(|definition| definition.name.clone()).collect();
        let mut names = Self { things: kinds.clone(), kinds, ..Self::default() };
        for Clause { phrase, terms } in definitions.iter().flat_map(|definition| &definition.lines).flatten() {
            match Phrase::from_text(phrase).and_then(|phrase| phrase.placeholders().next()).zip(terms.first()) {
                Some((Placeholder::Group, name)) => _ = intern(&mut names.things, name),
                Some((Placeholder::Name, name)) => _ = intern(&mut names.counters, name),
                _ => {}
            }
        }
        names
    }

    /// `owner` is the kind whose counter it must be, if that is known.
    fn counter(&self, word: &mut String, owner: Option<&Kind>) -> Result<CounterId, String> {
        let is_owned = owner.is_none_or(|kind| kind.slot_named(word).is_some());
        let Some(number) = position_among(&self.counters, word).filter(|_| is_owned) else {
            let whose = if owner.is_some() { "this kind has no" } else { "no kind has a" };
            return Err(format!("{whose} counter named {}, though a rule uses it", quoted(word)));
        };
        word.clone_from(&self.counters[number]);
        Ok(CounterId(number as u16))
    }

    /// Reads one word into `terms`, and rewrites the word in its standard spelling.
    fn read(
        &mut self,
        placeholder: Placeholder,
        word: &mut String,
        owner: Option<&Kind>,
        terms: &mut Terms,
    ) -> Result<(), String> {
        match placeholder {
            Placeholder::Kind | Placeholder::Thing => {
                let known = if placeholder == Placeholder::Kind { &self.kinds } else { &self.things };
                let number = position_among(known, word).ok_or_else(|| format!("no kind is named {}", quoted(word)))?;
                word.clone_from(&known[number]);
                if placeholder == Placeholder::Kind {
                    terms.kind = KindId(number);
                } else {
                    terms.subject = Subject(intern(&mut self.subjects, word) as u16);
                }
            }
            Placeholder::Counter => terms.counter = self.counter(word, owner)?,
            Placeholder::Its => terms.counter = self.counter(word, None)?,
            Placeholder::Amount | Placeholder::Reach if is_name(word) => {
                terms.amount = Amount::Counter(self.counter(word, owner)?)
            }
            Placeholder::Amount => terms.amount = Amount::Number(read_integer(word, 0, LARGEST_AMOUNT)?),
            Placeholder::Reach => terms.amount = Amount::Number(read_integer(word, 1, LONGEST_REACH)?),
            Placeholder::Number => terms.span.most = read_integer(word, 0, LARGEST_AMOUNT)?,
            Placeholder::Turns => terms.span.most = read_integer(word, 2, 100)?,
            Placeholder::Time => terms.span.most = read_thousandths(word, SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS)?,
            Placeholder::Percent | Placeholder::Speed => {
                word.truncate(word.trim_end_matches('%').len());
                let (least, most) =
                    if placeholder == Placeholder::Percent { (1, WHOLE) } else { (WHOLE / 100, WHOLE * 100) };
                terms.span.most = read_thousandths(word, least, most)?;
            }
            Placeholder::Picture => match Art::named(word) {
                Some(art) => *word = art.name().into(),
                None if is_emoji(word) => {}
                None => return Err(format!("{} is neither one of our pictures nor an emoji", quoted(word))),
            },
            Placeholder::Group | Placeholder::Name | Placeholder::Ground => sentences::check_name(word)?,
            Placeholder::Text => {
                *word = quotes::tidy(word, quotes::LONGEST_LINE)?;
                if word.is_empty() {
                    return Err("there is nothing to say here".into());
                }
                terms.word.clone_from(word);
            }
        }
        if placeholder == Placeholder::Name {
            terms.counter = self.counter(word, None)?;
        }
        if matches!(placeholder, Placeholder::Group | Placeholder::Name | Placeholder::Ground | Placeholder::Picture) {
            terms.word.clone_from(word);
        }
        Ok(())
    }

    fn terms(&mut self, phrase: &Phrase, words: &mut [String], owner: Option<&Kind>) -> Result<Terms, String> {
        let mut terms = Terms::default();
        let mut first = None;
        for (placeholder, word) in phrase.placeholders().zip(words) {
            self.read(placeholder, word, owner, &mut terms)?;
            if matches!(
                placeholder,
                Placeholder::Number
                    | Placeholder::Turns
                    | Placeholder::Time
                    | Placeholder::Percent
                    | Placeholder::Speed
            ) {
                let first = *first.get_or_insert(terms.span.most);
                let last = terms.span.most;
                terms.span = Span { least: first.min(last), most: first.max(last) };
            }
        }
        Ok(terms)
    }
}

/// Removes the commas of `1,000` or `1,000,000`. Any other word comes back as it is.
fn without_thousands_commas(word: &str) -> String {
    let is_grouped = !word.starts_with(['0', ',']) && word.split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped { word.replace(',', "") } else { word.into() }
}

pub(super) fn read_integer(word: &mut String, least: u32, most: u32) -> Result<u32, String> {
    let number = text::integer(&without_thousands_commas(word))
        .filter(|number| (i64::from(least)..=i64::from(most)).contains(number));
    let fault = || format!("{} is not a whole number from {least} to {}", quoted(word), grouped(most.into()));
    let number = number.ok_or_else(fault)? as u32;
    *word = number.to_string();
    Ok(number)
}

fn read_thousandths(word: &mut String, least: u32, most: u32) -> Result<u32, String> {
    // Nobody writes 1 as “1,000”, but 1.5 may well be “1,500”.
    if word.ends_with(",000") {
        *word = without_thousands_commas(word);
    }
    if word.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3) {
        return Err(format!(
            "the comma in {} may mark thousands or decimals; leave it out, or use a point",
            quoted(word)
        ));
    }
    let number = text::thousandths(word).filter(|number| (i64::from(least)..=i64::from(most)).contains(number));
    let fault = || format!("{} is not a number from {} to {}", quoted(word), decimal(least), decimal(most));
    let number = number.ok_or_else(fault)? as u32;
    *word = decimal(number);
    Ok(number)
}

pub(crate) fn is_trait(line: &[Clause]) -> bool {
    matches!(line, [only] if Phrase::from_text(&only.phrase).is_some_and(|phrase| phrase.section() == Section::Trait))
}

/// Whether two traits set the same thing, such as the pace or one counter. A trait's first word tells what it sets.
pub(crate) fn traits_conflict(a: &[Clause], b: &[Clause]) -> bool {
    let topic = |Clause { phrase, terms }: &Clause| {
        let word = phrase.split(' ').next().unwrap_or_default();
        let name = terms.first().filter(|_| matches!(word, "counter" | "cannot"));
        format!("{word} {}", name.map_or("", String::as_str)).to_ascii_lowercase()
    };
    is_trait(a) && is_trait(b) && topic(&a[0]) == topic(&b[0])
}

/// Says which trait a kind has twice.
fn repeated_trait(Clause { phrase, terms }: &Clause) -> String {
    let name = quoted(terms.first().map_or("", String::as_str));
    let what = match phrase.split(' ').next().unwrap_or_default() {
        "counter" => return format!("this kind already has a counter named {name}"),
        "cannot" => return format!("another line already says that this kind cannot cross {name}"),
        "acts" => "pace",
        "looks" => "picture",
        "counts" => "group to count as",
        "tramples" => "thing to trample",
        "comes" => "time to come back after",
        _ => "starting share",
    };
    format!("a kind has only one {what}, and this is its second; change or remove the other")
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
        if phrase.needs_it() && !has_it {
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
            Meaning::If(test) | Meaning::Unless(test) if rule.acts.is_empty() => {
                let is_negated = matches!(phrase.meaning, Meaning::Unless(_));
                rule.conditions.push(Condition { test: test(terms), is_negated });
            }
            Meaning::Do(act) => rule.acts.push(act(terms)),
            Meaning::Trait(_) | Meaning::If(_) | Meaning::Unless(_) => return Err(misplaced()),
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
    if !is_name(name) {
        return Err(fault(None, "a kind's name is one word that begins with a letter".into()));
    } else if lines.len() > MOST_LINES {
        return Err(fault(Some(MOST_LINES), format!("this is past the limit of {MOST_LINES} lines to a kind")));
    }
    let mut kind = Kind { name: name.clone(), ..Kind::default() };
    // Traits go first, so that a rule may stand above the counter that it uses.
    for are_traits in [true, false] {
        for index in 0..lines.len() {
            if is_trait(&lines[index]) != are_traits {
                continue;
            } else if lines[..index].iter().any(|earlier| traits_conflict(earlier, &lines[index])) {
                return Err(fault(Some(index), repeated_trait(&lines[index][0])));
            }
            add_line(&mut kind, &mut lines[index], index, names).map_err(|message| fault(Some(index), message))?;
        }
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
    let kinds: Vec<_> =
        definitions.iter_mut().map(|definition| compile_kind(definition, &mut names)).collect::<Result<_, _>>()?;
    check_tasks(&kinds)?;
    Rulebook::new(definitions, kinds, names.subjects).map_err(|_| fault(too_many_tasks(MOST_TASKS)))
}
