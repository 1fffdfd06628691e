//! The JSON that `quad advise` reads.

use serde_json::{Value, json};

use super::drafted;
use crate::catan::files::readers::position;
use crate::catan::files::report;
use crate::catan::rules::analysis::Analysis;
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::simulation::playout::OUR_BOTS;

pub(super) fn written(board: &Board) -> Value {
    let dice = Dice::start(1, 1).unwrap();
    let mut position: Value =
        serde_json::from_str(&report::json(board, &dice, &Analysis::of(board, &dice), None)).unwrap();
    let id = |spot: Spot| &board.layout.spots[spot].id;
    position["players"] = board.players.into();
    position["placed"] =
        board.settled.iter().map(|pick| json!({ "spot": id(pick.spot), "road": pick.road.map(id) })).collect();
    position
}

#[test]
fn a_position_plays_as_the_board_that_it_describes() {
    for players in [2, 4, 6] {
        let board = drafted(8, players).before(3);
        let read = position::read(&written(&board).to_string()).unwrap();
        assert!(read.notes.is_empty());
        assert_eq!(OUR_BOTS.play(&read.value, 1, 0..100), OUR_BOTS.play(&board, 1, 0..100));
    }
}

#[test]
fn an_error_is_named_with_its_position() {
    let clean = written(&drafted(8, 4).before(2));
    let first = clean["placed"][0].clone();
    for (path, value, words) in [
        ("/players", json!(7), "2 to 6 players, not 7"),
        ("/tiles/3/resource", json!("gold"), "tile “3”"),
        (
            "/tiles/3",
            json!({ "id": "3", "resource": "ore", "number": 13, "spots": clean["tiles"][3]["spots"] }),
            "13 is not",
        ),
        (
            "/harbours/1/spots",
            json!([clean["tiles"][9]["spots"][0], clean["tiles"][9]["spots"][1]]),
            "harbour 2: its spots are not side by side",
        ),
        ("/harbours/1", clean["harbours"][0].clone(), "another harbour"),
        ("/placed/1", first.clone(), "placement 2"),
        ("/placed/0/road", first["spot"].clone(), "placement 1"),
        ("/placed/0/spot", json!(99), "no tile has the spot “99”"),
        ("/placed/0", json!({ "spot": "1", "raod": "2" }), "raod"),
        ("/tiles/3", clean["tiles"][2].clone(), "tile “2” is listed twice"),
        ("/tiles", json!([]), "no tiles"),
        ("/tiles", json!("none"), "not a position"),
    ] {
        let mut position = clean.clone();
        *position.pointer_mut(path).unwrap() = value;
        let message = position::read(&position.to_string()).err().unwrap().message;
        assert!(message.contains(words), "{path}: {message}");
    }
}

#[test]
fn a_misspelt_field_is_noted() {
    let text = written(&drafted(8, 4).before(2)).to_string().replace("\"placed\"", "\"placements\"");
    assert!(position::read(&text).unwrap().notes[0].message.contains("“placements” is not read"));
    let text = written(&drafted(8, 4).before(2)).to_string().replacen("\"number\"", "\"numbr\"", 1);
    assert!(position::read(&text).unwrap().notes[0].message.contains("“numbr” is not read"));
}
