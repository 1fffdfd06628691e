//! What a rule can say. `docs/gaia-rules.md` gives the words.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use crate::gaia::rules::progress::Ending;

/// Chances, speeds and shares are fractions of this.
pub(crate) const WHOLE: u32 = 100_000;

/// A phrase, with the terms that fill its placeholders. It is source text, which the simulation never reads.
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

/// The names of the two definitions that no entity has. A kind's name is one word, and so is neither.
pub(crate) const WORLD: &str = "the world";
pub(crate) const EMPTY_CELL: &str = "an empty cell";

/// What a definition is about.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Owner {
    Kind,
    World,
    EmptyCell,
}

impl Owner {
    pub(crate) fn named(name: &str) -> Self {
        match name {
            WORLD => Self::World,
            EMPTY_CELL => Self::EmptyCell,
            _ => Self::Kind,
        }
    }
}

/// A kind's index in its rulebook. It indexes any list that has an item for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct KindId(pub usize);

impl KindId {
    pub(crate) fn range(indices: Range<usize>) -> impl DoubleEndedIterator<Item = Self> {
        indices.map(Self)
    }
}

impl<T> Index<KindId> for [T] {
    type Output = T;

    fn index(&self, kind: KindId) -> &T {
        &self[kind.0]
    }
}

impl<T> Index<KindId> for Vec<T> {
    type Output = T;

    fn index(&self, kind: KindId) -> &T {
        &self[kind.0]
    }
}

impl<T> IndexMut<KindId> for Vec<T> {
    fn index_mut(&mut self, kind: KindId) -> &mut T {
        &mut self[kind.0]
    }
}

/// A name that rules look for. It matches the kind of that name, and all kinds that count as it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Subject(pub u16);

impl Subject {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Identifies a counter's name, so all kinds with a counter of that name share the id.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CounterId(pub u16);

/// A scent's index in its rulebook's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ScentId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    Number(u32),
    Counter(CounterId),
}

/// The cells that are counted.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Around {
    /// Four or eight.
    Neighbours(usize),
    Within(Amount),
}

/// What a count must come to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Quota {
    AtLeast(Amount),
    Exactly(Amount),
    /// At least this fraction of `WHOLE`, of the cells that aren't empty.
    Share(u32),
}

/// A walker on its way claims its target, so that others go elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    Work,
    Wait,
}

/// Why a walker is going somewhere. A rule gives the subject and whether to wait, and the rulebook works out the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Task {
    pub subject: Subject,
    /// None where the walker doesn't use its target up, and so shares it with other walkers.
    pub claim: Option<Claim>,
    /// The task's index in the rulebook.
    pub number: u8,
    /// The index of the distance map that leads to the targets, if there is one.
    pub distance_map: Option<u8>,
    /// The targets last only until their first turn, as ore does.
    pub is_urgent: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    NextTo(Subject),
    Within { reach: Amount, subject: Subject },
    Bumping(Subject),
    Facing(Subject),
    Seeing { reach: Amount, subject: Subject },
    Count { subject: Subject, around: Around, quota: Quota },
    Smelling { scent: ScentId, amount: Amount },
    Button,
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
    /// The subject that the condition finds, which the rest of its rule calls “it”.
    pub(crate) fn finds(&self) -> Option<Subject> {
        use Test::*;
        match self.test {
            NextTo(subject) | Within { subject, .. } | Bumping(subject) | Facing(subject) | Seeing { subject, .. } => {
                (!self.is_negated).then_some(subject)
            }
            AtLeast { .. }
            | Count { .. }
            | Smelling { .. }
            | ItsAtLeast { .. }
            | Population { .. }
            | After { .. }
            | On { .. }
            | Chance(_)
            | Renewal
            | Button => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Seek(Task),
    Chase,
    Flee,
    Wander,
    Stroll,
    FollowKeys,
    /// By this many cells.
    Ahead(Amount),
}

/// A change of heading. Each amount is in degrees, and is the most that the entity turns.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Turning {
    Left(Amount),
    Right(Amount),
    AtRandom(Amount),
    TowardsIt(Amount),
    AwayFromIt(Amount),
    /// To the mean of its own heading and theirs.
    With {
        subject: Subject,
        reach: Amount,
    },
    UpScent(ScentId),
}

#[derive(Clone, Debug)]
pub(crate) enum Act {
    Move(Move),
    Turn(Turning),
    Jump,
    Push,
    Eat,
    Take,
    TakeSome {
        counter: CounterId,
        amount: Amount,
    },
    Give(CounterId),
    TurnInto {
        kind: KindId,
    },
    /// Without a speed, the entity takes the new kind's pace.
    Become {
        kind: KindId,
        speed: Option<u32>,
    },
    /// An empty ground stands for any.
    Make {
        kind: KindId,
        ground: String,
        reach: Amount,
    },
    MakeAhead {
        kind: KindId,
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
    /// Sets the counter to the number of cells between the entity and “it”.
    SetToGap(CounterId),
    /// Sets the counter to a percentage of the neighbours that aren't empty.
    SetToShare {
        counter: CounterId,
        subject: Subject,
        around: Around,
    },
    Leave {
        scent: ScentId,
        amount: Amount,
    },
    Score(Amount),
    Rest {
        turns: u32,
    },
    Vanish,
    GoOn,
    Say(String),
    End(Ending),
}

impl Act {
    /// The kind that the act makes, or turns something into.
    pub(crate) fn product(&self) -> Option<KindId> {
        let (Act::TurnInto { kind } | Act::Become { kind, .. } | Act::Make { kind, .. } | Act::MakeAhead { kind }) =
            *self
        else {
            return None;
        };
        Some(kind)
    }

    /// Whether all that the act does is to set one of the entity's own counters, or to go on to the next rule.
    pub(crate) fn only_counts(&self) -> bool {
        use Act::*;
        matches!(self, Raise { .. } | Lower { .. } | Set { .. } | SetToGap(_) | SetToShare { .. } | GoOn)
    }

    /// Whether the act can't get in the way of another cell's.
    pub(crate) fn keeps_to_own_cell(&self) -> bool {
        use Act::*;
        self.only_counts() || matches!(self, Become { .. } | Vanish | Turn(_) | Paint { .. } | Leave { .. })
    }

    pub(crate) fn uses_it_up(&self) -> bool {
        matches!(self, Act::Eat | Act::Take | Act::TakeSome { .. } | Act::TurnInto { .. })
    }
}

/// A rule has at least one act.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rule {
    pub conditions: Vec<Condition>,
    pub acts: Vec<Act>,
    /// The rule's index among the lines of its kind's definition.
    pub line: usize,
}

impl Rule {
    /// Whether the rule takes every turn that reaches it, so that no later rule is ever tried.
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
                | Act::Turn(Turning::Left(_) | Turning::Right(_) | Turning::AtRandom(_))
                | Act::SetToShare { .. }
                | Act::Leave { .. }
                | Act::End(_)
        );
        self.conditions.is_empty() && never_fails && !self.acts.iter().any(|act| matches!(act, Act::GoOn))
    }

    /// What “it” is as the acts begin.
    pub(crate) fn subject(&self) -> Option<Subject> {
        self.conditions.iter().rev().find_map(Condition::finds)
    }
}
