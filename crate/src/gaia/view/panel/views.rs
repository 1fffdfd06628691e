//! Builds the panel's views of the open world.

use super::descriptions::{describe, edit_note, line_followed, purpose};
use super::{game, lab, messages, status};
use crate::gaia::files::imagelist::ImageList;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::kinds::stock::{RUBBLE, is_invented};
use crate::gaia::rules::kinds::language::{Act, KindId};
use crate::gaia::rules::kinds::rulebook::Kind;
use crate::gaia::session::Session;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::view::canvas::charts::clock;
use crate::gaia::view::canvas::{draw, terrain};
use crate::gaia::view::contract::{KindEntry, Readings, Selection, WorldPanel};
use crate::gaia::view::scene::Scene;

const MOST_GUESSES_SHOWN: usize = 6;

pub(crate) fn world_panel(session: &Session) -> WorldPanel {
    let open = session.current();
    let world = open.world();
    let listed = kind_lists::listed(world, open.origin());
    let kinds: Vec<_> = listed.iter().map(|&kind| kind_entry(open, &listed, kind)).collect();
    let templates = kind_lists::templates(world, &listed);
    let sprite_notes = open.sprites().list().map(ImageList::notes).unwrap_or_default();
    let picture = draw::picture_size(world);
    WorldPanel {
        name: open.name().into(),
        blurb: open.blurb().into(),
        start: game::start_panel(open),
        lab: lab::lab_panel(world),
        is_experiment_outdated: session.is_experiment_outdated(),
        speed: open.playback().speed(),
        is_own: open.is_own(),
        notes: [open.warnings(), &sprite_notes].concat(),
        sprite_note: messages::sprite_note(open.sprites()),
        renewal: world.renewal,
        guesses: guesses(&kinds),
        kinds,
        templates: templates.iter().map(|template| template.definition.name.clone()).collect(),
        terrains: terrain::brushes(world),
        total_name: total_name(open),
        picture_width: picture.x,
        picture_height: picture.y,
        can_undo: open.sandbox().can_undo() && !open.is_full_screen(),
        can_redo: open.sandbox().can_redo() && !open.is_full_screen(),
        edit_note: edit_note(open.sandbox()),
        previous: session.previous().map(|previous| previous.name().into()),
    }
}

fn kind_entry(open: &OpenWorld, listed: &[KindId], id: KindId) -> KindEntry {
    let world = open.world();
    let kind = &world.kinds()[id];
    let template = kind_lists::template_of(world, id);
    KindEntry {
        kind: id.0,
        name: kind.name.clone(),
        purpose: purpose(world, listed, kind),
        is_invented: is_invented(id),
        template: template.map(String::from),
        is_guessed: template.is_some() && open.origin().first_values(&kind.name).is_some(),
        can_place: !matches!(kind.name.as_str(), "quake" | RUBBLE),
    }
}

fn guesses(kinds: &[KindEntry]) -> String {
    let guess = |entry: &KindEntry| match entry.template.as_deref()? {
        "obstacle" => Some(format!("“{}” stands still", entry.name)),
        template => Some(format!("“{}” is like {template}", entry.name)),
    };
    let mut guesses: Vec<_> = kinds.iter().filter(|entry| entry.is_guessed).filter_map(guess).collect();
    if guesses.len() > MOST_GUESSES_SHOWN {
        guesses.truncate(MOST_GUESSES_SHOWN);
        guesses.push("and so on".into());
    }
    guesses.join(", ")
}

/// What the world's total counts, or None if no rule adds to it.
pub(crate) fn total_name(open: &OpenWorld) -> Option<&'static str> {
    let world = open.world();
    let listed = kind_lists::listed(world, open.origin());
    let adds = |act: &Act| matches!(act, Act::Give(_) | Act::Score(_));
    let mut adders = listed.iter().filter(|&&kind| world.kinds()[kind].acts().any(adds)).peekable();
    adders.peek()?;
    let carries = |kind: &Kind| kind.behavior.goes_ahead && kind.acts().any(|act| matches!(act, Act::Give(_)));
    let delivers = |kind: &Kind| kind.behavior.walks || carries(kind);
    let is_score = adders.all(|&kind| is_invented(kind) && !delivers(&world.kinds()[kind]));
    Some(if is_score { "scored" } else { "delivered" })
}

fn game_over(open: &OpenWorld) -> Option<String> {
    let world = open.world();
    if world.is_game() {
        let heading = game::ending_heading(world.progress.ending?);
        return Some(format!("{heading}\n{}", game::describe_result(world, world.result()?)));
    }
    let player = &world.kinds()[open.lost_player()?].name;
    Some(format!("Game over: no {player} is left. Score: {}.", world.stats.delivered))
}

pub(crate) fn readings(open: &OpenWorld, scene: &Scene) -> Readings {
    let world = open.world();
    let game_over = game_over(open);
    let slowdown = |hundredths: u64| format!("Can't keep up: running at {}×", hundredths.max(1) as f64 / 100.0);
    let awaits_scattering = !scene.scattering.is_empty();
    let paused = open.playback().paused || world.is_start;
    Readings {
        summary: status::summary(world),
        clock: clock(world.now_ms()),
        delivered: world.stats.delivered,
        paused,
        pause_label: match paused {
            false => "Pause",
            // Beside a game's Play, “Run” would seem to mean the same.
            true if world.is_start && world.is_game() => "Test",
            true => "Run",
        },
        slowdown: open.playback().managed_hundredths.map(slowdown),
        counts: world.counts().to_vec(),
        idle: status::why_idle(world).filter(|_| game_over.is_none() && !awaits_scattering && !world.is_game()),
        limit_reached: status::limit_reached(world),
        game_over,
        has_player: world.can_be_steered(),
        has_button: world.can_be_steered() && world.uses_button(),
        selected: scene.selection(world).map(|entity| Selection {
            kind: world.kind(entity).name.clone(),
            description: describe(world, entity),
            line: line_followed(world, entity),
        }),
        following: scene.following,
    }
}
