//! A set of levels in the making, and all that can be done to it and undone.

use std::mem::replace;
use std::rc::Rc;

use super::kinds::{BONUSES, BrickKind, Power};
use super::level::{Cell, GRID, Level, flood, tidy_name};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::history::History;

pub(crate) const MOST_LEVELS: usize = 500;

/// None rubs out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    Brick(Option<BrickKind>),
    Bonus(Option<Power>),
}

impl Brush {
    /// Those bricks and every bonus, each after its eraser.
    pub(crate) fn all(kinds: impl Iterator<Item = BrickKind>) -> Vec<Self> {
        let mut all = vec![Brush::Brick(None)];
        all.extend(kinds.map(|kind| Brush::Brick(Some(kind))));
        all.push(Brush::Bonus(None));
        all.extend(BONUSES.iter().map(|bonus| Brush::Bonus(Some(bonus.power))));
        all
    }

    /// A bonus needs a brick to fall from, so it brings one to an empty cell.
    pub(crate) fn over(self, cell: Option<Cell>) -> Option<Cell> {
        match self {
            Brush::Brick(kind) => Some(Cell { kind: kind?, bonus: cell.and_then(|cell| cell.bonus) }),
            Brush::Bonus(bonus) => {
                let kind = cell.map(|cell| cell.kind).or(bonus.and(Some(BrickKind::plain(7))))?;
                Some(Cell { kind, bonus })
            }
        }
    }

    pub(crate) fn eraser(self) -> Self {
        match self {
            Brush::Brick(_) => Brush::Brick(None),
            Brush::Bonus(_) => Brush::Bonus(None),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub brush: Brush,
    pub is_mirrored: bool,
}

pub(crate) fn mirrored(place: IVec2) -> IVec2 {
    ivec2(GRID.x - 1 - place.x, place.y)
}

pub(crate) enum Edit {
    Line(Stroke, IVec2, IVec2),
    /// All the like cells that join this one.
    Fill(Stroke, IVec2),
    Title(String),
    Author(String),
    SetName(String),
    /// Both of these come after the level on show.
    AddBlank,
    Duplicate,
    /// The only level is emptied.
    Remove,
    /// By so many places.
    Move(isize),
}

#[derive(Clone)]
pub(crate) struct Draft {
    pub name: String,
    /// Never empty.
    pub levels: Vec<Rc<Level>>,
    /// The level on show.
    pub at: usize,
}

impl Draft {
    pub(crate) fn level(&self) -> &Rc<Level> {
        &self.levels[self.at]
    }

    /// Whichever level each has on show.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        self.name != other.name || self.levels != other.levels
    }

    fn level_mut(&mut self) -> &mut Level {
        Rc::make_mut(&mut self.levels[self.at])
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Line(stroke, from, to) => {
                let steps = (to - from).abs().max_element().max(1);
                let place = |step| from.as_dvec2().lerp(to.as_dvec2(), f64::from(step) / f64::from(steps));
                (0..=steps).for_each(|step| self.paint(stroke, place(step).round().as_ivec2()));
            }
            Edit::Fill(stroke, start) => {
                let kind = |place| self.level().at(place).map(|cell| cell.kind);
                let joined = flood(vec![start], &|place| kind(place) == kind(start));
                joined.into_iter().for_each(|place| self.paint(stroke, place));
            }
            Edit::Title(title) => self.level_mut().title = tidy_name(&title),
            Edit::Author(author) => self.level_mut().author = tidy_name(&author),
            Edit::SetName(name) if tidy_name(&name).is_empty() => {}
            Edit::SetName(name) => self.name = tidy_name(&name),
            Edit::AddBlank => self.add(self.blank()),
            Edit::Duplicate => self.add(self.level().clone()),
            Edit::Remove if self.levels.len() == 1 => self.levels[0] = self.blank(),
            Edit::Remove => {
                self.levels.remove(self.at);
                self.at = self.at.min(self.levels.len() - 1);
            }
            Edit::Move(by) => {
                let level = self.levels.remove(self.at);
                self.at = self.at.saturating_add_signed(by).min(self.levels.len());
                self.levels.insert(self.at, level);
            }
        }
    }

    fn blank(&self) -> Rc<Level> {
        Rc::new(Level { author: self.level().author.clone(), ..Level::default() })
    }

    fn add(&mut self, level: Rc<Level>) {
        if self.levels.len() < MOST_LEVELS {
            self.at += 1;
            self.levels.insert(self.at, level);
        }
    }

    fn paint(&mut self, Stroke { brush, is_mirrored }: Stroke, place: IVec2) {
        for place in [place, if is_mirrored { mirrored(place) } else { place }] {
            let cell = brush.over(self.level().at(place));
            self.level_mut().set(place, cell);
        }
    }
}

pub(crate) struct Workshop {
    pub draft: Draft,
    history: History<Draft>,
    /// As it was before the edits that are to make one step.
    before: Option<Draft>,
}

impl Workshop {
    pub(crate) fn new(draft: Draft) -> Self {
        Self { draft, history: History::default(), before: None }
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        self.before.get_or_insert_with(|| self.draft.clone());
        self.draft.apply(edit);
    }

    fn has_open_step(&self) -> bool {
        self.before.as_ref().is_some_and(|before| before.differs_from(&self.draft))
    }

    /// Makes one step of the edits since the last, if they changed anything.
    pub(crate) fn finish_step(&mut self) {
        let has_changed = self.has_open_step();
        self.before.take().filter(|_| has_changed).into_iter().for_each(|before| self.history.record(before));
    }

    pub(crate) fn abandon_step(&mut self) {
        self.before.take().into_iter().for_each(|before| self.draft = before);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.has_open_step() || self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.has_open_step() && self.history.can_redo()
    }

    pub(crate) fn undo(&mut self) {
        self.finish_step();
        self.history.undo(|earlier| replace(&mut self.draft, earlier));
    }

    pub(crate) fn redo(&mut self) {
        self.finish_step();
        self.history.redo(|later| replace(&mut self.draft, later));
    }
}
