//! Reads a clause's terms: finds what each name stands for, and puts a slider's value in its place.

use super::phrases::{Phrase, SHARE};
use super::placeholders::{Placeholder, Terms};
use super::{numbers, quotes, sentences};
use crate::engine::diagnostic::quoted;
use crate::engine::text::decimal;
use crate::gaia::files::kinds::pictures::{Art, is_emoji};
use crate::gaia::rules::kinds::language::{Amount, Clause, CounterId, Definition, KindId, Owner, ScentId, Subject};
use crate::gaia::rules::kinds::rulebook::{Kind, SubjectInfo};
use crate::gaia::rules::kinds::settings::{MOST_SCENTS, Scent, Settings, Slider};

const LONGEST_UNIT: usize = 20;

/// Accepts any name that a course's file can give a kind, which is more than a file of rules can hold.
pub(super) fn is_name(word: &str) -> bool {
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
pub(super) struct Names {
    kinds: Vec<String>,
    /// The kinds' names, followed by the groups' names.
    things: Vec<String>,
    pub counters: Vec<String>,
    /// The things that some rule looks for, indexed by `Subject`.
    pub subjects: Vec<SubjectInfo>,
    /// Has the sliders and the scents.
    pub settings: Settings,
}

impl Names {
    pub(super) fn of(definitions: &[Definition]) -> Self {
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

    fn kind_or_thing(&self, placeholder: Placeholder, word: &mut String) -> Result<usize, String> {
        let known = if placeholder == Placeholder::Kind { &self.kinds } else { &self.things };
        let number = position_among(known, word).filter(|_| is_name(word));
        let number = number.ok_or_else(|| format!("no kind is named {}", quoted(word)))?;
        word.clone_from(&known[number]);
        Ok(number)
    }

    fn subject(&mut self, name: &str, phrase: &Phrase) -> Subject {
        let index = self.subjects.iter().position(|known| known.name == name).unwrap_or(self.subjects.len());
        if index == self.subjects.len() {
            self.subjects.push(SubjectInfo::named(name));
        }
        self.subjects[index].is_named_by_rules |= !phrase.suits(Owner::World);
        Subject(index as u16)
    }

    /// A scent exists as soon as any line names it.
    fn scent(&mut self, word: &mut String) -> Result<ScentId, String> {
        sentences::check_name(word)?;
        let scents = &mut self.settings.scents;
        let index = scents.iter().position(|scent| scent.name.eq_ignore_ascii_case(word)).unwrap_or(scents.len());
        if index == MOST_SCENTS {
            return Err(format!("this is past the limit of {MOST_SCENTS} scents in a world"));
        } else if index == scents.len() {
            scents.push(Scent::usual(word));
        }
        word.clone_from(&scents[index].name);
        Ok(ScentId(index))
    }

    /// The name of a slider heads a column beside those of the kinds, and stands where a counter's can.
    fn check_slider_name(&self, name: &str) -> Result<(), String> {
        sentences::check_name(name)?;
        let others = [(&self.kinds, "a kind"), (&self.counters, "a counter")];
        match others.iter().find(|(names, _)| position_among(names, name).is_some()) {
            Some((_, what)) => Err(format!("{} already names {what}; give the slider another name", quoted(name))),
            None if name.eq_ignore_ascii_case("seed") => {
                Err("every run has a “seed”; give the slider another name".into())
            }
            None => Ok(()),
        }
    }

    /// Reads a number, or the name of a slider or a counter.
    fn amount(
        &mut self,
        phrase: &Phrase,
        placeholder: Placeholder,
        word: &mut String,
        owner: Option<&Kind>,
    ) -> Result<Amount, String> {
        if placeholder.unit() == "%" || placeholder == Placeholder::Value {
            word.truncate(word.trim_end_matches('%').len());
        }
        if !is_name(word) || !placeholder.takes_slider() {
            return numbers::read(placeholder, word).map(Amount::Number);
        }
        match self.settings.sliders.iter_mut().find(|slider| slider.name.eq_ignore_ascii_case(word)) {
            Some(slider) => {
                word.clone_from(&slider.name);
                slider.unit.get_or_insert(placeholder.unit());
                slider.shapes_start |= phrase.text == SHARE;
                slider_value(slider, placeholder).map(Amount::Number)
            }
            None if placeholder.takes_counter() => self.counter(word, owner).map(Amount::Counter),
            None => Err(format!("{} is neither a number nor a slider's name", quoted(word))),
        }
    }

    /// Reads one word into `terms`, and rewrites the word in its standard spelling.
    fn read(
        &mut self,
        phrase: &Phrase,
        placeholder: Placeholder,
        word: &mut String,
        owner: Option<&Kind>,
        terms: &mut Terms,
    ) -> Result<(), String> {
        use Placeholder::*;
        match placeholder {
            Kind => terms.kind = KindId(self.kind_or_thing(placeholder, word)?),
            Thing => {
                self.kind_or_thing(placeholder, word)?;
                terms.subject = self.subject(word, phrase);
            }
            Counter => {
                terms.counter = self.counter(word, owner)?;
                terms.slot = owner.and_then(|kind| kind.slot(terms.counter)).unwrap_or(0);
            }
            Its => terms.counter = self.counter(word, None)?,
            Scent => terms.scent = self.scent(word)?,
            Amount | Degrees => terms.amount = self.amount(phrase, placeholder, word, owner)?,
            Reach => terms.reach = self.amount(phrase, placeholder, word, owner)?,
            Sides => terms.sides = numbers::read(placeholder, word)? as usize,
            Number | Turns | Time | Percent | Speed | Value => {
                if let self::Amount::Number(number) = self.amount(phrase, placeholder, word, owner)? {
                    terms.numbers.push(number);
                }
            }
            Name => {
                sentences::check_name(word)?;
                terms.counter = self.counter(word, None)?;
            }
            Slider => self.check_slider_name(word)?,
            Group | Ground => sentences::check_name(word)?,
            Unit => {
                sentences::check_name(word)?;
                *word = quotes::tidy(word, LONGEST_UNIT)?;
            }
            Picture => match Art::named(word) {
                Some(art) => *word = art.name().into(),
                None if is_emoji(word) => {}
                None => return Err(format!("{} is neither one of our pictures nor an emoji", quoted(word))),
            },
            Text => {
                *word = quotes::tidy(word, quotes::LONGEST_LINE)?;
                if word.is_empty() {
                    return Err("there is nothing to say here".into());
                }
            }
        }
        if matches!(placeholder, Name | Slider | Group | Ground | Unit | Picture | Text) {
            terms.word.clone_from(word);
        }
        Ok(())
    }

    pub(super) fn terms(
        &mut self,
        phrase: &Phrase,
        words: &mut [String],
        owner: Option<&Kind>,
    ) -> Result<Terms, String> {
        let mut terms = Terms::default();
        for (placeholder, word) in phrase.placeholders().zip(words) {
            self.read(phrase, placeholder, word, owner, &mut terms)?;
            terms.has_slider |= placeholder.takes_slider() && self.settings.slider(word).is_some();
        }
        Ok(terms)
    }
}

/// Refuses a slider that can be moved to a value that doesn't fit this place.
fn slider_value(slider: &Slider, placeholder: Placeholder) -> Result<u32, String> {
    let read = |value: u32| {
        let fault = |why| format!("the slider {} doesn't fit here: {why}", quoted(&slider.name));
        numbers::read(placeholder, &mut decimal(value)).map_err(fault)
    };
    for value in [slider.least, slider.most, slider.most.min(slider.least + slider.step)] {
        read(value)?;
    }
    read(slider.value)
}
