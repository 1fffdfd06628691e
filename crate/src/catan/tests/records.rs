//! A game's record in JSON.

use serde_json::{Value, json};

use super::legal_board;
use super::positions::written;
use crate::catan::files::readers::position;
use crate::catan::files::readers::record::{self, WrittenMove};
use crate::catan::rules::game::moves::{Draw, PlayedMove};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::simulation::playout::OUR_BOTS;
use crate::engine::diagnostic::Outcome;

fn written_record(record: &Record) -> Value {
    let lookup = record.lookup();
    let write_move = |played: &PlayedMove| {
        let mut entry = serde_json::to_value(WrittenMove::of(played.chosen, &record.board, &lookup)).unwrap();
        entry["seat"] = played.seat.number().into();
        match played.draw {
            Draw::Nothing => {}
            Draw::Total(total) => entry["total"] = total.into(),
            Draw::Stolen(good) => entry["card"] = good.name().into(),
            Draw::Bought(card) => {
                entry["card"] = ["knight", "point", "roads", "plenty", "monopoly"][card as usize].into()
            }
        }
        entry
    };
    let mut text = written(&record.board);
    text["moves"] = record.moves.iter().map(write_move).collect();
    text
}

fn replayed(record: &Value) -> Outcome<GameState> {
    let text = record.to_string();
    Ok(record::read(&text, &position::read(&text)?.value)?.unwrap().replay(|_, _| {})?)
}

#[test]
fn a_written_game_is_read_back_to_the_same_end() {
    for seed in 0..10 {
        let record = OUR_BOTS.record(&legal_board(seed, 2 + seed as usize % 5), seed, 0);
        let [end, read] = [record.replay(|_, _| {}).unwrap(), replayed(&written_record(&record)).unwrap()];
        assert_eq!((read.public.phase, read.public.to_move), (end.public.phase, end.public.to_move));
        assert_eq!(read.private.map(|seat| (seat.hand, seat.cards)), end.private.map(|seat| (seat.hand, seat.cards)));
    }
}

#[test]
fn a_bad_move_is_refused_by_its_number_and_cause() {
    let clean = written_record(&OUR_BOTS.record(&legal_board(1, 4), 1, 0));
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
        let message = replayed(&record).err().unwrap().message;
        assert!(message.contains(words), "{message}");
    }
    let mut without_trading = clean.clone();
    without_trading["trading"] = false.into();
    assert!(replayed(&without_trading).err().unwrap().message.contains("may not trade with each other"));
    let mut half_drafted = clean;
    half_drafted["placed"].as_array_mut().unwrap().pop();
    assert!(replayed(&half_drafted).err().unwrap().message.contains("whole draft"));
}
