//! Every phrase of the rules' language, and what it means. Saves name phrases by these words, so none may change.

use serde::Serialize;

use crate::gaia::rules::kinds::language::{
    Act, Amount, Claim, Clause, Condition, CounterId, KindId, Move, Subject, Task, Test,
};
use crate::gaia::rules::kinds::rulebook::{Counter, Kind, Span};
use crate::gaia::rules::progress::Ending;

pub(crate) const MOST_CLAUSES: usize = 10;

/// What may stand in place of a capitalised word of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Placeholder {
    Kind,
    /// A kind, or what kinds count as.
    Thing,
    /// A group, which is a name that kinds count as.
    Group,
    /// The name that a counter is given.
    Name,
    Counter,
    /// A counter of any kind.
    Its,
    /// A number, or a counter.
    Amount,
    Reach,
    Number,
    Turns,
    Time,
    Percent,
    Speed,
    Ground,
    Picture,
    /// Words for the player, which a file puts in quotes.
    Text,
}

const PLACEHOLDERS: [(&str, Placeholder); 16] = [
    ("KIND", Placeholder::Kind),
    ("THING", Placeholder::Thing),
    ("GROUP", Placeholder::Group),
    ("NAME", Placeholder::Name),
    ("COUNTER", Placeholder::Counter),
    ("ITS", Placeholder::Its),
    ("AMOUNT", Placeholder::Amount),
    ("REACH", Placeholder::Reach),
    ("NUMBER", Placeholder::Number),
    ("TURNS", Placeholder::Turns),
    ("TIME", Placeholder::Time),
    ("PERCENT%", Placeholder::Percent),
    ("SPEED%", Placeholder::Speed),
    ("GROUND", Placeholder::Ground),
    ("PICTURE", Placeholder::Picture),
    ("TEXT", Placeholder::Text),
];

impl Placeholder {
    pub(crate) fn from_text(word: &str) -> Option<Placeholder> {
        PLACEHOLDERS.iter().find(|(name, _)| *name == word).map(|&(_, placeholder)| placeholder)
    }
}

/// The values that a clause's terms have been read as.
pub(crate) struct Terms {
    pub kind: KindId,
    pub subject: Subject,
    pub counter: CounterId,
    pub amount: Amount,
    /// The clause's first and last number. Times, percentages and speeds are in thousandths.
    pub span: Span,
    /// A ground, a picture, a new name or a text.
    pub word: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Trait(fn(&mut Kind, Terms)),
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
            Meaning::Trait(_) => Section::Trait,
            Meaning::If(_) | Meaning::Unless(_) => Section::When,
            Meaning::Do(_) => Section::Do,
        }
    }

    pub(crate) fn placeholders(&self) -> impl Iterator<Item = Placeholder> {
        self.text.split(' ').filter_map(Placeholder::from_text)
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
            Some(Act::Move(Move::Chase | Move::Flee)) => Some(WITHIN),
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
            Meaning::Trait(_) | Meaning::Unless(_) => false,
        }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            kind: KindId::default(),
            subject: Subject::default(),
            counter: CounterId::default(),
            amount: Amount::Number(0),
            span: Span { least: 0, most: 0 },
            word: String::new(),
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
const BUTTON: &str = "pressing the button";
const NONE_LEFT: &str = "there is no THING";
pub(crate) const SAY: &str = "say TEXT";
pub(crate) const SEEK: &str = "seek a THING";
pub(crate) const CHASE: &str = "chase it";
pub(crate) const SHARE: &str = "starts on PERCENT% of the cells";

fn pace(kind: &mut Kind, terms: Terms) {
    kind.pace = Some(terms.span);
}

fn counter(kind: &mut Kind, terms: Terms) {
    kind.counters.push(Counter { name: terms.word, id: terms.counter, start: terms.span });
}

fn within(terms: Terms) -> Test {
    Test::Within { reach: terms.amount, subject: terms.subject }
}

fn at_least(terms: Terms) -> Test {
    Test::AtLeast { counter: terms.counter, amount: terms.amount }
}

fn its_at_least(terms: Terms) -> Test {
    Test::ItsAtLeast { counter: terms.counter, amount: terms.amount }
}

fn population(terms: Terms) -> Test {
    Test::Population { subject: terms.subject, least: terms.span.least }
}

fn on(terms: Terms) -> Test {
    Test::On { ground: terms.word }
}

fn seek(subject: Subject, claim: Option<Claim>) -> Act {
    Act::Move(Move::Seek(Task { subject, claim, ..Task::default() }))
}

fn make(terms: Terms) -> Act {
    Act::Make { kind: terms.kind, ground: terms.word, reach: terms.amount }
}

/// The page's menus list the phrases in this order.
pub(crate) static PHRASES: &[Phrase] = {
    use Meaning::{Do, If, Trait, Unless};
    &[
        phrase(PICTURE, Trait(|kind, t| kind.picture = t.word)),
        phrase(PACE, Trait(pace)),
        phrase(PACE_RANGE, Trait(pace)),
        phrase(COUNTER, Trait(counter)),
        phrase(COUNTER_RANGE, Trait(counter)),
        phrase(GROUP, Trait(|kind, t| kind.counts_as = t.word)),
        phrase("cannot cross GROUND", Trait(|kind, t| kind.barred_grounds.push(t.word))),
        phrase("tramples a THING", Trait(|kind, t| kind.tramples = Some(t.subject))),
        phrase("comes back after TIME s", Trait(|kind, t| kind.returns_ms = Some(t.span.least))),
        phrase(SHARE, Trait(|kind, t| kind.share = t.span.least)),
        phrase(NEXT_TO, If(|t| Test::NextTo(t.subject))),
        phrase(WITHIN, If(within)),
        phrase("not within REACH of a THING", Unless(within)),
        phrase(BUMPING, If(|t| Test::Bumping(t.subject))),
        phrase("facing a THING", If(|t| Test::Facing(t.subject))),
        phrase(BUTTON, If(|_| Test::Button)),
        phrase("by PERCENT% chance", If(|t| Test::Chance(t.span.least))),
        phrase("after TIME s", If(|t| Test::After { ms: t.span.least })),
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
        phrase("go ahead", Do(|_| Act::Move(Move::Ahead))),
        phrase("turn round", Do(|_| Act::TurnRound)),
        phrase("push it", Do(|_| Act::Push)),
        phrase("eat it", Do(|_| Act::Eat)),
        phrase("take it", Do(|_| Act::Take)),
        phrase("take AMOUNT ITS from it", Do(|t| Act::TakeSome { counter: t.counter, amount: t.amount })),
        phrase("give it the COUNTER", Do(|t| Act::Give(t.counter))),
        phrase("turn it into a KIND", Do(|t| Act::TurnInto { kind: t.kind })),
        phrase("become a KIND", Do(|t| Act::Become { kind: t.kind, speed: None })),
        phrase("become a KIND at SPEED% speed", Do(|t| Act::Become { kind: t.kind, speed: Some(t.span.least) })),
        phrase("make a KIND", Do(|t| make(Terms { amount: Amount::Number(1), ..t }))),
        phrase("make a KIND within REACH", Do(make)),
        phrase("make a KIND on GROUND within REACH", Do(make)),
        phrase("make a KIND ahead", Do(|t| Act::MakeAhead { kind: t.kind })),
        phrase("spread over GROUND", Do(|t| Act::Spread { ground: t.word })),
        phrase("vanish", Do(|_| Act::Vanish)),
        phrase("paint the ground GROUND", Do(|t| Act::Paint { ground: t.word, for_ms: None })),
        phrase("paint the ground GROUND for TIME s", Do(|t| Act::Paint { ground: t.word, for_ms: Some(t.span.least) })),
        phrase("raise COUNTER by AMOUNT", Do(|t| Act::Raise { counter: t.counter, amount: t.amount })),
        phrase("lower COUNTER by AMOUNT", Do(|t| Act::Lower { counter: t.counter, amount: t.amount })),
        phrase("set COUNTER to AMOUNT", Do(|t| Act::Set { counter: t.counter, amount: t.amount })),
        phrase("raise its ITS by AMOUNT", Do(|t| Act::RaiseIts { counter: t.counter, amount: t.amount })),
        phrase("score AMOUNT", Do(|t| Act::Score(t.amount))),
        phrase(SAY, Do(|t| Act::Say(t.word))),
        phrase("win", Do(|_| Act::End(Ending::Won))),
        phrase("lose", Do(|_| Act::End(Ending::Lost))),
        phrase("finish the level", Do(|_| Act::End(Ending::LevelFinished))),
        phrase("rest for TURNS turns", Do(|t| Act::Rest { turns: t.span.least })),
        phrase("go on", Do(|_| Act::GoOn)),
    ]
};
