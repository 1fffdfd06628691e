//! What the player can do now: the prompt, the buttons and the hint.

use super::table::move_words;
use super::trading;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::simulation::chance::tenths;
use crate::catan::view::words::advice::{picks_name, reasons_from_board, road_reason};
use crate::catan::view::words::board::full_spot_name;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::unfinished_move::Purpose;
use crate::catan_play::session::choices::{Choice, MainAction, Purchase};
use crate::catan_play::session::play::{HintOption, Play};
use crate::catan_play::view::contract::{HintRow, PurchaseView, TurnView, VictimView};
use crate::catan_play::view::words::names::{Names, cards, color_name};
use crate::catan_play::view::words::obstacles::explain;
use crate::catan_play::view::words::reasons::why;
use crate::catan_play::view::words::setbacks::setbacks;
use crate::catan_play::view::words::tips::tip;
use crate::engine::diagnostic::{in_tenths, plural};

/// `news` is the log's latest line.
pub(crate) fn view(play: &Play, shows_tips: bool, news: &str) -> TurnView {
    let game = &play.game;
    let is_idle = play.selected.is_none() && play.hint.is_none() && play.purchase.is_none();
    let has_own_prompt = game.picker().is_some_and(|picker| picker.purpose != Purpose::Discard);
    let explanation = play.unavailable.map(|unavailable| explain(unavailable, game));
    let tip = explanation.or_else(|| (shows_tips && is_idle && !has_own_prompt).then(|| tip(game))?);
    let picker = game.picker().filter(|_| play.hint.is_none());
    let answers = if picker.is_some() { trading::answers(game) } else { Vec::new() };
    // Deals take the picker's place, as both together would leave a phone no room for the board.
    let picker = picker.filter(|_| answers.is_empty());
    let trade_label = match game.unfinished.bot_offer {
        _ if !answers.is_empty() => "Change",
        Some(_) if picker.is_none() => "Counter",
        _ => "Trade",
    };
    let names = Names::SeenBy(game.seat);
    let is_tip = tip.is_some();
    let prompt = tip.or_else(|| prompt(play));
    TurnView {
        is_tip,
        is_news: prompt.is_none(),
        prompt: prompt.unwrap_or_else(|| news.into()),
        shows_tips,
        purchases: Purchase::ALL.into_iter().map(|purchase| purchase_view(play, purchase)).collect(),
        main_label: play.main_action().map_or_else(|| waiting_label(play), |action| main_label(action, game)),
        can_proceed: play.main_action().is_some(),
        can_cancel: play.can_cancel(),
        can_take_back: game.can_take_back(),
        can_hint: play.can_hint() && play.hint.is_none(),
        trade_label,
        can_trade: game.may_trade() && picker.is_none(),
        can_pass: play.can_pass(),
        victims: victims(play),
        offer: trading::offer(game),
        picker: picker.map_or(Vec::new(), |picker| trading::picker_rows(game, picker)),
        answers,
        hint: play.hint.as_ref().map(|options| options.iter().map(|option| hint_row(play, option)).collect()),
        result: game.table.winner().map(|seat| format!("{} won!", names.subject(seat))),
    }
}

fn label(game: &PlayerGame, choice: Choice) -> String {
    let board = game.table.board();
    match choice {
        Choice::Spot(spot) => full_spot_name(board, spot),
        Choice::Pick(pick) => picks_name(board, &[pick]),
        Choice::Move(chosen) => move_words(game).option(chosen, game.seat, game.table.state()),
    }
}

fn reason(game: &PlayerGame, choice: Choice) -> String {
    let table = &game.table;
    match choice {
        Choice::Spot(spot) => {
            format!("{} in all.", plural(table.board().total_pips(spot) as usize, "pip"))
        }
        Choice::Pick(pick) if game.unfinished.spot == Some(pick.spot) => road_reason(table.board(), pick),
        Choice::Pick(pick) => reasons_from_board(table.board(), &[pick]).sentence(),
        Choice::Move(chosen) => {
            why(chosen, table.board(), &Decision::new(table.record(), game.seat, 0), Names::SeenBy(game.seat))
        }
    }
}

/// None if there is nothing to say but what has just happened.
pub(crate) fn prompt(play: &Play) -> Option<String> {
    let game = &play.game;
    match (play.selected, &play.hint) {
        (None, Some(_)) => return Some("Playing thousands of games…".into()),
        (Some(choice), Some(options)) if options.iter().any(|option| option.choice == choice) => {
            return Some(reason(game, choice));
        }
        (Some(choice @ Choice::Pick(_)), _) => return Some(reason(game, choice)),
        (Some(choice), _) => return Some(format!("{}. {}", label(game, choice), reason(game, choice))),
        (None, None) => {}
    }
    if let Some(picker) = game.picker() {
        return Some(trading::picker_prompt(game, picker));
    }
    if let Some(purchase) = play.purchase {
        return Some(format!("Choose a lit place for the {}.", purchase.name()));
    }
    let last_move = game.table.record().moves.last();
    let has_begun_turn = last_move.is_some_and(|last| last.seat == game.seat && last.chosen != Move::End);
    let words = match game.table.phase() {
        _ if game.unfinished.bot_offer.is_some() => "Accept the offer, decline it, or counter.",
        _ if !game.is_players_move() => return None,
        None if game.unfinished.spot.is_some() => "Choose the way that its road points.",
        None => "Choose a corner to settle on.",
        Some(Phase::Robber) => "Choose a tile for the robber.",
        Some(Phase::FreeRoads(_)) => "Choose an edge for a free road.",
        Some(Phase::SpecialBuild) => match setbacks(game) {
            Some(setbacks) => return Some(format!("{setbacks} You may build.")),
            None => "Between turns you may build, but not trade.",
        },
        // After a card that was played before the roll, its result is the news.
        Some(Phase::Roll) if has_begun_turn => return None,
        Some(Phase::Roll) => match setbacks(game) {
            Some(setbacks) => return Some(format!("{setbacks} Your turn.")),
            None => "Your turn.",
        },
        Some(Phase::Build | Phase::Discard | Phase::Won) => return None,
    };
    Some(words.into())
}

fn main_label(action: MainAction, game: &PlayerGame) -> String {
    match action {
        MainAction::Do(Choice::Spot(_)) => "Settle here",
        MainAction::Do(Choice::Pick(_)) => "Place",
        MainAction::Do(Choice::Move(chosen)) => match chosen {
            Move::Roll => "Roll",
            Move::Discard(_) => "Discard",
            Move::Rob { victim: Some(victim), .. } => return format!("Rob {}", color_name(victim)),
            Move::Rob { victim: None, .. } => "Move robber",
            Move::Road(_) => "Build road",
            Move::Settle(_) => "Settle here",
            Move::City(_) => "Build city",
            Move::BuyCard => "Buy card",
            Move::Knight | Move::RoadBuilding | Move::Plenty(_) | Move::Monopoly(_) => "Play card",
            Move::Trade { with: None, .. } => "Bank trade",
            Move::Trade { with: Some(_), .. } => "Offer",
            Move::End if game.table.phase() == Some(Phase::SpecialBuild) => "Pass",
            Move::End => "End turn",
        },
        MainAction::Offer => "Offer",
        MainAction::Decline => "Decline",
        MainAction::TradeWith(seat) => return format!("Deal: {}", color_name(seat)),
    }
    .into()
}

/// What the main button says while it can't be pressed.
fn waiting_label(play: &Play) -> String {
    let game = &play.game;
    match game.picker() {
        _ if game.table.winner().is_some() => "Game over".into(),
        Some(picker) if picker.purpose == Purpose::Discard => {
            format!("Pick {} more", (game.hand().total() / 2).saturating_sub(picker.cards.give.total()))
        }
        Some(_) if !trading::answers(game).is_empty() => "Pick a deal".into(),
        Some(picker) if picker.is_offered => "Offered".into(),
        Some(_) => "Pick cards".into(),
        None if game.is_players_move() => "Choose a place".into(),
        None => format!("{}'s turn", color_name(game.table.to_move())),
    }
}

fn purchase_view(play: &Play, purchase: Purchase) -> PurchaseView {
    let mut left = play.game.hand();
    let cost = purchase.cost().cards().map(|good| {
        let is_held = left.count(good) > 0;
        left = left.beyond(Hand::one(good));
        (good.resource(), is_held)
    });
    PurchaseView {
        purchase,
        name: purchase.button_name(),
        cost: cost.collect(),
        description: format!("A {} costs {}", purchase.name(), cards(purchase.cost())),
        is_possible: play.game.legal_moves().into_iter().any(|chosen| Purchase::of(chosen) == Some(purchase)),
        is_chosen: play.purchase == Some(purchase),
    }
}

fn victims(play: &Play) -> Vec<VictimView> {
    let Some(Choice::Move(Move::Rob { tile, victim: chosen })) = play.selected else { return Vec::new() };
    let game = &play.game;
    let seats = game.table.board().seats().filter(|&seat| game.may_play(Move::Rob { tile, victim: Some(seat) }));
    let view = |seat| VictimView {
        seat,
        label: format!(
            "{}, {}",
            color_name(seat),
            plural(game.table.state().private[seat].hand.total() as usize, "card")
        ),
        is_chosen: chosen == Some(seat),
    };
    Some(seats.map(view).collect::<Vec<_>>()).filter(|all| all.len() > 1).unwrap_or_default()
}

fn hint_row(play: &Play, option: &HintOption) -> HintRow {
    let game = &play.game;
    let chance = match option.choice {
        Choice::Move(chosen) if Decision::new(game.table.record(), game.seat, 0).wins_at_once(chosen) => "100%".into(),
        _ => format!("{}% ± {}", in_tenths(tenths(option.chance)), in_tenths(tenths(option.margin))),
    };
    HintRow { label: label(game, option.choice), chance, is_chosen: play.selected == Some(option.choice) }
}
