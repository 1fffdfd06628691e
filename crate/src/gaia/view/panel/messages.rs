//! What the user is told about names, sprites, links and downloads.

use crate::engine::diagnostic::plural;
use crate::engine::text::LARGEST_FILE;
use crate::gaia::files::imagelist::ImageFault;
use crate::gaia::files::world_link::LONG_LINK;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::session::sprites::{CustomSprites, SpriteChange};

const WITH_NEW_SPRITES: &str = " (new sprites)";

/// The name of the copy that a world's new sprites go on.
pub(crate) fn name_with_new_sprites(name: &str) -> String {
    format!("{}{WITH_NEW_SPRITES}", name.strip_suffix(WITH_NEW_SPRITES).unwrap_or(name))
}

pub(crate) fn new_game_note(previous: &str) -> String {
    format!("This is a new game. “{previous}” is kept under Worlds.")
}

/// The name of the copy that a file of rules goes on.
pub(crate) fn name_with_rules(name: &str, file: &str) -> String {
    let suffix = format!(" with {file}");
    format!("{}{suffix}", name.strip_suffix(&suffix).unwrap_or(name))
}

/// The name of the copy that keeps a run which has been built on.
pub(crate) fn name_of_built_run(name: &str) -> String {
    format!("{} (a run)", name.strip_suffix(" (a run)").unwrap_or(name))
}

pub(crate) fn built_run_note(name: &str) -> String {
    format!("The run that you built on is kept under Worlds, as “{name}”.")
}

pub(crate) fn cut_off_note(things: usize) -> String {
    format!("The new size cut off {}, which Undo brings back.", plural(things, "thing"))
}

pub(crate) fn numbered_note(name: &str) -> String {
    format!("Another tab or a backup has a different world of this name. Both are kept, and this one is now “{name}”.")
}

pub(crate) fn sprite_note(sprites: &CustomSprites) -> Option<String> {
    if sprites.is_awaiting_images() {
        return Some("The imagelist is read. Now open or drop its images, or the whole folder.".into());
    }
    let list = sprites.list()?;
    let remark = match sprites.last_change() {
        SpriteChange::Adds => "",
        SpriteChange::Replaces => " The world in its earlier sprites is kept under Worlds.",
        SpriteChange::Unusable => " No image of the new imagelist could be used, so these stay.",
    };
    Some(format!("Using {} of the author's {}.{remark}", list.usable().count(), plural(list.frames.len(), "image")))
}

pub(crate) fn image_refusal(file_name: &str, fault: ImageFault) -> String {
    format!("{file_name} can't be used: it {}.", fault.predicate())
}

/// `query` is None for a world that is too large for a link.
pub(crate) fn link_note(open: &OpenWorld, query: Option<&str>, lacks_building: bool) -> &'static str {
    match query {
        None => "This world is too large for a link. Send its file instead.",
        Some(_) if lacks_building => "The link holds the start, without what you have built in this run.",
        Some(_) if open.sprites().current().is_some() => {
            "The link has the world and its rules, but not its own images. Its file has those too."
        }
        Some(query) if query.len() > LONG_LINK => {
            "This link is long, and some chat programs may cut it. The file is safer."
        }
        Some(_) => "",
    }
}

pub(crate) fn download_note(file_bytes: usize, left_out: &[String]) -> String {
    let mut note = match left_out {
        [] => "Nothing was left out.".into(),
        _ => format!("Left out: {}.", left_out.join("; ")),
    };
    if file_bytes > LARGEST_FILE {
        note += " The file is over 64 MB, which is more than can be opened again.";
    }
    note
}
