//! The Daily's practice draft.

use serde_json::json;

use super::visit::Visit;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::pips_of;
use crate::catan::rules::ids::{Good, Tile};
use crate::catan::rules::practice::Practice;
use crate::engine::daily::day::Day;
use crate::engine::testing::DAILY_SEED;

fn link() -> String {
    format!("mode=practice&seed={DAILY_SEED}")
}

/// Pins a day's board, seat and bots' picks. A change to them needs a new rules version.
#[test]
fn golden_day() {
    let mut visit = Visit::by_link(&link());
    visit.finish_draft();
    let fields = [
        "seat=1&layout=base&deal=w6.s11.w4.s3.f10.b8.o2.o5.b12.w3.f10.s8.f6.f11.w4.b9.d7.s9.o5",
        "harbours=x0.x3.s7.x10.w13.x17.o20.b23.f27&players=4",
        "settled=0.43.28.13.35.21.10.3&roads=1.42.29.12.34.22.9.4",
    ];
    assert!(visit.address().contains(&fields.join("&")), "{}", visit.address());
}

#[test]
fn the_dailys_link_takes_no_pick_back_and_only_the_first_review_is_reported() {
    let mut visit = Visit::by_link(&link());
    assert_eq!(visit.player.report()["status"], "fresh");
    visit.place();
    let begun = visit.practice().clone();
    let address = visit.address();
    for query in [link(), address] {
        visit.reload();
        visit.follow(&query);
        assert_eq!((visit.practice(), &visit.player.report()["status"]), (&begun, &json!("unscored")));
    }
    visit.finish_draft();
    let first = visit.player.report();
    assert_eq!((&first["status"], &first["stars"]), (&json!("over"), &json!(0)));
    assert!(first["score"].as_u64().unwrap() >= 120);

    visit.reload();
    visit.follow(&link());
    assert!(visit.practice().board.is_drafted() && visit.player.report() == first);
    visit.send(json!({ "try_again": 0 }));
    assert!(!visit.practice().has_player_placed() && visit.player.report()["status"] == "fresh");
    visit.send(json!({ "tab": "analysis" }));
    assert!(visit.player.report().is_null());
}

#[test]
fn a_friends_finished_draft_opens_unplayed_and_another_number_of_players_on_its_seed_is_no_daily() {
    let mut friend = Visit::by_link(&link());
    friend.finish_draft();
    assert!(Visit::by_link(&friend.address()).practice().board.settled.is_empty());
    assert!(Visit::by_link(&(link() + "&players=3")).player.effects("daily").is_empty());
}

#[test]
fn the_daily_does_not_hide_a_draft_of_the_players_own() {
    let mut visit = Visit::by_link("mode=practice&seed=11");
    visit.place();
    let own = visit.practice().clone();
    visit.follow(&link());
    visit.finish_draft();
    visit.follow("mode=practice");
    assert_eq!(visit.practice(), &own);
}

#[test]
fn each_twist_deals_its_kind_of_island_and_its_link_brings_it_back() {
    let dealt = |date| Practice::of_day(Day::new(2027, 1, date).unwrap().seed()).unwrap();
    let pips_where = |date, is_counted: &dyn Fn(&Board, Tile) -> bool| -> u32 {
        let board = dealt(date).board;
        let tiles =
            board.layout.all_tiles().filter(|&tile| board.faces[tile].good().is_some() && is_counted(&board, tile));
        tiles.map(|tile| pips_of(board.faces[tile].number)).sum()
    };
    let inland = |board: &Board, tile: Tile| board.layout.tiles[tile].across.iter().all(Option::is_some);
    // Of 58 pips, the seven inland tiles have 21 on average, and the three of ore have 10.
    assert!(pips_where(4, &inland) >= 25 && pips_where(9, &inland) <= 17);
    assert!(pips_where(8, &|board, tile| board.faces[tile].good() == Some(Good::ORE)) <= 6);
    assert_eq!((dealt(5).board.players, dealt(6).board.layout.spots.len(), dealt(7).seat.number()), (2, 80, 4));
    for date in 4..=10 {
        let mut visit = Visit::by_link(&format!("mode=practice&seed={}", dealt(date).seed));
        visit.place();
        let (begun, address) = (visit.practice().clone(), visit.address());
        visit.reload();
        visit.follow(&address);
        assert_eq!((visit.practice(), &visit.player.report()["has_twist"]), (&begun, &json!(true)));
    }
}

#[test]
fn the_first_draft_has_a_lesson_that_a_pick_ends_and_its_review_says_why() {
    let mut visit = Visit::by_link(&link());
    let daily = |visit: &Visit, field: &str| visit.view("practice")["daily"][field].as_str().unwrap().to_string();
    assert!(daily(&visit, "advice").contains("five dots pay five times"));
    visit.send("lesson");
    assert!(daily(&visit, "advice").contains(" dots.") && daily(&visit, "lesson_label") == "Next");
    visit.send(json!({ "settle": 0 }));
    assert_eq!(
        daily(&visit, "advice"),
        "This corner has 5 dots (the most is 12) and 1 new good. A new good is worth a dot or two."
    );
    assert_eq!(visit.view("practice")["can_place"], true);
    visit.finish_draft();
    let why = visit.view("review")["picks"][0]["why"].as_str().unwrap().to_string();
    assert!(why.starts_with("The gold ★ has") && why.contains("dots more"), "{why}");
    visit.follow(&format!("mode=practice&seed={}", DAILY_SEED - 1));
    assert_eq!(daily(&visit, "lesson_label"), "How to play");
}
