//! Where a bot puts the robber.

use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::{Seat, Tile};

/// What a pip of production adds to a seat's standing, in victory points.
const POINTS_PER_PIP: f32 = 0.15;
/// Likewise for a knight, or a development card that is still hidden.
const POINTS_PER_CARD: f32 = 0.6;
/// A bot takes each rival for up to this many percent more of a threat than it is. Without that, the smallest lead would
/// draw every robber.
const THREAT_NOISE: u32 = 100;
/// Likewise for the harm that a tile does, so that the same tile isn't blocked in every game.
const TILE_NOISE: u32 = 200;

/// As at a table, the seat with the best production counts as a leader before it has the points to show for it.
fn standing(view: PlayerView, seat: Seat, lookup: &BoardLookup) -> f32 {
    let public = view.public();
    let pips: i32 =
        lookup.tiles.iter().zip(&public.shares).map(|(tile, shares)| tile.pips * i32::from(shares[seat])).sum();
    let cards = public.knights[seat] + view.cards_held(seat);
    public.points(seat) as f32 + POINTS_PER_PIP * pips as f32 + POINTS_PER_CARD * cards as f32
}

/// Chooses the tile that costs the leaders most and the bot nothing, and steals from the strongest seat there.
pub(crate) fn rob(view: PlayerView, lookup: &BoardLookup, rng: &mut GameRng) -> Move {
    let public = view.public();
    let seats = lookup.settings.seats;
    let mut noisy = |value: f32, percent: u32| value * (100 + rng.draw(percent)) as f32;
    let mut threats = [0.0; MOST_SEATS];
    for (seat, threat) in Seat::enumerate(&mut threats).take(seats) {
        // At the sixth power, a lead of an eighth doubles the threat.
        let standing = standing(view, seat, lookup);
        let cube = standing * standing * standing;
        *threat = noisy(cube * cube, THREAT_NOISE);
    }
    threats[public.to_move] = -3.0 * threats.iter().sum::<f32>();

    let mut target = Tile(0);
    let mut most_harm = f32::MIN;
    for (tile, (tile_lookup, shares)) in Tile::enumerate(lookup.tiles.iter().zip(&public.shares)) {
        let blocked: f32 = Seat::all(MOST_SEATS).map(|seat| f32::from(shares[seat]) * threats[seat]).sum();
        let harm = noisy(tile_lookup.pips as f32 * blocked, TILE_NOISE);
        if harm > most_harm && public.robber != Some(tile) {
            target = tile;
            most_harm = harm;
        }
    }
    // The seats are taken in order from the bot's own, so that ties don't always fall on the same seat.
    let others = (public.to_move.0 + 1..seats).chain(0..public.to_move.0).map(Seat);
    let victims = others.filter(|&seat| public.shares[target][seat] > 0 && view.hand_size(seat) > 0);
    Move::Rob { tile: target, victim: victims.max_by(|&a, &b| threats[a].total_cmp(&threats[b])) }
}
