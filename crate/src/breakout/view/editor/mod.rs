//! The editor: the tools in hand, and what they do to the set that is open.

mod draw;
mod pointing;

use super::contract::{EditorPanel, Out, Surface, Tool};
use super::{legend, looks};
use crate::breakout::files::copy::WorkingCopy;
use crate::breakout::files::library::Library;
use crate::breakout::files::{letters, levels, link};
use crate::breakout::rules::draft::{Brush, Draft, Edit, MOST_LEVELS, Stroke};
use crate::breakout::rules::field::HELPED_BRICKS;
use crate::breakout::rules::kinds::BrickKind;
use crate::breakout::rules::reach::walled_in;
use crate::engine::diagnostic::plural;
use crate::engine::prelude::*;
use pointing::{Gesture, Pointing};

pub(crate) struct Editor {
    copy: WorkingCopy,
    brush: Brush,
    is_mirrored: bool,
    fills: bool,
    /// The one that is being drawn, which may be the brush's eraser.
    stroke: Option<Stroke>,
    pointing: Pointing,
}

impl Editor {
    pub(crate) fn new(copy: WorkingCopy) -> Self {
        let brush = Brush::Brick(Some(BrickKind::plain(0)));
        Self { copy, brush, is_mirrored: false, fills: false, stroke: None, pointing: Pointing::default() }
    }

    /// The set that is open already keeps its steps to undo.
    pub(crate) fn open(&mut self, copy: WorkingCopy) {
        self.finish_step();
        if !self.copy.is_of_same_set(&copy) {
            self.copy = copy;
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.copy.workshop.draft
    }

    pub(crate) fn show(&mut self, at: usize) {
        self.copy.workshop.draft.at = at.min(self.draft().levels.len() - 1);
    }

    /// Returns whether there was anything new to save. A stroke that is under way waits.
    pub(crate) fn save(&mut self, library: &mut Library) -> bool {
        self.stroke.is_none() && self.copy.save(library)
    }

    fn finish_step(&mut self) {
        self.stroke = None;
        self.copy.workshop.finish_step();
    }

    /// As it goes out of sight.
    pub(crate) fn let_go(&mut self) {
        self.finish_step();
        self.pointing.cursor = None;
    }

    pub(crate) fn undo(&mut self) {
        self.finish_step();
        self.copy.workshop.undo();
    }

    pub(crate) fn redo(&mut self) {
        self.finish_step();
        self.copy.workshop.redo();
    }

    pub(crate) fn use_tool(&mut self, tool: Tool, out: &mut Out) {
        // A name comes letter by letter, and is undone whole.
        if !matches!(tool, Tool::Title(_) | Tool::Author(_) | Tool::Name(_)) {
            self.finish_step();
        }
        match tool {
            Tool::Brick(letter) => self.brush = Brush::Brick(letters::brick(letter)),
            Tool::Bonus(letter) => self.brush = Brush::Bonus(letters::bonus(letter)),
            Tool::Mirror => self.is_mirrored = !self.is_mirrored,
            Tool::Fill => self.fills = !self.fills,
            Tool::Show(at) => self.show(at),
            Tool::Add => self.copy.workshop.edit(Edit::AddBlank),
            Tool::Duplicate => self.copy.workshop.edit(Edit::Duplicate),
            Tool::Remove => self.copy.workshop.edit(Edit::Remove),
            Tool::Earlier => self.copy.workshop.edit(Edit::Move(-1)),
            Tool::Later => self.copy.workshop.edit(Edit::Move(1)),
            Tool::Title(title) => self.copy.workshop.edit(Edit::Title(title)),
            Tool::Author(author) => self.copy.workshop.edit(Edit::Author(author)),
            Tool::Name(name) => self.copy.workshop.edit(Edit::SetName(name)),
            Tool::Download => {
                let Draft { name, levels, .. } = self.draft();
                out.download(&[name.strip_suffix(".txt").unwrap_or(name), ".txt"].concat(), levels::write(levels));
            }
        }
    }

    /// Returns whether the panel may have changed.
    pub(crate) fn input(&mut self, input: Input, out: &mut Out) -> bool {
        let cursor_before = self.pointing.cursor;
        let gesture = self.pointing.interpret(input);
        match input {
            Input::KeyDown(Key::Letter('m')) => self.use_tool(Tool::Mirror, out),
            Input::KeyDown(Key::Letter('f')) => self.use_tool(Tool::Fill, out),
            Input::KeyDown(Key::Letter('e')) => self.brush = self.brush.eraser(),
            Input::KeyDown(Key::Letter('[')) => self.brush = self.next_brush(-1),
            Input::KeyDown(Key::Letter(']')) => self.brush = self.next_brush(1),
            _ => {}
        }
        self.follow(gesture);
        if let (Input::KeyDown(_), Some(place)) = (input, self.pointing.cursor) {
            out.announce(self.describe(place));
        }
        if self.pointing.cursor != cursor_before || gesture.is_some() {
            out.redraw(Surface::Screen);
        }
        matches!(input, Input::KeyDown(Key::Letter(_))) || matches!(gesture, Some(Gesture::End | Gesture::Cancel))
    }

    pub(crate) fn tick(&mut self, elapsed_ms: u32, out: &mut Out) {
        if let Some(gesture) = self.pointing.repeat(elapsed_ms) {
            self.follow(Some(gesture));
            out.redraw(Surface::Screen);
        }
    }

    fn follow(&mut self, gesture: Option<Gesture>) {
        match (gesture, self.stroke) {
            (Some(Gesture::Begin(place)), _) => self.begin_stroke(place),
            (Some(Gesture::Move(from, to)), Some(stroke)) if !self.fills => {
                self.copy.workshop.edit(Edit::Line(stroke, from, to))
            }
            (Some(Gesture::Cancel), Some(_)) => {
                self.copy.workshop.abandon_step();
                self.stroke = None;
            }
            (Some(Gesture::End), _) => self.finish_step(),
            (Some(Gesture::Move(..) | Gesture::Cancel) | None, _) => {}
        }
    }

    /// One that begins on what it would paint rubs out, so that a second tap takes the first back.
    fn begin_stroke(&mut self, place: IVec2) {
        self.finish_step();
        let cell = self.draft().level().at(place);
        let brush = if self.brush.over(cell) == cell { self.brush.eraser() } else { self.brush };
        let stroke = *self.stroke.insert(Stroke { brush, is_mirrored: self.is_mirrored });
        self.copy.workshop.edit(if self.fills { Edit::Fill(stroke, place) } else { Edit::Line(stroke, place, place) });
    }

    fn next_brush(&self, by: isize) -> Brush {
        let all = Brush::all(letters::BRICKS.iter().map(|&(_, kind)| kind));
        let place = all.iter().position(|&brush| brush == self.brush).unwrap_or(0);
        all[(place + all.len()).wrapping_add_signed(by) % all.len()]
    }

    fn describe(&self, place: IVec2) -> String {
        let cell = self.draft().level().at(place);
        let brick = cell.map_or("Empty".into(), |cell| legend::brick_meaning(cell.kind));
        let bonus = cell.and_then(|cell| cell.bonus).map_or("", |power| looks::words(power).meaning);
        format!("Column {}, row {}. {brick}. {bonus}", place.x + 1, place.y + 1)
    }

    pub(crate) fn panel(&self) -> EditorPanel {
        let (draft, level) = (self.draft(), self.draft().level());
        let walled_in = walled_in(level).len();
        let outlook =
            if walled_in <= HELPED_BRICKS { "lightning will have to do it" } else { "the level may never end" };
        EditorPanel {
            name: draft.name.clone(),
            titles: draft.levels.iter().map(|level| level.title.clone()).collect(),
            at: draft.at,
            author: level.author.clone(),
            brush: match self.brush {
                Brush::Brick(kind) => Surface::Brick(kind.map_or(letters::EMPTY, letters::of_brick)),
                Brush::Bonus(power) => Surface::Bonus(power.map_or(letters::EMPTY, letters::of_bonus)),
            },
            is_mirrored: self.is_mirrored,
            fills: self.fills,
            can_undo: self.copy.workshop.can_undo(),
            can_redo: self.copy.workshop.can_redo(),
            notes: self.copy.notes.clone(),
            can_add: draft.levels.len() < MOST_LEVELS,
            warning: (walled_in > 0)
                .then(|| format!("No ball can reach {}: {outlook}.", plural(walled_in, "crossed brick"))),
            link: (level.breakable() > 0).then(|| link::of_level(level)),
        }
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter) {
        draw::grid(self.draft().level(), self.pointing.cursor, self.is_mirrored, painter);
    }
}
