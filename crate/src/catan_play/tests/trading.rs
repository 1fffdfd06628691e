//! Trades between the player and the bots.

use serde_json::json;

use super::record_of_bots;
use super::visit::{Tab, started};
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::bots::bargaining::{Answer, Exchange, one_or_two_cards};
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan_play::files::tasks::TaskResult;
use crate::catan_play::rules::opponents::Opponents;
use crate::catan_play::rules::search::RatedMove;
use crate::catan_play::rules::table::Table;
use crate::catan_play::session::choices::{Choice, MainAction};
use crate::catan_play::session::play::Play;
use crate::engine::prelude::Key;

#[test]
fn bots_give_every_kind_of_answer_and_stand_by_their_counters() {
    let mut counts = [0; 4];
    for seed in 0..3 {
        let record = record_of_bots(seed, 4);
        let tables = (0..record.moves.len()).step_by(7).map(|moves| Table::new(record.up_to(moves), seed));
        for table in tables.filter(|table| table.phase() == Some(Phase::Build)) {
            let maker = table.to_move();
            let partner = table.board().seats().find(|&seat| seat != maker).unwrap();
            let opponents = Opponents::at(&table, None);
            let prices = one_or_two_cards(table.state().private[maker].hand);
            let offers =
                all_goods().flat_map(|good| prices.iter().map(move |&give| Exchange { give, take: Hand::one(good) }));
            for offer in offers.filter(|offer| offer.is_valid()) {
                let (kind, agreed) = match opponents.answer(partner, maker, offer) {
                    Answer::Accept => (0, Some(offer)),
                    Answer::Counter(counter) => (1, Some(counter)),
                    Answer::Decline => (2, None),
                    Answer::Refuse => (3, None),
                };
                counts[kind] += 1;
                if let Some(agreed) = agreed {
                    assert_eq!(table.check(agreed.with(Some(partner))), Ok(()));
                    assert_eq!(opponents.answer(partner, maker, agreed), Answer::Accept);
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_bots_offer_waits_for_the_player_and_moves_the_cards_when_it_is_accepted() {
    let mut tab = started("seed=2&level=medium&seat=1");
    tab.play_until(|play| play.game.unfinished.bot_offer.is_some());
    let Exchange { give, take } = tab.play().game.unfinished.bot_offer.unwrap();
    let hand = tab.play().game.hand();
    tab.wait(60_000);
    assert_eq!(tab.play().game.hand(), hand);
    tab.press(Key::Letter('a'));
    assert_eq!(tab.play().game.hand(), hand - give + take);
}

#[test]
fn the_main_button_declines_a_bots_offer() {
    let mut tab = started("seed=2&level=medium&seat=1");
    tab.play_until(|play| play.game.unfinished.bot_offer.is_some());
    let before = tab.record();
    tab.send(json!("proceed"));
    assert_eq!((tab.record(), tab.play().game.unfinished.bot_offer), (before, None));
}

#[test]
fn no_trade_is_made_with_a_bot_that_has_not_agreed() {
    let mut tab = started("seed=2&level=medium&seat=1");
    tab.play_until(|play| play.game.may_play(Move::End) && play.game.hand().total() > 0);
    let before = tab.record();
    let held = tab.play().game.hand().cards().next().unwrap();
    let wanted = all_goods().find(|&good| good != held).unwrap();
    tab.prepare(Exchange { give: Hand::one(held), take: Hand::one(wanted) * 4 }.with(None));
    tab.send(json!({ "trade_with": 1 }));
    tab.send(json!("proceed"));
    assert_eq!(tab.view("turn")["main_label"], "Pick a deal");
    tab.send(json!("proceed"));
    assert_eq!(tab.record(), before);
}

#[test]
fn each_offer_that_is_declined_makes_the_bots_wait_a_round_longer() {
    for (seed, level) in [(1, "medium"), (2, "medium"), (3, "hard")] {
        let mut tab = started(&format!("seed={seed}&level={level}"));
        let mut turns = Vec::new();
        while tab.is_in_play() {
            let game = &tab.play().game;
            turns.extend(game.unfinished.bot_offer.map(|_| game.table.state().public.turns));
            tab.step();
        }
        assert!(turns.len() >= 2, "{seed}: {turns:?}");
        assert!(turns.windows(2).zip(2..).all(|(pair, rounds)| pair[1] - pair[0] >= 4 * rounds), "{turns:?}");
    }
}

#[test]
fn a_hint_leaves_out_a_trade_that_has_just_been_turned_down() {
    let hinted = |tab: &mut Tab| {
        tab.send(json!("hint"));
        tab.run_workers();
        tab.play().hint.iter().flatten().map(|option| option.choice).collect::<Vec<_>>()
    };
    let mut tab = started("seed=2&level=medium&seat=1");
    loop {
        tab.play_until(|play| play.game.may_play(Move::End));
        if let Some(&best @ Choice::Move(Move::Trade { with: Some(partner), .. })) = hinted(&mut tab).first() {
            tab.send(json!("proceed"));
            let is_accepted = tab.play().game.answers().contains(&(partner, Answer::Accept));
            assert_eq!(tab.play().main_action() == Some(MainAction::TradeWith(partner)), is_accepted);
            tab.send(json!("cancel"));
            assert_eq!(hinted(&mut tab).contains(&best), is_accepted);
            if !is_accepted {
                break;
            }
        }
        tab.send(json!("cancel"));
        tab.step();
    }
}

#[test]
fn deals_take_the_pickers_place_until_the_offer_is_changed() {
    let mut tab = started("seed=2&level=medium&seat=1");
    tab.play_until(|play| play.game.unfinished.bot_offer.is_some());
    tab.send(json!("trade"));
    let picker = tab.view("turn")["picker"].take();
    tab.send(json!("proceed"));
    let turn = tab.view("turn");
    assert!(turn["picker"] == json!([]) && turn["answers"] != json!([]) && turn["trade_label"] == "Change", "{turn}");
    tab.send(json!("trade"));
    assert_eq!((tab.view("turn")["picker"].take(), tab.view("turn")["answers"].take()), (picker, json!([])));
}

#[test]
fn of_several_bots_that_accept_the_main_button_deals_with_the_hinted_one() {
    let mut tab = started("seed=2&level=medium&seat=1&players=6");
    let accepting = |play: &Play, offer: Exchange| {
        let opponents = play.game.opponents();
        let partners = play.game.trade_partners().into_iter();
        partners.filter(|&seat| opponents.answer(seat, play.game.seat, offer) == Answer::Accept).collect::<Vec<_>>()
    };
    let popular_offer = |play: &Play| {
        let prices = one_or_two_cards(play.game.hand());
        let mut offers =
            all_goods().flat_map(|good| prices.iter().map(move |&give| Exchange { give, take: Hand::one(good) }));
        offers.find(|&offer| offer.is_valid() && accepting(play, offer).len() > 1)
    };
    tab.play_until(|play| play.game.is_players_move() && play.game.may_trade() && popular_offer(play).is_some());
    let offer = popular_offer(tab.play()).unwrap();
    for partner in accepting(tab.play(), offer) {
        tab.send(json!("hint"));
        let (job, _) = tab.game.session.take_task().unwrap();
        let result = TaskResult::Moves(vec![RatedMove { chosen: offer.with(Some(partner)), wins: 1, games: 2 }]);
        tab.send(json!({ "task_done": { "job": job, "result": result } }));
        tab.send(json!("proceed"));
        assert_eq!(tab.play().main_action(), Some(MainAction::TradeWith(partner)));
        tab.send(json!("cancel"));
    }
}
