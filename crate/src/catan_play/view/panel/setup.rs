//! The choices before a game, and the games so far.

use crate::catan::rules::game::lookup::GameSettings;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::Marks;
use crate::catan_play::rules::setup::Setup;
use crate::catan_play::session::kept_games::GameSummary;
use crate::catan_play::view::contract::{GameRow, SetupView};
use crate::catan_play::view::words::names::color_name;
use crate::catan_play::view::words::review::loss;
use crate::engine::diagnostic::plural;

/// `games` are oldest first.
pub(crate) fn view(setup: &Setup, games: &[GameSummary]) -> SetupView {
    let board = &setup.board;
    let start = if board.settled.is_empty() { "" } else { "Goes on from the draft on the board. " };
    SetupView {
        level: setup.level,
        level_note: setup.level.description(),
        players: board.players,
        can_change_players: board.settled.is_empty(),
        seat: setup.seat,
        seat_names: board.seats().map(|seat| format!("{}, {}", seat.number(), color_name(seat))).collect(),
        note: format!("{start}The first to {} points wins.", GameSettings::of(board.players).points_to_win),
        results: Level::ALL.into_iter().filter_map(|level| results_against(level, games)).collect(),
        games: games.iter().rev().map(row).collect(),
    }
}

fn results_against(level: Level, games: &[GameSummary]) -> Option<String> {
    let counted: Vec<_> = games.iter().filter(|game| game.counts() && game.level == level).collect();
    let won = || counted.iter().filter(|game| game.is_won == Some(true));
    let with_hints = match won().filter(|game| game.marks.has_hints).count() {
        0 => String::new(),
        count => format!(", {count} with hints"),
    };
    (!counted.is_empty()).then(|| format!("{}: won {} of {}{with_hints}", level.name(), won().count(), counted.len()))
}

pub(crate) fn marks(Marks { has_hints, is_retry }: Marks) -> impl Iterator<Item = String> {
    [has_hints.then_some("with hints"), is_retry.then_some("a second try")].into_iter().flatten().map(String::from)
}

fn row(game: &GameSummary) -> GameRow {
    let outcome = match game.is_won {
        Some(true) => "Won".into(),
        Some(false) => "Lost".into(),
        None => format!("Round {}", game.round),
    };
    let mut details = vec![format!("{} seats", game.players), plural(game.points as usize, "point")];
    details.extend(game.average_loss.map(|average| format!("{}% lost a move", loss(average))));
    details.extend(marks(game.marks));
    GameRow {
        id: game.id.clone(),
        title: format!("{outcome} against {}", game.level.name()),
        detail: details.join(" · "),
        saved_at: game.saved_at,
    }
}
