//! The search for the best pick, the grades, and the reasons.

use std::rc::Rc;

use proptest::prelude::*;

use super::{drafted, finished, legal_board, roadless};
use crate::catan::files::batch::BatchMessage;
use crate::catan::files::readers::typed::read_typed;
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::{Layout, ShoreInfo};
use crate::catan::rules::board::{Board, Harbour, Settlement};
use crate::catan::rules::ids::{Seat, Shore, Spot, Tile};
use crate::catan::rules::score::reasons::{next_spots, reasons};
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::playout::wins;
use crate::catan::rules::simulation::review::Grade;
use crate::catan::rules::simulation::search::{Chance, Search, tiers};
use crate::catan::view::words::advice::road_reason;
use crate::engine::json;
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

fn percent(percent: u32, games: u32) -> Chance {
    Chance { wins: percent * games / 100, games }
}

#[test]
fn a_margin_holds_the_true_chance_nineteen_times_in_twenty() {
    let mut random = Random::new(1, "margins", 0);
    let holds = |_: &u32| {
        let chance = Chance { wins: (0..400).filter(|_| random.below(4) == 0).count() as u32, games: 400 };
        (chance.share() - 0.25).abs() <= chance.margin()
    };
    assert!((9300..=9700).contains(&(0..10_000).filter(holds).count()));
    assert!(Chance { wins: 0, games: 20 }.margin() > 0.05);
}

#[test]
fn picks_are_equal_until_the_games_tell_them_apart() {
    let tiers_after = |games| tiers(&[30, 29, 26, 25, 20].map(|share| percent(share, games)));
    assert_eq!(tiers_after(100), [0, 0, 0, 0, 0]);
    assert_eq!(tiers_after(4000), [0, 0, 2, 2, 4]);
    assert_eq!(tiers_after(100_000), [0, 1, 2, 3, 4]);
}

#[test]
fn a_grade_counts_only_the_cost_beyond_the_margin() {
    use Grade::{Best, Blunder, Doubtful, Equal, Good, Mistake};
    let grades = |games| [31, 29, 27, 24, 20, 12].map(|own| Grade::of(percent(own, games), percent(30, games)));
    assert_eq!(grades(4500), [Best, Equal, Good, Doubtful, Mistake, Blunder]);
    assert_eq!(grades(100), [Best, Equal, Equal, Equal, Equal, Mistake]);
}

#[test]
fn a_batch_plays_the_same_from_its_message_whatever_its_seed() {
    let seed = u64::MAX - 7;
    let search = Search::new(&drafted(2, 3).before(4), seed, None, 200);
    for (batch, message) in search.round().iter().zip(BatchMessage::for_round(&search)) {
        let received: BatchMessage = json::read(&json::write(&message)).unwrap();
        assert_eq!(received.play(), Some(wins(&search.board.with_unchecked(batch.pick), seed, batch.games.clone())));
    }
    let mut damaged = BatchMessage::for_round(&search).remove(0);
    damaged.board.faces.pop();
    assert_eq!(damaged.play(), None);
}

#[test]
fn results_that_are_not_the_rounds_are_refused() {
    let mut search = Search::new(&legal_board(1, 4), 1, None, 100);
    let batches = search.round().len();
    assert!(!search.add_results(&vec![[20, 0, 0, 0, 0, 0]; batches - 1]));
    assert!(!search.add_results(&vec![[u32::MAX; 6]; batches]));
    assert_eq!((search.games_played(), search.round().len()), (0, batches));
}

#[test]
fn the_games_go_to_the_close_picks_and_to_one_that_is_judged() {
    let board = legal_board(3, 4);
    let scorer = Scorer::new(&board);
    let poorest = Spot::all(54).min_by_key(|&spot| scorer.spot_holdings[spot].total_pips()).unwrap();
    let search = finished(Search::new(&board, 3, Some(roadless(poorest)), 6000));
    let ranking = search.ranking();
    let judged = search.judged_result().unwrap();
    assert!(ranking[0].games >= 600 && ranking[0].games > 3 * ranking[ranking.len() - 2].games);
    assert!(judged.pick.spot == poorest && judged.games >= 600);
    assert_eq!(Grade::of(judged.chance(Seat(0)), ranking[0].chance(Seat(0))), Grade::Blunder);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_search_spends_its_games_and_ranks_legal_picks(seed: u64, players in 2..=6usize, turn in 0..12usize, games in 1..700u32) {
        let board = drafted(seed, players).before(turn % (2 * players));
        let search = finished(Search::new(&board, seed, None, games));
        let ranking = search.ranking();
        prop_assert_eq!(search.games_played(), games);
        prop_assert!(!ranking.is_empty() && ranking.is_sorted_by_key(|result| -result.chance(search.seat).share()));
        for result in ranking {
            prop_assert!(result.pick.road.is_some() && board.clone().settle(result.pick).is_ok());
            prop_assert_eq!(result.wins[..players].iter().sum::<u32>(), result.games);
        }
    }
}

#[test]
fn no_pick_is_left_without_a_reason_even_beside_a_better_pick() {
    for turn in [0, 5] {
        let board = drafted(9, 4).before(turn);
        let scorer = Scorer::new(&board);
        let open = || Spot::all(54).filter(|&spot| board.is_open(spot)).map(roadless);
        for (one, other) in open().flat_map(|one| open().map(move |other| (one, other))) {
            let mut better = reasons(&scorer, one);
            let mut worse = reasons(&scorer, other);
            better.keep_differences(&mut worse);
            assert!(!better.sentence().is_empty() && !worse.sentence().is_empty(), "{one:?}, {other:?}");
        }
    }
}

#[test]
fn reasons_are_in_a_players_words() {
    let mut board = Board::blank(Rc::new(Layout::base()));
    let typed = "o6 b5 f10 s9 b8 f4 o2 w11 s3 d w9 w4 o12 f3 s10 b11 w5 f8 s6";
    board.faces = read_typed(typed, 19).unwrap();
    let spot_between =
        |tiles: &[Tile]| board.layout.all_spots().find(|&spot| board.layout.spots[spot].tiles == tiles).unwrap();
    let inland = spot_between(&[0, 1, 4].map(Tile));
    let on_coast = spot_between(&[0, 1].map(Tile));
    let said = |board: &Board, pick| reasons(&Scorer::new(board), pick).sentence();
    assert_eq!(
        said(&board, roadless(inland)),
        "The only good ore; many cards (14 pips); plenty of brick. But no wheat."
    );

    let is_one_road_further = |shore: &ShoreInfo| {
        shore
            .spots
            .iter()
            .any(|&end| board.layout.spots[on_coast].neighbours.contains(&end) && !shore.spots.contains(&on_coast))
    };
    let shore = board.layout.coast.iter().position(is_one_road_further).map(Shore).unwrap();
    board.harbours[shore] = Some(Harbour(Some(Resource::Brick)));
    let to_the_coast = Settlement { spot: inland, road: Some(on_coast) };
    board.faces[0].number = 3;
    assert!(said(&board, to_the_coast).contains("opens the 2:1 brick harbour"), "{}", said(&board, to_the_coast));

    let beyond = road_reason(&board, to_the_coast);
    assert!(beyond.starts_with("Leads to ") && beyond.contains(" · 2:1 brick harbour"), "{beyond}");
    board.settled = next_spots(&board, to_the_coast).into_iter().map(roadless).collect();
    assert_eq!(road_reason(&board, to_the_coast), "Leads to no free spot nearby.");
}
