//! A world's kinds, and what the engine works out from their rules.

use super::grid::Footing;
use super::language::{Act, Claim, CounterId, Definition, Errand, Move, Rule, Subject, Test};

pub(crate) const MOST_COUNTERS: usize = 4;
/// Each has an index of its targets.
pub(crate) const MOST_ERRANDS: usize = 100;
/// Each takes four bytes for every cell. Further errands search instead.
pub(crate) const MOST_FIELDS: usize = 4;

/// Each new entity gets a value from this range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub least: u32,
    pub most: u32,
}

impl Span {
    pub(crate) fn pick(self, luck: u64) -> u32 {
        self.least + (luck % u64::from(self.most - self.least + 1)) as u32
    }
}

pub(crate) struct Counter {
    pub name: String,
    pub id: CounterId,
    pub start: Span,
}

/// The places, among its counters, of a kind's `load` and `limit`.
#[derive(Clone, Copy)]
pub(crate) struct Cargo {
    pub load: usize,
    pub limit: usize,
}

/// What follows from a kind's rules, and from those of the others.
#[derive(Default)]
pub(crate) struct Habits {
    /// It moves by itself, and so can be asked to make way.
    pub walks: bool,
    pub is_steered: bool,
    /// It is something else, or gone, after its first turn.
    pub spoils: bool,
    /// It has no rules and none names it, so only the user can remove it.
    pub is_wall: bool,
    /// The ages at which it has a turn, whatever its pace.
    pub deadlines_ms: Vec<u32>,
    pub cargo: Option<Cargo>,
    /// Those that take it in: its own name, and the one that it counts as.
    pub subjects: [Option<Subject>; 2],
}

#[derive(Default)]
pub(crate) struct Kind {
    pub name: String,
    /// Empty for the one that goes with its name.
    pub picture: String,
    /// In milliseconds. Without one, an entity keeps the pace that it had.
    pub pace: Option<Span>,
    pub counters: Vec<Counter>,
    pub counts_as: String,
    pub barred_grounds: Vec<String>,
    pub tramples: Option<Subject>,
    /// With renewal: how long after another has destroyed it.
    pub returns_ms: Option<u32>,
    /// Of the cells, where a world is populated.
    pub share: u32,
    pub rules: Vec<Rule>,
    pub habits: Habits,
}

impl Kind {
    pub(crate) fn is(&self, subject: Subject) -> bool {
        self.habits.subjects.contains(&Some(subject))
    }

    pub(crate) fn moves(&self) -> bool {
        self.habits.walks || self.habits.is_steered
    }

    pub(crate) fn footing(&self) -> Footing {
        if self.habits.walks {
            Footing::Walker
        } else if self.habits.is_wall {
            Footing::Wall
        } else {
            Footing::Thing
        }
    }

    pub(crate) fn slot(&self, counter: CounterId) -> Option<usize> {
        self.counters.iter().position(|own| own.id == counter)
    }

    pub(crate) fn slot_named(&self, name: &str) -> Option<usize> {
        self.counters.iter().position(|own| own.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn acts(&self) -> impl DoubleEndedIterator<Item = &Act> {
        self.rules.iter().flat_map(|rule| &rule.acts)
    }

    fn habits(&self, topics: &[Topic]) -> Habits {
        let named = |name: &str| topics.iter().position(|topic| topic.name.eq_ignore_ascii_case(name));
        let [own, group] = [&self.name, &self.counts_as].map(|name| named(name).map(|number| Subject(number as u16)));
        let mut habits = Habits { subjects: [own, group.filter(|_| group != own)], ..Habits::default() };
        habits.is_wall = self.rules.is_empty() && habits.subjects == [None; 2];
        habits.cargo = self.slot_named("load").zip(self.slot_named("limit")).map(|(load, limit)| Cargo { load, limit });
        for rule in &self.rules {
            habits.spoils |= rule.conditions.is_empty() && matches!(rule.acts[0], Act::Become { .. } | Act::Vanish);
            for condition in &rule.conditions {
                habits.is_steered |= matches!(condition.test, Test::Bumping(_));
                if let Test::After { ms } = condition.test {
                    habits.deadlines_ms.push(ms);
                }
            }
            for act in &rule.acts {
                if let Act::Move(how) = *act {
                    habits.is_steered |= how == Move::FollowKeys;
                    habits.walks |= how != Move::FollowKeys;
                }
            }
        }
        habits
    }
}

/// What is known of a subject.
#[derive(Default)]
pub(crate) struct Topic {
    pub name: String,
    pub is_sought: bool,
    pub has_walkers: bool,
    has_movers: bool,
    spoils: bool,
}

pub(crate) struct TooManyErrands;

pub(crate) struct Rulebook {
    /// Both by kind.
    pub definitions: Vec<Definition>,
    pub kinds: Vec<Kind>,
    /// By subject.
    pub topics: Vec<Topic>,
    pub errands: Vec<Errand>,
}

impl Rulebook {
    /// `subjects` has the names that the kinds' rules know by number.
    pub(crate) fn new(
        definitions: Vec<Definition>,
        mut kinds: Vec<Kind>,
        subjects: Vec<String>,
    ) -> Result<Self, TooManyErrands> {
        let mut topics: Vec<_> = subjects.into_iter().map(|name| Topic { name, ..Topic::default() }).collect();
        for kind in &mut kinds {
            kind.habits = kind.habits(&topics);
            for subject in kind.habits.subjects.into_iter().flatten() {
                let topic = &mut topics[subject.index()];
                topic.has_walkers |= kind.habits.walks;
                topic.has_movers |= kind.moves();
                topic.spoils |= kind.habits.spoils;
            }
        }
        let products: Vec<_> = kinds.iter().flat_map(Kind::acts).filter_map(Act::product).collect();
        products.into_iter().for_each(|product| kinds[product].habits.is_wall = false);

        let mut errands = Vec::new();
        for kind in &mut kinds {
            let uses_up = |rule: &&Rule| rule.acts.iter().any(Act::uses_it_up);
            let used_up: Vec<_> = kind.rules.iter().filter(uses_up).map(Rule::subject).collect();
            for act in kind.rules.iter_mut().flat_map(|rule| &mut rule.acts) {
                if let Act::Move(Move::Seek(errand)) = act {
                    errand.claim = errand.claim.or(used_up.contains(&Some(errand.subject)).then_some(Claim::Work));
                    *errand = numbered(*errand, &mut topics[errand.subject.index()], &mut errands)?;
                }
            }
        }
        Ok(Self { definitions, kinds, topics, errands })
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn subject_name(&self, subject: Subject) -> &str {
        &self.topics[subject.index()].name
    }
}

/// The errand among `known` that is like this one, which is added if it is new.
fn numbered(errand: Errand, topic: &mut Topic, known: &mut Vec<Errand>) -> Result<Errand, TooManyErrands> {
    if let Some(&same) = known.iter().find(|other| (other.subject, other.claim) == (errand.subject, errand.claim)) {
        return Ok(same);
    } else if known.len() == MOST_ERRANDS {
        return Err(TooManyErrands);
    }
    let fields = known.iter().filter(|other| other.field.is_some()).count();
    let has_field = errand.claim.is_none() && !topic.has_movers && fields < MOST_FIELDS;
    topic.is_sought = true;
    known.push(Errand {
        number: known.len() as u8,
        field: has_field.then_some(fields as u8),
        is_urgent: topic.spoils && errand.claim == Some(Claim::Work),
        ..errand
    });
    Ok(known[known.len() - 1])
}
