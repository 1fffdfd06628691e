//! The game that is being played: what the player has selected, their hint, and when the bots move.

use super::choices::{self, Choice, MainAction, Purchase};
use super::events::{Event, Moved};
use crate::catan::rules::board::Settlement;
use crate::catan::rules::bots::bargaining::{Answer, Exchange};
use crate::catan::rules::game::cards::Card;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::ids::{Good, Seat};
use crate::catan_play::files::record_data::RecordData;
use crate::catan_play::files::tasks::{Question, Task, TaskResult};
use crate::catan_play::rules::opponents::{GAMES_FOR_A_PICK, Level};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::preferences::Speed;
use crate::catan_play::rules::search::GAMES_FOR_A_MOVE;
use crate::catan_play::rules::unfinished_move::{CardPicker, Purpose, Side, UnfinishedMove};

/// A hint plays this many times the games of a top bot's search.
const HINT_EFFORT: u32 = 2;
const HINTS_SHOWN: usize = 3;
const AFTER_PICK_MS: u32 = 900;
const AFTER_WIN_MS: u32 = 2400;

/// How long a move is left on view at the normal speed, before a bot makes the next.
pub(super) fn pause_after(chosen: Move) -> u32 {
    match chosen {
        Move::End => 350,
        Move::Roll => 1400,
        Move::Rob { .. } | Move::Monopoly(_) | Move::Trade { with: Some(_), .. } => 1200,
        _ => 800,
    }
}

/// One of the options that a hint lists.
#[derive(Clone, Copy)]
pub(crate) struct HintOption {
    pub choice: Choice,
    pub chance: f64,
    pub margin: f64,
}

/// What the player does in a game. An action that doesn't apply as things stand does nothing.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Select(Choice),
    /// Does the main action.
    Proceed,
    /// Goes back a step, or declines a bot's offer.
    Cancel,
    Undo,
    Hint,
    /// Lights only the places for one purchase, or all of them again.
    Build(Purchase),
    Card(Card),
    /// Opens the picker, with the cards of any offer that is on the table.
    Trade,
    PickCards {
        side: Side,
        good: Good,
        count: u32,
    },
    TradeWith(Seat),
    /// Between turns, passes now and until the player's own turn.
    PassAll,
}

/// Something that the player has pressed though it can't be used, and is being told about.
#[derive(Clone, Copy)]
pub(crate) enum Unavailable {
    Purchase(Purchase),
    Card(Card),
}

pub(crate) struct Play {
    pub(super) id: String,
    pub game: PlayerGame,
    pub selected: Option<Choice>,
    pub purchase: Option<Purchase>,
    pub unavailable: Option<Unavailable>,
    /// Empty while the hint is being worked out.
    pub hint: Option<Vec<HintOption>>,
    /// The seat that a hint chose for the trade now on offer.
    hinted_partner: Option<Seat>,
    /// The trades that bots have not accepted since the last move, which a hint then leaves out.
    rejected_trades: Vec<Move>,
    passes_all: bool,
    /// The time until a bot may move, at the normal speed, and how much of the page's time has passed of it.
    pause_ms: u32,
    waited_ms: u32,
}

impl Play {
    pub(super) fn new(id: String, game: PlayerGame) -> Self {
        Self {
            id,
            game,
            selected: None,
            purchase: None,
            unavailable: None,
            hint: None,
            hinted_partner: None,
            rejected_trades: Vec::new(),
            passes_all: false,
            pause_ms: AFTER_PICK_MS,
            waited_ms: 0,
        }
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        choices::on_board(&self.game, self.purchase)
    }

    pub(crate) fn main_action(&self) -> Option<MainAction> {
        let awaits_place = self.purchase.is_some() && self.selected.is_none();
        choices::main_action(&self.game, self.selected, self.hinted_partner).filter(|_| !awaits_place)
    }

    pub(crate) fn can_cancel(&self) -> bool {
        let is_begun = self.game.unfinished.spot.is_some();
        let has_picker = self.game.picker().is_some_and(|picker| picker.purpose != Purpose::Discard);
        is_begun || has_picker || self.selected.is_some() || self.purchase.is_some() || self.hint.is_some()
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.game.is_players_move() && self.game.opponents().has_choice()
    }

    /// With five or six seats, the player may build between the others' turns.
    pub(crate) fn can_pass(&self) -> bool {
        self.game.is_players_move() && self.game.table.phase() == Some(Phase::SpecialBuild)
    }

    pub(crate) fn can_play_card(&self, card: Card) -> bool {
        self.game.legal_moves().into_iter().any(|chosen| chosen.card() == Some(card))
    }

    pub(super) fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        self.unavailable = None;
        match action {
            Action::Select(choice) => self.select(choice),
            Action::Proceed => self.proceed(events),
            Action::Cancel => self.cancel(),
            Action::Undo => {
                self.game.take_back();
                self.clear();
            }
            Action::Hint if self.can_hint() && self.hint.is_none() => {
                self.clear();
                self.game.marks.has_hints = true;
                self.hint = Some(Vec::new());
            }
            Action::Build(purchase) => self.build(purchase),
            Action::Card(card) if self.can_play_card(card) => self.begin_card(card),
            Action::Card(card) => self.unavailable = Some(Unavailable::Card(card)),
            Action::Trade if self.game.may_trade() => {
                let own_offer = self.game.picker().filter(|picker| picker.is_offered).map(|picker| picker.cards);
                let cards = own_offer.or(self.game.unfinished.bot_offer).unwrap_or_default();
                self.open_picker(CardPicker { cards, ..CardPicker::empty(Purpose::Trade) });
            }
            Action::PickCards { side, good, count } => self.game.pick_cards(side, good, count),
            Action::TradeWith(partner) => {
                if let Some(trade) = self.game.agreed_trade(partner) {
                    self.make_move(trade, events);
                }
            }
            Action::PassAll if self.can_pass() => {
                self.passes_all = true;
                self.make_move(Move::End, events);
            }
            Action::Hint | Action::Trade | Action::PassAll => {}
        }
    }

    fn clear(&mut self) {
        self.selected = None;
        self.purchase = None;
        self.hint = None;
        self.hinted_partner = None;
    }

    fn select(&mut self, choice: Choice) {
        let is_possible = match choice {
            Choice::Move(chosen) => self.game.may_play(chosen) || self.is_hinted(choice),
            Choice::Spot(_) | Choice::Pick(_) => self.choices().contains(&choice) || self.is_hinted(choice),
        };
        if is_possible {
            self.selected = Some(choice);
        }
    }

    fn is_hinted(&self, choice: Choice) -> bool {
        self.hint.iter().flatten().any(|option| option.choice == choice)
    }

    fn cancel(&mut self) {
        let unfinished = &mut self.game.unfinished;
        match *unfinished {
            _ if self.hint.is_some() => {}
            UnfinishedMove { picker: None, bot_offer: Some(_), .. } => self.game.decline_offer(),
            UnfinishedMove { bot_offer, .. } => *unfinished = UnfinishedMove { bot_offer, ..UnfinishedMove::default() },
        }
        self.clear();
    }

    /// A purchase that has only one place is selected at once.
    fn build(&mut self, purchase: Purchase) {
        let mut moves = self.game.legal_moves();
        moves.retain(|&chosen| Purchase::of(chosen) == Some(purchase));
        let was_chosen = self.purchase == Some(purchase);
        if moves.is_empty() {
            self.unavailable = Some(Unavailable::Purchase(purchase));
        } else {
            self.clear();
            self.game.unfinished.picker = None;
            self.purchase = Some(purchase).filter(|_| !was_chosen);
            self.selected = Some(Choice::Move(moves[0])).filter(|_| moves.len() == 1 && !was_chosen);
        }
    }

    fn begin_card(&mut self, card: Card) {
        self.clear();
        self.game.unfinished.picker = None;
        match card {
            Card::Knight => self.selected = Some(Choice::Move(Move::Knight)),
            Card::RoadBuilding => self.selected = Some(Choice::Move(Move::RoadBuilding)),
            Card::Plenty => self.open_picker(CardPicker::empty(Purpose::Plenty)),
            Card::Monopoly => self.open_picker(CardPicker::empty(Purpose::Monopoly)),
            Card::Point => {}
        }
    }

    fn open_picker(&mut self, picker: CardPicker) {
        self.clear();
        self.game.unfinished.picker = Some(picker);
    }

    fn proceed(&mut self, events: &mut Vec<Event>) {
        match self.main_action() {
            Some(MainAction::Do(Choice::Spot(spot))) => {
                self.clear();
                self.game.unfinished.spot = Some(spot);
            }
            Some(MainAction::Do(Choice::Pick(pick))) => self.place(pick, events),
            // Only a hint selects a trade with another seat, and that seat has yet to agree.
            Some(MainAction::Do(Choice::Move(Move::Trade { give, take, with: partner @ Some(_) }))) => {
                self.open_picker(CardPicker { cards: Exchange { give, take }, ..CardPicker::empty(Purpose::Trade) });
                self.hinted_partner = partner;
                self.make_offer();
            }
            Some(MainAction::Do(Choice::Move(chosen))) => self.make_move(chosen, events),
            Some(MainAction::Offer) => self.make_offer(),
            Some(MainAction::TradeWith(partner)) => self.act(Action::TradeWith(partner), events),
            Some(MainAction::Decline) => self.game.decline_offer(),
            None => {}
        }
    }

    fn make_offer(&mut self) {
        let Some(picker) = &mut self.game.unfinished.picker else { return };
        picker.is_offered = true;
        let cards = picker.cards;
        let rejections = self.game.answers().into_iter().filter(|&(_, answer)| answer != Answer::Accept);
        self.rejected_trades.extend(rejections.map(|(seat, _)| cards.with(Some(seat))));
    }

    fn place(&mut self, pick: Settlement, events: &mut Vec<Event>) {
        let seat = self.game.table.to_move();
        if self.game.place(pick).is_ok() {
            events.push(Event::Placed { seat, pick });
            self.pause(AFTER_PICK_MS);
        }
    }

    fn make_move(&mut self, chosen: Move, events: &mut Vec<Event>) {
        let before = *self.game.table.state();
        if let Ok(played) = self.game.play(chosen) {
            events.push(Event::Moved(Box::new(Moved { played, before, after: *self.game.table.state() })));
            self.rejected_trades.clear();
            self.passes_all &= self.game.table.state().public.on_turn != self.game.seat;
            // Between turns, a player who has the cards for a piece but no place for it isn't asked.
            if chosen == Move::End && self.can_pass() && (self.passes_all || self.game.legal_moves() == [Move::End]) {
                return self.make_move(Move::End, events);
            }
            self.pause(if self.game.table.winner().is_some() { AFTER_WIN_MS } else { pause_after(chosen) });
        }
    }

    fn pause(&mut self, pause_ms: u32) {
        self.clear();
        self.pause_ms = pause_ms;
        self.waited_ms = 0;
        // An explanation outlasts the bots' moves, so that it can be read.
        self.unavailable.take_if(|_| self.game.is_players_move());
    }
}

/// The bots' moves, and searches.
impl Play {
    fn needs_bot_search(&self) -> bool {
        self.game.level == Level::Hard && self.game.is_bots_move() && self.game.opponents().has_choice()
    }

    /// The search that the hint or the bot to move is waiting for.
    pub(super) fn wanted_advice(&self) -> Option<Task> {
        let table = &self.game.table;
        let effort = if self.hint.is_some() { HINT_EFFORT } else { self.needs_bot_search().then_some(1)? };
        let games = effort * if table.phase().is_none() { GAMES_FOR_A_PICK } else { GAMES_FOR_A_MOVE };
        let question = Question::Advise { seed: table.choice_seed() };
        Some(Task { record: RecordData::of(table.record()), question, games })
    }

    /// Fills in the hint that is being waited for, and selects its best option. Returns false if none is.
    pub(super) fn take_hint(&mut self, advice: &TaskResult) -> bool {
        let Some(hint) = self.hint.as_mut().filter(|hint| hint.is_empty()) else { return false };
        let options: Vec<_> = match advice {
            TaskResult::Picks(picks) => picks
                .iter()
                .map(|pick| HintOption {
                    choice: Choice::Pick(pick.settlement()),
                    chance: pick.chance,
                    margin: pick.margin,
                })
                .collect(),
            TaskResult::Moves(moves) => moves
                .iter()
                .filter(|rated| !self.rejected_trades.contains(&rated.chosen))
                .map(|rated| HintOption {
                    choice: Choice::Move(rated.chosen),
                    chance: rated.chance().share(),
                    margin: rated.chance().sampling_margin(),
                })
                .collect(),
            TaskResult::Forecast { .. } | TaskResult::Review(_) => Vec::new(),
        };
        for option in options {
            // A move that dropped out early must not seem better than one that stayed in, on its few games.
            if hint.len() < HINTS_SHOWN && hint.last().is_none_or(|better| option.chance <= better.chance) {
                hint.push(option);
            }
        }
        self.selected = hint.first().map(|best| best.choice);
        true
    }

    /// Lets time pass, and returns whether the latest move has now been on view for long enough.
    pub(super) fn wait(&mut self, elapsed_ms: u32, speed: Speed) -> bool {
        self.waited_ms = self.waited_ms.saturating_add(elapsed_ms);
        self.waited_ms >= if self.game.table.winner().is_some() { self.pause_ms } else { speed.scale(self.pause_ms) }
    }

    /// Makes a bot's pick, move or offer, unless it is waiting for its search. Returns whether it did.
    pub(super) fn let_bot_move(&mut self, advice: Option<&TaskResult>, events: &mut Vec<Event>) -> bool {
        if !self.game.is_bots_move() || (advice.is_none() && self.needs_bot_search()) {
            return false;
        }
        let opponents = self.game.opponents();
        if self.game.table.phase().is_none() {
            let pick = opponents.pick(self.game.level, advice.and_then(TaskResult::best_pick));
            self.place(pick, events);
            return true;
        }
        match opponents.next_move(self.game.level, advice.map_or(&[], TaskResult::moves)) {
            Move::Trade { give, take, with } if with == Some(self.game.seat) => {
                self.game.receive_offer(Exchange { give, take });
                events.push(Event::Offered);
            }
            chosen => self.make_move(chosen, events),
        }
        true
    }
}
