//! What the rivals have done to the player, who may have looked away while they moved.

use super::names::{cards, color_name};
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::ids::{Seat, Tile};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::engine::diagnostic::listed;

#[derive(Default)]
struct Setbacks {
    takers: Vec<Seat>,
    taken: Hand,
    /// Where a rival has left the robber, if that is beside one of the player's buildings.
    blocked: Option<Tile>,
}

/// The cards taken and the tile blocked since the player's last turn, if any.
pub(crate) fn setbacks(game: &PlayerGame) -> Option<String> {
    let mut since = Setbacks::default();
    game.table.record().for_each_move(|played, before, after| {
        if before.public.on_turn == game.seat {
            since = Setbacks::default();
        } else if let Move::Rob { .. } | Move::Monopoly(_) = played.chosen {
            let lost = before.private[game.seat].hand.beyond(after.private[game.seat].hand);
            since.taken += lost;
            if lost != Hand::NONE && !since.takers.contains(&played.seat) {
                since.takers.push(played.seat);
            }
            if let Move::Rob { tile, .. } = played.chosen {
                since.blocked = Some(tile).filter(|&tile| after.public.shares[tile][game.seat] > 0);
            }
        }
    });
    let takers: Vec<_> = since.takers.iter().map(|&seat| color_name(seat).to_owned()).collect();
    let theft = (!takers.is_empty()).then(|| format!("{} took your {}.", listed(&takers), cards(since.taken)));
    let block = since.blocked.map(|tile| format!("The robber is on your {}.", game.table.board().faces[tile].name()));
    theft.into_iter().chain(block).reduce(|first, second| format!("{first} {second}"))
}
