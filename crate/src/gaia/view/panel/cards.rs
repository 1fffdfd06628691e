//! Lays a kind's rules out as cards that read as sentences, in which each word that can be changed has its choices.

use crate::gaia::files::kinds::definitions::is_picture;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::kinds::stock::is_invented;
use crate::gaia::files::language::compile::is_trait;
use crate::gaia::files::language::phrases::{Meaning, PHRASES, PICTURE, Phrase, Section};
use crate::gaia::files::language::placeholders::{Placeholder, Terms};
use crate::gaia::files::language::sentences::article;
use crate::gaia::files::origin::Origin;
use crate::gaia::rules::kinds::language::{Act, Clause, EMPTY_CELL, KindId, Owner, Test, WORLD};
use crate::gaia::rules::world::World;
use crate::gaia::session::card_editing::{SUGGESTED_COUNTERS, Vocabulary, distinct, final_card, phrase_of};
use crate::gaia::session::unfinished_cards::{CardLine, UnfinishedCards, indices_in_force};
use crate::gaia::view::canvas::terrain;
use crate::gaia::view::contract::{Card, NameWord, NumberWord, PhraseChoice, RulesPanel, Surface, Word};

pub(crate) fn rules_panel(world: &World, origin: &Origin, unfinished: &UnfinishedCards, kind: KindId) -> RulesPanel {
    let definition = &world.rulebook().definitions[kind];
    let writer = CardWriter { vocabulary: Vocabulary::new(world, origin, kind), grounds: terrain::brushes(world) };
    let lines = unfinished.lines(definition);
    let final_line = final_card(world, kind, &lines);
    let mut rules = Vec::new();
    let mut traits = Vec::new();
    // A kind's picture has a picker of its own, and so no card.
    let numbered = lines.iter().zip(indices_in_force(&lines)).enumerate();
    for (line, (card, line_in_force)) in numbered.filter(|(_, (card, _))| !is_picture(&card.clauses)) {
        let is_rule = !is_trait(&card.clauses);
        let is_unreached = is_rule && final_line.is_some_and(|final_line| line > final_line);
        let cards = if is_rule { &mut rules } else { &mut traits };
        cards.push(Card {
            line,
            line_in_force,
            words: writer.sentence(&card.clauses),
            is_unreached,
            unfinished: unfinished_note(card),
        });
    }
    // The sheet begins with the courses' casts, which a new kind is least likely to want.
    let mut pictures: Vec<_> = Art::choices().map(Art::name).collect();
    let casts = Art::choices().position(|art| art == Art::Wolf).unwrap_or(0);
    pictures.rotate_left(casts);
    let owner = Owner::named(&definition.name);
    // A kind declares a counter that it lacks, but the world can chart only one that there is.
    let lacks_counter = |phrase: &Phrase| {
        owner == Owner::World
            && writer.vocabulary.counters.is_empty()
            && phrase.placeholders().any(|own| own == Placeholder::Its)
    };
    let is_offered = |phrase: &Phrase| phrase.text != PICTURE && phrase.suits(owner) && !lacks_counter(phrase);
    RulesPanel {
        name: definition.name.clone(),
        owner,
        is_invented: is_invented(kind),
        is_custom: kind_lists::is_custom(world, kind),
        advice: match owner {
            Owner::World => {
                "A slider is a number with a name, which any rule can use. Charts and notes are shown under Watch."
            }
            Owner::EmptyCell => {
                "In each generation, or ten times a second, every empty cell follows the first rule that it can."
            }
            Owner::Kind if rules.is_empty() => "It has no rules yet, so it stands still.",
            Owner::Kind => "On each turn it follows the first rule that it can. Any shaded word can be changed.",
        },
        rules,
        traits,
        clause_count: lines.iter().map(|line| line.clauses.len()).sum(),
        phrases: PHRASES.iter().filter(|phrase| is_offered(phrase)).map(phrase_choice).collect(),
        // A change of rules, or the death of its last entity, may have taken the kind on show off the list.
        kinds: distinct(writer.vocabulary.kinds.iter().map(String::as_str).chain([
            WORLD,
            EMPTY_CELL,
            &definition.name,
        ])),
        pictures,
    }
}

fn unfinished_note(card: &CardLine) -> Option<&'static str> {
    card.has_blank().then_some(match card.in_force {
        Some(_) => "It acts as before until you choose.",
        None => "It does nothing until you choose.",
    })
}

pub(super) fn phrase_choice(phrase: &Phrase) -> PhraseChoice {
    let caption_word = |(index, word)| match Placeholder::from_text(word) {
        Some(_) if index == 0 => "a counter",
        Some(Placeholder::Percent) => "…%",
        Some(_) => "…",
        None => word,
    };
    let caption = phrase.text.split(' ').enumerate().map(caption_word).collect::<Vec<_>>().join(" ");
    let owners =
        [Owner::Kind, Owner::World, Owner::EmptyCell].into_iter().filter(|&owner| phrase.suits(owner)).collect();
    let topic = match phrase.meaning {
        Meaning::Do(act) => Some(topic_of_act(act(Terms::default()))),
        Meaning::If(test) | Meaning::Unless(test) => Some(topic_of_test(test(Terms::default()))),
        Meaning::Trait(_) | Meaning::Setting(_) => None,
    };
    PhraseChoice { phrase: phrase.text, section: phrase.section(), caption, owners, topic }
}

fn topic_of_test(test: Test) -> &'static str {
    use Test::*;
    match test {
        NextTo(_) | Within { .. } | Bumping(_) | Facing(_) | Seeing { .. } => "Finding another thing",
        Count { .. } => "Counting neighbours",
        Smelling { .. } | Button | Chance(_) | After { .. } | On { .. } => "Here and now",
        AtLeast { .. } | ItsAtLeast { .. } => "Counters",
        Population { .. } | Renewal => "The whole world",
    }
}

fn topic_of_act(act: Act) -> &'static str {
    match act {
        Act::Move(_) | Act::Jump => "Moving",
        Act::Turn(_) => "Turning",
        Act::Push | Act::Eat | Act::Take | Act::TakeSome { .. } | Act::Give(_) | Act::TurnInto { .. } => {
            "With another thing"
        }
        Act::Become { .. }
        | Act::Make { .. }
        | Act::MakeAhead { .. }
        | Act::Spread { .. }
        | Act::Vanish
        | Act::Paint { .. }
        | Act::Leave { .. } => "Changing and making",
        Act::Raise { .. }
        | Act::Lower { .. }
        | Act::Set { .. }
        | Act::RaiseIts { .. }
        | Act::SetToGap(_)
        | Act::SetToShare { .. } => "Counting",
        Act::Score(_) | Act::Say(_) | Act::End(_) => "The game",
        Act::Rest { .. } | Act::GoOn => "Its turn",
    }
}

struct CardWriter {
    vocabulary: Vocabulary,
    grounds: Vec<String>,
}

impl CardWriter {
    fn sentence(&self, clauses: &[Clause]) -> Vec<Word> {
        let mut words = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            let mut separator = match (phrase_of(clause).section(), index) {
                (Section::Trait, _) => "",
                (Section::When, 0) => "When ",
                (Section::When, _) => " and ",
                (Section::Do, 0) => "Always ",
                (Section::Do, _) => ", ",
            };
            for word in self.clause_words(index, clause) {
                words.extend([Word::Text(separator.into()), word]);
                separator = " ";
            }
        }
        words
    }

    /// The clause's terms, and the runs of fixed words between them. The first run opens the menu of phrases.
    fn clause_words(&self, index: usize, clause: &Clause) -> Vec<Word> {
        let phrase = phrase_of(clause);
        let tokens: Vec<_> = phrase.text.split(' ').collect();
        let is_fixed = |token: &&str| Placeholder::from_text(token).is_none();
        let mut terms = clause.terms.iter().enumerate().peekable();
        let mut words = Vec::new();
        let mut has_menu = false;
        for run in tokens.chunk_by(|a, b| is_fixed(a) && is_fixed(b)) {
            if let Some(placeholder) = Placeholder::from_text(run[0]) {
                words.extend(terms.next().map(|(term, value)| self.term_word(index, term, placeholder, value)));
                continue;
            }
            let mut run = run.to_vec();
            if let (Some(last @ &mut "a"), Some((_, next_term))) = (run.last_mut(), terms.peek()) {
                *last = article(next_term);
            }
            let text = run.join(" ");
            words.push(if has_menu {
                Word::Text(text)
            } else {
                Word::Phrase { clause: index, text, phrase: phrase.text, section: phrase.section() }
            });
            has_menu = true;
        }
        words
    }

    fn term_word(&self, clause: usize, term: usize, placeholder: Placeholder, value: &str) -> Word {
        let Vocabulary { kinds, groups, own_counters, counters, sliders, scents } = &self.vocabulary;
        let suggested_counters = SUGGESTED_COUNTERS.map(String::from);
        let name = |label, icon: Option<Surface>, known: &[&[String]], allows_other| {
            let mut choices = distinct(known.iter().copied().flatten());
            let icon = icon.filter(|_| !value.is_empty());
            if !value.is_empty() && !choices.iter().any(|choice| choice == value) {
                choices.insert(0, value.into());
            }
            Word::Name(NameWord { clause, term, value: value.into(), label, icon, choices, allows_other })
        };
        let number = |unit, known: &[&[String]]| {
            let names = distinct(known.iter().copied().flatten());
            Word::Number(NumberWord { clause, term, value: value.into(), unit, placeholder, names })
        };
        let kind_icon = || Some(Surface::Kind(value.into()));
        match placeholder {
            Placeholder::Kind => name("Kind", kind_icon(), &[kinds], false),
            Placeholder::Thing => name("Kind", kind_icon(), &[kinds, groups], false),
            Placeholder::Group => name("Kind", kind_icon(), &[groups, kinds], true),
            Placeholder::Name => name("Counter", None, &[&suggested_counters], true),
            Placeholder::Counter => name("Counter", None, &[own_counters, &suggested_counters], true),
            Placeholder::Its => name("Counter", None, &[counters], false),
            Placeholder::Ground => name("Ground", Some(Surface::Terrain(value.into())), &[&self.grounds], true),
            Placeholder::Slider => name("Slider", None, &[], true),
            Placeholder::Scent => name("Scent", None, &[scents], true),
            Placeholder::Unit => name("Unit", None, &[&["percent".into(), "cells".into()]], true),
            Placeholder::Sides => name("Neighbours", None, &[&["4".into(), "8".into()]], false),
            Placeholder::Amount | Placeholder::Reach | Placeholder::Degrees => number("", &[own_counters, sliders]),
            Placeholder::Number | Placeholder::Turns | Placeholder::Time => number("", &[sliders]),
            Placeholder::Percent | Placeholder::Speed => number("%", &[sliders]),
            Placeholder::Value => number("", &[]),
            Placeholder::Text => Word::Quote { clause, term, value: value.into() },
            Placeholder::Picture => Word::Text(value.into()),
        }
    }
}
