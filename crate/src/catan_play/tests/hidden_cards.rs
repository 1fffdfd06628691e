//! What a seat can't know changes nothing that it does or is shown.

use super::visit::Tab;
use super::{advice, record_of_bots};
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::{Card, Hand};
use crate::catan::rules::game::knowledge::SeatKnowledge;
use crate::catan::rules::game::moves::{Draw, Move};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::Seat;
use crate::catan_play::files::link;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::review::MoveReview;
use crate::catan_play::rules::table::Table;
use crate::catan_play::view::words::names::Names;
use crate::catan_play::view::words::reasons::why;
use crate::engine::testing::Storage;

/// The legal records that differ from this one in a single card that the seat didn't see.
fn with_other_hidden_card(record: &Record, seat: Seat) -> Vec<Record> {
    let mut records = Vec::new();
    // A monopoly shows how many of a resource each seat held.
    let since = record.moves.iter().rposition(|played| matches!(played.chosen, Move::Monopoly(_))).unwrap_or(0);
    for (index, played) in record.moves.iter().enumerate().filter(|(_, played)| played.seat != seat) {
        let draws = match played.chosen {
            Move::BuyCard => Card::KINDS.map(Draw::Bought).to_vec(),
            Move::Rob { victim: Some(victim), .. } if victim != seat && index > since => {
                all_goods().map(Draw::Stolen).collect()
            }
            _ => continue,
        };
        for draw in draws.into_iter().filter(|&draw| draw != played.draw) {
            let mut other = record.clone();
            other.moves[index].draw = draw;
            let is_like = |state: GameState| state.public.phase == record.last_state().public.phase;
            if other.replay(|_, _| {}).is_ok_and(is_like) {
                records.push(other);
            }
        }
    }
    records
}

/// Positions from whole games, each with the seat to move and a record that this seat can't tell from it.
fn lookalikes() -> Vec<(Record, Seat, Record)> {
    let mut cases = Vec::new();
    for seed in 0..4 {
        let whole = record_of_bots(seed, 3 + seed as usize);
        for moves in (60..whole.moves.len() - 1).step_by(37) {
            let (record, seat) = (whole.up_to(moves), whole.moves[moves].seat);
            let mut others = with_other_hidden_card(&record, seat);
            let first = others.first().cloned();
            cases.extend(others.pop().into_iter().chain(first).map(|other| (record.clone(), seat, other)));
        }
    }
    let hands = |record: &Record| record.last_state().private.map(|private| private.hand);
    let with_other_hands = cases.iter().filter(|(record, _, other)| hands(record) != hands(other)).count();
    assert!(with_other_hands >= 5 && cases.len() - with_other_hands >= 5, "{with_other_hands} of {}", cases.len());
    cases
}

#[test]
fn other_hidden_cards_change_no_search_hint_or_reason() {
    for (record, seat, other) in lookalikes() {
        let ranking = advice(&record, 7, 60);
        assert_eq!(advice(&other, 7, 60), ranking);
        for rated in ranking.moves() {
            let reason = |record| why(rated.chosen, &other.board, &Decision::new(record, seat, 0), Names::SeenBy(seat));
            assert_eq!(reason(&record), reason(&other));
        }
    }
}

#[test]
fn other_hidden_cards_change_no_quick_move_and_no_moves_grade() {
    for (record, seat, other) in lookalikes() {
        let usual = Decision::new(&record, seat, 0).usual_move();
        let [ours, theirs] = [record, other].map(|record| {
            // What a rival answers to an offer is not hidden, and does depend on its hand.
            let game = PlayerGame::going_on_from(record.clone(), seat, Level::Easy, 1);
            let quick = Level::ALL.map(|level| game.opponents().next_move(level, &[]));
            let mut table = Table::new(record, 1);
            table.play(usual).unwrap();
            (quick, MoveReview::of_last_move(table.record(), 30))
        });
        let is_offer = |chosen: &Move| matches!(chosen, Move::Trade { with: Some(_), .. });
        assert!(ours.0 == theirs.0 || ours.0.iter().chain(&theirs.0).any(is_offer));
        assert_eq!(ours.1, theirs.1);
    }
}

#[test]
fn other_hidden_cards_change_nothing_that_the_table_shows() {
    for (record, seat, other) in lookalikes() {
        let [ours, theirs] = [record, other].map(|record| {
            let link = link::to_record(&PlayerGame::going_on_from(record, seat, Level::Easy, 1));
            let mut tab: Tab = Storage::default().open_tab(&link);
            tab.command("\"start\"");
            assert!(tab.is_in_play());
            ["table", "turn", "log"].map(|name| tab.view(name))
        });
        assert_eq!(ours, theirs);
    }
}

#[test]
fn a_search_foresees_the_tables_dice_no_better_than_chance() {
    let (mut rolls, mut foreseen) = (0, 0);
    for seed in 0..6 {
        let record = record_of_bots(seed, 4);
        for (moves, played) in record.moves.iter().enumerate().filter(|(_, played)| played.chosen == Move::Roll) {
            let table = Table::new(record.up_to(moves), seed);
            let guess = Decision::new(table.record(), played.seat, table.choice_seed().into()).after(Move::Roll);
            rolls += 1;
            foreseen += usize::from(guess.public.roll.map(Draw::Total) == Some(played.draw));
        }
    }
    // Two independent rolls agree 146 times in 1,296.
    assert!((7..16).contains(&(100 * foreseen / rolls)), "{foreseen} of {rolls}");
}

#[test]
fn counted_cards_are_really_held_and_a_deal_keeps_every_count_that_is_seen() {
    for seed in 0..10 {
        let whole = record_of_bots(seed, 2 + seed as usize % 5);
        let lookup = whole.lookup();
        for record in (0..whole.moves.len()).step_by(19).map(|moves| whole.up_to(moves)) {
            let real = record.last_state();
            let knowledge = SeatKnowledge::of(&record, Seat(0), &lookup);
            let dealt = knowledge.deal(&mut GameRng::of_game(seed, 0), &lookup);
            let totals = |game: &GameState| game.private.map(|private| (private.hand.total(), private.cards.total()));
            let goods = |game: &GameState| game.private.iter().fold(Hand::NONE, |sum, private| sum + private.hand);
            assert_eq!(
                (totals(&dealt), goods(&dealt), dealt.deck.total()),
                (totals(&real), goods(&real), real.deck.total())
            );
            for rival in lookup.seats().skip(1) {
                let (hand, certain) = (real.private[rival].hand, knowledge.certain_hand(rival));
                // In a game of two, every robbery is seen.
                assert!(hand.covers(certain) && (lookup.settings.seats > 2 || certain == hand));
            }
        }
    }
}
