//! The seats, the player's cards and the log.

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::Card;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::Seat;
use crate::catan::view::draw::palette::seat_color;
use crate::catan::view::words::board::full_spot_name;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::session::play::Play;
use crate::catan_play::session::replay::Replay;
use crate::catan_play::view::contract::{HeldCard, HeldGood, LogLine, SeatView, TableView};
use crate::catan_play::view::words::moves::MoveWords;
use crate::catan_play::view::words::names::Names;
use crate::engine::diagnostic::plural;

/// The log goes back so many moves. The review has them all.
const LOGGED_MOVES: usize = 120;

pub(crate) fn in_play(play: &Play) -> TableView {
    let table = &play.game.table;
    view(&play.game, table.state(), table.to_move(), &|card| play.can_play_card(card))
}

pub(crate) fn in_replay(replay: &Replay) -> TableView {
    view(&replay.game, replay.state(), replay.state().public.to_move, &|_| false)
}

fn view(game: &PlayerGame, state: &GameState, to_move: Seat, is_playable: &dyn Fn(Card) -> bool) -> TableView {
    let own = state.private[game.seat];
    let held =
        |card: Card| HeldCard { card, name: card.name(), count: own.cards.count(card), is_playable: is_playable(card) };
    TableView {
        seats: game.table.board().seats().map(|seat| seat_view(seat, game, state, to_move)).collect(),
        hand: all_goods().map(|good| HeldGood { resource: good.resource(), count: own.hand.count(good) }).collect(),
        cards: Card::KINDS.into_iter().map(held).filter(|held| held.count > 0).collect(),
    }
}

/// A rival's hidden points show only once the game is over.
fn seat_view(seat: Seat, game: &PlayerGame, state: &GameState, to_move: Seat) -> SeatView {
    let public = &state.public;
    let name = Names::SeenBy(game.seat).subject(seat);
    let points = if seat == game.seat || public.phase == Phase::Won { state.points(seat) } else { public.points(seat) };
    let cards = state.private[seat].hand.total();
    let development_cards = state.private[seat].cards.total();
    let road = public.pieces.seats[seat].longest.length;
    let has_longest_road = public.longest_road == Some(seat);
    let has_largest_army = public.largest_army == Some(seat);
    let count = |count: u32, noun| plural(count as usize, noun);
    let summary = format!(
        "{name}: {}, {}, {}, {}{}, a road of {road}{}",
        count(points, "point"),
        count(cards, "card"),
        count(development_cards, "development card"),
        count(public.knights[seat], "knight"),
        if has_largest_army { " (the largest army)" } else { "" },
        if has_longest_road { " (the longest)" } else { "" },
    );
    SeatView {
        name,
        color: seat_color(seat).css(),
        points,
        cards,
        is_at_risk: cards > game.table.lookup().settings.safe_hand,
        development_cards,
        knights: public.knights[seat],
        road,
        has_longest_road,
        has_largest_army,
        is_to_move: seat == to_move,
        summary,
    }
}

pub(crate) fn move_words(game: &PlayerGame) -> MoveWords<'_> {
    MoveWords { board: game.table.board(), lookup: game.table.lookup(), names: Names::SeenBy(game.seat) }
}

/// Newest first.
pub(crate) fn log(game: &PlayerGame) -> Vec<LogLine> {
    let record = game.table.record();
    let words = move_words(game);
    let skipped = record.moves.len().saturating_sub(LOGGED_MOVES);
    let picks = (0..).map_while(|turn| record.board.seat(turn)).zip(&record.board.settled).filter(|_| skipped == 0);
    let mut lines: Vec<_> = picks
        .map(|(seat, pick)| LogLine {
            number: 0,
            seat,
            text: format!("{} settled on {}.", words.names.subject(seat), full_spot_name(&record.board, pick.spot)),
        })
        .collect();
    let mut number = 0;
    record.for_each_move(|played, before, after| {
        number += 1;
        if number > skipped && played.chosen != Move::End {
            lines.push(LogLine { number, seat: played.seat, text: words.report(played, before, after) });
        }
    });
    lines.reverse();
    lines
}
