//! A record as the JSON that `docs/interfaces.md` describes, with the seat whose game it was.

use serde::{Deserialize, Serialize};

use crate::catan::files::readers::record::{CARD_NAMES, WrittenMove};
use crate::catan::files::readers::{position, record};
use crate::catan::files::report::{self, HarbourReport, Report, TileReport};
use crate::catan::rules::analysis::Analysis;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::game::moves::{Draw, Move, PlayedMove};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::{Marks, PlayerGame};
use crate::catan_play::rules::setup::Setup;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::engine::json;

pub(crate) const FILE_NAME: &str = "catan_game.json";

/// How a game was played in the page. A record that another program wrote has none of this.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Circumstances {
    /// Only read here. `RecordJson` writes it, as `window.quad.state()` has the seat but no other circumstance.
    #[serde(skip_serializing)]
    seat: Option<usize>,
    /// As text, because a JavaScript number can't hold 64 bits.
    seed: Option<String>,
    level: Option<Level>,
    hints: bool,
    second_try: bool,
}

#[derive(Serialize)]
struct RecordJson<'a> {
    tiles: Vec<TileReport<'a>>,
    harbours: Vec<HarbourReport<'a>>,
    players: usize,
    placed: Vec<PickJson<'a>>,
    trading: bool,
    seat: usize,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct PickJson<'a> {
    spot: &'a str,
    road: Option<&'a str>,
}

#[derive(Serialize)]
struct MoveJson {
    seat: usize,
    #[serde(flatten)]
    written: WrittenMove,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u8>,
    /// A robbery without a victim has null here.
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<Option<&'static str>>,
}

impl<'a> RecordJson<'a> {
    fn of(record: &'a Record, seat: Seat) -> Self {
        let board = &record.board;
        let lookup = record.lookup();
        let id = |spot: Spot| board.layout.spots[spot].id.as_str();
        let write_move = |&PlayedMove { seat, chosen, draw }: &PlayedMove| {
            let (total, card) = match draw {
                Draw::Nothing => (None, matches!(chosen, Move::Rob { .. }).then_some(None)),
                Draw::Total(total) => (Some(total), None),
                Draw::Stolen(good) => (None, Some(Some(good.name()))),
                Draw::Bought(card) => (None, Some(Some(CARD_NAMES[card as usize]))),
            };
            MoveJson { seat: seat.number(), written: WrittenMove::of(chosen, board, &lookup), total, card }
        };
        Self {
            tiles: report::tiles(board),
            harbours: report::harbours(board),
            players: board.players,
            placed: board
                .settled
                .iter()
                .map(|pick| PickJson { spot: id(pick.spot), road: pick.road.map(id) })
                .collect(),
            trading: record.has_trading,
            seat: seat.number(),
            moves: record.moves.iter().map(write_move).collect(),
        }
    }
}

pub(crate) fn write(game: &PlayerGame) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        version: u32,
        #[serde(flatten)]
        circumstances: Circumstances,
        #[serde(flatten)]
        record: RecordJson<'a>,
    }
    let circumstances = Circumstances {
        seat: None,
        seed: Some(game.table.seed().to_string()),
        level: Some(game.level),
        hints: game.marks.has_hints,
        second_try: game.marks.is_retry,
    };
    json::write(&File {
        version: record::VERSION,
        circumstances,
        record: RecordJson::of(game.table.record(), game.seat),
    })
}

/// What `window.quad.state()` gives: the board as `quad catan --json` prints it, and the record.
pub(crate) fn state(record: &Record, seat: Seat, seed: u64) -> String {
    #[derive(Serialize)]
    struct State<'a> {
        #[serde(flatten)]
        board: Report<'a>,
        record: RecordJson<'a>,
    }
    let dice = Dice::default_run(seed);
    let board = report::report(&record.board, &dice, &Analysis::of(&record.board, &dice), Some("play"));
    json::write(&State { board, record: RecordJson::of(record, seat) })
}

/// Checks every move. A record that names no seat is the first one's. `fresh` has the seed and level for one without.
pub(crate) fn read(text: &str, fresh: &Setup) -> Outcome<Reading<PlayerGame>> {
    let Reading { value: board, notes } = position::read(text)?;
    let record = record::read(text, &board)?;
    let record =
        record.ok_or_else(|| Diagnostic::new("this is a draft without “moves”, and so not a game's record"))?;
    record.replay(|_, _| {})?;
    let Circumstances { seat, seed, level, hints, second_try } =
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
            .map_err(|error| Diagnostic::new(format!("its “{}” can't be read: {}", error.path(), error.inner())))?;
    let seat = record::seat_numbered(seat.unwrap_or(1), &board)?;
    let seed = seed.map_or(Ok(fresh.seed), |seed| seed.parse());
    let seed = seed.map_err(|_| Diagnostic::new("a record's “seed” is a whole number, in quotes"))?;
    let marks = Marks { has_hints: hints, is_retry: second_try };
    let game = PlayerGame { marks, ..PlayerGame::going_on_from(record, seat, level.unwrap_or(fresh.level), seed) };
    Ok(Reading { value: game, notes })
}
