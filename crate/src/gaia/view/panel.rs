//! What the panel is told.

use super::census::clock;
use super::contract::{InHand, KindEntry, Out, Readings, RoleChoice, Surface, View, WorldPanel};
use super::controls::has_player;
use super::session::Session;
use super::words::{describe, purpose, shortfall};
use crate::engine::text::LARGEST_FILE;
use crate::gaia::files::report;
use crate::gaia::rules::cast::{Cast, Kind, Role};

const MOST_BRUSHES: usize = 24;

fn brushes(cast: Cast) -> &'static [&'static str] {
    match cast {
        Cast::Miners => &["grass", "flowers", "rocks", "dirt", "sand", "water", "bridge"],
        Cast::Ocean => &["sea", "bubbles", "sand", "rocks"],
        Cast::Forest => &["grass", "flowers", "dirt", "field", "bush", "bridge"],
        Cast::Gatherers => &["grass", "concrete"],
    }
}

/// The kinds in the legend: this world's cast and ours, and any other that the world has had.
fn is_listed(session: &Session, number: usize, kind: &Kind) -> bool {
    kind.cast == session.world().cast() || kind.count > 0 || session.origin.sample(number).is_some()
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
    let listed = world.kinds().iter().enumerate().filter(|&(number, kind)| is_listed(session, number, kind));
    let entries = listed.map(|(number, kind)| KindEntry {
        kind: number,
        name: kind.name.clone(),
        purpose: purpose(kind),
        role: kind.is_invented().then(|| RoleChoice { role: kind.role, choices: Role::ASSIGNABLE.into() }),
        can_place: !matches!(kind.role, Role::Quake | Role::Rubble),
    });
    let stock = brushes(world.cast());
    let own = world.terrain().names.all().iter().map(String::as_str).filter(|name| !stock.contains(name));
    out.view(View::World(WorldPanel {
        name: session.name.clone(),
        is_own: session.keeper.is_own,
        notes: session.warnings.iter().cloned().chain(costumes.notes()).collect(),
        sprite_note: costumes.summary(),
        renewal: world.renewal,
        kinds: entries.collect(),
        terrains: stock.iter().copied().chain(own).take(MOST_BRUSHES).map(String::from).collect(),
        can_undo: session.sandbox.can_undo(),
        can_redo: session.sandbox.can_redo(),
        shortfall: shortfall(session.sandbox.shortfall),
        previous: previous.map(|previous| previous.name.clone()),
    }));
    out.view(View::Tool(session.controls.tool.clone()));
}

/// The charts and the minimap keep the same pace.
pub(crate) fn publish_readings(session: &mut Session, out: &mut Out) {
    session.scene.refreshes += 1;
    let (world, scene, pace) = (session.world(), &session.scene, &session.pace);
    out.view(View::Readings(Readings {
        summary: session.summary(),
        clock: clock(world.now_ms()),
        delivered: world.stats.delivered,
        paused: pace.paused,
        managed_hundredths: pace.managed_hundredths,
        counts: world.kinds().iter().map(|kind| kind.count as u64).collect(),
        idle: report::why_idle(world),
        has_player: has_player(world),
        selected: scene.selection(world).map(|entity| describe(world, entity)),
        following: scene.following,
    }));
    out.redraw(Surface::Populations);
    out.redraw(Surface::Deliveries);
}

pub(crate) fn redraw(session: &mut Session, out: &mut Out) {
    session.scene.settle_camera(&session.sandbox.world);
    session.scene.redraws += 1;
    out.redraw(Surface::Screen);
}

pub(crate) fn refresh(session: &mut Session, out: &mut Out) {
    publish_readings(session, out);
    redraw(session, out);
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
