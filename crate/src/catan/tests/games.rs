//! Whole games, and the bots that play them.

use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;

use super::reference_rules::ReferenceRules;
use super::{legal_board, random_layout};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::face::{Face, Resource};
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::bots::bot::{Bot, Plan};
use crate::catan::rules::bots::opening::{BotConfig, DRAFT_NOISE};
use crate::catan::rules::game::cards::{Card, Cards, Hand, ROAD, Weighting};
use crate::catan::rules::game::legality::IllegalMove;
use crate::catan::rules::game::lookup::{BoardLookup, Unplayable};
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::pieces::Edge;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::{GameState, MOST_ROUNDS};
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::playout::{wins, with_bots};
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

/// Has our bots make every pick that is left.
fn with_whole_draft(mut board: Board, seed: u64) -> Board {
    let rng = &mut GameRng::of_game(seed, 0);
    while let Some(pick) = with_bots(&board, |mut playout| playout.pick(DRAFT_NOISE, rng)) {
        board.settle(pick).unwrap();
    }
    board
}

/// Each move, with the game after it.
fn checked_moves(board: Board, seed: u64) -> Vec<(Move, GameState)> {
    let board = with_whole_draft(board, seed);
    let mut moves = Vec::new();
    let mut reference = ReferenceRules::new(&board);
    with_bots(&board, |playout| {
        playout.watch(&mut GameRng::of_game(seed, 1), |chosen, game| {
            reference.check(chosen, game);
            moves.push((chosen, *game));
            assert!(moves.len() < 20_000, "it never ends");
        })
    })
    .unwrap();
    moves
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
    let six = (0..).find(|&game| GameRng::of_game(1, game).roll() == 6).unwrap();
    let paid = |seats: usize, bank: u32| {
        let mut game = GameState::before_draft(&lookup);
        game.public.bank = ore * bank;
        (0..seats).for_each(|seat| game.draft(Seat(seat), inland[seat].0, inland[seat].1, &lookup));
        game.play(Move::Roll, &lookup, &mut GameRng::of_game(1, six)).unwrap();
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
        game.play(chosen, &lookup, &mut GameRng::of_game(1, 0))
    };
    let own_road = Move::Road(Edge { from: home, direction: lookup.direction(home, next) });
    let far_road = Move::Road(Edge { from: Spot(44), direction: 0 });
    let desert = lookup.robber.unwrap();
    let elsewhere = Tile((desert.0 + 1) % 19);
    for (phase, cards, chosen, cause) in [
        (Phase::Won, 4, Move::Pass, IllegalMove::GameIsOver),
        (Phase::Roll, 4, Move::BuyCard, IllegalMove::WrongPhase),
        (Phase::SpecialBuild, 4, Move::Trade { give: Good::BRICK, take: Good::FOREST }, IllegalMove::WrongPhase),
        (Phase::Build, 2, Move::City(home), IllegalMove::CardsNotHeld),
        (Phase::Build, 4, Move::City(next), IllegalMove::NoSettlementThere),
        (Phase::Build, 4, Move::City(Spot(500)), IllegalMove::NoSuchSpot),
        (Phase::Build, 4, Move::Settle(next), IllegalMove::TooNearABuilding),
        (Phase::Build, 4, Move::Settle(Spot(44)), IllegalMove::NotConnected),
        (Phase::Build, 4, own_road, IllegalMove::NoFreeEdge),
        (Phase::FreeRoads(2), 0, far_road, IllegalMove::NotConnected),
        (Phase::Build, 4, Move::Knight, IllegalMove::CardNotPlayable),
        (Phase::Build, 4, Move::Trade { give: Good::BRICK, take: Good::BRICK }, IllegalMove::TradeOfOneGood),
        (Phase::Build, 4, Move::Trade { give: Good::BRICK, take: Good::WHEAT }, IllegalMove::BankIsShort),
        (Phase::Build, 4, Move::Trade { give: Good::BRICK, take: Good(5) }, IllegalMove::NoSuchGood),
        (Phase::Discard, 2, Move::Discard(Hand::one(Good::BRICK)), IllegalMove::WrongNumberOfCards),
        (Phase::Robber, 0, Move::Rob { tile: desert, victim: None }, IllegalMove::RobberMustMove),
        (Phase::Robber, 0, Move::Rob { tile: Tile(19), victim: None }, IllegalMove::NoSuchTile),
        (Phase::Robber, 0, Move::Rob { tile: elsewhere, victim: Some(Seat(1)) }, IllegalMove::WrongVictim),
    ] {
        assert_eq!(play(phase, cards, chosen), Err(cause), "{chosen:?}");
    }
    assert_eq!(play(Phase::Build, 4, Move::City(home)), Ok(()));
}

#[test]
fn a_bot_gives_up_a_planned_road_once_a_rival_has_settled_where_it_starts() {
    // The bot's roads run along the top of the board. It doesn't mind distance, so on many deals its goal
    // lies two roads beyond their end.
    let [home, middle, end, beyond, inland] = [0, 1, 2, 3, 10].map(Spot);
    let mut weights = FITTED.clone();
    for tactics in [&mut weights.cities_and_cards, &mut weights.roads_and_settlements, &mut weights.harbour] {
        tactics.distance_factor = 100;
    }
    let mut planned = 0;
    for seed in 0..60 {
        let board = legal_board(seed, 4);
        let lookup = BoardLookup::of(&board);
        let rng = &mut GameRng::of_game(seed, 0);
        let road = |from, to| Move::Road(Edge { from, direction: lookup.direction(from, to) });
        let mut game = GameState::before_draft(&lookup);
        game.draft(Seat(0), home, middle, &lookup);
        game.public.phase = Phase::FreeRoads(1);
        game.play(road(middle, end), &lookup, rng).unwrap();

        // A discard makes the bot plan, without building anything yet.
        let config = BotConfig::new(Scorer::new(&board), &weights);
        let mut bot = Bot::new(&config, config.scorer.holdings(&[home]), &lookup);
        game.private[Seat(0)].hand = ROAD * 4;
        game.public.phase = Phase::Discard;
        bot.choose(game.player_view());
        game.public.phase = Phase::FreeRoads(1);
        let mut undisturbed = bot;
        planned += usize::from(undisturbed.choose(game.player_view()) == road(end, inland));

        game.draft(Seat(1), end, beyond, &lookup);
        assert_eq!(game.play(bot.choose(game.player_view()), &lookup, rng), Ok(()), "seed {seed}");
    }
    assert!(planned > 0);
}

#[test]
fn a_checked_game_has_the_same_winner_as_an_unchecked_one() {
    with_bots(&legal_board(5, 4), |playout| {
        for game in 0..20 {
            assert_eq!(
                playout.watch(&mut GameRng::of_game(5, game), |_, _| {}),
                Ok(playout.winner(&mut GameRng::of_game(5, game)))
            );
        }
    });
}

#[test]
fn a_board_is_played_up_to_128_spots_once_it_has_all_its_tiles() {
    let row = |tiles| Rc::new(Layout::of_hexes(&(0..tiles).map(|q| ivec2(q, 0)).collect::<Vec<_>>()).unwrap());
    let error = |tiles| Unplayable::of(&Board::dealt(row(tiles), Style::Plain, 1).unwrap());
    assert_eq!([1, 2, 31, 32].map(error), [Some(Unplayable::OneTile), None, None, Some(Unplayable::TooLarge)]);
    assert_eq!(Unplayable::of(&Board::blank(row(5))), Some(Unplayable::Unfinished));
}

#[test]
fn all_three_plans_are_followed() {
    let mut plans = Vec::new();
    for seed in 0..50 {
        let board = with_whole_draft(legal_board(seed, 4), seed);
        let scorer = Scorer::new(&board);
        let holdings = |seat| scorer.holdings(&board.turns_of(seat).map(|turn| board.settled[turn].spot));
        plans.extend(board.seats().map(|seat| Plan::of(&holdings(seat))));
    }
    for plan in [Plan::CitiesAndCards, Plan::RoadsAndSettlements, Plan::Harbour] {
        assert!(plans.iter().filter(|&&followed| followed == plan).count() >= 10, "{plan:?}");
    }
}

#[test]
fn games_end_the_same_however_they_are_shared_out() {
    let board = legal_board(7, 4);
    let first = wins(&board, 7, 0..30);
    let rest = wins(&board, 7, 30..100);
    assert_eq!(wins(&board, 7, 0..100), std::array::from_fn(|seat| first[seat] + rest[seat]));
    assert_ne!(wins(&board, 7, 0..100), wins(&board, 8, 0..100));
}

/// Returns a game in which the rivals hold as many cards as before but different ones, and the deck differs too.
fn with_other_hidden_cards(game: &GameState, random: &mut Random) -> GameState {
    let mut other = *game;
    let rivals: Vec<_> = Seat::all(4).filter(|&seat| seat != game.public.to_move).collect();
    let cards_of = |hand: Hand| (0..hand.total()).map(move |index| Hand::one(hand.card_at(index)));
    let mut pool: Vec<_> = rivals.iter().flat_map(|&seat| cards_of(game.private[seat].hand)).collect();
    random.shuffle(&mut pool);
    let mut any_cards = |count: u32| {
        let mut cards = Cards::default();
        (0..count).for_each(|_| cards.add(random.pick(&[Card::Knight, Card::Point, Card::Monopoly])));
        cards
    };
    for seat in rivals {
        let private = &mut other.private[seat];
        private.hand = pool.drain(..private.hand.total() as usize).fold(Hand::NONE, |hand, card| hand + card);
        private.cards = any_cards(private.cards.total());
    }
    other.deck = any_cards(game.deck.total());
    other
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

    #[test]
    fn a_bot_moves_the_same_whatever_the_others_hide(seed: u64) {
        let board = with_whole_draft(legal_board(seed, 4), seed);
        let random = &mut Random::new(seed, "test", 0);
        let lookup = BoardLookup::of(&board);
        let config = BotConfig::new(Scorer::new(&board), &FITTED);
        with_bots(&board, |playout| playout.watch(&mut GameRng::of_game(seed, 0), |_, game| {
            let seat_pieces = &game.public.pieces.seats[game.public.to_move];
            let holdings = config.scorer.holdings(&(seat_pieces.settlements | seat_pieces.cities).into_iter().collect::<Vec<_>>());
            let choice = |game: &GameState| Bot::new(&config, holdings, &lookup).choose(game.player_view());
            assert_eq!(choice(game), choice(&with_other_hidden_cards(game, random)));
        })).unwrap();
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
