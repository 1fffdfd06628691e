//! Makes a rulebook of kinds as they were written, whether in a file, on cards or in a save.

use super::phrases::{Gap, MOST_CLAUSES, Meaning, Phrase, Section, Terms};
use super::pictures::{Art, is_emoji};
use super::sentences;
use super::stock::STOCK;
use crate::engine::diagnostic::{Diagnostic, grouped, plural, quoted};
use crate::engine::text::{self, decimal};
use crate::gaia::rules::entity::{LARGEST_AMOUNT, LONGEST_PERIOD_MS, LONGEST_REACH, SHORTEST_PERIOD_MS};
use crate::gaia::rules::language::{Act, Amount, Clause, Condition, CounterId, Definition, Rule, Subject, WHOLE};
use crate::gaia::rules::rulebook::{Kind, MOST_COUNTERS, MOST_ERRANDS, Rulebook, Span};

/// Of invented ones.
pub(crate) const MOST_KINDS: usize = 1000;
pub(crate) const MOST_LINES: usize = 32;

/// What is wrong, and where, if one line is to blame.
#[derive(Debug)]
pub(crate) struct Fault {
    pub kind: Option<String>,
    /// Among the kind's.
    pub line: Option<usize>,
    pub message: String,
}

impl From<Fault> for Diagnostic {
    fn from(Fault { kind, message, .. }: Fault) -> Self {
        Diagnostic::new(kind.map_or(String::new(), |kind| format!("in the rules of {}, ", quoted(&kind))) + &message)
    }
}

pub(super) fn too_many_kinds() -> String {
    format!("this is past the limit of {} in a world", plural(MOST_KINDS, "invented kind"))
}

/// As a course's file may have it, which is more than a file of rules can.
fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !word.contains([' ', '\t', '\n', '\r', '"'])
}

fn place_among(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

fn enrol(names: &mut Vec<String>, name: &str) -> usize {
    place_among(names, name).unwrap_or_else(|| {
        names.push(name.into());
        names.len() - 1
    })
}

/// The names that rules may use, each as it was first spelt.
#[derive(Default)]
struct Names {
    kinds: Vec<String>,
    /// The kinds, and then the groups.
    things: Vec<String>,
    counters: Vec<String>,
    /// Those of the things that rules do use.
    subjects: Vec<String>,
}

impl Names {
    fn of(definitions: &[Definition]) -> Self {
        let kinds: Vec<_> = definitions.iter().map(|definition| definition.name.clone()).collect();
        let mut names = Self { things: kinds.clone(), kinds, ..Self::default() };
        for Clause { phrase, terms } in definitions.iter().flat_map(|definition| &definition.lines).flatten() {
            match Phrase::written(phrase).and_then(|phrase| phrase.gaps().next()).zip(terms.first()) {
                Some((Gap::Group, name)) => _ = enrol(&mut names.things, name),
                Some((Gap::Name, name)) => _ = enrol(&mut names.counters, name),
                _ => {}
            }
        }
        names
    }

    /// `owner` is the kind whose counter it must be, if that is known.
    fn counter(&self, word: &mut String, owner: Option<&Kind>) -> Result<CounterId, String> {
        let is_owned = owner.is_none_or(|kind| kind.slot_named(word).is_some());
        let Some(number) = place_among(&self.counters, word).filter(|_| is_owned) else {
            let whose = if owner.is_some() { "this kind has no" } else { "no kind has a" };
            return Err(format!("{whose} counter named {}, though a rule uses it", quoted(word)));
        };
        word.clone_from(&self.counters[number]);
        Ok(CounterId(number as u16))
    }

    /// Reads one word into `terms`, and spells it as we would.
    fn read(&mut self, gap: Gap, word: &mut String, owner: Option<&Kind>, terms: &mut Terms) -> Result<(), String> {
        match gap {
            Gap::Kind | Gap::Thing => {
                let known = if gap == Gap::Kind { &self.kinds } else { &self.things };
                let number = place_among(known, word).ok_or_else(|| format!("no kind is named {}", quoted(word)))?;
                word.clone_from(&known[number]);
                match gap == Gap::Kind {
                    true => terms.kind = number,
                    false => terms.subject = Subject(enrol(&mut self.subjects, word) as u16),
                }
            }
            Gap::Counter => terms.counter = self.counter(word, owner)?,
            Gap::Its => terms.counter = self.counter(word, None)?,
            Gap::Amount | Gap::Reach if is_name(word) => terms.amount = Amount::Counter(self.counter(word, owner)?),
            Gap::Amount => terms.amount = Amount::Number(whole(word, 0, LARGEST_AMOUNT)?),
            Gap::Reach => terms.amount = Amount::Number(whole(word, 1, LONGEST_REACH)?),
            Gap::Number => terms.span.most = whole(word, 0, LARGEST_AMOUNT)?,
            Gap::Turns => terms.span.most = whole(word, 2, 100)?,
            Gap::Time => terms.span.most = fraction(word, SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS)?,
            Gap::Percent | Gap::Speed => {
                word.truncate(word.trim_end_matches('%').len());
                let (least, most) = if gap == Gap::Percent { (1, WHOLE) } else { (WHOLE / 100, WHOLE * 100) };
                terms.span.most = fraction(word, least, most)?;
            }
            Gap::Picture => match Art::named(word) {
                Some(art) => *word = art.name().into(),
                None if is_emoji(word) => {}
                None => return Err(format!("{} is neither one of our pictures nor an emoji", quoted(word))),
            },
            Gap::Group | Gap::Name | Gap::Ground => sentences::check_name(word)?,
        }
        if gap == Gap::Name {
            terms.counter = self.counter(word, None)?;
        }
        if matches!(gap, Gap::Group | Gap::Name | Gap::Ground | Gap::Picture) {
            terms.word.clone_from(word);
        }
        Ok(())
    }

    fn terms(&mut self, phrase: &Phrase, words: &mut [String], owner: Option<&Kind>) -> Result<Terms, String> {
        let (mut terms, mut first) = (Terms::default(), None);
        for (gap, word) in phrase.gaps().zip(words) {
            self.read(gap, word, owner, &mut terms)?;
            if matches!(gap, Gap::Number | Gap::Turns | Gap::Time | Gap::Percent | Gap::Speed) {
                let (first, last) = (*first.get_or_insert(terms.span.most), terms.span.most);
                terms.span = Span { least: first.min(last), most: first.max(last) };
            }
        }
        Ok(terms)
    }
}

fn whole(word: &mut String, least: u32, most: u32) -> Result<u32, String> {
    let number = text::integer(word).filter(|number| (i64::from(least)..=i64::from(most)).contains(number));
    let fault = || format!("{} is not a whole number from {least} to {}", quoted(word), grouped(most.into()));
    number.map(|number| number as u32).ok_or_else(fault).inspect(|number| *word = number.to_string())
}

fn fraction(word: &mut String, least: u32, most: u32) -> Result<u32, String> {
    if word.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3) {
        return Err(format!(
            "the comma in {} may mark thousands or decimals; leave it out, or use a point",
            quoted(word)
        ));
    }
    let number = text::thousandths(word).filter(|number| (i64::from(least)..=i64::from(most)).contains(number));
    let fault = || format!("{} is not a number from {} to {}", quoted(word), decimal(least), decimal(most));
    number.map(|number| number as u32).ok_or_else(fault).inspect(|&number| *word = decimal(number))
}

pub(crate) fn is_trait(line: &[Clause]) -> bool {
    matches!(line, [only] if Phrase::written(&only.phrase).is_some_and(|phrase| phrase.section() == Section::Trait))
}

/// Whether two traits speak of the same thing: the pace, say, or one counter. A trait's first word tells what.
pub(crate) fn are_rivals(a: &[Clause], b: &[Clause]) -> bool {
    let topic = |Clause { phrase, terms }: &Clause| {
        let word = phrase.split(' ').next().unwrap_or_default();
        let name = terms.first().filter(|_| matches!(word, "counter" | "cannot"));
        format!("{word} {}", name.map_or("", String::as_str)).to_ascii_lowercase()
    };
    is_trait(a) && is_trait(b) && topic(&a[0]) == topic(&b[0])
}

fn add_line(kind: &mut Kind, line: &mut [Clause], place: usize, names: &mut Names) -> Result<(), String> {
    let (mut rule, mut has_it, is_alone) = (Rule { line: place, ..Rule::default() }, false, line.len() == 1);
    if line.len() > MOST_CLAUSES {
        return Err(format!("this is past the limit of {MOST_CLAUSES} parts to a rule"));
    }
    for Clause { phrase: words, terms } in line {
        let phrase = Phrase::written(words).filter(|phrase| phrase.gaps().count() == terms.len());
        let misplaced = || format!("{} can't stand here", quoted(words));
        let phrase = phrase.ok_or_else(misplaced)?;
        if phrase.needs_it() && !has_it {
            return Err("this rule speaks of “it” before it has found anything; it needs “next to” or “within”".into());
        }
        has_it |= phrase.gives_it();
        // Once it has become something else, it has that one's counters.
        let has_changed = rule.acts.iter().any(|act| matches!(act, Act::Become { .. }));
        let terms = names.terms(phrase, terms, (!has_changed).then_some(kind))?;
        match phrase.1 {
            Meaning::Trait(set) if is_alone => {
                set(kind, terms);
                let fault = || format!("this is past the limit of {MOST_COUNTERS} counters to a kind");
                return (kind.counters.len() <= MOST_COUNTERS).then_some(()).ok_or_else(fault);
            }
            Meaning::If(test) | Meaning::Unless(test) if rule.acts.is_empty() => {
                let is_negated = matches!(phrase.1, Meaning::Unless(_));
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

fn kind_of(Definition { name, lines }: &mut Definition, names: &mut Names) -> Result<Kind, Fault> {
    let fault = |line, message| Fault { kind: Some(name.clone()), line, message };
    if !is_name(name) {
        return Err(fault(None, "a kind's name is one word that begins with a letter".into()));
    } else if lines.len() > MOST_LINES {
        return Err(fault(Some(MOST_LINES), format!("this is past the limit of {MOST_LINES} lines to a kind")));
    }
    let mut kind = Kind { name: name.clone(), ..Kind::default() };
    // Traits go first, so that a rule may stand above the counter that it uses.
    for are_traits in [true, false] {
        for place in 0..lines.len() {
            if is_trait(&lines[place]) != are_traits {
                continue;
            } else if lines[..place].iter().any(|earlier| are_rivals(earlier, &lines[place])) {
                return Err(fault(Some(place), "another line of this kind already says that".into()));
            }
            add_line(&mut kind, &mut lines[place], place, names).map_err(|message| fault(Some(place), message))?;
        }
    }
    Ok(kind)
}

/// The stock kinds come first, and no two kinds have one name.
pub(crate) fn compile(mut definitions: Vec<Definition>) -> Result<Rulebook, Fault> {
    let fault = |message| Fault { kind: None, line: None, message };
    if definitions.len() > STOCK.len() + MOST_KINDS {
        return Err(fault(too_many_kinds()));
    }
    let mut names = Names::of(&definitions);
    let kinds = definitions.iter_mut().map(|definition| kind_of(definition, &mut names)).collect::<Result<_, _>>()?;
    Rulebook::new(definitions, kinds, names.subjects)
        .map_err(|_| fault(format!("this is past the limit of {MOST_ERRANDS} things that are sought or waited by")))
}
