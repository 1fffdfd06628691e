//! Games in the form of Catanatron's export.

use serde_json::{Value, json};

use super::visit::Visit;
use crate::catan::files::names::spot_name;
use crate::catan::files::readers::{catanatron, position};
use crate::catan::rules::board::Board;
use crate::catan::rules::ids::Spot;
use crate::engine::testing::project_file;

/// The nodes of a draft of two, each with the node that its road leads to.
const DRAFT: [(&str, u16, u16); 4] = [("RED", 0, 1), ("BLUE", 2, 9), ("BLUE", 4, 15), ("RED", 7, 8)];

/// Seven land tiles round a desert, with two ports and a sea tile.
fn island() -> Value {
    let mut game: Value = serde_json::from_str(&project_file("tests/fixtures/cube-tiles.json")).unwrap();
    game["tiles"].as_array_mut().unwrap().extend([
        json!({"coordinate": [2, -2, 0], "tile": {"id": 0, "type": "PORT", "direction": "WEST", "resource": "ORE"}}),
        json!({"coordinate": [1, -2, 1], "tile": {"type": "WATER"}}),
        json!({"coordinate": [0, 2, -2], "tile": {"id": 1, "type": "PORT", "direction": "SOUTHEAST", "resource": null}}),
    ]);
    game["colors"] = json!(["RED", "BLUE"]);
    game
}

fn actions() -> Vec<Value> {
    let pick = |(colour, node, to): (&str, u16, u16)| {
        [json!([colour, "BUILD_SETTLEMENT", node]), json!([colour, "BUILD_ROAD", [to, node]])]
    };
    DRAFT.into_iter().flat_map(pick).collect()
}

fn picks(board: &Board) -> Vec<(u16, u16)> {
    let id = |spot: Spot| board.layout.spots[spot].id.parse().unwrap();
    board.settled.iter().map(|pick| (id(pick.spot), id(pick.road.unwrap()))).collect()
}

#[test]
fn an_upload_opens_with_its_tiles_harbours_and_ids_and_outlasts_a_reload() {
    let mut visit = Visit::first();
    visit.upload("game.json", &format!("// Our game\n```json\n{:#}\n```\n", island()));
    visit.reload();
    let board = visit.board();
    let rows: Vec<_> = board.layout.reading_order.iter().map(|&tile| board.faces[tile].name()).collect();
    assert_eq!(rows, ["6 ore", "3 forest", "10 wheat", "desert", "4 forest", "5 sheep", "9 brick"]);
    assert_eq!(spot_name(board, Spot(0)), "6 ore · 3 forest · desert");
    let harbours = json!([{"resource": null, "spots": ["21", "19"]}, {"resource": "ore", "spots": ["7", "8"]}]);
    assert_eq!((&visit.state()["harbours"], board.players), (&harbours, 2));
}

#[test]
fn the_draft_is_read_from_either_form_of_actions_and_the_rest_of_the_game_is_noted() {
    let later = [json!(["RED", "ROLL", null]), json!(["RED", "BUILD_SETTLEMENT", 22])];
    let records: Vec<_> = actions().iter().chain(&later).map(|action| json!([action, null])).collect();
    for (field, list, notes) in [("actions", actions(), 0), ("action_records", records, 1)] {
        let mut game = island();
        game[field] = list.into();
        game["robber_coordinate"] = json!([0, 1, -1]);
        let reading = position::read(&game.to_string()).unwrap();
        let board = &reading.value;
        assert_eq!((picks(board), reading.notes.len()), (DRAFT.map(|(_, node, to)| (node, to)).into(), notes));
        assert_eq!(board.faces[board.robber.unwrap()].name(), "6 ore");
    }
}

#[test]
fn listed_nodes_keep_their_ids_and_without_actions_their_buildings_are_the_draft() {
    let mut game = island();
    game["nodes"] = json!({
        "90": {"id": 90, "tile_coordinate": [0, 0, 0], "direction": "SOUTH", "color": "RED"},
        "91": {"id": 91, "tile_coordinate": [0, -1, 1], "direction": "SOUTHWEST", "color": null},
    });
    game["edges"] = json!([{"id": [90, 91], "color": "RED"}]);
    assert_eq!(picks(&catanatron::read(&game.to_string()).unwrap().value), [(90, 91)]);

    game["nodes"]["90"]["color"] = "BLUE".into();
    let reading = catanatron::read(&game.to_string()).unwrap();
    assert!(reading.value.settled.is_empty() && reading.notes[0].message.contains("buildings are left out"));
}

#[test]
fn an_error_names_its_tile_or_its_pick() {
    let mut clean = island();
    clean["actions"] = actions().into();
    for (path, value, words) in [
        ("/tiles/1/tile/number", json!(13), "[1, -1, 0]: it needs a number from 2 to 12"),
        ("/tiles/1/tile/resource", json!("GOLD"), "“GOLD” is not brick"),
        ("/tiles/1/tile/id", json!(0), "the same id"),
        ("/tiles/1/coordinate", json!([1, 1, 0]), "[1, 1, 0] don't add up to 0"),
        ("/tiles/1/coordinate", json!([0, 0, 0]), "another tile lies there"),
        ("/tiles/1/coordinate", json!([5, -5, 0]), "islands"),
        ("/tiles/7/tile/direction", json!("EAST"), "doesn't face the coast"),
        ("/actions/2/2", json!(1), "settlement 2: its road doesn't start"),
        ("/actions/2/0", json!("RED"), "settlement 2: it is the turn of “BLUE”"),
        ("/actions/2", json!(5), "action 3"),
        ("/colors", json!(["RED"]), "2 to 6 players"),
    ] {
        let mut game = clean.clone();
        *game.pointer_mut(path).unwrap() = value;
        let message = catanatron::read(&game.to_string()).err().unwrap().message;
        assert!(message.contains(words), "{path}: {message}");
    }
    assert!(catanatron::read(&clean.to_string()[..700]).err().unwrap().message.contains("cut short"));
}
