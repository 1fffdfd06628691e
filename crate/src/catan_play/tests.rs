mod benchmarks;
mod bots;
mod hidden_cards;
mod keeping;
mod playing;
mod records;
mod review;
mod trading;
mod visit;

use crate::catan::rules::game::record::Record;
use crate::catan_play::files::record_data::RecordData;
use crate::catan_play::files::tasks::{Question, Task, TaskResult};
use crate::catan_play::rules::opponents::{GAMES_FOR_A_PICK, Level, Opponents};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::search::GAMES_FOR_A_MOVE;
use crate::catan_play::rules::setup::Setup;
use crate::catan_play::rules::table::Table;

fn advice(record: &Record, seed: u32, games: u32) -> TaskResult {
    Task { record: RecordData::of(record), question: Question::Advise { seed }, games }.run().unwrap()
}

/// Plays a game with a bot of each of these levels. The top level plays `1 / thrift` of its usual games.
fn game_of_bots(seed: u64, levels: &[Level], thrift: u32) -> Table {
    let mut table = PlayerGame::start(Setup::deal(seed, levels.len(), Level::Easy)).table;
    while table.winner().is_none() {
        let level = levels[table.to_move().0];
        let opponents = Opponents::at(&table, None);
        let search = |games| {
            (level == Level::Hard && opponents.has_choice())
                .then(|| advice(table.record(), table.choice_seed(), games / thrift))
        };
        if table.phase().is_none() {
            let pick = opponents.pick(level, search(GAMES_FOR_A_PICK).and_then(|advice| advice.best_pick()));
            table.place(pick).unwrap();
        } else {
            let chosen = opponents.next_move(level, search(GAMES_FOR_A_MOVE).as_ref().map_or(&[], TaskResult::moves));
            table.play(chosen).unwrap();
        }
    }
    table
}

/// A whole game among bots that don't search.
fn record_of_bots(seed: u64, players: usize) -> Record {
    game_of_bots(seed, &vec![Level::Medium; players], 1).record().clone()
}
