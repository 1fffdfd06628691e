//! How the bots play.

use proptest::prelude::*;

use super::{drafted, legal_board};
use crate::catan::rules::bots::bot::Bot;
use crate::catan::rules::bots::trading::Offer;
use crate::catan::rules::game::cards::{Card, Cards, Hand, ROAD};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::{Good, Seat, Spot};
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::score::weights::Tactics;
use crate::catan::rules::simulation::playout::{Bots, OUR_BOTS};
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

fn choice(bot: &mut Bot, game: &GameState) -> Move {
    bot.choose(PlayerView::of(game, game.public.to_move), &mut GameRng::of_game(1, 0), |_| None)
}

fn play(game: &mut GameState, chosen: Move, lookup: &BoardLookup) {
    game.play(game.with_draw(chosen, &mut GameRng::of_game(1, 0)), lookup).unwrap();
}

#[test]
fn a_bot_gives_up_a_planned_road_once_a_rival_has_settled_where_it_starts() {
    // The bot's roads run along the top of the board. It doesn't mind distance, so on many deals its goal
    // lies two roads beyond their end.
    let [home, middle, end, beyond, inland] = [0, 1, 2, 3, 10].map(Spot);
    let tactics = Tactics { distance_factor: 100, longest_road: 0, ..FITTED.tactics };
    let mut planned = 0;
    for seed in 0..60 {
        let board = legal_board(seed, 4);
        let lookup = BoardLookup::of(&board);
        let road = |from, to| Move::Road(lookup.edge(from, to).unwrap());
        let mut game = GameState::before_draft(&lookup);
        game.draft(Seat(0), home, middle, &lookup);
        game.public.phase = Phase::FreeRoads(1);
        play(&mut game, road(middle, end), &lookup);

        // A discard makes the bot plan, without building anything yet.
        let scorer = Scorer::new(&board);
        let mut bot = Bot::new(&scorer, &lookup, tactics, &game.public.pieces.seats[0]);
        game.private[0].hand = ROAD * 4;
        game.public.phase = Phase::Discard;
        choice(&mut bot, &game);
        game.public.phase = Phase::FreeRoads(1);
        planned += usize::from(choice(&mut bot.clone(), &game) == road(end, inland));

        game.draft(Seat(1), end, beyond, &lookup);
        let chosen = choice(&mut bot, &game);
        play(&mut game, chosen, &lookup);
    }
    assert!(planned > 0);
}

#[test]
fn a_bot_that_races_takes_more_contested_spots_than_one_that_ignores_its_rivals() {
    let contested = |tactics: Tactics| {
        let mut count = 0;
        for seed in 0..300 {
            let board = drafted(seed, 4);
            let seats = std::array::from_fn(|seat| if seat == 0 { &tactics } else { &FITTED.tactics });
            OUR_BOTS.with_playout(&board, |playout| {
                playout.play(&board.settled, seats, &mut GameRng::of_game(seed, 0), |played, game| {
                    if let (Seat(0), Move::Settle(spot)) = (played.seat, played.chosen) {
                        let rivals = game.public.pieces.rivals_reach(Seat(0));
                        count +=
                            u32::from(board.layout.spots[spot].neighbours.iter().any(|&next| rivals.contains(next)));
                    }
                })
            });
        }
        count
    };
    let with_factor = |race_factor| Tactics { race_factor, behind_factor: 100, ..FITTED.tactics };
    assert!(contested(with_factor(200)) > contested(with_factor(100)));
}

#[test]
fn bots_trade_with_each_other_but_not_with_a_seat_about_to_win_nor_in_a_duel_nor_where_it_is_forbidden() {
    let trades = |players: usize, has_trading: bool| {
        let mut trades = 0;
        for seed in 0..40 {
            let record = Bots { has_trading, ..OUR_BOTS }.record(&legal_board(seed, players), seed, 0);
            let end = record.replay(|played, game| {
                if let Move::Trade { with: Some(partner), .. } = played.chosen {
                    assert!(game.public.points(played.seat) < 8 && game.public.points(partner) < 8);
                    trades += 1;
                }
            });
            assert_eq!(end.unwrap().public.phase, Phase::Won);
        }
        trades
    };
    assert!((40 * 6..40 * 12).contains(&trades(4, true)));
    assert_eq!([trades(2, true), trades(4, false)], [0, 0]);
}

#[test]
fn at_equal_points_the_robber_goes_to_the_seat_that_produces_most() {
    let mut robbed = [0; 2];
    for seed in 0..200 {
        let board = drafted(seed, 4);
        let lookup = BoardLookup::of(&board);
        let scorer = Scorer::new(&board);
        let mut game = GameState::after_draft(&board, &board.settled, &lookup);
        game.public.phase = Phase::Robber;
        let mut bot = Bot::new(&scorer, &lookup, FITTED.tactics, &game.public.pieces.seats[0]);
        let Move::Rob { victim, .. } = choice(&mut bot, &game) else { panic!("the robber must move") };
        let pips =
            |seat: &Seat| scorer.holdings(&board.turns_of(*seat).map(|turn| board.settled[turn].spot)).total_pips();
        robbed[0] += u32::from(victim == board.seats().skip(1).min_by_key(pips));
        robbed[1] += u32::from(victim == board.seats().skip(1).max_by_key(pips));
    }
    assert!(robbed[1] > 2 * robbed[0], "{robbed:?}");
}

#[test]
fn a_bot_sells_only_what_it_can_spare_for_a_better_card_and_not_to_a_clear_leader() {
    let board = drafted(3, 4);
    let lookup = BoardLookup::of(&board);
    let scorer = Scorer::new(&board);
    let level = GameState::after_draft(&board, &board.settled, &lookup);
    let price = |mut game: GameState, hand: Hand, wanted: Good, spare: Hand| {
        game.private[1].hand = hand;
        let saves_for_a_city = Tactics { city: 100_000, ..FITTED.tactics };
        let mut bot = Bot::new(&scorer, &lookup, saves_for_a_city, &game.public.pieces.seats[1]);
        bot.price(PlayerView::of(&game, Seat(1)), Offer { wanted, spare, most_cards: 1 })
    };
    let [brick, ore, sheep, wheat] = [Good::BRICK, Good::ORE, Good::SHEEP, Good::WHEAT].map(Hand::one);
    let hand = ore * 2 + wheat * 2 + sheep;
    assert_eq!(price(level, hand, Good::SHEEP, brick + ore), Some(ore));
    assert_eq!(price(level, hand, Good::WHEAT, ore), None);
    assert_eq!(price(level, hand, Good::FOREST, ore), None);
    // This seat produces more sheep than brick.
    assert_eq!(price(level, hand, Good::SHEEP, brick), Some(brick));
    assert_eq!(price(level, hand + brick, Good::BRICK, sheep), None);

    let mut behind = level;
    behind.public.longest_road = Some(Seat(0));
    assert_eq!(price(behind, hand, Good::SHEEP, ore), None);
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
    #![proptest_config(seeded(40))]

    #[test]
    fn a_bot_moves_the_same_whatever_the_others_hide(seed: u64) {
        let record = OUR_BOTS.record(&legal_board(seed, 4), seed, 0);
        let random = &mut Random::new(seed, "test", 0);
        let lookup = record.lookup();
        let scorer = Scorer::new(&record.board);
        record.replay(|_, game| {
            let bot = || Bot::new(&scorer, &lookup, FITTED.tactics, &game.public.pieces.seats[game.public.to_move]);
            assert_eq!(choice(&mut bot(), game), choice(&mut bot(), &with_other_hidden_cards(game, random)));
        }).unwrap();
    }
}
