//! The Daily's practice draft.

use serde_json::json;

use super::visit::Visit;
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
        "seat=3&layout=base&deal=w9.b10.f2.b10.s11.o8.f5.d7.s5.w11.f3.f8.s6.s3.w9.b12.o4.o6.w4",
        "harbours=b0.x3.s7.x10.x13.x17.w20.f23.o27&players=4",
        "settled=43.11.0.9.13.2.33.40&roads=51.21.1.10.12.10.34.30",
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
