//! A record as a file and as a link.

use serde_json::{Value, json};

use super::record_of_bots;
use super::visit::Tab;
use crate::catan::rules::game::record::MOST_MOVES;
use crate::catan::rules::ids::Seat;
use crate::catan_play::files::{link, record_file};
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::engine::testing::Storage;

fn new_tab() -> Tab {
    Storage::default().open_tab("mode=play")
}

fn written_record() -> Value {
    let game = PlayerGame::going_on_from(record_of_bots(1, 4), Seat(0), Level::Medium, 1);
    serde_json::from_str(&record_file::write(&game)).unwrap()
}

fn refusal(record: &Value) -> String {
    new_tab().open(&record.to_string()).unwrap_err().message
}

fn link_of(seed: u64, players: usize) -> String {
    link::to_record(&PlayerGame::going_on_from(record_of_bots(seed, players), Seat(1), Level::Hard, seed))
}

#[test]
fn a_records_link_and_its_file_open_to_the_same_review_and_keep_nothing() {
    for seed in 0..10 {
        let players = 2 + seed as usize % 5;
        let mut linked: Tab = Storage::default().open_tab(&link_of(seed, players));
        assert_eq!(*linked.game.session.game().unwrap().table.record(), record_of_bots(seed, players));
        linked.send(json!("download"));

        let mut opened = new_tab();
        opened.open(linked.effects("download")[0]["text"].as_str().unwrap()).unwrap();
        assert_eq!(
            (opened.record(), opened.view("review")["facts"].take()),
            (linked.record(), linked.view("review")["facts"].take())
        );
        assert_eq!((opened.reloaded().record(), linked.storage.rows().settled.len()), (linked.record(), 0));
    }
}

#[test]
fn a_shared_game_keeps_its_dice_its_level_and_its_marks() {
    let mut game = PlayerGame::going_on_from(record_of_bots(u64::MAX, 4), Seat(0), Level::Hard, u64::MAX);
    game.marks.has_hints = true;
    let mut opened = new_tab();
    opened.open(&record_file::write(&game)).unwrap();
    for mut tab in [opened, Storage::default().open_tab(&link::to_record(&game))] {
        assert_eq!(tab.view("review")["details"], "A shared game · with hints");
        [json!({ "seek": 0 }), json!("start"), json!("proceed")].into_iter().for_each(|command| tab.send(command));
        let again = &tab.play().game;
        assert_eq!((again.level, again.table.seed()), (Level::Hard, u64::MAX));
        assert_eq!(again.table.record().moves, game.table.record().moves[..1]);
    }
    let mut later = written_record();
    later["version"] = 2.into();
    assert!(refusal(&later).contains("of version 2"));
}

#[test]
fn a_file_stays_open_while_the_page_goes_to_its_game_but_not_for_a_later_visit() {
    let mut tab = new_tab();
    tab.open(&written_record().to_string()).unwrap();
    let record = tab.record();
    tab.enter("mode=play").unwrap();
    assert_eq!(tab.record(), record);

    tab.open(&record.to_string()).unwrap();
    tab.wait(16);
    tab.enter("mode=play").unwrap();
    assert_eq!(tab.record()["moves"], json!([]));
}

#[test]
fn a_bad_move_is_refused_by_its_number_and_cause() {
    let clean = written_record();
    for (entry, words) in [
        (json!({ "seat": 2, "do": "end" }), "move 2: that seat is not to move; seat 1 is to build or end its turn"),
        (json!({ "seat": 9, "do": "end" }), "move 2: there is no seat 9"),
        (json!({ "seat": 1, "do": "roll", "total": 8 }), "move 2: it can't be made at this point"),
        (json!({ "seat": 1, "do": "dance" }), "move 2: unknown variant `dance`"),
        (json!({ "seat": 1, "do": "city" }), "move 2: missing field `spot`"),
        (json!({ "seat": 1, "do": "road", "spots": [20, 20] }), "move 2: a road's two spots must be neighbours"),
        (json!({ "seat": 1, "do": "trade", "give": {}, "take": {}, "partner": 3 }), "has no “partner”"),
        (json!({ "seat": 1, "do": "end", "total": 5 }), "has no “total”"),
        (json!({ "seat": 1, "do": "roll", "total": 300 }), "from 2 to 12"),
        (json!({ "seat": 1, "do": "discard", "cards": { "ore": 1000 } }), "no game has 1000 cards of ore"),
        (json!("end"), "move 2: a move looks like"),
        (json!({ "seat": 1, "do": "monopoly", "resource": "gold" }), "“gold”"),
    ] {
        let mut record = clean.clone();
        record["moves"] = json!([{ "seat": 1, "do": "roll", "total": 2 }, entry]);
        let message = refusal(&record);
        assert!(message.contains(words), "{message}");
    }
    let mut without_trading = clean.clone();
    without_trading["trading"] = false.into();
    assert!(refusal(&without_trading).contains("may not trade with each other"));
    let mut too_long = clean.clone();
    too_long["moves"] = vec![clean["moves"][0].clone(); MOST_MOVES + 1].into();
    assert!(refusal(&too_long).contains("move 10001: a record has at most 10,000 moves"));
    let mut half_drafted = clean;
    half_drafted["placed"].as_array_mut().unwrap().pop();
    assert!(refusal(&half_drafted).contains("whole draft"));
}

#[test]
fn a_link_with_a_bad_move_or_a_lost_end_is_refused() {
    let link = link_of(1, 4);
    let start = &link[..link.find("moves=").unwrap()];
    let refusal = |moves: &str| new_tab().enter(&format!("{start}moves={moves}&end=1")).unwrap_err().message;
    assert!(refusal("1r_8.3e").starts_with("move 2: that seat is not to move"));
    assert!(refusal("1r_8.1e.2q").starts_with("move 3: “2q” is not a move"));
    assert_eq!(refusal("1r_13"), "move 1: a roll needs its total, from 2 to 12");
    assert!(refusal("1r_8.1s999").starts_with("move 2: "));
    assert!(new_tab().enter(&link[..link.len() - 40]).is_err());
}
