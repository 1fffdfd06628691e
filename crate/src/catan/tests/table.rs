//! The game as a whole: entering, undoing, links and long runs.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde_json::json;

use crate::catan::Catan;
use crate::catan::files::layout::BASE_FILE;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::testing::Player;

const NAMED_LAYOUT: &str = "=A1 b-1 é d e f\nd é 1e5 h i j";

fn player(query: &str) -> Player<Catan> {
    Player::new(Catan::new(1), query)
}

#[test]
fn a_seed_means_the_same_by_link_and_by_upload() {
    let mut player = player("seed=7");
    let by_link = player.state();
    player.open(BASE_FILE).unwrap();
    assert_eq!(player.state(), by_link);
    player.command(r#"{"roll":10000}"#);
    assert!(player.state()["tiles"] == by_link["tiles"] && player.state()["dice"] != by_link["dice"]);
}

#[test]
fn a_link_and_the_stored_board_restore_everything() {
    for layout in [BASE_FILE, NAMED_LAYOUT] {
        let mut mine = player("");
        mine.open(layout).unwrap();
        for command in [
            r#"{"players":3}"#,
            r#"{"settle":4}"#,
            r#"{"robber":1}"#,
            r#"{"enter":{"harbour":"ore"}}"#,
            r#"{"roll":500}"#,
            r#"{"tab":"details"}"#,
        ] {
            mine.command(command);
        }
        let link = mine.view("details")["link"].as_str().unwrap().to_string();
        let mut reloaded = Catan::new(9);
        reloaded.restore(&mine.store_over(None).unwrap(), &mut mine.out).unwrap();
        for other in [player(&link).game, reloaded] {
            assert_eq!((other.table.board(), other.table.dice()), (mine.game.table.board(), mine.game.table.dice()));
        }
        for end in link.find("layout=").unwrap() + 7..link.find("seed=").unwrap() {
            assert!(
                Catan::new(2).enter(&Link::parse(&link[..end]).unwrap(), &mut mine.out).is_err(),
                "{}",
                &link[..end]
            );
        }
    }
}

#[test]
fn taps_fill_the_board_row_by_row_and_an_odd_mix_is_allowed_with_a_warning() {
    let mut player = player("seed=1");
    let dealt = player.state();
    player.command(r#"{"tab":"board"}"#);
    player.command(r#"{"enter":"clear"}"#);
    for resource in ["desert"].into_iter().chain(["ore"; 18]) {
        player.command(&format!(r#"{{"enter":{{"resource":"{resource}"}}}}"#));
    }
    player.command(r#"{"enter":{"number":6}}"#);
    let (tiles, keypad) = (&player.state()["tiles"], player.view("keypad"));
    assert_eq!([&tiles[0]["number"], &tiles[1]["number"]], [7, 6]);
    assert_eq!(keypad["part"], "numbers", "the keypad turns as the last resource is placed");
    assert_eq!(keypad["progress"], "Left to place: numbers 17, harbours 9. Not the standard mix: 15 extra ore.");
    (0..21).for_each(|_| player.command(r#""undo""#));
    assert_eq!(player.state(), dealt);
}

#[test]
fn a_board_entered_over_a_shuffle_takes_every_tile_and_drops_the_shuffles_harbours() {
    let mut player = player("seed=3&settled=0");
    player.command(r#""undo""#);
    assert!(
        player.game.table.board().settled.is_empty() && player.game.table.board().harbours.iter().any(Option::is_some)
    );
    (0..19).for_each(|_| player.command(r#"{"enter":{"resource":"ore"}}"#));
    player.command(r#"{"tab":"board"}"#);
    assert_eq!(player.view("keypad")["typed"].as_str().unwrap().matches('o').count(), 19);
    assert!(player.game.table.board().harbours.iter().all(Option::is_none));
}

#[test]
fn a_long_run_leaves_the_last_result_on_show_and_can_be_cancelled() {
    let mut player = player("seed=1");
    let before = player.state();
    player.command(r#"{"roll":1000000000}"#);
    let mut slices = 0..3;
    player.game.tick(16, &mut || slices.next().is_some(), &mut player.out);
    assert_eq!((player.view("progress"), player.state()), (json!(4), before.clone()));
    player.command(r#""cancel""#);
    player.wait(16);
    assert_eq!((player.view("progress").is_null(), player.state()), (true, before));
}

#[test]
fn spots_that_tie_are_grouped_by_the_tiles_that_pay_them() {
    let mut player = player("");
    player.open("a b c d e f\nc b g h i j").unwrap();
    player.command(r#"{"type":"o6 w9"}"#);
    let ore = &player.view("panel")["leaders"][2];
    assert_eq!((&ore["most"][0]["tiles"], ore["most"][0]["places"].as_array().unwrap().len()), (&json!("6 ore"), 6));
    assert_eq!((&ore["dice_agree"], &ore["best"]), (&json!(true), &json!([])));
}

/// The layout reader drops most marks from an id, but a link can carry any.
#[test]
fn ids_stay_text_in_a_spreadsheet() {
    let layout = json!([["t"], ["=1+1", "@a", "+1", "a\"b", "1e5", "A1"], [[0, 0, 0, 1, 2, 3, 4, 5]]]);
    let mut player = player(&format!("seed=1&layout={}", BASE64.encode(layout.to_string())));
    player.command(r#""download_table""#);
    let download = player.effects("download").remove(0);
    let ids: Vec<_> =
        download["text"].as_str().unwrap().lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(ids, ["\"'=1+1\"", "\"'@a\"", "\"'+1\"", "\"'a\"\"b\"", "\"'1e5\"", "A1"]);
}
