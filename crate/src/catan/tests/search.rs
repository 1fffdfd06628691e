//! The search for the best pick, the grades, and the reasons.

use std::rc::Rc;

use proptest::prelude::*;

use super::{drafted, finished, legal_board};
use crate::catan::files::batch::BatchMessage;
use crate::catan::files::readers::typed::read_typed;
use crate::catan::rules::board::face::Resource;
use crate::catan::rules::board::layout::{Layout, ShoreInfo};
use crate::catan::rules::board::{Board, Harbour, Settlement};
use crate::catan::rules::ids::{Seat, Shore, Spot, Tile};
use crate::catan::rules::score::reasons::{next_spots, reasons};
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::calibration::Calibration;
use crate::catan::rules::simulation::chance::{Chance, WinWeights};
use crate::catan::rules::simulation::playout::OUR_BOTS;
use crate::catan::rules::simulation::review::{Grade, Review};
use crate::catan::rules::simulation::search::{FINALISTS, Search, SearchKind, SearchRequest};
use crate::catan::rules::simulation::tally::Tally;
use crate::catan::view::words::advice::road_reason;
use crate::catan::view::words::games::{counted_on, reasons_from_games};
use crate::engine::json;
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

fn percent(percent: u32, games: u32) -> Chance {
    Chance::new(f64::from(percent) / 100.0, games)
}

fn advice_for(board: Board, seed: u64, games: u32) -> Search {
    Search::new(&SearchRequest { board, seed, kind: SearchKind::Advise }, games)
}

fn review_of(board: &Board, seat: Seat, games: u32) -> Review {
    let finish = |request: SearchRequest| finished(&request.board, request.seed, request.kind, games);
    let searches: Vec<_> = Review::requests(board, seat, 1).into_iter().map(finish).collect();
    Review::of(&searches.iter().collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_sampling_margin_holds_the_true_chance_nineteen_times_in_twenty() {
    let mut random = Random::new(1, "margins", 0);
    let holds = |_: &u32| {
        let chance = Chance::new((0..400).filter(|_| random.below(4) == 0).count() as f64 / 400.0, 400);
        (chance.share() - 0.25).abs() <= chance.sampling_margin()
    };
    assert!((9300..=9700).contains(&(0..10_000).filter(holds).count()));
    assert!(percent(0, 20).margin() > 0.05);
}

#[test]
fn no_number_of_games_makes_a_gap_of_the_bots_taste_into_a_bad_grade() {
    assert!(percent(30, 100_000_000).margin() > 0.02);
    assert_eq!(Grade::of(percent(27, 100_000_000), percent(30, 100_000_000)), Grade::Good);
}

#[test]
fn a_grade_counts_only_the_gap_beyond_the_margin() {
    use Grade::{Best, Blunder, Good, Inaccuracy, Mistake};
    let best = percent(40, 1800);
    let margin = best.margin_of_lead(percent(30, 1800));
    let grade = |beyond: f64| Grade::of(Chance::new(0.4 - margin - beyond, 1800), best);
    assert_eq!([-margin - 0.01, -0.01, 0.01, 0.07, 0.13].map(grade), [Best, Good, Inaccuracy, Mistake, Blunder]);
    assert_eq!(Grade::of(percent(28, 100), percent(40, 100)), Good);
}

#[test]
fn a_seat_is_credited_for_the_picks_that_it_has_still_to_make() {
    let calibration = Calibration { advised_odds: [2.0, 1.5], judged_odds: 0.5, taste_games: 1.0 };
    let shares = |placed: usize, judged: Option<Seat>| {
        let weights = WinWeights::of(&drafted(1, 3).before(placed), judged, &calibration);
        [0, 1, 2].map(|seat| (100.0 * weights.chance([10, 10, 10, 0, 0, 0], Seat(seat)).share()).round())
    };
    assert_eq!(
        [0, 1, 4, 6].map(|placed| shares(placed, None)),
        [[33.0; 3], [20.0, 40.0, 40.0], [38.0, 38.0, 25.0], [33.0; 3]]
    );
    assert_eq!(shares(6, Some(Seat(0))), [20.0, 40.0, 40.0]);
}

#[test]
fn a_batch_plays_the_same_from_its_message_whatever_its_seed() {
    let seed = u64::MAX - 7;
    let search = advice_for(drafted(2, 3).before(4), seed, 1000);
    for (batch, message) in search.round().iter().zip(BatchMessage::for_round(&search)) {
        let received: BatchMessage = json::read(&json::write(&message)).unwrap();
        assert_eq!(received.play(), Some(OUR_BOTS.play(&search.board_of(batch), seed, batch.games.clone())));
    }
    let mut damaged = BatchMessage::for_round(&search).remove(0);
    damaged.board.faces.pop();
    assert_eq!(damaged.play(), None);
}

#[test]
fn results_that_are_not_the_rounds_are_refused() {
    let mut search = advice_for(legal_board(1, 4), 1, 1000);
    let batches = search.round().len();
    assert!(!search.add_results(&vec![Tally { wins: [12, 0, 0, 0, 0, 0], ..Tally::default() }; batches - 1]));
    assert!(!search.add_results(&vec![Tally { wins: [u32::MAX; 6], ..Tally::default() }; batches]));
    assert_eq!((search.games_played(), search.round().len()), (0, batches));
}

#[test]
fn the_games_go_to_the_finalists_and_the_poorest_spot_is_a_blunder() {
    let board = legal_board(3, 4);
    let scorer = Scorer::new(&board);
    let poorest = Spot::all(54).min_by_key(|&spot| scorer.spot_holdings[spot].total_pips()).unwrap();
    let advice = finished(&board, 3, SearchKind::Advise, 6000);
    let games: Vec<_> = advice.ranking().iter().map(|option| option.tally.games()).collect();
    assert_eq!((games.len(), games[FINALISTS - 1], games[FINALISTS], games[17]), (18, 456, 180, 72));
    let judged = finished(&board, 3, SearchKind::Judge(vec![Settlement::roadless(poorest)]), 6000);
    let [own] = judged.finalists() else { panic!() };
    assert!(own.picks[0].spot == poorest && own.picks[0].road.is_some() && own.tally.games() == 456);
    assert_eq!(Grade::of(own.chance(), advice.finalists()[0].chance()), Grade::Blunder);
}

#[test]
fn the_advised_pick_is_judged_to_have_the_very_chance_that_was_shown() {
    for turn in [1, 3, 6] {
        let board = drafted(5, 4).before(turn);
        let best = finished(&board, 5, SearchKind::Advise, 1000).finalists()[0].clone();
        assert_eq!(best.picks.len(), if turn == 3 { 2 } else { 1 });
        assert_eq!(finished(&board, 5, SearchKind::Judge(best.picks.clone()), 1000).finalists(), [best]);
    }
}

#[test]
fn a_pair_gets_one_grade_and_one_chance_in_either_order() {
    for seed in 0..4 {
        let mut board = drafted(seed, 4);
        let review = review_of(&board, Seat(3), 500);
        board.settled.swap(3, 4);
        let swapped = review_of(&board, Seat(3), 500);
        let ([one], [other]) = (&review.picks[..], &swapped.picks[..]) else { panic!("a pair is one decision") };
        assert_eq!((&one.own, &one.best, one.grade), (&other.own, &other.best, other.grade));
    }
}

#[test]
fn half_a_pair_is_judged_with_a_partner_and_a_given_road_is_kept() {
    let whole = drafted(2, 4);
    let judged = finished(&whole.before(3), 2, SearchKind::Judge(vec![whole.settled[3]]), 1000);
    let picks = &judged.finalists()[0].picks;
    assert_eq!((picks.len(), picks[0]), (2, whole.settled[3]));
}

#[test]
fn the_games_say_how_an_opening_wins_and_which_second_spot_a_first_pick_counts_on() {
    let board = legal_board(3, 4);
    let first = finished(&board, 3, SearchKind::Advise, 3000).finalists()[0].clone();
    let (second, _) = counted_on(&board, &first).unwrap();
    assert!(board.with_unchecked(&first.picks).is_open(second));
    let said = reasons_from_games(&board, &first).join(" ");
    assert!(
        said.starts_with("Wins by ") && said.contains("A typical game has a ") && said.contains("Counts on "),
        "{said}"
    );

    let late = drafted(3, 4).before(6);
    assert_eq!(counted_on(&late, &finished(&late, 3, SearchKind::Advise, 300).finalists()[0]), None);
}

#[test]
fn a_seat_without_ore_is_said_to_be_short_of_it() {
    let lacks_ore =
        |board: &Board| board.settled[3..5].iter().all(|pick| board.pips(pick.spot)[Resource::Ore as usize] == 0);
    let whole = (0..).map(|seed| drafted(seed, 4)).find(lacks_ore).unwrap();
    let judged = finished(&whole.before(3), 1, SearchKind::Judge(whole.settled[3..5].to_vec()), 3000);
    let said = reasons_from_games(&whole.before(3), &judged.finalists()[0]).join(" ");
    assert!(said.contains("Trades most for ore"), "{said}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_search_keeps_to_its_games_and_ranks_legal_picks(seed: u64, players in 2..=6usize, turn in 0..12usize, games in 1..900u32) {
        let board = drafted(seed, players).before(turn % (2 * players));
        let search = finished(&board, seed, SearchKind::Advise, games);
        prop_assert!((1..=games).contains(&search.games_played()));
        prop_assert!(search.finalists().is_sorted_by_key(|option| -option.chance().share()));
        for option in search.ranking() {
            let mut after = board.clone();
            prop_assert!(option.picks.iter().all(|&pick| pick.road.is_some() && after.settle(pick).is_ok()));
            let all_seats: f64 = board.seats().map(|seat| option.chance_of(seat).share()).sum();
            prop_assert!((all_seats - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn no_pick_is_left_without_a_reason_even_beside_a_better_pick() {
    for turn in [0, 5] {
        let board = drafted(9, 4).before(turn);
        let scorer = Scorer::new(&board);
        let open = || Spot::all(54).filter(|&spot| board.is_open(spot)).map(Settlement::roadless);
        for (one, other) in open().flat_map(|one| open().map(move |other| (one, other))) {
            let mut better = reasons(&scorer, &[one]);
            let mut worse = reasons(&scorer, &[other]);
            better.keep_differences(&mut worse);
            assert!(!better.sentence().is_empty() && !worse.sentence().is_empty(), "{one:?}, {other:?}");
        }
    }
}

fn typed_board() -> Board {
    let faces = read_typed("o6 b5 f10 s9 b8 f4 o2 w11 s3 d w9 w4 o12 f3 s10 b11 w5 f8 s6", 19).unwrap();
    Board { faces, ..Board::blank(Rc::new(Layout::base())) }
}

fn spot_between<const N: usize>(board: &Board, tiles: [usize; N]) -> Spot {
    board.layout.all_spots().find(|&spot| board.layout.spots[spot].tiles == tiles.map(Tile)).unwrap()
}

#[test]
fn a_pairs_reasons_are_of_both_its_spots() {
    let board = typed_board();
    let pair = [[0, 1, 4], [4, 8, 9]].map(|tiles| Settlement::roadless(spot_between(&board, tiles)));
    let said = reasons(&Scorer::new(&board), &pair).sentence();
    assert!(said.starts_with("The only good ore"), "{said}");
    assert!(said.ends_with("But no wheat; both settlements on the 8 brick, where one robber stops both."), "{said}");
}

#[test]
fn a_second_spot_is_not_credited_with_what_the_first_supplies() {
    let mut board = typed_board();
    let picks = [[0, 1, 4], [12, 13, 16], [14, 17, 18]].map(|tiles| Settlement::roadless(spot_between(&board, tiles)));
    (board.players, board.settled) = (2, picks.to_vec());
    let said = reasons(&Scorer::new(&board), &[Settlement::roadless(spot_between(&board, [5, 9, 10]))]).sentence();
    assert!(said.contains("heat to match the first's ore") && !said.contains("ore and wheat"), "{said}");
}

#[test]
fn reasons_are_in_a_players_words() {
    let mut board = typed_board();
    let inland = spot_between(&board, [0, 1, 4]);
    let on_coast = spot_between(&board, [0, 1]);
    let said = |board: &Board, pick| reasons(&Scorer::new(board), &[pick]).sentence();
    assert_eq!(
        said(&board, Settlement::roadless(inland)),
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
    board.settled = next_spots(&board, to_the_coast).into_iter().map(Settlement::roadless).collect();
    assert_eq!(road_reason(&board, to_the_coast), "Leads to no free spot nearby.");
}
