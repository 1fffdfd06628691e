//! A world's kinds, and what the engine works out from their rules.

use super::language::{
    Act, Amount, Around, Claim, CounterId, Definition, EMPTY_CELL, KindId, Move, Rule, Subject, Task, Test, Turning,
};
use super::settings::Settings;
use crate::gaia::rules::map::grid::Occupancy;
use crate::gaia::rules::map::neighbourhood::{self, LONGEST_REACH};

pub(crate) const MOST_COUNTERS: usize = 4;
/// Tasks are limited because each needs an index of its targets.
pub(crate) const MOST_TASKS: usize = 100;
/// A distance map takes four bytes for every cell. Tasks beyond this many search instead.
pub(crate) const MOST_DISTANCE_MAPS: usize = 4;
/// A jump tries this many cells at random, which seldom fails in a world with 1% of its cells free.
pub(crate) const JUMP_TRIES: u32 = 300;
/// What a clause without a reach costs, as a number of cells that are looked at.
const SMALL_LOOK: u64 = 4;
/// The time between ticks, in a world that has no generations.
const USUAL_TICK_MS: u32 = 100;

/// Each new entity gets a value from this range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub least: u32,
    pub most: u32,
}

impl Span {
    pub(crate) fn pick(self, noise: u64) -> u32 {
        self.least + (noise % u64::from(self.most - self.least + 1)) as u32
    }
}

pub(crate) struct Counter {
    pub name: String,
    pub id: CounterId,
    pub start: Span,
    /// If the counter is inherited, the most by which a child's differs from its maker's.
    pub mutation: Option<u32>,
}

/// A kind acts as often in this time as its counter says.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CountedPace {
    pub slot: usize,
    pub ms: u32,
}

/// A kind's colour runs through a scale as its counter runs through the span.
#[derive(Clone, Copy)]
pub(crate) struct Tint {
    pub slot: usize,
    pub span: Span,
}

/// The indices in `State::counters` of a kind's `load` and `limit` counters.
#[derive(Clone, Copy)]
pub(crate) struct Cargo {
    pub load: usize,
    pub limit: usize,
}

/// What follows from a kind's rules, and from those of the others.
#[derive(Default)]
pub(crate) struct Behavior {
    /// The kind moves by itself, and so can be asked to make way.
    pub walks: bool,
    pub is_steered: bool,
    /// The kind goes straight ahead, as a shot does. That alone doesn't make it stroll, or make way.
    pub goes_ahead: bool,
    /// The kind's acts can get in the way of another cell's, so that their order matters.
    pub reaches_out: bool,
    /// The kind can change what another cell finds of itself, such as its counters, before that cell has its turn.
    pub disturbs_others: bool,
    /// The kind's rules ask for another entity's counters or heading.
    pub reads_others: bool,
    /// The most cells that a turn looks at.
    pub looks: u64,
    /// An entity of the kind transforms or vanishes on its first turn.
    pub spoils: bool,
    /// The kind has no rules and no rule names it, so only the user can remove its entities.
    pub is_wall: bool,
    /// The ages at which an entity has a turn, whatever its pace.
    pub deadlines_ms: Vec<u32>,
    pub cargo: Option<Cargo>,
    /// The subjects that match the kind: its own name, and the group that it counts as.
    pub subjects: [Option<Subject>; 2],
}

#[derive(Default)]
pub(crate) struct Kind {
    pub name: String,
    /// Empty to use the picture that matches the kind's name.
    pub picture: String,
    /// The period between turns, in milliseconds. Without one, an entity keeps the period that it had.
    pub pace: Option<Span>,
    pub counted_pace: Option<CountedPace>,
    pub counters: Vec<Counter>,
    pub tint: Option<Tint>,
    pub starts_facing_any_way: bool,
    pub counts_as: String,
    pub barred_grounds: Vec<String>,
    pub tramples: Option<Subject>,
    /// With renewal on, how long an entity takes to return after another has destroyed it.
    pub returns_ms: Option<u32>,
    /// The share of the cells that the kind gets when a world is populated.
    pub share: u32,
    /// A slider sets the share, which may then be 0 for now.
    pub is_share_a_slider: bool,
    pub rules: Vec<Rule>,
    pub behavior: Behavior,
}

impl Kind {
    pub(crate) fn is(&self, subject: Subject) -> bool {
        self.behavior.subjects.contains(&Some(subject))
    }

    pub(crate) fn has_share(&self) -> bool {
        self.share > 0 || self.is_share_a_slider
    }

    pub(crate) fn moves(&self) -> bool {
        self.behavior.walks || self.behavior.is_steered || self.behavior.goes_ahead
    }

    /// Whether the kind has a pace of its own, where the others act in every generation.
    pub(crate) fn is_paced(&self) -> bool {
        self.pace.is_some() || self.counted_pace.is_some() || self.behavior.is_steered
    }

    /// Whether the kind walks about and takes things.
    pub(crate) fn gathers(&self) -> bool {
        self.behavior.walks && self.acts().any(|act| matches!(act, Act::Take | Act::TakeSome { .. }))
    }

    /// The line of the first rule that takes every turn, below which no rule is reached.
    pub(crate) fn final_line(&self) -> Option<usize> {
        self.rules.iter().find(|rule| rule.is_final()).map(|rule| rule.line)
    }

    pub(crate) fn occupancy(&self) -> Occupancy {
        if self.behavior.walks {
            Occupancy::Walker
        } else if self.behavior.is_wall {
            Occupancy::Wall
        } else {
            Occupancy::Thing
        }
    }

    /// A counter's index in `State::counters`, or None if the kind has no such counter.
    pub(crate) fn slot(&self, counter: CounterId) -> Option<usize> {
        self.counters.iter().position(|own| own.id == counter)
    }

    pub(crate) fn slot_named(&self, name: &str) -> Option<usize> {
        self.counters.iter().position(|own| own.name.eq_ignore_ascii_case(name))
    }

    /// The slot of the counter that has the same name and starting range as another kind's.
    pub(crate) fn slot_like(&self, counter: &Counter) -> Option<usize> {
        self.slot_named(&counter.name).filter(|&slot| self.counters[slot].start == counter.start)
    }

    /// Whether the two have the same pace and starting counters. A slider can change those, and leave the lines alone.
    pub(crate) fn has_values_like(&self, other: &Self) -> bool {
        (self.pace, self.counted_pace) == (other.pace, other.counted_pace)
            && self.counters.iter().map(|own| own.start).eq(other.counters.iter().map(|other| other.start))
    }

    pub(crate) fn tests(&self) -> impl Iterator<Item = &Test> {
        self.rules.iter().flat_map(|rule| &rule.conditions).map(|condition| &condition.test)
    }

    pub(crate) fn acts(&self) -> impl DoubleEndedIterator<Item = &Act> {
        self.rules.iter().flat_map(|rule| &rule.acts)
    }

    fn derive_behavior(&self, subject_infos: &[SubjectInfo]) -> Behavior {
        let named = |name: &str| subject_infos.iter().position(|info| info.name.eq_ignore_ascii_case(name));
        let [own, group] = [&self.name, &self.counts_as].map(|name| named(name).map(|number| Subject(number as u16)));
        let mut behavior = Behavior { subjects: [own, group.filter(|_| group != own)], ..Behavior::default() };
        let is_named_by_rules = |subject: &Subject| subject_infos[subject.index()].is_named_by_rules;
        behavior.is_wall = self.rules.is_empty() && !behavior.subjects.iter().flatten().any(is_named_by_rules);
        behavior.cargo =
            self.slot_named("load").zip(self.slot_named("limit")).map(|(load, limit)| Cargo { load, limit });
        for rule in &self.rules {
            behavior.spoils |= rule.conditions.is_empty() && matches!(rule.acts[0], Act::Become { .. } | Act::Vanish);
            for condition in &rule.conditions {
                behavior.is_steered |= matches!(condition.test, Test::Bumping(_) | Test::Button);
                behavior.reads_others |= matches!(condition.test, Test::ItsAtLeast { .. });
                behavior.looks += match condition.test {
                    Test::Within { reach, .. } | Test::Count { around: Around::Within(reach), .. } => area(reach),
                    _ => SMALL_LOOK,
                };
                if let Test::After { ms } = condition.test {
                    behavior.deadlines_ms.push(ms);
                }
            }
            for act in &rule.acts {
                behavior.reaches_out |= !act.keeps_to_own_cell();
                behavior.reads_others |= matches!(act, Act::Turn(Turning::With { .. }));
                behavior.looks += match *act {
                    Act::Make { reach, .. } | Act::Turn(Turning::With { reach, .. }) => area(reach),
                    Act::Jump => JUMP_TRIES.into(),
                    _ => SMALL_LOOK,
                };
                if let Act::Move(how) = *act {
                    behavior.is_steered |= how == Move::FollowKeys;
                    behavior.goes_ahead |= matches!(how, Move::Ahead(_));
                    behavior.walks |= !matches!(how, Move::FollowKeys | Move::Ahead(_));
                }
            }
        }
        let disturbs = |act: &Act| match act {
            Act::TakeSome { .. } | Act::Give(_) | Act::RaiseIts { .. } | Act::Push => true,
            // It may have moved to a cell that was empty.
            Act::Paint { .. } => behavior.reaches_out,
            _ => false,
        };
        behavior.disturbs_others = self.acts().any(disturbs);
        behavior
    }
}

/// The most cells that a reach takes in.
fn area(reach: Amount) -> u64 {
    neighbourhood::within(if let Amount::Number(reach) = reach { reach } else { LONGEST_REACH }).len() as u64
}

/// Whether any rule seeks a subject, and what the kinds that match it can do.
#[derive(Default)]
pub(crate) struct SubjectInfo {
    pub name: String,
    /// False if only a chart names it, which must change nothing in the world.
    pub is_named_by_rules: bool,
    pub is_sought: bool,
    /// For each kind, whether it matches.
    pub members: Vec<bool>,
    has_movers: bool,
    spoils: bool,
}

impl SubjectInfo {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

pub(crate) struct TooManyTasks;

pub(crate) struct Rulebook {
    /// The source of `kinds`, in the same order.
    pub definitions: Vec<Definition>,
    pub kinds: Vec<Kind>,
    /// Indexed by `Subject`.
    pub subject_infos: Vec<SubjectInfo>,
    pub tasks: Vec<Task>,
    /// Some rule wins, loses or finishes a level.
    pub has_ending: bool,
    pub settings: Settings,
    /// The names that rules know by `CounterId`.
    pub counter_names: Vec<String>,
    /// Where the rules of an empty cell are, if it has any.
    pub empty_cell: Option<KindId>,
}

impl Rulebook {
    /// `subject_infos` has the names that the kinds' rules know by number.
    pub(crate) fn new(
        definitions: Vec<Definition>,
        mut kinds: Vec<Kind>,
        mut subject_infos: Vec<SubjectInfo>,
        counter_names: Vec<String>,
        settings: Settings,
    ) -> Result<Self, TooManyTasks> {
        for info in &mut subject_infos {
            info.members = vec![false; kinds.len()];
        }
        for (index, kind) in kinds.iter_mut().enumerate() {
            kind.behavior = kind.derive_behavior(&subject_infos);
            for subject in kind.behavior.subjects.into_iter().flatten() {
                let info = &mut subject_infos[subject.index()];
                info.members[index] = true;
                info.has_movers |= kind.moves();
                info.spoils |= kind.behavior.spoils;
            }
        }
        let products: Vec<_> = kinds.iter().flat_map(Kind::acts).filter_map(Act::product).collect();
        for product in products {
            kinds[product].behavior.is_wall = false;
        }

        let mut tasks = Vec::new();
        for kind in &mut kinds {
            let uses_up = |rule: &&Rule| rule.acts.iter().any(Act::uses_it_up);
            let used_up: Vec<_> = kind.rules.iter().filter(uses_up).map(Rule::subject).collect();
            for act in kind.rules.iter_mut().flat_map(|rule| &mut rule.acts) {
                if let Act::Move(Move::Seek(task)) = act {
                    task.claim = task.claim.or(used_up.contains(&Some(task.subject)).then_some(Claim::Work));
                    *task = intern_task(*task, &mut subject_infos[task.subject.index()], &mut tasks)?;
                }
            }
        }
        let has_ending = kinds.iter().flat_map(Kind::acts).any(|act| matches!(act, Act::End(_)));
        let empty_cell = kinds.iter().position(|kind| kind.name == EMPTY_CELL && !kind.rules.is_empty()).map(KindId);
        Ok(Self { definitions, kinds, subject_infos, tasks, has_ending, settings, counter_names, empty_cell })
    }

    /// The time between ticks, if the world needs any. At a tick the scents spread, the empty cells act, and so do all
    /// entities in a world that has generations.
    pub(crate) fn tick_ms(&self) -> Option<u32> {
        let needs_ticks = self.empty_cell.is_some() || !self.settings.scents.is_empty();
        self.settings.generation_ms.or(needs_ticks.then_some(USUAL_TICK_MS))
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<KindId> {
        self.kinds.iter().position(|kind| kind.name.eq_ignore_ascii_case(name)).map(KindId)
    }

    pub(crate) fn counter_name(&self, counter: CounterId) -> &str {
        &self.counter_names[usize::from(counter.0)]
    }

    pub(crate) fn subject_name(&self, subject: Subject) -> &str {
        &self.subject_infos[subject.index()].name
    }
}

/// Finds the task in `known` with the same subject and claim, or numbers this task and adds it.
fn intern_task(task: Task, info: &mut SubjectInfo, known: &mut Vec<Task>) -> Result<Task, TooManyTasks> {
    if let Some(&same) = known.iter().find(|other| (other.subject, other.claim) == (task.subject, task.claim)) {
        return Ok(same);
    } else if known.len() == MOST_TASKS {
        return Err(TooManyTasks);
    }
    let distance_maps = known.iter().filter(|other| other.distance_map.is_some()).count();
    let has_distance_map = task.claim.is_none() && !info.has_movers && distance_maps < MOST_DISTANCE_MAPS;
    info.is_sought = true;
    known.push(Task {
        number: known.len() as u8,
        distance_map: has_distance_map.then_some(distance_maps as u8),
        is_urgent: info.spoils && task.claim == Some(Claim::Work),
        ..task
    });
    Ok(known[known.len() - 1])
}
