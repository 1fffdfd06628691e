//! The stored level sets, with their progress and records.

use serde_json::json;

use super::editing::{tap, tool};
use super::*;
use crate::breakout::session::level_sets::SetIndex;

fn three_levels() -> String {
    ["d", "ee", "fff"].map(|bricks| level_text(&[bricks], &[])).concat()
}

fn sets(player: &Player<Breakout>, field: &str) -> Value {
    player.view("panel")["sets"].as_array().unwrap().iter().map(|set| set[field].clone()).collect()
}

#[test]
fn an_opened_set_is_stored_once_with_its_run_its_progress_and_its_record() {
    let mut player = player("");
    player.open(&three_levels()).unwrap();
    clear_level(&mut player);
    go_on(&mut player);
    player.command(r#""campaign""#);
    let mut later = player.reload("");
    assert_eq!(sets(&later, "summary"), json!(["3 levels, cleared up to 1, best 100"]));
    later.open(&three_levels().replace('\n', "\n\n")).unwrap();
    assert_eq!(
        (sets(&later, "name"), later.game.session.run().level_index, later.game.session.run().score),
        (json!(["file"]), 1, 100)
    );
}

#[test]
fn a_level_without_a_title_has_a_name_in_the_menu() {
    let mut player = player("");
    player.open("Level:\n\n\nBricks:\nd\nBonus:\n.\n").unwrap();
    assert_eq!(player.view("panel")["levels"][0]["label"], "1. Untitled");
}

#[test]
fn editing_an_opened_set_changes_a_copy() {
    let mut player = player("");
    player.open(&three_levels()).unwrap();
    player.command(r#"{"edit_set":0}"#);
    player.command(r#"{"edit_set":1}"#);
    let mut player = player.reload("mode=edit");
    tap(&mut player, 5, 5);
    tap(&mut player, 6, 5);
    assert_eq!(sets(&player, "name"), json!(["My file", "file"]));
    let bricks = [0, 1].map(|index| {
        player.command(&format!(r#"{{"play_set":{index}}}"#));
        player.game.session.run().field.bricks.breakable_count()
    });
    assert_eq!(bricks, [3, 1]);
}

#[test]
fn a_removed_set_can_be_put_back_and_else_goes_with_its_run() {
    for (taps, left) in [(1, json!([])), (2, json!(["file"]))] {
        let mut player = player("");
        player.open(&three_levels()).unwrap();
        add_score(&mut player, 100);
        for _ in 0..taps {
            player.command(r#"{"remove_set":0}"#);
        }
        assert_eq!(sets(&player.reload(""), "name"), left);
    }
}

#[test]
fn a_removed_file_that_is_opened_on_a_later_visit_goes_on_with_its_run() {
    let mut player = player("");
    player.open(&three_levels()).unwrap();
    add_score(&mut player, 100);
    player.command(r#"{"remove_set":0}"#);
    let mut later = player.reload("");
    later.open(&three_levels()).unwrap();
    assert_eq!(later.game.session.run().score, 100);
}

#[test]
fn two_tabs_keep_each_others_sets_and_neither_brings_an_old_version_back() {
    let storage = Storage::default();
    let mut first = storage.open_tab::<Breakout>("mode=edit");
    tool(&mut first, r#"{"name":"Old"}"#);
    first.input(Input::Blur);
    let mut second = storage.open_tab::<Breakout>("");
    tool(&mut first, r#"{"name":"New"}"#);
    first.input(Input::Blur);
    second.open(&three_levels()).unwrap();
    second.input(Input::Blur);
    assert_eq!(sets(&storage.open_tab::<Breakout>(""), "name"), json!(["file", "New"]));
}

#[test]
fn two_tabs_that_edit_one_set_follow_each_other_and_keep_both_results_if_they_could_not() {
    let bricks = |player: &Player<Breakout>| player.state()["bricks"].as_array().unwrap().len();
    let mut first = player("mode=edit");
    tap(&mut first, 1, 1);
    let mut second = first.another_tab("mode=edit");
    tap(&mut first, 2, 1);
    second.catch_up();
    tap(&mut second, 3, 1);
    first.catch_up();
    assert_eq!((bricks(&first), sets(&first, "name")), (3, json!(["My levels"])));

    tool(&mut first, r#"{"name":"Left"}"#);
    tool(&mut second, r#"{"name":"Right"}"#);
    first.catch_up();
    assert_eq!((sets(&first, "name"), &first.view("editor")["name"]), (json!(["Right", "Left"]), &json!("Left")));
}

#[test]
fn an_editor_without_a_set_opens_the_first_that_another_tab_makes_and_one_with_a_set_keeps_it() {
    let mut maker = player("mode=edit");
    let (mut idle, mut beginner) = (maker.another_tab("mode=edit"), maker.another_tab("mode=edit"));
    tool(&mut beginner, r#"{"name":"Mine"}"#);
    tap(&mut maker, 1, 1);
    let brick_counts = [&mut idle, &mut beginner].map(|tab| {
        tab.catch_up();
        tab.state()["bricks"].as_array().unwrap().len()
    });
    assert_eq!(brick_counts, [1, 0]);
}

#[test]
fn a_set_too_large_to_edit_says_so_and_is_played_and_kept() {
    let mut player = player("");
    player.open(&level_text(&["dededededededx"; 18], &[]).repeat(4000)).unwrap();
    assert_eq!((sets(&player, "summary"), &player.state()["phase"]), (json!(["4,000 levels"]), &json!("serve")));
    let refusal = player.game.command(Command::EditSet(SetIndex::NEWEST), &mut player.out).unwrap_err();
    assert!(refusal.message.contains("500 levels"));
    assert_eq!(sets(&player.reload(""), "summary"), json!(["4,000 levels"]));
}

#[test]
fn a_damaged_set_is_named_and_left_as_it_is() {
    let mut maker = player("");
    maker.open(&three_levels()).unwrap();
    let damaged = maker.stored_text().replace(r#""bricks":"b"#, r#""bricks":"bb"#);
    let later = tab_with(&damaged);
    assert!(later.effects("unreadable")[0][0]["reason"].as_str().unwrap().contains("damaged"));
    assert_eq!(later.storage.rows().temporary[0].text, damaged);
}

#[test]
fn a_reload_goes_on_with_a_set_by_its_address_and_the_plain_address_is_the_campaign() {
    let mut player = player("");
    let storage = player.storage.clone();
    player.open(&three_levels().replace("First", "\"Go\"")).unwrap();
    add_score(&mut player, 700);
    let address = player.effects("set_link").pop().unwrap();
    let mut later = player.reload(address.as_str().unwrap());
    assert_eq!((later.game.session.run().score, later.view("panel")["set_name"].clone()), (700, json!("file")));
    later.open(&three_levels().replace("First", "\"Go\"")).unwrap();
    assert_eq!(sets(&later, "name"), json!(["file"]));
    enter(&mut later, "mode=campaign");
    assert!([later, storage.open_tab::<Breakout>("")].iter().all(|tab| tab.view("panel")["set_name"] == "Campaign"));
    assert!(link_refusal(address.as_str().unwrap()).contains("doesn't keep"));
}

#[test]
fn a_set_that_another_tab_removed_is_stored_when_it_is_opened_again() {
    let storage = Storage::default();
    let mut first = storage.open_tab::<Breakout>("");
    first.open(&three_levels()).unwrap();
    first.input(Input::Blur);
    let mut second = storage.open_tab::<Breakout>("");
    second.command(r#"{"remove_set":0}"#);
    first.catch_up();
    assert_eq!(sets(&first, "name"), json!([]));
    first.open(&three_levels()).unwrap();
    assert_eq!(sets(&first.reload(""), "name"), json!(["file"]));
}

#[test]
fn a_file_that_is_opened_before_storage_is_read_outlasts_an_old_deletion_and_is_listed_once() {
    for was_removed in [true, false] {
        let mut earlier = player("");
        earlier.open(&three_levels()).unwrap();
        if was_removed {
            earlier.command(r#"{"remove_set":0}"#);
        }
        let unread = Storage::default();
        unread.date_after(60_000);
        let mut later = unread.open_tab::<Breakout>("");
        later.open(&three_levels()).unwrap();
        add_score(&mut later, 100);
        unread.put(earlier.storage.rows().settled);
        later.catch_up();
        let address = address(&later);
        let mut later = later.reload(&address);
        assert_eq!((sets(&later, "name"), later.game.session.run().score), (json!(["file"]), 100));
        later.command(r#"{"remove_set":0}"#);
        assert_eq!(sets(&later.reload(""), "name"), json!([]));
    }
}

#[test]
fn a_set_is_finished_once_every_level_with_something_to_break_is_cleared_in_any_order() {
    let with_pictures = ["E", "d", "#", "ee", "fff", "E#"].map(|bricks| level_text(&[bricks], &[])).concat();
    for (text, cleared, words, next_number) in [
        (&with_pictures, &[2, 4, 5][..], "finished", 1),
        (&with_pictures, &[5, 2, 4], "finished", 1),
        (&with_pictures, &[2, 4], "cleared up to 4", 5),
        (&with_pictures, &[2, 5], "2 cleared", 4),
        (&three_levels(), &[3], "1 cleared", 1),
        (&three_levels(), &[2], "1 cleared", 3),
        (&three_levels(), &[3, 2, 1], "finished", 1),
    ] {
        let mut player = player("");
        player.open(text).unwrap();
        for number in cleared {
            player.command(&json!({ "level": number }).to_string());
            clear_level(&mut player);
        }
        // Only the records are left, so that no stored run decides where the set goes on.
        let mut stored: Value = serde_json::from_str(&player.stored_text()).unwrap();
        stored["data"].as_array_mut().unwrap().retain(|item| item["data"].get("run").is_none());
        let mut later = tab_with(&stored.to_string());
        later.command(r#"{"play_set":0}"#);
        let summary = sets(&later, "summary");
        assert_eq!(summary[0].as_str().unwrap().split(", ").nth(1), Some(words), "{cleared:?}");
        assert_eq!(later.state()["level"], next_number, "{cleared:?}");
    }
}

#[test]
fn two_tabs_that_clear_different_levels_finish_a_set_together() {
    let storage = Storage::default();
    for (mut tab, numbers) in
        [(storage.open_tab::<Breakout>(""), &[3][..]), (storage.open_tab::<Breakout>(""), &[1, 2])]
    {
        tab.open(&three_levels()).unwrap();
        for number in numbers {
            tab.command(&json!({ "level": number }).to_string());
            clear_level(&mut tab);
        }
        tab.input(Input::Blur);
    }
    assert!(sets(&storage.open_tab::<Breakout>(""), "summary")[0].as_str().unwrap().contains("finished"));
}

fn address(player: &Player<Breakout>) -> String {
    player.effects("set_link").pop().unwrap().as_str().unwrap().into()
}

/// A player who has scored on their own set of one brick and is back in the editor, and the address that the set had.
fn editing_a_played_set() -> (Player<Breakout>, String) {
    let mut player = player("mode=edit");
    tap(&mut player, 3, 3);
    player.command(r#"{"play_set":0}"#);
    add_score(&mut player, 700);
    let played_at = address(&player);
    enter(&mut player, "mode=edit");
    (player, played_at)
}

/// The set's Play button, the header's tab, and the browser's Back, which is given the set's old address.
const WAYS_BACK_TO_A_SET: [fn(&mut Player<Breakout>, &str); 3] =
    [|player, _| player.command(r#"{"play_set":0}"#), |player, _| enter(player, ""), enter];

#[test]
fn a_run_goes_on_under_its_sets_new_names() {
    for go_back in WAYS_BACK_TO_A_SET {
        let (mut player, played_at) = editing_a_played_set();
        tool(&mut player, r#"{"title":"Dawn"}"#);
        tool(&mut player, r#"{"name":"Mine"}"#);
        go_back(&mut player, &played_at);
        let panel = player.view("panel");
        assert_eq!(
            json!([panel["set_name"], panel["caption"], player.state()["score"]]),
            json!(["Mine", "Level 1 · Dawn", 700])
        );
    }
}

#[test]
fn a_set_whose_bricks_were_changed_is_played_and_reloaded_as_it_is_now() {
    for go_back in WAYS_BACK_TO_A_SET {
        let (mut player, played_at) = editing_a_played_set();
        tap(&mut player, 4, 3);
        tap(&mut player, 5, 3);
        go_back(&mut player, &played_at);
        let bricks = player.state()["bricks"].clone();
        assert_eq!((bricks.as_array().unwrap().len(), suspended_summaries(&player)), (3, json!([])));
        for address in [address(&player), played_at] {
            assert_eq!(player.another_tab(&address).state()["bricks"], bricks);
        }
    }
}

#[test]
fn a_sets_address_still_opens_after_another_tab_has_changed_its_bricks() {
    let mut editing = player("mode=edit");
    tap(&mut editing, 3, 3);
    let mut playing = editing.another_tab("");
    playing.command(r#"{"play_set":0}"#);
    let played_at = address(&playing);
    editing.catch_up();
    tap(&mut editing, 4, 3);
    assert_eq!(editing.another_tab(&played_at).state()["bricks"].as_array().unwrap().len(), 2);
}

#[test]
fn undoing_a_change_to_a_set_brings_its_run_back() {
    let (mut player, played_at) = editing_a_played_set();
    tap(&mut player, 4, 3);
    enter(&mut player, &played_at);
    assert_eq!(player.state()["score"], 0);
    enter(&mut player, "mode=edit");
    player.command(r#""undo""#);
    enter(&mut player, "");
    assert_eq!(player.state()["score"], 700);
}
