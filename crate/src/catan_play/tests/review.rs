//! The review's figures, and its replay.

use serde_json::json;

use super::record_of_bots;
use super::visit::started;
use crate::catan::rules::bots::table::SeatedBots;
use crate::catan::rules::game::moves::{Draw, Move, PlayedMove};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::review::Grade;
use crate::catan_play::files::tasks::Task;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::luck::Luck;
use crate::catan_play::rules::review::{GameReview, Gap, MoveReview, Piece};
use crate::catan_play::view::words::names::{Names, cards};
use crate::catan_play::view::words::reasons::{why, why_better};
use crate::catan_play::view::words::review::costly_move;

#[test]
fn ending_the_turn_is_graded_worse_than_the_win_that_was_there() {
    let mut grades = Vec::new();
    for seed in 0..12 {
        let mut record = record_of_bots(seed, 4);
        let last = *record.moves.last().unwrap();
        if matches!(last.chosen, Move::Settle(_) | Move::City(_)) {
            assert_eq!(MoveReview::of_last_move(&record, 200).unwrap().grade(), Grade::Best);
            *record.moves.last_mut().unwrap() = PlayedMove { chosen: Move::End, draw: Draw::Nothing, ..last };
            let review = MoveReview::of_last_move(&record, 600).unwrap();
            // The better move wins every game.
            assert!((review.chance.unwrap() + review.loss.share() - 1.0).abs() < 1e-9);
            grades.push(review.grade());
        }
    }
    assert!(grades.len() >= 4 && grades.contains(&Grade::Blunder), "{grades:?}");
}

#[test]
fn a_review_is_the_same_in_any_order_and_its_chances_add_up_and_end_with_the_winner() {
    let record = record_of_bots(3, 3);
    let [mut forwards, mut backwards] = [(); 2].map(|()| GameReview::plan(&record, Seat(1)));
    let run = |&piece| Task { games: 20, ..Task::of_piece(piece, &record) }.run().unwrap();
    let results: Vec<_> = forwards.pieces.iter().map(run).collect();
    for (first, last) in results.iter().zip(results.iter().rev()) {
        assert!(!forwards.is_whole() && forwards.split().is_none());
        first.clone().add_to(&mut forwards);
        last.clone().add_to(&mut backwards);
    }
    assert!(forwards.is_whole() && forwards.moves == backwards.moves && forwards.forecasts == backwards.forecasts);
    for forecast in &forwards.forecasts {
        let sum: f64 = record.board.seats().filter_map(|seat| forecast.chance(seat)).sum();
        assert!((sum - 1.0).abs() < 1e-9);
    }
    assert_eq!(forwards.forecasts.last().unwrap().chance(record.last_state().public.to_move), Some(1.0));
}

#[test]
fn a_medium_bots_own_choices_gain_nothing() {
    let choices = |seed: u64| {
        let record = record_of_bots(seed, 4 + seed as usize % 3);
        let gain = |piece: &Piece| match *piece {
            Piece::LastMove { moves, .. } => MoveReview::of_last_move(&record.up_to(moves), 60).unwrap().gain.share(),
            Piece::Forecast { .. } => 0.0,
        };
        GameReview::plan(&record, Seat(0)).pieces.iter().map(gain).sum::<f64>()
    };
    let mean = (0..9).map(choices).sum::<f64>() / 9.0;
    assert!(mean.abs() < 0.08, "{mean}");
}

#[test]
fn a_move_that_is_imposed_on_a_bot_leads_to_the_same_game_as_its_own() {
    let mut roads = 0;
    for seed in 0..12 {
        let record = record_of_bots(seed, 6);
        // A bot that moves by itself may first have used up its turn's offer.
        let (lookup, scorer) = (record.lookup().with_trading(false), Scorer::new(&record.board));
        record.for_each_move(|played, before, _| {
            let end = |imposed: Option<PlayedMove>| {
                let (mut game, rng, mut moves) = (*before, &mut GameRng::of_game(seed, 0), Vec::from_iter(imposed));
                let mut bots = SeatedBots::new(&game, &scorer, &lookup, [&FITTED.tactics; 6], rng);
                imposed.into_iter().for_each(|played| bots.impose(played, &mut game));
                bots.play_on(&mut game, rng, |played, _| {
                    moves.push(PlayedMove { chosen: played.chosen.canonical(&lookup), ..played })
                });
                moves
            };
            if matches!(played.chosen, Move::Road(_)) && end(None)[0] == played {
                roads += 1;
                assert!(end(None) == end(Some(played)), "{seed}: {played:?}");
            }
        });
    }
    assert!(roads > 200, "{roads}");
}

#[test]
fn the_average_loss_holds_the_costliest_moves() {
    let mut tab = started("seed=5&level=medium&players=3&seat=1");
    tab.play_to_review();
    let record = tab.game.session.game().unwrap().table.record().clone();
    let mut review = GameReview::plan(&record, Seat(0));
    for piece in review.pieces.clone() {
        Task { games: 400, ..Task::of_piece(piece, &record) }.run().unwrap().add_to(&mut review);
    }
    let costliest = review.costliest();
    let listed: f64 = costliest.iter().map(|costly| costly.loss.share()).sum();
    let total = f64::from(review.average_loss().unwrap() + 1) / 1e4 * review.moves.len() as f64;
    assert!(listed > 0.0 && total > listed, "{listed} of {total}");
}

#[test]
fn after_any_legal_move_that_is_imposed_the_bots_play_on_by_the_rules() {
    for seed in 0..10 {
        let record = record_of_bots(seed, 2 + seed as usize % 5);
        let (lookup, scorer) = (record.lookup(), Scorer::new(&record.board));
        let rng = &mut GameRng::of_game(seed, 0);
        record.for_each_move(|_, before, _| {
            for chosen in before.legal_moves(&lookup).into_iter().take(12) {
                let mut game = *before;
                let mut bots = SeatedBots::new(&game, &scorer, &lookup, [&FITTED.tactics; 6], rng);
                bots.impose(game.with_draw(chosen, rng), &mut game);
                let mut checked = game;
                bots.play_on(&mut game, rng, |played, _| {
                    assert_eq!(checked.play(played, &lookup), Ok(()), "{chosen:?}")
                });
            }
        });
    }
}

#[test]
fn over_many_games_the_dice_and_the_deck_give_what_the_odds_say() {
    let lucks: Vec<_> = (0..60).map(|seed| Luck::of(&record_of_bots(seed, 4), Seat(0))).collect();
    let ratio = |got: fn(&Luck) -> u32, expected: fn(&Luck) -> f64| {
        f64::from(lucks.iter().map(got).sum::<u32>()) / lucks.iter().map(expected).sum::<f64>()
    };
    assert!((ratio(|luck| luck.cards_rolled, |luck| luck.cards_expected) - 1.0).abs() < 0.04);
    assert!((ratio(|luck| luck.rolls[7], |luck| luck.expected_rolls(7)) - 1.0).abs() < 0.1);
    assert!((ratio(|luck| luck.points_drawn, |luck| luck.points_expected) - 1.0).abs() < 0.3);
}

#[test]
fn the_review_fills_in_once_and_its_split_adds_up() {
    let mut tab = started("seed=5&level=medium&players=3");
    tab.play_until(|play| play.game.table.winner().is_some());
    tab.wait(3000);
    assert_eq!((tab.view("review")["thousandths"].take(), tab.view("review")["split"].take()), (json!(0), json!(null)));
    tab.run_workers();
    let review = tab.view("review");
    let part = |name: &str| review["split"][name].as_i64().unwrap();
    assert_eq!(part("start") + part("luck") + part("choices"), part("end"));
    assert!(review["thousandths"].is_null() && [0, 100].contains(&part("end")));

    let address = tab.address();
    [json!({ "seek": 9 }), json!("start")].into_iter().for_each(|command| tab.send(command));
    assert_eq!(tab.effects("push_link").last().unwrap(), &tab.address());
    tab.enter(&address).unwrap();
    let returned = (tab.view("review"), tab.view("replay")["cursor"].take());
    assert_eq!(returned, (review, json!(9)), "Back from a second try finds the review as it was left");
}

#[test]
fn a_second_try_starts_at_any_move_leaves_the_game_whole_and_is_not_among_the_results() {
    let mut tab = started("seed=5&level=medium&players=3");
    tab.play_to_review();
    let (whole, address) = (tab.record(), tab.address());
    let moves = whole["moves"].as_array().unwrap();
    for cursor in [0, 41, moves.len() - 1] {
        tab.send(json!({ "seek": cursor }));
        tab.send(json!("start"));
        assert_eq!(tab.record()["moves"], json!(moves[..cursor]));
        tab.play_to_review();
        assert_eq!(tab.view("review")["details"], "Against Medium · a second try");
        tab.enter(&address).unwrap();
        assert_eq!(tab.record(), whole);
    }
    tab.send(json!("new_game"));
    let setup = tab.view("setup");
    assert!(setup["results"][0].as_str().unwrap().ends_with(" of 1") && setup["games"].as_array().unwrap().len() == 4);
}

#[test]
fn ending_the_turn_instead_of_buying_is_faulted_for_the_hand_only_if_a_seven_would_halve_it() {
    let record = record_of_bots(1, 4);
    let mut counts = [0; 2];
    for (index, played) in record.moves.iter().enumerate().filter(|(_, played)| played.chosen == Move::BuyCard) {
        let before = record.up_to(index);
        let held = before.last_state().private[played.seat].hand.total();
        let decision = Decision::new(&before, played.seat, 0);
        let words = why_better(Move::BuyCard, Move::End, &record.board, &decision, Names::SeenBy(played.seat));
        assert_eq!(words.contains(&format!("kept {held} cards")), held > 7, "{words}");
        counts[usize::from(held > 7)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn the_reason_against_a_trade_names_the_cards_given_and_a_robberys_counts_every_building() {
    let record = record_of_bots(1, 4);
    let (mut trades, mut shared_tiles) = (0, 0);
    for (index, &PlayedMove { seat, chosen, .. }) in record.moves.iter().enumerate() {
        let before = record.up_to(index);
        let decision = Decision::new(&before, seat, 0);
        let names = Names::SeenBy(seat);
        if let Move::Trade { give, with: None, .. } = chosen {
            let words = why_better(Move::End, chosen, &record.board, &decision, names);
            assert!(words.starts_with(&format!("It keeps {}", cards(give))), "{words}");
            trades += 1;
        } else if let Move::Rob { tile, victim: Some(victim) } = chosen {
            let pieces = decision.example.public.pieces.seats[victim];
            let corners = record.board.layout.tiles[tile].corners.iter();
            let yields = corners.map(|&spot| {
                u32::from(pieces.settlements.contains(spot)) + 2 * u32::from(pieces.cities.contains(spot))
            });
            let cards_a_roll: u32 = yields.sum();
            let pips = cards_a_roll * (6 - u32::from(record.board.faces[tile].number.abs_diff(7)));
            let words = why(chosen, &record.board, &decision, names);
            assert!(words.contains(&format!("{pips} pips for {}", names.object(victim))), "{words}");
            shared_tiles += u32::from(cards_a_roll > 1);
        }
    }
    assert!(trades > 0 && shared_tiles > 0);
}

#[test]
fn a_trade_for_a_card_that_the_seat_could_not_have_counted_is_described() {
    let mut uncounted = 0;
    for record in (0..60).map(|seed| record_of_bots(seed, 4)) {
        for (index, &PlayedMove { seat, chosen, .. }) in record.moves.iter().enumerate() {
            let Move::Trade { give, take, with: Some(partner) } = chosen else { continue };
            let guess = Decision::new(&record.up_to(index), seat, 0).example;
            uncounted += u32::from(!guess.private[partner].hand.covers(take));
            let review =
                MoveReview { index, best: Move::End, chance: Some(0.2), loss: Gap::default(), gain: Gap::default() };
            let words = costly_move(&review, &record, Names::SeenBy(seat)).why;
            assert!(words.starts_with(&format!("It keeps {}", cards(give))), "{words}");
        }
    }
    assert!(uncounted > 0);
}
