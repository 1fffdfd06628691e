//! The editor's tools, and what they do to the set that is open.

use super::level_sets::LevelSets;
use super::working_copy::WorkingCopy;
use crate::breakout::files::letters;
use crate::breakout::rules::levels::editing::{Brush, Edit, EditedSet, Stroke};
use crate::breakout::rules::levels::kinds::{BONUSES, Bonus, BrickKind};
use crate::engine::diagnostic::Diagnostic;
use crate::engine::geometry::IVec2;

pub(crate) enum EditorAction {
    PickBrush(Brush),
    /// Picks the brick that was last in hand, and `PickLastBonus` the bonus.
    PickLastBrick,
    PickLastBonus,
    /// Picks the brush that is this far along the palette.
    CycleBrush(isize),
    PickEraser,
    ToggleMirror,
    ToggleFill,
    /// Shows the level with this index.
    ShowLevel(usize),
    Edit(Edit),
    BeginStroke(IVec2),
    /// Paints from one cell to another, if a stroke has begun.
    ExtendStroke(IVec2, IVec2),
    CancelStroke,
    /// Ends the stroke or the typing that is under way, as one step of undo.
    FinishStep,
    Undo,
    Redo,
}

impl EditorAction {
    /// Whether the action belongs to the step of undo that is under way. A stroke or a typed name is one step, and the
    /// keys can change the brush in mid-stroke.
    fn continues_step(&self) -> bool {
        matches!(
            self,
            Self::ExtendStroke(..)
                | Self::CancelStroke
                | Self::CycleBrush(_)
                | Self::PickEraser
                | Self::Edit(Edit::Title(_) | Edit::Author(_) | Edit::SetName(_))
        )
    }
}

pub(crate) struct Editor {
    copy: WorkingCopy,
    brush: Brush,
    last_brick: BrickKind,
    last_bonus: Bonus,
    is_mirrored: bool,
    fills: bool,
    /// The stroke that is being painted, which may use the brush's eraser.
    stroke: Option<Stroke>,
}

impl Editor {
    pub(super) fn new(copy: WorkingCopy) -> Self {
        let last_brick = BrickKind::plain(0);
        Self {
            copy,
            brush: Brush::Brick(Some(last_brick)),
            last_brick,
            last_bonus: BONUSES[0].bonus,
            is_mirrored: false,
            fills: false,
            stroke: None,
        }
    }

    pub(crate) fn set(&self) -> &EditedSet {
        &self.copy.set
    }

    /// The warnings about the file that the set came from.
    pub(crate) fn notes(&self) -> &[Diagnostic] {
        &self.copy.notes
    }

    pub(crate) fn brush(&self) -> Brush {
        self.brush
    }

    pub(crate) fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    pub(crate) fn fills(&self) -> bool {
        self.fills
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.copy.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.copy.can_redo()
    }

    /// Opening the set that is open already keeps its undo history.
    pub(super) fn open(&mut self, copy: WorkingCopy) {
        self.apply(EditorAction::FinishStep);
        if !self.copy.is_of_same_set(&copy) {
            self.copy = copy;
        }
    }

    /// Returns whether there was anything new to save. Nothing is saved in mid-stroke.
    pub(super) fn save(&mut self, level_sets: &mut LevelSets) -> bool {
        self.stroke.is_none() && self.copy.save(level_sets)
    }

    /// Takes over what another tab has made of the open set. Returns whether that changed it.
    pub(super) fn follow(&mut self, level_sets: &LevelSets) -> bool {
        self.copy.follow(level_sets)
    }

    pub(super) fn apply(&mut self, action: EditorAction) {
        if !action.continues_step() {
            self.stroke = None;
            self.copy.finish_step();
        }
        match action {
            EditorAction::PickBrush(brush) => self.pick(brush),
            EditorAction::PickLastBrick => self.pick(Brush::Brick(Some(self.last_brick))),
            EditorAction::PickLastBonus => self.pick(Brush::Bonus(Some(self.last_bonus))),
            EditorAction::CycleBrush(by) => self.cycle_brush(by),
            EditorAction::PickEraser => self.pick(self.brush.eraser()),
            EditorAction::ToggleMirror => self.is_mirrored = !self.is_mirrored,
            EditorAction::ToggleFill => self.fills = !self.fills,
            EditorAction::ShowLevel(index) => self.copy.set.shown_index = index.min(self.set().levels.len() - 1),
            EditorAction::Edit(edit) => self.copy.edit(edit),
            EditorAction::BeginStroke(position) => self.begin_stroke(position),
            EditorAction::ExtendStroke(from, to) => {
                if let Some(stroke) = self.stroke.filter(|_| !self.fills) {
                    self.copy.edit(Edit::Line(stroke, from, to));
                }
            }
            EditorAction::CancelStroke => {
                if self.stroke.take().is_some() {
                    self.copy.abandon_step();
                }
            }
            EditorAction::FinishStep => {}
            EditorAction::Undo => self.copy.undo(),
            EditorAction::Redo => self.copy.redo(),
        }
    }

    /// A stroke that begins on what it would paint erases instead, so that a second tap takes the first back.
    fn begin_stroke(&mut self, start: IVec2) {
        let cell = self.set().level().at(start);
        let brush = if self.brush.painted_over(cell) == cell { self.brush.eraser() } else { self.brush };
        let stroke = Stroke { brush, is_mirrored: self.is_mirrored };
        self.stroke = Some(stroke);
        self.copy.edit(if self.fills { Edit::Fill(stroke, start) } else { Edit::Line(stroke, start, start) });
    }

    fn cycle_brush(&mut self, by: isize) {
        let palette = Brush::all(letters::BRICKS.iter().map(|&(_, kind)| kind));
        let index = palette.iter().position(|&brush| brush == self.brush).unwrap_or(0);
        self.pick(palette[(index as isize + by).rem_euclid(palette.len() as isize) as usize]);
    }

    fn pick(&mut self, brush: Brush) {
        self.brush = brush;
        match brush {
            Brush::Brick(Some(kind)) => self.last_brick = kind,
            Brush::Bonus(Some(bonus)) => self.last_bonus = bonus,
            Brush::Brick(None) | Brush::Bonus(None) => {}
        }
    }
}
