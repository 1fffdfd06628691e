//! What the panel is told.

use super::charts::clock;
use super::contract::{InHand, KindEntry, Out, Readings, Selection, Surface, View, WorldPanel};
use super::controls::has_player;
use super::session::Session;
use super::words::{describe, line_followed, purpose, shortfall};
use super::{draw, ground, workshop};
use crate::engine::text::LARGEST_FILE;
use crate::gaia::files::stock::{RUBBLE, is_invented};
use crate::gaia::files::{report, roster, sharing};
use crate::gaia::rules::language::Act;
use crate::gaia::rules::world::World;

fn total_name(world: &World, listed: &[usize]) -> Option<&'static str> {
    let adds = |act: &Act| matches!(act, Act::Give(_) | Act::Score(_));
    let mut adders = listed.iter().filter(|&&kind| world.kinds()[kind].acts().any(adds)).peekable();
    adders.peek()?;
    Some(if adders.all(|&kind| is_invented(kind) && !world.kinds()[kind].habits.walks) {
        "scored"
    } else {
        "delivered"
    })
}

/// Where the world had something to steer, and can't have again.
fn game_over(session: &Session) -> Option<String> {
    let world = session.world();
    let is_steered = |kind: &usize| world.kinds()[*kind].habits.is_steered;
    let hero = roster::hero(world, &session.origin)?;
    let is_over = !report::possible_kinds(world).iter().any(is_steered) && session.has_had_player;
    is_over.then(|| format!("Game over: no {} is left. Score: {}.", world.kinds()[hero].name, world.stats.delivered))
}

pub(crate) fn publish_all(session: &Session, previous: Option<&Session>, out: &mut Out) {
    let spare = previous.and_then(|previous| previous.scene.costumes.wardrobe_id());
    out.view(View::Wardrobes { worn: session.scene.costumes.wardrobe_id(), spare });
    publish_world(session, previous, out);
    publish_in_hand(session, previous, out);
}

pub(crate) fn publish_in_hand(session: &Session, previous: Option<&Session>, out: &mut Out) {
    out.view(View::InHand(InHand {
        open: session.keeper.is_own.then(|| session.keeper.id.clone()),
        previous: previous.map(|previous| previous.keeper.id.clone()),
    }));
}

pub(crate) fn publish_world(session: &Session, previous: Option<&Session>, out: &mut Out) {
    let (world, costumes) = (session.world(), &session.scene.costumes);
    let listed = roster::listed(world, &session.origin);
    let entries = listed.iter().map(|&number| {
        let (kind, model) = (&world.kinds()[number], roster::model_of(world, number));
        KindEntry {
            kind: number,
            name: kind.name.clone(),
            purpose: purpose(world, &listed, kind),
            is_invented: is_invented(number),
            model: model.map(String::from),
            is_guessed: model.is_some() && session.origin.sample(&kind.name).is_some(),
            can_place: !matches!(kind.name.as_str(), "quake" | RUBBLE),
        }
    });
    let picture = draw::picture_size(world);
    out.view(View::World(WorldPanel {
        name: session.name.clone(),
        blurb: session.blurb.clone(),
        can_restart: roster::restart(world, &session.origin).is_some(),
        speed: session.pace.speed(),
        is_own: session.keeper.is_own,
        notes: session.warnings.iter().cloned().chain(costumes.notes()).collect(),
        sprite_note: costumes.summary(),
        renewal: world.renewal,
        kinds: entries.collect(),
        models: roster::models(world, &listed).iter().map(|model| model.definition.name.clone()).collect(),
        terrains: ground::brushes(world),
        total_name: total_name(world, &listed),
        picture_width: picture.x,
        picture_height: picture.y,
        can_undo: session.sandbox.can_undo(),
        can_redo: session.sandbox.can_redo(),
        shortfall: shortfall(session.sandbox.shortfall),
        previous: previous.map(|previous| previous.name.clone()),
    }));
    publish_brush(session, out);
    publish_rules(session, out);
}

pub(crate) fn publish_brush(Session { controls, .. }: &Session, out: &mut Out) {
    out.view(View::Brush { tool: controls.tool.clone(), stroke: controls.stroke, margin: controls.margin });
}

pub(crate) fn publish_rules(session: &Session, out: &mut Out) {
    let world = session.world();
    if let Some(kind) = session.studied.as_ref().and_then(|name| world.kind_named(name)) {
        out.view(View::Rules(workshop::panel(world, &session.origin, kind)));
    }
}

/// The charts and the minimap keep the same pace.
pub(crate) fn publish_readings(session: &mut Session, out: &mut Out) {
    session.scene.refreshes += 1;
    session.has_had_player |= has_player(session.world());
    let (world, scene, pace) = (session.world(), &session.scene, &session.pace);
    out.view(View::Readings(Readings {
        summary: session.summary(),
        clock: clock(world.now_ms()),
        delivered: world.stats.delivered,
        paused: pace.paused,
        managed_hundredths: pace.managed_hundredths,
        counts: world.counts().iter().map(|&count| count as u64).collect(),
        idle: report::why_idle(world),
        limit_reached: report::limit_reached(world),
        game_over: game_over(session),
        has_player: has_player(world),
        selected: scene.selection(world).map(|entity| Selection {
            kind: world.kind(entity).name.clone(),
            description: describe(world, entity),
            line: line_followed(world, entity),
        }),
        following: scene.following,
    }));
    out.redraw(Surface::Populations);
    out.redraw(Surface::Deliveries);
}

pub(crate) fn redraw(session: &mut Session, out: &mut Out) {
    session.scene.restyle(&session.sandbox.world);
    session.scene.settle_camera(&session.sandbox.world);
    session.scene.redraws += 1;
    out.redraw(Surface::Screen);
}

pub(crate) fn refresh(session: &mut Session, out: &mut Out) {
    publish_readings(session, out);
    redraw(session, out);
}

pub(crate) fn publish_link(session: &Session, query: Option<String>, out: &mut Out) {
    let note = match query {
        None => "This world is too large for a link. Send its file instead.",
        Some(_) if session.scene.costumes.wardrobe().is_some() => {
            "The link has the world and its rules, but not its own images. Its file has those too."
        }
        Some(ref query) if query.len() > sharing::LONG_LINK => {
            "This link is long, and some chat programs may cut it. The file is safer."
        }
        Some(_) => "",
    };
    out.view(View::Shared { query, note });
}

pub(crate) fn announce_selection(session: &Session, out: &mut Out) {
    if let Some(entity) = session.scene.selection(session.world()) {
        out.announce(describe(session.world(), entity));
    }
}

pub(crate) fn download(name: &str, text: String, left_out: &[String], out: &mut Out) {
    let mut note = match left_out {
        [] => "Nothing was left out.".into(),
        _ => format!("Left out: {}.", left_out.join("; ")),
    };
    if text.len() > LARGEST_FILE {
        note += " The file is over 64 MB, which is more than can be opened again.";
    }
    out.view(View::Downloaded(note));
    out.download(name, text);
}
