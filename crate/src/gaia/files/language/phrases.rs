//! Every phrase of the rules' language, and what it means. Saves name phrases by these words, so none may change.

use serde::Serialize;

use super::placeholders::{Placeholder, Terms};
use crate::gaia::rules::kinds::language::{
    Act, Amount, Around, Claim, Clause, Condition, Move, Owner, Quota, Subject, Task, Test, Turning,
};
use crate::gaia::rules::kinds::rulebook::{CountedPace, Counter, Kind, Tint};
use crate::gaia::rules::kinds::settings::{Chart, Settings, Slider};
use crate::gaia::rules::progress::Ending;

pub(crate) const MOST_CLAUSES: usize = 10;

#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Trait(fn(&mut Kind, Terms)),
    /// A trait of the world.
    Setting(fn(&mut Settings, Terms)),
    If(fn(Terms) -> Test),
    Unless(fn(Terms) -> Test),
    Do(fn(Terms) -> Act),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Section {
    Trait,
    When,
    Do,
}

pub(crate) struct Phrase {
    /// The words, with each placeholder in capitals.
    pub text: &'static str,
    pub meaning: Meaning,
}

const fn phrase(text: &'static str, meaning: Meaning) -> Phrase {
    Phrase { text, meaning }
}

pub(crate) fn new_clause(phrase: &str, terms: &[&str]) -> Clause {
    Clause { phrase: phrase.into(), terms: terms.iter().map(|&term| term.into()).collect() }
}

impl Phrase {
    pub(crate) fn from_text(words: &str) -> Option<&'static Phrase> {
        PHRASES.iter().find(|phrase| phrase.text == words)
    }

    pub(crate) fn section(&self) -> Section {
        match self.meaning {
            Meaning::Trait(_) | Meaning::Setting(_) => Section::Trait,
            Meaning::If(_) | Meaning::Unless(_) => Section::When,
            Meaning::Do(_) => Section::Do,
        }
    }

    pub(crate) fn placeholders(&self) -> impl Iterator<Item = Placeholder> {
        self.text.split(' ').filter_map(Placeholder::from_text)
    }

    /// Whether the phrase can stand in that definition. An empty cell has no heading, age or counters, and can't move.
    pub(crate) fn suits(&self, owner: Owner) -> bool {
        match (owner, self.meaning) {
            (_, Meaning::Setting(_)) => owner == Owner::World,
            (Owner::Kind, _) => true,
            (Owner::World, _) | (Owner::EmptyCell, Meaning::Trait(_)) => false,
            (Owner::EmptyCell, Meaning::If(test) | Meaning::Unless(test)) => {
                use Test::*;
                let test = test(Terms::default());
                matches!(test, NextTo(_) | Within { .. } | Count { .. } | Smelling { .. })
                    || matches!(test, Population { .. } | On { .. } | Chance(_))
            }
            (Owner::EmptyCell, Meaning::Do(act)) => {
                matches!(
                    act(Terms::default()),
                    Act::Become { speed: None, .. } | Act::Paint { .. } | Act::Leave { .. } | Act::GoOn
                )
            }
        }
    }

    pub(crate) fn has_text(&self) -> bool {
        self.placeholders().any(|placeholder| placeholder == Placeholder::Text)
    }

    pub(crate) fn needs_it(&self) -> bool {
        self.text.split(' ').any(|word| matches!(word, "it" | "its"))
    }

    /// The sort of act that this is, if it is one. Its terms are blank.
    pub(crate) fn act(&self) -> Option<Act> {
        if let Meaning::Do(act) = self.meaning { Some(act(Terms::default())) } else { None }
    }

    /// The condition to give a new rule with this act. It finds “it”, or keeps the act from ending a whole kind, or
    /// the game, at once.
    pub(crate) fn usual_condition(&self) -> Option<&'static str> {
        match self.act() {
            Some(Act::Move(Move::Chase | Move::Flee) | Act::Turn(Turning::TowardsIt(_) | Turning::AwayFromIt(_))) => {
                Some(WITHIN)
            }
            Some(Act::SetToGap(_)) => Some(SEEING),
            Some(Act::Push) => Some(BUMPING),
            Some(Act::MakeAhead { .. }) => Some(BUTTON),
            Some(Act::End(Ending::Won | Ending::LevelFinished)) => Some(NONE_LEFT),
            Some(Act::Vanish | Act::Become { .. } | Act::End(_) | Act::Say(_)) => Some(NEXT_TO),
            _ => self.needs_it().then_some(NEXT_TO),
        }
    }

    /// Whether the clauses after it can speak of “it”.
    pub(crate) fn gives_it(&self) -> bool {
        match self.meaning {
            Meaning::If(test) => Condition { test: test(Terms::default()), is_negated: false }.finds().is_some(),
            Meaning::Do(act) => {
                matches!(act(Terms::default()), Act::Make { .. } | Act::MakeAhead { .. } | Act::Spread { .. })
            }
            Meaning::Trait(_) | Meaning::Setting(_) | Meaning::Unless(_) => false,
        }
    }
}

pub(crate) const PICTURE: &str = "looks like PICTURE";
pub(crate) const PACE: &str = "acts every TIME s";
pub(crate) const PACE_RANGE: &str = "acts every TIME to TIME s";
pub(crate) const COUNTER: &str = "counter NAME starts at NUMBER";
pub(crate) const COUNTER_RANGE: &str = "counter NAME starts at NUMBER to NUMBER";
pub(crate) const GROUP: &str = "counts as a GROUP";
pub(crate) const NEXT_TO: &str = "next to a THING";
pub(crate) const WITHIN: &str = "within REACH of a THING";
pub(crate) const BUMPING: &str = "bumping into a THING";
const SEEING: &str = "seeing a THING up to REACH ahead";
const BUTTON: &str = "pressing the button";
const NONE_LEFT: &str = "there is no THING";
pub(crate) const SAY: &str = "say TEXT";
pub(crate) const SEEK: &str = "seek a THING";
pub(crate) const CHASE: &str = "chase it";
pub(crate) const SHARE: &str = "starts on PERCENT% of the cells";
pub(crate) const SLIDER: &str = "slider SLIDER is VALUE from VALUE to VALUE";
pub(crate) const STEPPED_SLIDER: &str = "slider SLIDER is VALUE from VALUE to VALUE in steps of VALUE";
pub(crate) const NOTE: &str = "note TEXT";

fn pace(kind: &mut Kind, terms: Terms) {
    kind.pace = Some(terms.span());
}

fn share(kind: &mut Kind, terms: Terms) {
    kind.share = terms.number();
    kind.is_share_a_slider = terms.has_slider;
}

fn counter(kind: &mut Kind, terms: Terms) {
    kind.counters.push(Counter { start: terms.span(), name: terms.word, id: terms.counter, mutation: None });
}

fn within(terms: Terms) -> Test {
    Test::Within { reach: terms.reach, subject: terms.subject }
}

fn at_least(terms: Terms) -> Test {
    Test::AtLeast { counter: terms.counter, amount: terms.amount }
}

fn its_at_least(terms: Terms) -> Test {
    Test::ItsAtLeast { counter: terms.counter, amount: terms.amount }
}

fn population(terms: Terms) -> Test {
    Test::Population { subject: terms.subject, least: terms.number() }
}

fn on(terms: Terms) -> Test {
    Test::On { ground: terms.word }
}

fn seek(subject: Subject, claim: Option<Claim>) -> Act {
    Act::Move(Move::Seek(Task { subject, claim, ..Task::default() }))
}

fn make(terms: Terms) -> Act {
    Act::Make { kind: terms.kind, ground: terms.word, reach: terms.reach }
}

fn count(terms: &Terms, quota: Quota) -> Test {
    let around = if terms.sides > 0 { Around::Neighbours(terms.sides) } else { Around::Within(terms.reach) };
    Test::Count { subject: terms.subject, around, quota }
}

fn count_at_least(terms: Terms) -> Test {
    count(&terms, Quota::AtLeast(terms.amount))
}

fn share_at_least(terms: Terms) -> Test {
    count(&terms, Quota::Share(terms.number()))
}

fn smelling(terms: Terms) -> Test {
    Test::Smelling { scent: terms.scent, amount: terms.amount }
}

fn set_to_share(terms: Terms) -> Act {
    Act::SetToShare { counter: terms.counter, subject: terms.subject, around: Around::Neighbours(terms.sides) }
}

fn slider(settings: &mut Settings, Terms { word: name, numbers, .. }: Terms) {
    let step = numbers.get(3).copied().unwrap_or(1000);
    settings.sliders.push(Slider {
        name,
        value: numbers[0],
        least: numbers[1],
        most: numbers[2],
        step,
        ..Slider::default()
    });
}

fn scent(settings: &mut Settings, terms: Terms) {
    let scent = &mut settings.scents[terms.scent.0];
    scent.spread = terms.numbers[0];
    scent.fade = terms.numbers[1];
}

fn chart_mean(settings: &mut Settings, terms: Terms) {
    settings.charts.push(Chart::Mean { counter: terms.counter, unit: terms.word });
}

/// The page's menus list the phrases in this order.
pub(crate) static PHRASES: &[Phrase] = {
    use Meaning::{Do, If, Setting, Trait, Unless};
    &[
        phrase(PICTURE, Trait(|kind, t| kind.picture = t.word)),
        phrase(PACE, Trait(pace)),
        phrase(PACE_RANGE, Trait(pace)),
        phrase(
            "acts COUNTER times every TIME s",
            Trait(|kind, t| kind.counted_pace = Some(CountedPace { slot: t.slot, ms: t.number() })),
        ),
        phrase(COUNTER, Trait(counter)),
        phrase(COUNTER_RANGE, Trait(counter)),
        phrase(
            "inherits COUNTER give or take NUMBER",
            Trait(|kind, t| kind.counters[t.slot].mutation = Some(t.number())),
        ),
        phrase(
            "tinted by COUNTER from NUMBER to NUMBER",
            Trait(|kind, t| kind.tint = Some(Tint { slot: t.slot, span: t.span() })),
        ),
        phrase(GROUP, Trait(|kind, t| kind.counts_as = t.word)),
        phrase("cannot cross GROUND", Trait(|kind, t| kind.barred_grounds.push(t.word))),
        phrase("tramples a THING", Trait(|kind, t| kind.tramples = Some(t.subject))),
        phrase("comes back after TIME s", Trait(|kind, t| kind.returns_ms = Some(t.number()))),
        phrase(SHARE, Trait(share)),
        phrase("faces any way at first", Trait(|kind, _| kind.starts_facing_any_way = true)),
        phrase(SLIDER, Setting(slider)),
        phrase(STEPPED_SLIDER, Setting(slider)),
        phrase("chart the number of THING", Setting(|world, t| world.charts.push(Chart::Number(t.subject)))),
        phrase("chart the mean of ITS", Setting(chart_mean)),
        phrase("chart the mean of ITS in UNIT", Setting(chart_mean)),
        phrase("chart a histogram of ITS", Setting(|world, t| world.charts.push(Chart::Histogram(t.counter)))),
        phrase("chart the alignment of THING", Setting(|world, t| world.charts.push(Chart::Alignment(t.subject)))),
        phrase("all act at once every TIME s", Setting(|world, t| world.generation_ms = Some(t.number()))),
        phrase("wraps round", Setting(|world, _| world.wraps = true)),
        phrase("scent SCENT spreads PERCENT% and fades PERCENT% each tick", Setting(scent)),
        phrase(NOTE, Setting(|world, t| world.notes.push(t.word))),
        phrase(NEXT_TO, If(|t| Test::NextTo(t.subject))),
        phrase(WITHIN, If(within)),
        phrase("not within REACH of a THING", Unless(within)),
        phrase(BUMPING, If(|t| Test::Bumping(t.subject))),
        phrase("facing a THING", If(|t| Test::Facing(t.subject))),
        phrase(SEEING, If(|t| Test::Seeing { reach: t.reach, subject: t.subject })),
        phrase("at least AMOUNT of the SIDES neighbours are THING", If(count_at_least)),
        phrase("fewer than AMOUNT of the SIDES neighbours are THING", Unless(count_at_least)),
        phrase("exactly AMOUNT of the SIDES neighbours are THING", If(|t| count(&t, Quota::Exactly(t.amount)))),
        phrase("at least PERCENT% of the SIDES neighbours are THING", If(share_at_least)),
        phrase("fewer than PERCENT% of the SIDES neighbours are THING", Unless(share_at_least)),
        phrase("at least AMOUNT of those within REACH are THING", If(count_at_least)),
        phrase("fewer than AMOUNT of those within REACH are THING", Unless(count_at_least)),
        phrase("at least PERCENT% of those within REACH are THING", If(share_at_least)),
        phrase("fewer than PERCENT% of those within REACH are THING", Unless(share_at_least)),
        phrase("smelling at least AMOUNT of SCENT", If(smelling)),
        phrase("smelling less than AMOUNT of SCENT", Unless(smelling)),
        phrase(BUTTON, If(|_| Test::Button)),
        phrase("by PERCENT% chance", If(|t| Test::Chance(t.number()))),
        phrase("after TIME s", If(|t| Test::After { ms: t.number() })),
        phrase("on GROUND", If(on)),
        phrase("not on GROUND", Unless(on)),
        phrase("COUNTER is at least AMOUNT", If(at_least)),
        phrase("COUNTER is below AMOUNT", Unless(at_least)),
        phrase("its ITS is at least AMOUNT", If(its_at_least)),
        phrase("its ITS is below AMOUNT", Unless(its_at_least)),
        phrase("there are at least NUMBER of THING", If(population)),
        phrase("there are fewer than NUMBER of THING", Unless(population)),
        phrase(NONE_LEFT, Unless(|t| Test::Population { subject: t.subject, least: 1 })),
        phrase("renewal is on", If(|_| Test::Renewal)),
        phrase("renewal is off", Unless(|_| Test::Renewal)),
        phrase("wander", Do(|_| Act::Move(Move::Wander))),
        phrase(SEEK, Do(|t| seek(t.subject, None))),
        phrase(CHASE, Do(|_| Act::Move(Move::Chase))),
        phrase("flee from it", Do(|_| Act::Move(Move::Flee))),
        phrase("wait by a THING", Do(|t| seek(t.subject, Some(Claim::Wait)))),
        phrase("stroll", Do(|_| Act::Move(Move::Stroll))),
        phrase("follow the keys", Do(|_| Act::Move(Move::FollowKeys))),
        phrase("go ahead", Do(|t| Act::Move(Move::Ahead(t.amount)))),
        phrase("go ahead by AMOUNT cells", Do(|t| Act::Move(Move::Ahead(t.amount)))),
        phrase("jump to a free cell", Do(|_| Act::Jump)),
        phrase("turn round", Do(|_| Act::Turn(Turning::Right(Amount::Number(180))))),
        phrase("turn left DEGREES degrees", Do(|t| Act::Turn(Turning::Left(t.amount)))),
        phrase("turn right DEGREES degrees", Do(|t| Act::Turn(Turning::Right(t.amount)))),
        phrase("turn at random up to DEGREES degrees", Do(|t| Act::Turn(Turning::AtRandom(t.amount)))),
        phrase("turn towards it up to DEGREES degrees", Do(|t| Act::Turn(Turning::TowardsIt(t.amount)))),
        phrase("turn away from it up to DEGREES degrees", Do(|t| Act::Turn(Turning::AwayFromIt(t.amount)))),
        phrase(
            "turn with each THING within REACH",
            Do(|t| Act::Turn(Turning::With { subject: t.subject, reach: t.reach })),
        ),
        phrase("turn towards more SCENT", Do(|t| Act::Turn(Turning::UpScent(t.scent)))),
        phrase("push it", Do(|_| Act::Push)),
        phrase("eat it", Do(|_| Act::Eat)),
        phrase("take it", Do(|_| Act::Take)),
        phrase("take AMOUNT ITS from it", Do(|t| Act::TakeSome { counter: t.counter, amount: t.amount })),
        phrase("give it the COUNTER", Do(|t| Act::Give(t.counter))),
        phrase("turn it into a KIND", Do(|t| Act::TurnInto { kind: t.kind })),
        phrase("become a KIND", Do(|t| Act::Become { kind: t.kind, speed: None })),
        phrase("become a KIND at SPEED% speed", Do(|t| Act::Become { kind: t.kind, speed: Some(t.number()) })),
        phrase("make a KIND", Do(make)),
        phrase("make a KIND within REACH", Do(make)),
        phrase("make a KIND on GROUND within REACH", Do(make)),
        phrase("make a KIND ahead", Do(|t| Act::MakeAhead { kind: t.kind })),
        phrase("spread over GROUND", Do(|t| Act::Spread { ground: t.word })),
        phrase("vanish", Do(|_| Act::Vanish)),
        phrase("paint the ground GROUND", Do(|t| Act::Paint { ground: t.word, for_ms: None })),
        phrase("paint the ground GROUND for TIME s", Do(|t| Act::Paint { for_ms: Some(t.number()), ground: t.word })),
        phrase("leave AMOUNT of SCENT", Do(|t| Act::Leave { scent: t.scent, amount: t.amount })),
        phrase("raise COUNTER by AMOUNT", Do(|t| Act::Raise { counter: t.counter, amount: t.amount })),
        phrase("lower COUNTER by AMOUNT", Do(|t| Act::Lower { counter: t.counter, amount: t.amount })),
        phrase("set COUNTER to AMOUNT", Do(|t| Act::Set { counter: t.counter, amount: t.amount })),
        phrase("set COUNTER to the gap before it", Do(|t| Act::SetToGap(t.counter))),
        phrase("set COUNTER to the share of the SIDES neighbours that are THING", Do(set_to_share)),
        phrase("raise its ITS by AMOUNT", Do(|t| Act::RaiseIts { counter: t.counter, amount: t.amount })),
        phrase("score AMOUNT", Do(|t| Act::Score(t.amount))),
        phrase(SAY, Do(|t| Act::Say(t.word))),
        phrase("win", Do(|_| Act::End(Ending::Won))),
        phrase("lose", Do(|_| Act::End(Ending::Lost))),
        phrase("finish the level", Do(|_| Act::End(Ending::LevelFinished))),
        phrase("rest for TURNS turns", Do(|t| Act::Rest { turns: t.number() })),
        phrase("go on", Do(|_| Act::GoOn)),
    ]
};
