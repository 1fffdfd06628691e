//! A world with its charts and its undo history, and the actions that a user can take on it.

use std::mem::{replace, take};

use super::sampling::Sampler;
use super::starting::StartAction;
use crate::engine::diagnostic::Outcome;
use crate::engine::geometry::Rect;
use crate::engine::history::History;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::editing::actions::{Applied, RuleChange, apply_brush, carry, populate, redesign};
use crate::gaia::rules::editing::brushes::{Brush, BrushArea};
use crate::gaia::rules::editing::edits::{Edit, Editor, NewIds, UndoFailures};
use crate::gaia::rules::editing::scatter::Shortfall;
use crate::gaia::rules::keys::Control;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::{Cell, Step};
use crate::gaia::rules::start::{NewRun, Start};
use crate::gaia::rules::world::World;

/// Beside the latest replaced world, the history keeps earlier ones up to this many cells, which is about 100 MB.
const MOST_CELLS_KEPT: usize = 4_000_000;
/// An entity takes the memory of about this many cells.
const CELLS_FOR_AN_ENTITY: usize = 10;

pub(crate) enum Action {
    /// Adds to the stroke under way, which is undone as one step.
    Brush {
        brush: Brush,
        area: BrushArea,
        /// A cell changes only if its middle is in here.
        within: Rect,
    },
    /// Adds to the stroke too.
    Carry {
        from: Cell,
        to: Cell,
    },
    EndStroke,
    CancelStroke,
    Undo,
    Redo,
    Populate(Vec<KindId>),
    ChangeRules(Box<RuleChange>),
    Redesign(Design),
    Renewal(bool),
    /// The players go on following these keys.
    Hold {
        arrow: Option<Step>,
        button: bool,
    },
    /// The players follow this key once.
    Tap(Control),
}

/// A step of the history. Edits belong to the world that is open when they are reached.
enum Change {
    Edits(Vec<Edit>),
    Swap {
        /// The world, with its charts, that was open on the other side of this step.
        other: Box<(World, Sampler)>,
        /// The step changed nothing, and is here only because earlier edits belong to the other world.
        is_detour: bool,
    },
}

impl Change {
    /// Whether this is the detour by which the editing of that level was left.
    fn leaves_start(&self, level: usize) -> bool {
        matches!(self, Self::Swap { other, is_detour: true } if other.0.is_start && other.0.progress.level == level)
    }
}

pub(crate) struct Sandbox {
    pub world: World,
    pub(super) sampler: Sampler,
    /// The edits that reverse the stroke under way.
    stroke: Vec<Edit>,
    history: History<Change>,
    /// The slider whose moves make up the latest step of the history. Further moves of it join that step.
    moving_slider: Option<String>,
    swaps: u64,
    undo_failures: UndoFailures,
    shortfalls: Vec<Shortfall>,
}

impl Sandbox {
    pub(crate) fn new(world: World) -> Self {
        Self {
            world,
            sampler: Sampler::default(),
            stroke: Vec::new(),
            history: History::default(),
            moving_slider: None,
            swaps: 0,
            undo_failures: UndoFailures::default(),
            shortfalls: Vec::new(),
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn is_in_stroke(&self) -> bool {
        !self.stroke.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// How often another world has taken the open one's place. No entity's id outlasts that.
    pub(crate) fn swaps(&self) -> u64 {
        self.swaps
    }

    /// What the latest undo or redo could not do. The next edit clears it.
    pub(crate) fn undo_failures(&self) -> UndoFailures {
        self.undo_failures
    }

    /// The kinds that the latest edit had too little room for.
    pub(crate) fn shortfalls(&self) -> &[Shortfall] {
        &self.shortfalls
    }

    /// Returns whether an edit is now complete.
    pub(crate) fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Brush { brush, area, within } => {
                for cell in area.cells(&self.world, &brush, within) {
                    self.stroke.extend(apply_brush(&mut self.world, &brush, cell));
                }
                false
            }
            Action::Carry { from, to } => {
                self.stroke.extend(carry(&mut self.world, from, to));
                false
            }
            Action::EndStroke => self.end_stroke(),
            Action::CancelStroke => {
                let mut editor = Editor::new(&mut self.world);
                editor.apply(take(&mut self.stroke));
                let Editor { new_ids, .. } = editor;
                self.update_ids(&new_ids);
                false
            }
            Action::Undo => {
                self.end_stroke();
                let can_undo = self.can_undo();
                self.step_through_history(|history, apply| history.undo(apply));
                can_undo
            }
            Action::Redo => {
                let is_edited = self.end_stroke() || self.can_redo();
                self.step_through_history(|history, apply| history.redo(apply));
                is_edited
            }
            Action::Populate(kinds) => self.apply_whole(|world| {
                let Applied { reverse, shortfalls } = populate(world, &kinds);
                Applied { reverse: as_building(world, reverse), shortfalls }
            }),
            Action::ChangeRules(mut change) => {
                // A start scatters its kinds as each run begins.
                change.scattered_kinds.retain(|_| !self.world.is_start);
                self.apply_whole(|world| change.apply(world))
            }
            Action::Redesign(design) => self.apply_whole(|world| Applied {
                reverse: Vec::from_iter(redesign(world, design)),
                ..Applied::default()
            }),
            Action::Renewal(renewal) => replace(&mut self.world.renewal, renewal) != renewal,
            Action::Hold { arrow, button } => {
                self.world.steering.held = arrow;
                self.world.steering.is_button_held = button;
                false
            }
            Action::Tap(control) => {
                self.world.tap(control);
                false
            }
        }
    }

    /// Playing a game, and going between it and its levels, leaves no steps to undo where it can.
    pub(super) fn start(&mut self, action: StartAction) -> Outcome {
        self.end_stroke();
        let NewRun { world, shortfalls } = action.new_world(&self.world)?;
        let is_spare = self.world.is_start || (self.world.is_game() && !self.world.progress.is_built_on);
        let is_step = action.changes_start() || !is_spare;
        let ends_trial = !is_step && !self.world.is_start && world.is_start;
        self.history.forget_redo();
        let way_back = self.history.take_latest_if(|change| ends_trial && change.leaves_start(world.progress.level));
        if let Some(Change::Swap { other, .. }) = way_back {
            self.swap(other);
        } else {
            let old = self.swap(Box::new((world, Sampler::default())));
            if is_step || matches!(self.history.latest(), Some(Change::Edits(_))) {
                self.record_swap(old, !is_step);
            }
        }
        self.undo_failures = UndoFailures::default();
        self.shortfalls = shortfalls;
        Ok(())
    }

    pub(super) fn adjust_rules(&mut self, slider: &str, rulebook: Rulebook) {
        self.end_stroke();
        let reverse = Editor::new(&mut self.world).replace_rules(rulebook.into());
        if !self.continues_move_of(slider) {
            self.record(reverse);
        }
        self.moving_slider = Some(slider.into());
    }

    pub(super) fn run_variant(&mut self, slider: &str, start: &Start) {
        self.end_stroke();
        let NewRun { world, shortfalls } = start.run(0);
        let is_joined = self.continues_move_of(slider) && matches!(self.history.latest(), Some(Change::Swap { .. }));
        let old = self.swap(Box::new((world, Sampler::default())));
        if !is_joined {
            self.record_swap(old, false);
        }
        self.moving_slider = Some(slider.into());
        self.undo_failures = UndoFailures::default();
        self.shortfalls = shortfalls;
    }

    fn continues_move_of(&self, slider: &str) -> bool {
        self.moving_slider.as_deref() == Some(slider)
    }

    fn swap(&mut self, mut other: Box<(World, Sampler)>) -> Box<(World, Sampler)> {
        // Renewal is a switch, which undo leaves alone.
        other.0.renewal = self.world.renewal;
        std::mem::swap(&mut self.world, &mut other.0);
        std::mem::swap(&mut self.sampler, &mut other.1);
        self.swaps += 1;
        self.moving_slider = None;
        other
    }

    fn record_swap(&mut self, other: Box<(World, Sampler)>, is_detour: bool) {
        let mut cells = 0;
        self.history.keep_while(|change| {
            if let Change::Swap { other: kept, .. } = change {
                cells += kept.0.grid().len() + CELLS_FOR_AN_ENTITY * kept.0.entities().len();
            }
            cells <= MOST_CELLS_KEPT
        });
        self.history.record(Change::Swap { other, is_detour });
    }

    /// Does an action that is undone as one step. Returns whether it, or a stroke that it ended, changed anything.
    fn apply_whole(&mut self, action: impl FnOnce(&mut World) -> Applied) -> bool {
        let had_stroke = self.end_stroke();
        let Applied { reverse, shortfalls } = action(&mut self.world);
        let has_edits = self.record(reverse);
        self.shortfalls = shortfalls;
        has_edits || had_stroke
    }

    /// Returns whether the stroke changed anything.
    fn end_stroke(&mut self) -> bool {
        let reverse = as_building(&mut self.world, take(&mut self.stroke));
        self.record(reverse)
    }

    /// Returns whether there was anything to record.
    fn record(&mut self, reverse: Vec<Edit>) -> bool {
        let has_edits = !reverse.is_empty();
        if has_edits {
            self.history.record(Change::Edits(reverse));
            self.moving_slider = None;
            self.undo_failures = UndoFailures::default();
            self.shortfalls.clear();
        }
        has_edits
    }

    /// `step` is undo or redo.
    fn step_through_history(&mut self, step: impl FnOnce(&mut History<Change>, &mut dyn FnMut(Change) -> Change)) {
        let mut history = take(&mut self.history);
        let mut new_ids = NewIds::default();
        self.moving_slider = None;
        self.undo_failures = UndoFailures::default();
        step(&mut history, &mut |change| match change {
            Change::Edits(edits) => {
                let mut editor = Editor::new(&mut self.world);
                let reverse = editor.apply(edits);
                (new_ids, self.undo_failures) = (editor.new_ids, editor.undo_failures);
                Change::Edits(reverse)
            }
            Change::Swap { other, is_detour } => Change::Swap { other: self.swap(other), is_detour },
        });
        self.history = history;
        self.update_ids(&new_ids);
    }

    /// Updates every reference to the entities that have been put back under new ids.
    fn update_ids(&mut self, new_ids: &NewIds) {
        self.shortfalls.clear();
        new_ids.update_world(&mut self.world);
        for changes in self.history.changes_mut() {
            let of_this_world =
                changes.map_while(|change| if let Change::Edits(edits) = change { Some(edits) } else { None });
            of_this_world.flatten().for_each(|edit| new_ids.update_edit(edit));
        }
    }
}

/// Marks a run as built on, if these edits reverse anything, and adds the edit that takes the mark back.
fn as_building(world: &mut World, mut reverse: Vec<Edit>) -> Vec<Edit> {
    if !reverse.is_empty() && !world.is_start && !replace(&mut world.progress.is_built_on, true) {
        reverse.push(Edit::BuiltOn(false));
    }
    reverse
}
