//! The game as a whole: links, long runs, and what the page says of them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde_json::json;

use super::visit::Visit;
use crate::catan::Catan;
use crate::catan::files::readers::layout::BASE_FILE;
use crate::catan::rules::board::Board;
use crate::engine::game::Game;
use crate::engine::input::{Input, Point};
use crate::engine::testing::{Player, project_file};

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
        let reloaded = mine.another_tab("").game;
        for other in [player(&link).game, reloaded] {
            let own = mine.game.session.editor();
            let other = other.session.editor();
            let board = Board { uploads: own.board().uploads.clone(), ..other.board().clone() };
            assert_eq!((&board, other.dice()), (own.board(), own.dice()));
        }
        for end in "rules=1".len()..link.len() {
            let followed = Player::new(Catan::new(2), "").enter(&link[..end]);
            assert!(followed.is_err(), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_long_run_leaves_the_last_result_shown_and_can_be_cancelled() {
    let mut player = player("seed=1");
    let before = player.state();
    player.command(r#"{"roll":1000000000}"#);
    let mut slices = 0..3;
    player.game.tick(16, &mut || slices.next().is_some(), &mut player.out);
    assert_eq!((player.view("roll_progress"), player.state()), (json!(4), before.clone()));
    player.command(r#""cancel""#);
    player.wait(16);
    assert_eq!((player.view("roll_progress").is_null(), player.state()), (true, before));
}

#[test]
fn an_unsealed_link_shows_a_cut_before_its_seed() {
    let link = "rules=1&layout=large&players=5&seed=7&rolls=500";
    let opens = |link| player("").enter(link).is_ok();
    assert!(opens(link));
    assert!(!("rules=1".len()..link.find("seed=").unwrap()).any(|end| opens(&link[..end])));
}

#[test]
fn undo_takes_a_links_picks_back_one_by_one_and_only_then_leaves_the_link() {
    let mut visit = Visit::first();
    visit.send(json!({"type": "o6 w9"}));
    visit.reload();
    let own = visit.state();
    visit.follow("seed=7&rolls=500&settled=0.2.4.6.7.9");
    let friends = visit.state();
    for picks in (0..6).rev() {
        visit.send("undo");
        assert_eq!((visit.board().settled.len(), &visit.state()), (picks, &friends));
    }
    visit.send("undo");
    assert_eq!(visit.state(), own);
    (0..7).for_each(|_| visit.send("redo"));
    assert_eq!((visit.board().settled.len(), visit.state()), (6, friends));
}

#[test]
fn cancelling_after_a_reload_brings_the_earlier_dice_back_and_a_finished_run_is_not_rolled_again() {
    let mut visit = Visit::first();
    visit.send(json!({"roll": 3_000_000}));
    visit.finish_rolling();
    let earlier = visit.state();
    visit.reload();
    assert_eq!((visit.view("roll_progress"), &visit.state()), (json!(null), &earlier));
    visit.send(json!({"roll": 1_000_000_000}));
    visit.reload();
    assert_eq!(visit.view("panel")["rolls_wanted"], 1_000_000_000);
    visit.send("cancel");
    assert_eq!((&visit.view("panel")["rolls_wanted"], visit.state()), (&json!(3_000_000), earlier));
}

#[test]
fn the_deal_menu_reads_how_the_shown_board_was_dealt() {
    let mut visit = Visit::first();
    let menu = |visit: &Visit| visit.view("panel")["deal"].clone();
    visit.send(json!({"deal": "balanced"}));
    visit.reload();
    visit.send("deal_again");
    assert_eq!(menu(&visit), "balanced");
    visit.send(json!({"deal": "spiral"}));
    visit.send("undo");
    assert_eq!(menu(&visit), "balanced");
    visit.upload("catan_layout.in", BASE_FILE);
    assert_eq!(menu(&visit), "plain");
    visit.send(json!({"type": "o6"}));
    assert_eq!(menu(&visit), "entered");
    visit.upload("deal.txt", &project_file("tests/fixtures/deal.txt"));
    assert_eq!(menu(&visit), "uploaded");
    visit.follow(&format!("seed=1&shuffle=1&deal={}", ["o6"; 19].join(".")));
    assert_eq!(menu(&visit), "random");
}

#[test]
fn the_csv_has_the_pages_ranks_and_names_the_harbour_and_the_robber() {
    let mut visit = Visit::first();
    visit.upload("pair", "a b c d e f\nc b g h i j");
    for command in [json!({"type": "o6 w9"}), json!({"enter": {"harbour": "ore"}}), json!({"robber": 0})] {
        visit.send(command);
    }
    visit.send(json!({"tab": "details"}));
    visit.send("download_table");
    let csv = visit.player.effects("download").remove(0)["text"].as_str().unwrap().to_string();
    let lines: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        lines[0].join(","),
        "\u{feff}rank,spot,tiles,brick,forest,ore,sheep,wheat,total,margin_95,pips,harbour,robber"
    );
    assert_eq!(lines[1..].iter().map(|cells| cells[0]).collect::<String>(), "1111117777");

    let details = visit.view("details");
    for (cells, row) in lines[1..].iter().zip(details["rows"].as_array().unwrap()) {
        let name = row["label"]["name"].as_str().unwrap();
        assert_eq!((cells[0], cells[1]), (&*row["rank"].to_string(), row["label"]["id"].as_str().unwrap()));
        assert_eq!(cells[11] == "2:1 ore harbour", name.ends_with(" · 2:1 ore harbour"));
        assert_eq!(cells[12] == "6 ore", name.contains("6 ore (robber)"));
    }
    let named = |column: usize| lines[1..].iter().filter(|cells| !cells[column].is_empty()).count();
    assert_eq!((named(11), named(12)), (2, 6));
    assert_eq!(visit.view("panel")["robber_note"], "The robber is on 6 ore, which pays nothing here.");
}

#[test]
fn one_spot_is_no_pair_and_neighbours_are_said_to_be() {
    let mut visit = Visit::first();
    visit.send(json!({"tab": "draft"}));
    visit.send(json!({"pair": [0, 1]}));
    assert_eq!(visit.refusal(json!({"pair": [1, 1]})), "a pair is two different spots");
    let spread = &visit.view("advice")["spread"];
    assert_eq!(spread["pair"], json!([0, 1]));
    assert!(spread["summary"].as_str().unwrap().starts_with("These are neighbours"));
}

#[test]
fn the_zoom_outlasts_a_resize() {
    let mut player = player("seed=1");
    let scale_at = |player: &mut Player<Catan>, width: f64| {
        player.input(Input::Resize(Point(width, width * 0.75)));
        player.game.presenter.camera().scale
    };
    let fitting = scale_at(&mut player, 400.0);
    player.command(r#"{"zoom":1}"#);
    assert!((scale_at(&mut player, 800.0) - 2.0 * 1.5 * fitting).abs() < 1e-9);
}

#[test]
fn spots_that_tie_are_grouped_by_the_tiles_that_pay_them() {
    let mut player = player("");
    player.open("a b c d e f\nc b g h i j").unwrap();
    player.command(r#"{"type":"o6 w9"}"#);
    let ore = &player.view("panel")["leaders"][2];
    assert_eq!((&ore["most"][0]["tiles"], ore["most"][0]["spots"].as_array().unwrap().len()), (&json!("6 ore"), 6));
    assert_eq!((&ore["agreement"], &ore["best"]), (&json!("The same spots."), &json!([])));
}

/// The layout reader drops most punctuation from an id, but a link can carry any.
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

#[test]
fn a_reload_returns_to_the_tab_and_the_reviewed_seat_on_a_links_board_and_on_the_users_own() {
    for is_own in [false, true] {
        let mut visit = Visit::by_link("seed=7&players=2&settled=0.10.20.30");
        if is_own {
            visit.send(json!({"robber": 3}));
        }
        let board = visit.board().clone();
        visit.send(json!({"review_seat": 1}));
        for tab in ["board", "details", "analysis", "draft"] {
            visit.send(json!({"tab": tab}));
            let address = visit.address();
            visit.reload();
            visit.follow(&address);
            assert_eq!((&visit.view("panel")["tab"], visit.board()), (&json!(tab), &board), "{address}");
        }
        assert_eq!(visit.view("advice")["reviewed_seat"], 1);
    }
}

#[test]
fn the_address_keeps_the_tab_through_an_edit_and_a_return_from_another_game() {
    let mut visit = Visit::by_link("seed=7&mode=board");
    visit.send(json!({"type": "o6"}));
    assert_eq!(visit.address(), "mode=board");
    visit.player.out.effects.clear();
    visit.follow("");
    assert_eq!(visit.address(), "mode=board");
}
