//! Merges a backup into what this browser has.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::contents::{Backup, World};
use super::games::STORED_GAMES;
use super::merging::{RestoreWrite, Restoring};
use crate::engine::diagnostic::{Diagnostic, Outcome, listed, plural, quoted};
use crate::engine::stored::damaged;
use crate::gaia::files::stored::kept_world::KeptWorld;
use crate::saved_data::browser_data::{BrowserData, GAIA, load};

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RestoreRequest {
    pub games: BrowserData,
    /// Whether to add the backup's version of what has been edited here since, beside the edited one.
    pub adds_earlier_versions: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RestoreResult {
    pub writes: Vec<RestoreWrite>,
    pub notice: String,
    /// The label of the button that adds the earlier versions, if the backup has any.
    pub offer: Option<&'static str>,
}

/// Returns what to store. A fault in any part of the file refuses the whole.
pub(crate) fn restore(
    file: &str,
    RestoreRequest { mut games, adds_earlier_versions }: RestoreRequest,
) -> Outcome<RestoreResult> {
    let backup: Backup = FORMAT.read(file)?;
    let mut restoring = Restoring { adds_earlier_versions, earlier_versions: 0, writes: Vec::new() };
    for (name, text) in backup.games {
        let Some(game) = STORED_GAMES.iter().find(|game| game.name == name) else {
            return Err(Diagnostic::new(format!(
                "it has data of {}, which this Quad Arcade doesn't know; update it",
                quoted(&name)
            )));
        };
        (game.restore)(&mut restoring, game.name, games.remove(&name).unwrap_or_default(), &String::from(text))?;
    }
    let (mut worlds, _) = load::<KeptWorld>(games.remove(GAIA).unwrap_or_default());
    for World { item, contents } in backup.worlds {
        // The shell would throw on a sprite frame that it can't unpack.
        if contents.sprite_frames.iter().any(|frame| BASE64_STANDARD.decode(&frame.base64).is_err()) {
            return Err(damaged("a world's pictures can't be read"));
        }
        restoring.merge(GAIA, &mut worlds, &String::from(item), Some(contents.convert()))?;
    }
    let offer = (restoring.earlier_versions > 0).then_some("Add the backup's versions too");
    Ok(RestoreResult { notice: notice(&restoring), offer, writes: restoring.writes })
}

fn notice(Restoring { writes, earlier_versions, .. }: &Restoring) -> String {
    let writes_to = |game| writes.iter().filter(|write| write.game == game && !write.change.put.is_empty()).count();
    let games = STORED_GAMES.iter().filter(|game| writes_to(game.name) > 0).map(|game| game.title.to_owned());
    let worlds = (writes_to(GAIA) > 0).then(|| plural(writes_to(GAIA), "world"));
    let restored = match games.chain(worlds).collect::<Vec<_>>()[..] {
        [] => "The backup is restored.".into(),
        ref parts => format!("The backup is restored: {}.", listed(parts)),
    };
    match (writes.is_empty(), *earlier_versions) {
        (true, 0) => "Everything in that backup was here already.".into(),
        (false, 0) => format!("{restored} All that was here is kept."),
        (_, changed) => {
            format!("{restored} You have since changed {} in it, and your changes are kept.", plural(changed, "thing"))
        }
    }
}
