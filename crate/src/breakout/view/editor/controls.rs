//! Turns the editor's keys, gestures and buttons into the session's actions.

use super::gestures::{Gesture, Gestures};
use crate::breakout::files::{letters, level_file};
use crate::breakout::rules::levels::editing::{Brush, Edit, EditedSet};
use crate::breakout::rules::levels::level::Level;
use crate::breakout::session::Session;
use crate::breakout::session::editor::EditorAction;
use crate::breakout::view::contract::{Out, Surface, Tool};
use crate::breakout::view::words::{bonus_words, brick_meaning};
use crate::engine::prelude::*;

#[derive(Default)]
pub(crate) struct EditorControls {
    gestures: Gestures,
}

impl EditorControls {
    pub(crate) fn cursor(&self) -> Option<IVec2> {
        self.gestures.cursor
    }

    pub(crate) fn hide_cursor(&mut self) {
        self.gestures.cursor = None;
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        if let Some(gesture) = self.gestures.interpret(input) {
            apply_gesture(session, gesture, out);
        }
        if let (Input::KeyDown(_), Some(position)) = (input, self.cursor()) {
            out.announce(describe_cell(session.editor().set().level(), position));
        }
        match input {
            Input::KeyDown(Key::Letter('m')) => session.edit(EditorAction::ToggleMirror),
            Input::KeyDown(Key::Letter('f')) => session.edit(EditorAction::ToggleFill),
            Input::KeyDown(Key::Letter('e')) => session.edit(EditorAction::PickEraser),
            Input::KeyDown(Key::Letter('[')) => session.edit(EditorAction::CycleBrush(-1)),
            Input::KeyDown(Key::Letter(']')) => session.edit(EditorAction::CycleBrush(1)),
            Input::KeyDown(Key::Letter('p')) => session.playtest(),
            _ => {}
        }
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, out: &mut Out) {
        if let Some(gesture) = self.gestures.repeat(elapsed_ms) {
            apply_gesture(session, gesture, out);
        }
    }
}

fn apply_gesture(session: &mut Session, gesture: Gesture, out: &mut Out) {
    session.edit(match gesture {
        Gesture::Begin(position) => EditorAction::BeginStroke(position),
        Gesture::Move(from, to) => EditorAction::ExtendStroke(from, to),
        Gesture::End => EditorAction::FinishStep,
        Gesture::Cancel => EditorAction::CancelStroke,
    });
    out.redraw(Surface::Screen);
}

pub(crate) fn use_tool(session: &mut Session, tool: Tool, out: &mut Out) {
    let action = match tool {
        Tool::Brick(letter) => EditorAction::PickBrush(Brush::Brick(letters::brick(letter))),
        Tool::Bonus(letter) => EditorAction::PickBrush(Brush::Bonus(letters::bonus(letter))),
        Tool::Bricks => EditorAction::PickLastBrick,
        Tool::Bonuses => EditorAction::PickLastBonus,
        Tool::Mirror => EditorAction::ToggleMirror,
        Tool::Fill => EditorAction::ToggleFill,
        Tool::Show(index) => EditorAction::ShowLevel(index),
        Tool::Add => EditorAction::Edit(Edit::AddBlank),
        Tool::Duplicate => EditorAction::Edit(Edit::Duplicate),
        Tool::Remove => EditorAction::Edit(Edit::Remove),
        Tool::Earlier => EditorAction::Edit(Edit::Move(-1)),
        Tool::Later => EditorAction::Edit(Edit::Move(1)),
        Tool::Title(title) => EditorAction::Edit(Edit::Title(title)),
        Tool::Author(author) => EditorAction::Edit(Edit::Author(author)),
        Tool::Name(name) => EditorAction::Edit(Edit::SetName(name)),
        Tool::Download => {
            if session.is_editing() {
                download(session.editor().set(), out);
            }
            EditorAction::FinishStep
        }
    };
    session.edit(action);
}

fn download(EditedSet { name, levels, .. }: &EditedSet, out: &mut Out) {
    out.download(&format!("{}.txt", name.strip_suffix(".txt").unwrap_or(name)), level_file::write(levels));
}

/// What a screen reader says of the cell under the cursor.
fn describe_cell(level: &Level, position: IVec2) -> String {
    let cell = level.at(position);
    let brick = cell.map_or("Empty".into(), |cell| brick_meaning(cell.kind));
    let bonus = cell.and_then(|cell| cell.bonus).map_or("", |bonus| bonus_words(bonus).meaning);
    format!("Column {}, row {}. {brick}. {bonus}", position.x + 1, position.y + 1)
}
