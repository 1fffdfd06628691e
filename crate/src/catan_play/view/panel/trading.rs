//! The picker of cards, and the bots' offers and answers.

use crate::catan::rules::board::face::{Resource, all_goods};
use crate::catan::rules::bots::bargaining::{Answer, Exchange};
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::ids::{Good, Seat};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::unfinished_move::{CardPicker, Purpose, Side};
use crate::catan_play::view::contract::{PickerGood, PickerRow, TradeView};
use crate::catan_play::view::words::names::{cards, color_name};
use crate::engine::diagnostic::listed;

pub(crate) fn picker_rows(game: &PlayerGame, picker: CardPicker) -> Vec<PickerRow> {
    let sides: &[_] = match picker.purpose {
        Purpose::Discard => &[(Side::Give, "Lose")],
        Purpose::Plenty | Purpose::Monopoly => &[(Side::Take, "Take")],
        Purpose::Trade => &[(Side::Give, "Give"), (Side::Take, "Get")],
    };
    let has_bank = picker.purpose == Purpose::Trade && game.is_players_move();
    let row = |&(side, title): &(Side, &'static str)| {
        let picked = |good: Good| PickerGood {
            good,
            resource: good.resource(),
            count: picker.side(side).count(good),
            most: game.most_picked(side, good),
            rate: (has_bank && side == Side::Give).then(|| game.table.state().public.rates[game.seat].count(good)),
        };
        PickerRow { side, title, goods: all_goods().map(picked).collect() }
    };
    sides.iter().map(row).collect()
}

pub(crate) fn picker_prompt(game: &PlayerGame, picker: CardPicker) -> String {
    match picker.purpose {
        Purpose::Discard => format!("A 7! Pick {} cards to lose.", game.hand().total() / 2),
        Purpose::Plenty => "Plenty: take any two cards from the bank.".into(),
        Purpose::Monopoly => "Monopoly: name a resource, and everyone gives you all of theirs.".into(),
        Purpose::Trade if picker.is_offered => answers_prompt(&game.answers()),
        Purpose::Trade if !game.is_players_move() => {
            format!("Make {} another offer.", color_name(game.table.to_move()))
        }
        Purpose::Trade if game.trade_partners().is_empty() => "Trade with the bank, at the rates shown.".into(),
        Purpose::Trade => "Pick cards to offer the others. The bank trades at the rates shown.".into(),
    }
}

/// Names the bots that say no, as only deals get a button.
fn answers_prompt(answers: &[(Seat, Answer)]) -> String {
    let who = |kind: Answer| {
        let seats = answers.iter().filter(|&&(_, answer)| answer == kind);
        seats.map(|&(seat, _)| color_name(seat).to_owned()).collect::<Vec<_>>()
    };
    let [declining, refusing] = [Answer::Decline, Answer::Refuse].map(who);
    let mut sentences = Vec::new();
    if declining.len() + refusing.len() < answers.len() {
        sentences.push("Pick a deal, or change your offer.".into());
    }
    if declining.len() == answers.len() {
        sentences.push("No deal. Try other cards, or offer more.".into());
    } else if !declining.is_empty() {
        sentences.push(format!("{} said no.", listed(&declining)));
    }
    if !refusing.is_empty() {
        sentences.push(format!("{} won't help you win.", listed(&refusing)));
    }
    sentences.join(" ")
}

fn trade_view(seat: Seat, words: String, Exchange { give, take }: Exchange) -> TradeView {
    let resources = |hand: Hand| hand.cards().map(Good::resource).collect::<Vec<Resource>>();
    let description = format!("{words} {} for your {}", cards(take), cards(give));
    TradeView { seat, words, give: resources(give), take: resources(take), description }
}

/// The bot's offer, unless the player is answering it with another.
pub(crate) fn offer(game: &PlayerGame) -> Option<TradeView> {
    let seat = game.table.to_move();
    let offer = game.unfinished.bot_offer.filter(|_| game.picker().is_none())?;
    Some(trade_view(seat, format!("{} offers", color_name(seat)), offer))
}

pub(crate) fn answers(game: &PlayerGame) -> Vec<TradeView> {
    let offered = game.picker().map(|picker| picker.cards).unwrap_or_default();
    let view = |(seat, answer)| {
        let (words, exchange) = match answer {
            Answer::Accept => ("accepts:", offered),
            Answer::Counter(counter) => ("counters:", counter),
            Answer::Decline | Answer::Refuse => return None,
        };
        Some(trade_view(seat, format!("{} {words}", color_name(seat)), exchange))
    };
    game.answers().into_iter().filter_map(view).collect()
}
