//! What crosses between a game of Catan and its panel.

use serde::{Deserialize, Serialize};

use crate::catan::rules::board::face::Resource;
use crate::catan::rules::game::cards::Card;
use crate::catan::rules::ids::{Good, Seat};
use crate::catan::rules::simulation::review::Grade;
use crate::catan_play::files::tasks::{Task, TaskResult};
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::preferences::Speed;
use crate::catan_play::rules::unfinished_move::Side;
use crate::catan_play::session::choices::Purchase;
use crate::catan_play::session::jobs::JobId;
use crate::engine::contract::Contract;
use crate::engine::outbox::Outbox;

pub(crate) struct PlayContract;
pub(crate) type Out = Outbox<PlayContract>;

impl Contract for PlayContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    NewGame,
    Level(Level),
    Players(usize),
    Seat(Seat),
    AnotherBoard,
    /// Starts the game that is set up, or one from the move that a review shows.
    Start,
    OpenGame(String),
    DeleteGame(String),

    /// Presses the main button.
    Proceed,
    Cancel,
    Undo,
    Hint,
    /// Selects the hint's option with this index.
    HintOption(usize),
    Build(Purchase),
    Card(Card),
    /// Robs this seat from the selected tile.
    Victim(Seat),
    Trade,
    PickCards {
        side: Side,
        good: Good,
        count: u32,
    },
    TradeWith(Seat),
    PassAll,
    Speed(Speed),
    Tips(bool),
    Zoom(i32),

    /// Shows the board after so many moves of the record.
    Seek(usize),
    /// Goes so many moves on, or back.
    Step(i32),
    ToggleReplay,
    ReviewSeat(Seat),
    Download,

    /// A worker is idle. If there is work for it, that comes as `View::Task`.
    TakeTask,
    TaskDone {
        job: JobId,
        #[cfg_attr(test, ts(type = "unknown"))]
        result: TaskResult,
    },
    WorkersFailed,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    /// Each of these three also shows its screen. The replay belongs to the review's.
    Setup(SetupView),
    Turn(Box<TurnView>),
    Replay(ReplayView),
    Review(Box<ReviewView>),
    Table(TableView),
    /// Newest first.
    Log(Vec<LogLine>),
    Menu(MenuView),
    Flights(Vec<Flight>),
    Zoomed(bool),
    /// There is work for the workers.
    TasksWaiting,
    Task {
        job: JobId,
        #[cfg_attr(test, ts(type = "unknown"))]
        task: Box<Task>,
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Chances,
    Dice,
    Results,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SetupView {
    pub level: Level,
    pub level_note: &'static str,
    pub players: usize,
    pub can_change_players: bool,
    pub seat: Seat,
    pub seat_names: Vec<String>,
    pub note: String,
    /// A line for each level that has been played.
    pub results: Vec<String>,
    /// Newest first.
    pub games: Vec<GameRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameRow {
    pub id: String,
    pub title: String,
    pub detail: String,
    pub saved_at: u64,
}

/// What is always in view of a game: every seat, and the player's cards.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TableView {
    pub seats: Vec<SeatView>,
    pub hand: Vec<HeldGood>,
    pub cards: Vec<HeldCard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatView {
    pub name: String,
    /// As CSS writes it.
    pub color: String,
    pub points: u32,
    pub cards: u32,
    /// A 7 would halve the hand.
    pub is_at_risk: bool,
    pub development_cards: u32,
    pub knights: u32,
    pub road: u32,
    pub has_longest_road: bool,
    pub has_largest_army: bool,
    pub is_to_move: bool,
    /// All of that as a sentence.
    pub summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HeldGood {
    pub resource: Resource,
    pub count: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HeldCard {
    pub card: Card,
    pub name: &'static str,
    pub count: u32,
    pub is_playable: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TurnView {
    pub prompt: String,
    /// The prompt is a line that teaches the game.
    pub is_tip: bool,
    /// The prompt is the log's latest line.
    pub is_news: bool,
    pub shows_tips: bool,
    pub purchases: Vec<PurchaseView>,
    pub main_label: String,
    pub can_proceed: bool,
    pub can_cancel: bool,
    pub can_take_back: bool,
    pub can_hint: bool,
    pub trade_label: &'static str,
    pub can_trade: bool,
    pub can_pass: bool,
    /// Empty unless the selected tile has several.
    pub victims: Vec<VictimView>,
    pub offer: Option<TradeView>,
    /// Empty unless cards are being picked.
    pub picker: Vec<PickerRow>,
    pub answers: Vec<TradeView>,
    /// Empty while the hint is being worked out.
    pub hint: Option<Vec<HintRow>>,
    /// The result, for the moment between a win and the review.
    pub result: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PurchaseView {
    pub purchase: Purchase,
    pub name: &'static str,
    /// Each card of the cost, and whether the player has it.
    pub cost: Vec<(Resource, bool)>,
    pub description: String,
    pub is_possible: bool,
    pub is_chosen: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct VictimView {
    pub seat: Seat,
    pub label: String,
    pub is_chosen: bool,
}

/// A trade that a bot offers or agrees to. The cards are as the player sees them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TradeView {
    pub seat: Seat,
    pub words: String,
    pub give: Vec<Resource>,
    pub take: Vec<Resource>,
    pub description: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PickerRow {
    pub side: Side,
    pub title: &'static str,
    pub goods: Vec<PickerGood>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PickerGood {
    pub good: Good,
    pub resource: Resource,
    pub count: u32,
    pub most: u32,
    /// How many of the good the bank takes for one card, where the player is giving in a trade.
    pub rate: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HintRow {
    pub label: String,
    pub chance: String,
    pub is_chosen: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LogLine {
    /// The move's number, which tells equal lines apart. It is 0 for a pick of the draft.
    pub number: usize,
    pub seat: Seat,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MenuView {
    pub speed: Speed,
    pub shows_tips: bool,
    /// The query of a link to the same board and dice.
    pub friend_link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReplayView {
    pub cursor: usize,
    pub length: usize,
    pub caption: String,
    pub is_running: bool,
    pub can_try_again: bool,
    /// The reviewed seat's next move, if a better one was found.
    pub costly_move: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewView {
    pub headline: String,
    pub details: String,
    /// None once the review is whole.
    pub thousandths: Option<usize>,
    pub split: Option<SplitView>,
    pub facts: Vec<String>,
    pub costliest: Vec<CostlyMove>,
    pub verdict: String,
    /// What the draft left the seat with. Empty until that is known.
    pub draft_note: String,
    pub seat: Seat,
    /// Empty for the player's own game.
    pub seat_names: Vec<String>,
    /// These two are the queries of links.
    pub record_link: String,
    pub opening_link: String,
}

/// In whole percentage points, which add up.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SplitView {
    pub start: i32,
    pub luck: i32,
    pub choices: i32,
    pub end: i32,
    pub margin: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CostlyMove {
    /// The move's index in the record.
    pub index: usize,
    pub grade: Grade,
    pub title: String,
    pub made: String,
    pub better: String,
    pub why: String,
}

/// Something that flies across the page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Flight {
    pub token: Token,
    pub from: Anchor,
    pub to: Anchor,
    pub delay_ms: u32,
    pub ms: u32,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Token {
    /// A resource card that the player doesn't see.
    FaceDown,
    Development,
    LongestRoad,
    LargestArmy,
    #[serde(untagged)]
    Good(Resource),
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Anchor {
    /// In CSS pixels from the screen's top left.
    Screen([f64; 2]),
    Seat(Seat),
    Hand(Resource),
}
