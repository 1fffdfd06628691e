//! The analysis, the scores and the draft.

use std::rc::Rc;

use proptest::prelude::*;

use super::{random_layout, spots};
use crate::catan::files::names::spot_name;
use crate::catan::files::readers::typed::read_typed;
use crate::catan::rules::analysis::{Analysis, margin, quantile, spread};
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::{Board, Harbour, Settlement};
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::{Seat, Shore, Spot, Tile};
use crate::catan::rules::score::scorer::{Score, Scorer};
use crate::catan::rules::score::weights::ScoreWeights;
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

/// Three tiles round one spot, which is returned too.
fn triangle(typed: &str) -> (Board, Spot) {
    let layout = Layout::of_hexes(&[ivec2(0, 0), ivec2(1, 0), ivec2(0, 1)]).unwrap();
    let middle = layout.spots.iter().position(|spot| spot.tiles.len() == 3).map(Spot).unwrap();
    (Board { faces: read_typed(typed, 3).unwrap(), ..Board::blank(Rc::new(layout)) }, middle)
}

#[test]
fn two_tiles_of_one_good_both_count_every_tie_is_named_and_the_robber_blocks_one_tile() {
    let (mut board, middle) = triangle("w6 w9 o5");
    let dice = Dice::start(1, 1000).unwrap();
    let analysis = Analysis::of(&board, &dice);
    assert_eq!(analysis.spots[middle].counts, [0, 0, dice.count(5), 0, dice.count(6) + dice.count(9)]);
    assert_eq!(analysis.most.each_ref().map(Vec::len), [0, 0, 6, 0, 2]);
    assert_eq!((analysis.ranking[0], analysis.spots[middle].stands_out), (middle, true));
    assert_eq!(spot_name(&board, middle), "6 wheat · 9 wheat · 5 ore");
    board.robber = Some(Tile(0));
    assert_eq!(board.pips(middle), [0, 0, 4, 0, 4]);
}

#[test]
fn intervals_hold_the_expected_count_about_nineteen_times_in_twenty() {
    let (board, middle) = triangle("w6 o6 b9");
    let is_within = |&seed: &u64| {
        let cards = Analysis::of(&board, &Dice::start(seed, 3600).unwrap()).spots[middle].cards(None);
        cards.abs_diff(1400) <= margin(&board, middle, None, 3600)
    };
    assert!((930..970).contains(&(0..1000).filter(is_within).count()));
}

#[test]
fn the_spread_of_cards_is_exact() {
    let (board, middle) = triangle("w6 o6 d");
    let chances = spread(&board, &[middle], 2);
    assert!((chances[2] - 2.0 * 5.0 * 31.0 / 1296.0).abs() < 1e-12 && chances[1] == 0.0);
    assert_eq!(quantile(&spread(&board, &[middle], 70), 0.5), 20);
}

#[test]
fn a_score_has_the_documented_parts() {
    let (mut board, middle) = triangle("w6 o2 b9");
    board.harbours[Shore(0)] = Some(Harbour(Some(Resource::Wheat)));
    let weights = ScoreWeights {
        per_pip: [90, 90, 120, 80, 110],
        per_good: [100, 100, 200, 100, 150],
        per_number: 40,
        per_scarce_pip: 50,
        per_road_pair: 20,
        per_city_pair: 30,
        per_spare_pip: 7,
        per_pip_at_own_harbour: 35,
        per_pip_at_any_harbour: 6,
    };
    let scorer = Scorer::with_weights(&board, &weights);
    let harbour = board.layout.coast[Shore(0)].spots[0];
    let alone = Score { production: 550, variety: 190, balance: 0, scarcity: 5 * (50 * 10 / 25 - 50), harbour: 175 };
    assert_eq!(scorer.score(scorer.holdings(&[harbour])), alone);
    assert_eq!(scorer.score(scorer.holdings(&[harbour, middle])).balance, 30 - 5 * 7);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn pair_ranking_agrees_with_brute_force(seed: u64, tiles in 2..60usize, settled in 0..4usize) {
        let layout = if tiles % 2 == 0 { Layout::base() } else { random_layout(seed, tiles, 1) };
        let mut board = Board::dealt(Rc::new(layout), Style::Plain, seed).unwrap();
        let count = board.layout.spots.len();
        (0..settled).for_each(|turn| _ = board.settle(Settlement::roadless(Spot(Random::new(seed, "test", turn as u64).index(count)))));
        let scorer = Scorer::new(&board);
        let is_open = |spot: Spot| board.is_open(spot) && scorer.score(scorer.holdings(&[spot])).total() > 0;
        let is_apart = |[a, b]: [Spot; 2]| board.layout.spots[a].point.distance(board.layout.spots[b].point) > 1.1;
        let mut all: Vec<_> = (0..count).flat_map(|a| (a + 1..count).map(move |b| [Spot(a), Spot(b)])).filter(|&[a, b]| is_open(a) && is_open(b) && is_apart([a, b])).collect();
        all.sort_by_key(|pair| -scorer.score(scorer.holdings(pair)).total());
        all.truncate(10);
        prop_assert_eq!(scorer.best_pairs(10), all);
    }

    #[test]
    fn a_draft_goes_in_snake_order_and_the_quick_scores_picks_are_legal(seed: u64, players in 2..=6usize) {
        let mut board = Board { players, ..Board::dealt(Rc::new(Layout::large()), Style::Plain, seed).unwrap() };
        let seats: Vec<_> = (0..20).map_while(|turn| board.seat(turn)).collect();
        prop_assert_eq!(seats, (0..players).chain((0..players).rev()).map(Seat).collect::<Vec<_>>());
        let first = Scorer::new(&board).best_picks(1).remove(0);
        board.settle(Settlement::roadless(first.spot)).unwrap();
        prop_assert!(board.settle(Settlement::roadless(board.layout.spots[first.spot].neighbours[0])).is_err());
        while let Some(&pick) = Scorer::new(&board).best_picks(1).first() {
            prop_assert!(pick.road.is_some() && board.settle(pick).is_ok());
        }
        prop_assert_eq!(spots(&board).len(), 2 * players);
    }
}
