//! Where a bot puts the robber.

use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::{Seat, Tile};
use crate::catan::rules::score::weights::Tactics;

/// A bot takes each rival for up to this many percent more of a threat than it is. Without that, the smallest lead would
/// draw every robber.
const THREAT_NOISE: u32 = 100;
/// Likewise for the harm that a tile does, so that the same tile isn't blocked in every game.
const TILE_NOISE: u32 = 200;

/// Chooses the tile that costs the leaders most and the bot nothing, and steals from the strongest seat there.
pub(crate) fn rob(view: PlayerView, tactics: &Tactics, lookup: &BoardLookup, rng: &mut GameRng) -> Move {
    let public = view.public();
    let seats = lookup.settings.seats;
    let mut threats = [0; MOST_SEATS];
    for (seat, threat) in Seat::enumerate(&mut threats).take(seats) {
        let points = (public.points(seat) + public.knights[seat] / 2) as i32;
        // An empty hand has nothing to steal.
        *threat = 100 + tactics.leader_bias * points * points / 4 + 10 * view.hand_size(seat).min(4) as i32;
        *threat += *threat * rng.draw(THREAT_NOISE) as i32 / 100;
    }
    threats[public.to_move] = -3 * threats.iter().sum::<i32>();

    let mut target = Tile(0);
    let mut most_harm = i32::MIN;
    for (tile, (tile_lookup, shares)) in Tile::enumerate(lookup.tiles.iter().zip(&public.shares)) {
        let harm =
            tile_lookup.pips * Seat::all(MOST_SEATS).map(|seat| i32::from(shares[seat]) * threats[seat]).sum::<i32>();
        let harm = harm / 100 * (100 + rng.draw(TILE_NOISE) as i32);
        if harm > most_harm && public.robber != Some(tile) {
            target = tile;
            most_harm = harm;
        }
    }
    // The seats are taken in order from the bot's own, so that ties don't always fall on the same seat.
    let others = (public.to_move.0 + 1..seats).chain(0..public.to_move.0).map(Seat);
    let victims = others.filter(|&seat| public.shares[target][seat] > 0 && view.hand_size(seat) > 0);
    Move::Rob { tile: target, victim: victims.max_by_key(|&seat| threats[seat]) }
}
