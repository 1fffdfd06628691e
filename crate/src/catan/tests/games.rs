//! The rules of a whole game.

use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;

use super::reference_rules::ReferenceRules;
use super::{drafted, legal_board, random_layout};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::face::{Face, Resource};
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::game::cards::{Card, Hand, Weighting};
use crate::catan::rules::game::edge::Edge;
use crate::catan::rules::game::legality::IllegalMove;
use crate::catan::rules::game::lookup::{BoardLookup, Unplayable};
use crate::catan::rules::game::moves::{Draw, Move, Phase, PlayedMove};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::{GameState, MOST_ROUNDS};
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};
use crate::catan::rules::simulation::playout::OUR_BOTS;
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

/// Each move of a game among our bots, with the state after it.
fn checked_moves(board: Board, seed: u64) -> Vec<(Move, GameState)> {
    let record = OUR_BOTS.record(&board, seed, 1);
    let mut moves = Vec::new();
    let mut reference = ReferenceRules::new(&record.board);
    let observe = |played: PlayedMove, game: &GameState| {
        reference.check(played, game);
        moves.push((played.chosen, *game));
    };
    record.replay(observe).unwrap();
    moves
}

fn by(seat: usize, chosen: Move, draw: Draw) -> PlayedMove {
    PlayedMove { seat: Seat(seat), chosen, draw }
}

#[test]
fn the_reference_rules_see_every_kind_of_move_and_official_boards_are_won_outright() {
    let mut kinds = BTreeSet::new();
    for seed in 0..40 {
        let players = 2 + seed as usize % 5;
        let moves = checked_moves(legal_board(seed, players), seed);
        assert!(moves.last().unwrap().1.public.turns < MOST_ROUNDS * players);
        kinds
            .extend(moves.iter().map(|(chosen, _)| format!("{chosen:?}").split(['(', ' ']).next().unwrap().to_owned()));
    }
    assert_eq!(kinds.len(), 13, "{kinds:?}");
}

#[test]
fn a_game_that_nobody_can_win_ends_at_the_limit_of_rounds() {
    let board = legal_board(1, 3);
    let moves = checked_moves(Board { faces: vec![Face::new(Some(Resource::Desert), 7); 19], ..board }, 1);
    assert_eq!(moves.last().unwrap().1.public.turns, MOST_ROUNDS * 3);
}

#[test]
fn a_good_that_the_bank_is_short_of_goes_to_nobody_unless_only_one_seat_is_owed_it() {
    let board = Board { faces: vec![Face::new(Some(Resource::Ore), 6); 19], ..legal_board(1, 4) };
    let lookup = BoardLookup::of(&board);
    let ore = Hand::one(Good::ORE);
    let inland = [9, 44].map(Spot).map(|spot| (spot, board.layout.spots[spot].neighbours[0]));
    let paid = |seats: usize, bank: u32| {
        let mut game = GameState::before_draft(&lookup);
        game.public.bank = ore * bank;
        (0..seats).for_each(|seat| game.draft(Seat(seat), inland[seat].0, inland[seat].1, &lookup));
        game.play(by(0, Move::Roll, Draw::Total(6)), &lookup).unwrap();
        [0, 1].map(|seat| game.private[seat].hand.total())
    };
    assert_eq!([paid(2, 6), paid(2, 5), paid(1, 2)], [[3, 3], [0, 0], [2, 0]]);
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    let board = legal_board(1, 4);
    let lookup = BoardLookup::of(&board);
    let home = Spot(9);
    let next = board.layout.spots[home].neighbours[0];
    let mut start = GameState::before_draft(&lookup);
    start.draft(Seat(0), home, next, &lookup);
    let play = |phase: Phase, cards: u64, chosen: Move| {
        let mut game = start;
        game.public.phase = phase;
        game.private[Seat(0)].hand = Hand::of([cards; 5]);
        game.public.bank = Hand::of([9, 9, 9, 9, 0]);
        game.play(by(0, chosen, Draw::Nothing), &lookup)
    };
    let own_road = Move::Road(lookup.edge(home, next).unwrap());
    let [brick, forest, wheat] = [Good::BRICK, Good::FOREST, Good::WHEAT].map(Hand::one);
    let trade = |give, take, with: Option<usize>| Move::Trade { give, take, with: with.map(Seat) };
    let far_road = Move::Road(Edge { from: Spot(44), direction: 0 });
    let desert = lookup.robber.unwrap();
    let elsewhere = Tile((desert.0 + 1) % 19);
    for (phase, cards, chosen, cause) in [
        (Phase::Won, 4, Move::End, IllegalMove::GameIsOver),
        (Phase::Roll, 4, Move::BuyCard, IllegalMove::WrongPhase),
        (Phase::SpecialBuild, 4, trade(brick * 4, forest, None), IllegalMove::WrongPhase),
        (Phase::Build, 2, Move::City(home), IllegalMove::CardsNotHeld),
        (Phase::Build, 4, Move::City(next), IllegalMove::NoSettlementThere),
        (Phase::Build, 4, Move::City(Spot(500)), IllegalMove::NoSuchSpot),
        (Phase::Build, 4, Move::Settle(next), IllegalMove::TooNearABuilding),
        (Phase::Build, 4, Move::Settle(Spot(44)), IllegalMove::NotConnected),
        (Phase::Build, 4, own_road, IllegalMove::NoFreeEdge),
        (Phase::FreeRoads(2), 0, far_road, IllegalMove::NotConnected),
        (Phase::Build, 4, Move::Knight, IllegalMove::CardNotPlayable),
        (Phase::Build, 4, trade(brick * 4, brick, None), IllegalMove::NotAnExchange),
        (Phase::Build, 4, trade(brick, Hand::NONE, Some(1)), IllegalMove::NotAnExchange),
        (Phase::Build, 4, trade(brick * 3, forest, None), IllegalMove::WrongRate),
        (Phase::Build, 5, trade(brick * 5, forest, None), IllegalMove::WrongRate),
        (Phase::Build, 4, trade(brick, forest, Some(0)), IllegalMove::NoSuchPartner),
        (Phase::Build, 4, trade(brick, forest, Some(4)), IllegalMove::NoSuchPartner),
        (Phase::Build, 4, trade(brick, forest, Some(1)), IllegalMove::PartnerLacksCards),
        (Phase::Roll, 0, Move::Roll, IllegalMove::ImpossibleRoll),
        (Phase::FreeRoads(1), 0, Move::End, IllegalMove::WrongPhase),
        (Phase::Build, 4, trade(brick * 4, wheat, None), IllegalMove::BankIsShort),
        (Phase::Build, 4, Move::Monopoly(Good(5)), IllegalMove::NoSuchGood),
        (Phase::Discard, 2, Move::Discard(Hand::one(Good::BRICK)), IllegalMove::WrongNumberOfCards),
        (Phase::Robber, 0, Move::Rob { tile: desert, victim: None }, IllegalMove::RobberMustMove),
        (Phase::Robber, 0, Move::Rob { tile: Tile(19), victim: None }, IllegalMove::NoSuchTile),
        (Phase::Robber, 0, Move::Rob { tile: elsewhere, victim: Some(Seat(1)) }, IllegalMove::WrongVictim),
    ] {
        assert_eq!(play(phase, cards, chosen), Err(cause), "{chosen:?}");
    }
    assert_eq!(play(Phase::Build, 4, Move::City(home)), Ok(()));
    assert_eq!(play(Phase::Build, 8, trade(brick * 8, forest * 2, None)), Ok(()));
    assert_eq!(start.play(by(1, Move::Roll, Draw::Total(6)), &lookup), Err(IllegalMove::WrongSeat));
    assert_eq!(start.play(by(0, Move::Roll, Draw::Total(13)), &lookup), Err(IllegalMove::ImpossibleRoll));
}

#[test]
fn discards_come_in_any_order_and_each_seat_discards_once() {
    let board = drafted(1, 4);
    let lookup = BoardLookup::of(&board);
    let mut game = GameState::after_draft(&board, &board.settled, &lookup);
    let ore = Hand::one(Good::ORE);
    game.private[1].hand = ore * 8;
    game.private[3].hand = ore * 16;
    game.play(by(0, Move::Roll, Draw::Total(7)), &lookup).unwrap();
    assert_eq!(game.public.to_move, Seat(1));
    game.play(by(3, Move::Discard(ore * 8), Draw::Nothing), &lookup).unwrap();
    assert_eq!(game.play(by(3, Move::Discard(ore * 4), Draw::Nothing), &lookup), Err(IllegalMove::WrongSeat));
    game.play(by(1, Move::Discard(ore * 4), Draw::Nothing), &lookup).unwrap();
    assert_eq!((game.public.phase, game.public.to_move), (Phase::Robber, Seat(0)));
}

#[test]
fn a_card_can_be_drawn_only_while_the_deck_has_it() {
    let board = drafted(1, 4);
    let lookup = BoardLookup::of(&board);
    let mut game = GameState::after_draft(&board, &board.settled, &lookup);
    game.private[0].hand = Hand::of([3; 5]);
    game.public.phase = Phase::Build;
    let results = [(); 3].map(|()| game.play(by(0, Move::BuyCard, Draw::Bought(Card::Monopoly)), &lookup));
    assert_eq!(results, [Ok(()), Ok(()), Err(IllegalMove::ImpossibleDraw)]);
}

#[test]
fn a_record_has_the_winner_of_its_unchecked_game() {
    let board = legal_board(5, 4);
    for game in 0..20 {
        let winner = OUR_BOTS.record(&board, 5, game).replay(|_, _| {}).unwrap().public.to_move;
        assert_eq!(OUR_BOTS.play(&board, 5, game..game + 1).wins[winner], 1);
    }
}

#[test]
fn a_board_is_played_up_to_128_spots_once_it_has_all_its_tiles() {
    let row = |tiles| Rc::new(Layout::of_hexes(&(0..tiles).map(|q| ivec2(q, 0)).collect::<Vec<_>>()).unwrap());
    let error = |tiles| Unplayable::of(&Board::dealt(row(tiles), Style::Plain, 1).unwrap());
    assert_eq!([1, 2, 31, 32].map(error), [Some(Unplayable::OneTile), None, None, Some(Unplayable::TooLarge)]);
    assert_eq!(Unplayable::of(&Board::blank(row(5))), Some(Unplayable::Unfinished));
}

#[test]
fn games_end_the_same_however_they_are_shared_out() {
    let board = drafted(7, 4).before(2);
    let mut in_parts = OUR_BOTS.play(&board, 7, 0..30);
    in_parts.merge(&OUR_BOTS.play(&board, 7, 30..100));
    assert_eq!(OUR_BOTS.play(&board, 7, 0..100), in_parts);
    assert_ne!(OUR_BOTS.play(&board, 8, 0..100), in_parts);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_move_on_any_layout_is_legal_and_the_game_ends(seed: u64, tiles in 2..45usize, players in 2..=6usize) {
        let layout = random_layout(seed, tiles, seed as u32 % 3);
        let board = Board { players, ..Board::dealt(Rc::new(layout), Style::Plain, seed).unwrap() };
        prop_assume!(Unplayable::of(&board).is_none());
        let moves = checked_moves(Board { robber: seed.is_multiple_of(2).then_some(Tile(1)), ..board }, seed);
        prop_assert_eq!(moves.last().unwrap().1.public.phase, Phase::Won);
    }

    /// Random moves reach what bots never do, and the reference rules check that each was indeed legal.
    #[test]
    fn any_listed_move_can_be_played(seed: u64, players in 2..=6usize) {
        let board = drafted(seed, players);
        let lookup = BoardLookup::of(&board);
        let rng = &mut GameRng::of_game(seed, 0);
        let mut game = GameState::after_draft(&board, &board.settled, &lookup);
        let mut reference = ReferenceRules::new(&board);
        for _ in 0..400 {
            let moves = game.legal_moves(&lookup);
            prop_assert_eq!(moves.is_empty(), game.public.phase == Phase::Won);
            let Some(&chosen) = moves.get(rng.draw(moves.len() as u32) as usize) else { break };
            let played = game.with_draw(chosen, rng);
            game.play(played, &lookup).unwrap();
            reference.check(played, &game);
        }
    }

    #[test]
    fn every_move_of_a_bot_is_listed_once_unless_it_is_a_trade_with_a_seat(seed: u64) {
        let record = OUR_BOTS.record(&legal_board(seed, 4), seed, 0);
        let lookup = record.lookup();
        let mut game = GameState::after_draft(&record.board, &record.board.settled, &lookup);
        for &played in &record.moves {
            let is_same = |listed: &&Move| match (**listed, played.chosen) {
                (Move::Road(a), Move::Road(b)) => a == b || a == Edge { from: lookup.far_end(b), ..b },
                (listed, chosen) => listed == chosen,
            };
            let is_with_seat = matches!(played.chosen, Move::Trade { with: Some(_), .. });
            prop_assert_eq!(game.legal_moves(&lookup).iter().filter(is_same).count(), usize::from(!is_with_seat));
            game.play(played, &lookup).unwrap();
        }
    }

    #[test]
    fn a_hand_counts_as_five_numbers_do(a in [0; 5].map(|_| 0..25u64), b in [0; 5].map(|_| 0..25u64)) {
        let first = Hand::of(a);
        let second = Hand::of(b);
        prop_assert_eq!(u64::from(first.total()), a.iter().sum::<u64>());
        prop_assert_eq!(first.covers(second), (0..5).all(|good| a[good] >= b[good]));
        prop_assert_eq!(first.covers_any_of(second), (0..5).any(|good| a[good] >= b[good]));
        prop_assert_eq!(first.beyond(second), Hand::of(std::array::from_fn(|good| a[good].saturating_sub(b[good]))));
        let sizes = b.map(|size| 2 + size % 3);
        prop_assert_eq!(u64::from(first.trades(Hand::of(sizes))), (0..5).map(|good| a[good] / sizes[good]).sum::<u64>());
        let weighted_sum = first.weighted_sum(Weighting::of(|good| b[good] as u32));
        prop_assert_eq!(u64::from(weighted_sum), (0..5).map(|good| a[good] * b[good]).sum::<u64>());
        let laid_out: Vec<_> = (0..5).flat_map(|good| vec![Good(good); a[good] as usize]).collect();
        prop_assert_eq!((0..first.total()).map(|index| first.card_at(index)).collect::<Vec<_>>(), laid_out);
    }
}
