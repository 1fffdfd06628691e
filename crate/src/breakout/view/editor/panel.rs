//! What the editor's part of the panel is told.

use crate::breakout::files::link;
use crate::breakout::rules::levels::editing::MOST_EDITED_LEVELS;
use crate::breakout::rules::levels::level::Level;
use crate::breakout::rules::levels::reachability::walled_in;
use crate::breakout::rules::physics::field::HELPED_BRICKS;
use crate::breakout::session::editor::Editor;
use crate::breakout::view::contract::EditorPanel;
use crate::breakout::view::panel::legend;
use crate::breakout::view::words::level_label;
use crate::engine::diagnostic::plural;

pub(crate) fn panel(editor: &Editor) -> EditorPanel {
    let set = editor.set();
    let level = set.level();
    let number = set.shown_index + 1;
    let brush = legend::entry(editor.brush());
    let is_playable = level.breakable_count() > 0;
    let warning = reachability_warning(level);
    let usual_status =
        format!("{} · {}, level {number}", if is_playable { &brush.meaning } else { "Nothing to break yet" }, set.name);
    EditorPanel {
        name: set.name.clone(),
        title: level.title.clone(),
        author: level.author.clone(),
        level_label: format!("Level {number} of {}", set.levels.len()),
        level_choices: (1..).zip(&set.levels).map(|(number, level)| level_label(number, level)).collect(),
        shown_index: set.shown_index,
        brush: brush.icon,
        is_mirrored: editor.is_mirrored(),
        fills: editor.fills(),
        can_undo: editor.can_undo(),
        can_redo: editor.can_redo(),
        can_add: set.levels.len() < MOST_EDITED_LEVELS,
        can_move_earlier: set.shown_index > 0,
        can_move_later: number < set.levels.len(),
        is_warning: warning.is_some(),
        status: warning.unwrap_or(usual_status),
        notes: editor.notes().to_vec(),
        link: is_playable.then(|| link::to_shared_level(level)),
    }
}

fn reachability_warning(level: &Level) -> Option<String> {
    let count = walled_in(level).len();
    let outlook = if count <= HELPED_BRICKS { "lightning will have to do it" } else { "the level may never end" };
    (count > 0).then(|| format!("No ball can reach {}: {outlook}.", plural(count, "crossed brick")))
}
