//! Drawings, a game's settings, and rules that are typed in the page.

use serde_json::{Value, json};

use super::page::{current_save, empty, link, open_sample, player, refusal, send};
use super::{SAMPLES, count};
use crate::engine::testing::Player;
use crate::gaia::Gaia;

fn frames_of(player: &mut Player<Gaia>, owner: &Value) -> Value {
    send(player, json!({"open_drawing": owner}));
    player.view("drawing")["frames"].take()
}

fn rules_text(player: &mut Player<Gaia>) -> String {
    send(player, json!({"show_text": true}));
    player.view("rules_text")["text"].as_str().unwrap().into()
}

#[test]
fn a_drawing_travels_in_saves_links_and_rules_and_is_undone() {
    let frames = json!(["r.".repeat(72), "kbw".repeat(48)]);
    for owner in [json!({"kind": "miner"}), json!({"ground": "jelly"})] {
        let mut maker = empty(2, 2);
        send(&mut maker, json!({"set_drawing": {"owner": owner, "frames": frames}}));
        let mut others = [player(&current_save(&maker)), empty(1, 1), empty(1, 1), empty(1, 1)];
        others[1].enter(&link(&mut maker, "start")).unwrap();
        others[2].enter(&link(&mut maker, "moment")).unwrap();
        others[3].open(&rules_text(&mut maker)).unwrap();
        for other in &mut others {
            assert_eq!(frames_of(other, &owner), frames);
        }
        send(&mut maker, json!("undo"));
        assert_eq!(frames_of(&mut maker, &owner), json!([]));
    }
}

#[test]
fn what_is_no_drawing_or_no_name_is_refused() {
    let mut player = empty(2, 2);
    for frames in [vec!["r".repeat(143)], vec!["?".repeat(144)], vec!["r".repeat(144); 3]] {
        let command = json!({"set_drawing": {"owner": {"kind": "miner"}, "frames": frames}});
        assert_eq!(refusal(&mut player, command), "that is no drawing");
    }
    assert!(refusal(&mut player, json!({"open_drawing": {"ground": "hot lava"}})).contains("one word"));
}

#[test]
fn a_games_words_come_back_from_its_text_as_they_were_typed() {
    let mut player = empty(2, 2);
    let game = json!({
        "title": "50% <i>#1</i> 🦄",
        "instructions": "Run, then: hide // now",
        "time_limit": {"seconds": 90, "is_goal": true},
        "readouts": ["score", "miner"],
    });
    send(&mut player, json!({"set_game": game}));
    assert_eq!(player.view("world")["name"], game["title"]);
    let mut other = empty(2, 2);
    send(&mut other, json!({"apply_text": rules_text(&mut player)}));
    assert_eq!(other.view("world")["start"]["game"], game);
}

#[test]
fn a_world_that_becomes_a_game_keeps_its_cast_and_a_file_of_maps_never_gains_one() {
    let kinds = |player: &Player<Gaia>| player.view("world")["kinds"].as_array().unwrap().len();
    let mut maker = empty(2, 2);
    let before = kinds(&maker);
    maker.open("kind hero\nwhen there is no ore: win").unwrap();
    assert_eq!(kinds(&maker), before + 1);

    open_sample(&mut maker, "crates");
    let mut friend = player(&current_save(&maker));
    assert_eq!(kinds(&friend), 6);
    friend.enter(&link(&mut maker, "start")).unwrap();
    assert_eq!(kinds(&friend), 6);
}

#[test]
fn each_samples_own_text_is_sound_and_changes_nothing() {
    for name in SAMPLES {
        let mut player = empty(1, 1);
        open_sample(&mut player, name);
        let (before, text) = (current_save(&player), rules_text(&mut player));
        send(&mut player, json!({"check_text": text}));
        assert_eq!(player.view("text_check"), json!({"faults": [], "notes": [], "removed_kinds": []}), "{name}");
        send(&mut player, json!({"apply_text": text}));
        assert_eq!((current_save(&player), &player.view("world")["can_undo"]), (before, &json!(false)), "{name}");
    }
}

#[test]
fn each_fault_of_a_text_is_at_its_line_and_only_a_sound_text_changes_the_world() {
    let mut player = player("ant a 0 0\nbee b 1 0\ngaia rules 1\nkind ant\nkind bee");
    let faulty = "kind ant\ngobble\nwander\nseek a unicorn\nkind bee\nacts every 0 s";
    send(&mut player, json!({"check_text": faulty}));
    let faults = player.view("text_check")["faults"].take();
    assert_eq!(faults.as_array().unwrap().iter().map(|fault| &fault["line"]).collect::<Vec<_>>(), [2, 4, 6]);
    assert!(refusal(&mut player, json!({"apply_text": faulty})).contains("gobble"));

    send(&mut player, json!({"check_text": "kind ant\nwander"}));
    assert_eq!(player.view("text_check")["removed_kinds"], json!(["bee"]));
    send(&mut player, json!({"apply_text": "kind ant\nwander"}));
    assert_eq!(player.game.session.world().entities().len(), 1);
    send(&mut player, json!("undo"));
    assert_eq!(count(player.game.session.world(), "bee"), 1);
}
