//! Verdicts, and what links and skipping may unlock.

use super::*;

fn verdict(player: &Player<Breakout>) -> String {
    player.view("panel")["verdict"].as_str().unwrap().into()
}

/// A friend's link made at “Level cleared”, and the score that clearing alone gives.
fn link_made_with(extra_points: u32) -> (String, u32) {
    let mut sender = player("seed=7");
    add_score(&mut sender, extra_points);
    clear_level(&mut sender);
    let link = sender.view("panel")["challenge"].as_str().unwrap().into();
    (link, sender.game.session.run().score - extra_points)
}

#[test]
fn a_loss_is_given_where_the_sender_stopped_and_playing_on_does_not_change_it() {
    let (link, cleared) = link_made_with(700);
    assert!(link.ends_with(&format!("&beat={}&until=1&end=1", cleared + 700)), "{link}");
    let mut friend = player(&link);
    assert!(verdict(&friend).contains("by the end of level 1. Beat it!"));
    clear_level(&mut friend);
    let loss = verdict(&friend);
    assert!(loss.starts_with("You lost"), "{loss}");
    go_on(&mut friend);
    add_score(&mut friend, 5000);
    lose_game(&mut friend);
    assert_eq!(verdict(&friend), loss);
    friend.command(r#""retry""#);
    assert!(verdict(&friend).ends_with("Beat it!") && friend.state()["level"] == 1);
}

#[test]
fn the_same_score_is_a_tie() {
    let mut friend = player(&link_made_with(0).0);
    clear_level(&mut friend);
    assert!(verdict(&friend).starts_with("A tie"));
}

#[test]
fn a_link_with_no_last_level_is_judged_at_the_end_of_the_run() {
    let mut friend = player("rules=1&seed=7&level=1&difficulty=normal&beat=900000");
    clear_level(&mut friend);
    assert!(verdict(&friend).ends_with("Beat it!"));
    go_on(&mut friend);
    lose_game(&mut friend);
    assert!(verdict(&friend).starts_with("You lost"));
}

#[test]
fn passing_the_score_shows_at_once() {
    let mut friend = player("seed=7&beat=500");
    add_score(&mut friend, 500);
    assert!(verdict(&friend).ends_with("Beat it!"));
    add_score(&mut friend, 200);
    assert_eq!(verdict(&friend), "You beat your friend's 500!");
    assert!(friend.screen().says("You beat"));
}

#[test]
fn a_skipped_run_wins_nothing_and_unlocks_nothing() {
    let mut friend = player("seed=7&beat=500");
    assert_eq!(friend.view("panel")["skip_label"], "Skip (voids the score)");
    for _ in 0..4 {
        friend.command(r#""skip""#);
    }
    clear_level(&mut friend);
    go_on(&mut friend);
    lose_game(&mut friend);
    assert!(verdict(&friend).contains("skips a level"));
    assert_eq!((listed_level_numbers(&friend), friend.view("best")), (vec![1, 6], 0.into()));
    assert!(friend.view("panel")["challenge"].is_null());
}

#[test]
fn a_lost_run_goes_on_from_its_level_only_if_that_is_open() {
    let mut player = player("");
    clear_level(&mut player);
    go_on(&mut player);
    for skips in [0, 4] {
        for _ in 0..skips {
            player.command(r#""skip""#);
        }
        lose_game(&mut player);
        go_on(&mut player);
        assert_eq!((&player.state()["level"], listed_level_numbers(&player)), (&2.into(), vec![1, 2]));
    }
}

#[test]
fn a_challenge_on_a_far_level_unlocks_nothing_lost_or_cleared() {
    for play_out in [lose_game, clear_level] {
        let mut friend = player("seed=7&level=12&beat=500");
        play_out(&mut friend);
        friend.command(r#"{"level":11}"#);
        assert_eq!(listed_level_numbers(&friend), [1, 12]);
        friend.command(r#""campaign""#);
        assert_eq!(listed_level_numbers(&friend), [1]);
    }
}

#[test]
fn a_last_level_before_the_first_is_refused() {
    assert!(link_refusal("level=3&beat=9&until=2").contains("until"));
}

#[test]
fn the_plain_address_stays_in_a_runs_challenge_and_the_campaigns_own_leaves_it() {
    let mut friend = player("mode=run&seed=7&feats=0&beat=9000");
    add_score(&mut friend, 500);
    let before = (friend.state(), verdict(&friend));
    enter(&mut friend, "");
    assert_eq!((friend.state(), verdict(&friend)), before);
    let address = friend.effects("set_link").pop().unwrap();
    let mut later = friend.reload(address.as_str().unwrap());
    assert_eq!(verdict(&later), before.1);
    enter(&mut later, "mode=campaign");
    assert_eq!(later.state()["mode"], "campaign");
}
