//! What a rule can say. `docs/gaia-rules.md` gives the words.

use serde::{Deserialize, Serialize};

/// A chance, a speed or a share is counted in these.
pub(crate) const WHOLE: u32 = 100_000;

/// A phrase as its author wrote it, with what stands in its gaps. It means nothing to the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clause {
    pub phrase: String,
    pub terms: Vec<String>,
}

/// A kind as its author wrote it. A line is one trait, or a rule's conditions and then its acts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Definition {
    pub name: String,
    pub lines: Vec<Vec<Clause>>,
}

/// A name that rules look for. It takes in the kind of that name, and all that count as it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Subject(pub u16);

impl Subject {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Counters of one name have one number, whichever kinds have them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CounterId(pub u16);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Amount {
    Number(u32),
    Counter(CounterId),
}

/// A walker on its way claims its target, so that others go elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    Work,
    Wait,
}

/// Why a walker is going somewhere. The rulebook settles all but its subject, and whether it is to wait.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Errand {
    pub subject: Subject,
    /// None where the walker doesn't use its target up, and so shares it with all.
    pub claim: Option<Claim>,
    /// Among the rulebook's errands.
    pub number: u8,
    /// Of the map of distances that leads there.
    pub field: Option<u8>,
    /// Its targets last only until their first turn.
    pub is_urgent: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    NextTo(Subject),
    Within { reach: Amount, subject: Subject },
    Bumping(Subject),
    AtLeast { counter: CounterId, amount: Amount },
    ItsAtLeast { counter: CounterId, amount: Amount },
    Population { subject: Subject, least: u32 },
    After { ms: u32 },
    On { ground: String },
    Chance(u32),
    Renewal,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub test: Test,
    pub is_negated: bool,
}

impl Condition {
    /// What it finds, which the rest of its rule calls “it”.
    pub(crate) fn finds(&self) -> Option<Subject> {
        use Test::*;
        match self.test {
            NextTo(subject) | Within { subject, .. } | Bumping(subject) => (!self.is_negated).then_some(subject),
            AtLeast { .. } | ItsAtLeast { .. } | Population { .. } | After { .. } | On { .. } | Chance(_) | Renewal => {
                None
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Seek(Errand),
    Chase,
    Flee,
    Wander,
    Stroll,
    FollowKeys,
}

#[derive(Clone, Debug)]
pub(crate) enum Act {
    Move(Move),
    Eat,
    Take,
    TakeSome {
        counter: CounterId,
        amount: Amount,
    },
    Give(CounterId),
    TurnInto {
        kind: usize,
    },
    /// Without a speed, it has the new kind's pace.
    Become {
        kind: usize,
        speed: Option<u32>,
    },
    /// An empty ground stands for any.
    Make {
        kind: usize,
        ground: String,
        reach: Amount,
    },
    Spread {
        ground: String,
    },
    Paint {
        ground: String,
        for_ms: Option<u32>,
    },
    Raise {
        counter: CounterId,
        amount: Amount,
    },
    RaiseIts {
        counter: CounterId,
        amount: Amount,
    },
    Lower {
        counter: CounterId,
        amount: Amount,
    },
    Set {
        counter: CounterId,
        amount: Amount,
    },
    Score(Amount),
    Rest {
        turns: u32,
    },
    Vanish,
    GoOn,
}

impl Act {
    /// The kind that it brings about.
    pub(crate) fn product(&self) -> Option<usize> {
        let (Act::TurnInto { kind } | Act::Become { kind, .. } | Act::Make { kind, .. }) = *self else { return None };
        Some(kind)
    }

    pub(crate) fn uses_it_up(&self) -> bool {
        matches!(self, Act::Eat | Act::Take | Act::TakeSome { .. } | Act::TurnInto { .. })
    }
}

/// It has at least one act.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rule {
    pub conditions: Vec<Condition>,
    pub acts: Vec<Act>,
    /// Among its definition's lines.
    pub line: usize,
}

impl Rule {
    /// Whether it takes every turn that reaches it.
    pub(crate) fn is_final(&self) -> bool {
        let never_fails = matches!(
            self.acts[0],
            Act::Move(Move::Wander | Move::Stroll)
                | Act::Paint { .. }
                | Act::Raise { .. }
                | Act::Lower { .. }
                | Act::Set { .. }
                | Act::Score(_)
                | Act::Rest { .. }
                | Act::Become { .. }
                | Act::Vanish
        );
        self.conditions.is_empty() && never_fails && !self.acts.iter().any(|act| matches!(act, Act::GoOn))
    }

    /// What “it” is as the acts begin.
    pub(crate) fn subject(&self) -> Option<Subject> {
        self.conditions.iter().rev().find_map(Condition::finds)
    }
}
