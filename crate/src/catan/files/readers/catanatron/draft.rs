//! The draft of a Catanatron game: from its actions or, where those are left out, from the pieces on its board.

use serde::Deserialize;
use serde_json::Value;

use super::export::Export;
use crate::catan::rules::board::{Board, PLAYERS, Settlement};
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};

/// A settlement and its road, by the ids of their nodes.
struct Pick<'a> {
    colour: &'a str,
    node: u16,
    road: Option<[u16; 2]>,
}

/// Seats the players and places their picks. Returns notes on what is left out or guessed.
pub(super) fn read(export: &Export, board: &mut Board) -> Outcome<Vec<Diagnostic>> {
    if !export.colors.is_empty() {
        board.players = export.colors.len();
    }
    if !PLAYERS.contains(&board.players) {
        return Err(Diagnostic::new(format!("a game has 2 to 6 players, not {}", board.players)));
    }
    let (picks, note) = if export.actions.is_empty() { from_pieces(export, board) } else { from_actions(export)? };
    // Without a list of the seats, the draft shows how many there are once it turns back.
    if let Some(last) =
        picks.windows(2).position(|pair| pair[0].colour == pair[1].colour).filter(|_| export.colors.is_empty())
    {
        board.players = (last + 1).clamp(*PLAYERS.start(), *PLAYERS.end());
    }
    for (pick, number) in picks.iter().zip(1..) {
        settle(pick, export, board)
            .map_err(|error| Diagnostic::new(format!("settlement {number}: {}", error.message)))?;
    }
    Ok(note.into_iter().map(Diagnostic::new).collect())
}

/// The draft is the settlements and roads that come before any other action.
fn from_actions(export: &Export) -> Outcome<(Vec<Pick<'_>>, Option<&'static str>)> {
    let mut picks: Vec<Pick> = Vec::new();
    for (record, number) in export.actions.iter().zip(1..) {
        let unreadable = || Diagnostic::new(format!("action {number} is not a colour, a type and its nodes"));
        let action: &Value = if record[0].is_array() { &record[0] } else { record };
        let (colour, kind) = action[0].as_str().zip(action[1].as_str()).ok_or_else(unreadable)?;
        match (kind, picks.last_mut()) {
            ("BUILD_SETTLEMENT", _) => {
                picks.push(Pick { colour, node: u16::deserialize(&action[2]).map_err(|_| unreadable())?, road: None });
            }
            ("BUILD_ROAD", Some(pick)) => {
                pick.road = Some(Deserialize::deserialize(&action[2]).map_err(|_| unreadable())?)
            }
            _ => return Ok((picks, Some("the game goes on after its draft, and only the draft is read"))),
        }
    }
    Ok((picks, None))
}

/// Gives each turn of the draft one of its seat's buildings, as long as that uses them all.
fn from_pieces<'a>(export: &'a Export, board: &Board) -> (Vec<Pick<'a>>, Option<&'static str>) {
    let mut built: Vec<_> = export.nodes.values().filter_map(|node| Some((node.id, node.color.as_deref()?))).collect();
    built.sort_unstable();
    let mut picks = Vec::new();
    while let Some(colour) = board.seat(picks.len()).and_then(|seat| export.colors.get(seat.0))
        && let Some(index) = built.iter().position(|(_, owner)| owner == colour)
    {
        let (node, _) = built.remove(index);
        let road = export.edges.iter().find(|edge| edge.id.contains(&node) && edge.color.as_ref() == Some(colour));
        picks.push(Pick { colour, node, road: road.map(|edge| edge.id) });
    }
    if !built.is_empty() {
        return (Vec::new(), Some("its buildings are left out, since it lists no actions that would tell its draft"));
    }
    let is_guess = picks.len() > board.players;
    (picks, is_guess.then_some("it lists no actions, so a seat's settlement with the lower id is taken for its first"))
}

fn settle(pick: &Pick, export: &Export, board: &mut Board) -> Outcome {
    let due = board.seat_to_move().and_then(|seat| export.colors.get(seat.0));
    if let Some(due) = due.filter(|&due| due != pick.colour) {
        return Err(Diagnostic::new(format!("it is the turn of {}, not of {}", quoted(due), quoted(pick.colour))));
    }
    let spot = |node: u16| {
        let id = node.to_string();
        let spot = board.layout.all_spots().find(|&spot| board.layout.spots[spot].id == id);
        spot.ok_or_else(|| Diagnostic::new(format!("no land tile has the node {node}")))
    };
    let towards = match pick.road {
        Some([from, to] | [to, from]) if from == pick.node => Some(spot(to)?),
        Some(_) => return Err(Diagnostic::new("its road doesn't start from it")),
        None => None,
    };
    let settlement = Settlement { spot: spot(pick.node)?, road: towards };
    Ok(board.settle(settlement)?)
}
