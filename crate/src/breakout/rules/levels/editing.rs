//! A level set that is being edited, and the edits that change it.

use std::rc::Rc;

use super::kinds::{BONUSES, Bonus, BrickKind};
use super::level::{Cell, GRID, Level, flood, tidy_name};
use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const MOST_EDITED_LEVELS: usize = 500;
const WHITE_BRICK: BrickKind = BrickKind::plain(7);

/// What a stroke paints. None erases.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    Brick(Option<BrickKind>),
    Bonus(Option<Bonus>),
}

impl Brush {
    /// A brush for each of `kinds` and for each bonus, with an eraser before each group.
    pub(crate) fn all(kinds: impl Iterator<Item = BrickKind>) -> Vec<Self> {
        let mut all = vec![Brush::Brick(None)];
        all.extend(kinds.map(|kind| Brush::Brick(Some(kind))));
        all.push(Brush::Bonus(None));
        all.extend(BONUSES.iter().map(|info| Brush::Bonus(Some(info.bonus))));
        all
    }

    /// What a cell holds once it is painted. A bonus needs a brick to fall from, so it brings one to an empty cell.
    pub(crate) fn painted_over(self, cell: Option<Cell>) -> Option<Cell> {
        match self {
            Brush::Brick(kind) => Some(Cell { kind: kind?, bonus: cell.and_then(|cell| cell.bonus) }),
            Brush::Bonus(bonus) => {
                let kind = cell.map(|cell| cell.kind).or(bonus.and(Some(WHITE_BRICK)))?;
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

pub(crate) fn mirrored(position: IVec2) -> IVec2 {
    ivec2(GRID.x - 1 - position.x, position.y)
}

pub(crate) enum Edit {
    Line(Stroke, IVec2, IVec2),
    /// Paints the connected cells that hold the same kind of brick as this one.
    Fill(Stroke, IVec2),
    Title(String),
    Author(String),
    SetName(String),
    /// A blank level and a duplicate are both inserted after the shown level.
    AddBlank,
    Duplicate,
    /// Removes the shown level, or empties it if it is the only one.
    Remove,
    /// Moves the shown level by this offset within the set.
    Move(isize),
}

#[derive(Clone)]
pub(crate) struct EditedSet {
    pub name: String,
    /// A set always has at least one level.
    pub levels: Vec<Rc<Level>>,
    /// The level that the editor shows.
    pub shown_index: usize,
}

impl EditedSet {
    pub(crate) fn level(&self) -> &Rc<Level> {
        &self.levels[self.shown_index]
    }

    /// Compares the content, and ignores which level is shown.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        self.name != other.name || self.levels != other.levels
    }

    fn level_mut(&mut self) -> &mut Level {
        Rc::make_mut(&mut self.levels[self.shown_index])
    }

    pub(crate) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Line(stroke, from, to) => {
                let steps = (to - from).abs().max_element().max(1);
                let position = |step| from.as_dvec2().lerp(to.as_dvec2(), f64::from(step) / f64::from(steps));
                for step in 0..=steps {
                    self.paint(stroke, position(step).round().as_ivec2());
                }
            }
            Edit::Fill(stroke, start) => {
                let kind = |position| self.level().at(position).map(|cell| cell.kind);
                let joined = flood(vec![start], |position| kind(position) == kind(start));
                for position in joined {
                    self.paint(stroke, position);
                }
            }
            Edit::Title(title) => self.level_mut().title = tidy_name(&title),
            Edit::Author(author) => self.level_mut().author = tidy_name(&author),
            Edit::SetName(name) if tidy_name(&name).is_empty() => {}
            Edit::SetName(name) => self.name = tidy_name(&name),
            Edit::AddBlank => self.add(self.blank()),
            Edit::Duplicate => self.add(self.level().clone()),
            Edit::Remove if self.levels.len() == 1 => self.levels[0] = self.blank(),
            Edit::Remove => {
                self.levels.remove(self.shown_index);
                self.shown_index = self.shown_index.min(self.levels.len() - 1);
            }
            Edit::Move(by) => {
                let level = self.levels.remove(self.shown_index);
                self.shown_index = self.shown_index.saturating_add_signed(by).min(self.levels.len());
                self.levels.insert(self.shown_index, level);
            }
        }
    }

    fn blank(&self) -> Rc<Level> {
        Rc::new(Level { author: self.level().author.clone(), ..Level::default() })
    }

    fn add(&mut self, level: Rc<Level>) {
        if self.levels.len() < MOST_EDITED_LEVELS {
            self.shown_index += 1;
            self.levels.insert(self.shown_index, level);
        }
    }

    fn paint(&mut self, Stroke { brush, is_mirrored }: Stroke, position: IVec2) {
        self.paint_cell(brush, position);
        if is_mirrored {
            self.paint_cell(brush, mirrored(position));
        }
    }

    fn paint_cell(&mut self, brush: Brush, position: IVec2) {
        let cell = brush.painted_over(self.level().at(position));
        self.level_mut().set(position, cell);
    }
}
