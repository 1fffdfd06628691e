//! A world's start, and runs from it.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::page::{
    current_save, empty_start, kept_names, link, one_line_diagram, open_sample, place, player, refusal, run_for, send,
    start, stroke,
};
use super::{SAMPLES, count, members};
use crate::engine::game::Game;
use crate::engine::testing::{Player, project_file, seeded};
use crate::gaia::Gaia;

fn start_panel(player: &Player<Gaia>) -> Value {
    player.view("world")["start"].take()
}

/// The state now, and after a while.
fn two_moments(player: &mut Player<Gaia>) -> [Value; 2] {
    let now = player.state();
    run_for(player, 3000);
    [now, player.state()]
}

#[test]
fn restart_gives_each_sample_the_same_run_again_and_a_new_seed_gives_another() {
    for name in SAMPLES {
        let mut player = empty_start(1, 1);
        open_sample(&mut player, name);
        send(&mut player, json!("leave_full_screen"));
        if player.view("readings")["paused"] == true {
            send(&mut player, json!("pause"));
        }
        let first = two_moments(&mut player);
        start(&mut player, "restart");
        assert_eq!(two_moments(&mut player), first, "{name}");
        assert_eq!(player.view("world")["is_own"], false);
        if ["wolves", "outbreak", "fire", "vault"].contains(&name) {
            start(&mut player, "new_seed");
            let other = two_moments(&mut player);
            assert_ne!(other[0], first[0], "{name}");
            start(&mut player, "restart");
            assert_eq!(two_moments(&mut player), other, "{name}");
        }
    }
}

#[test]
fn restart_brings_back_what_was_placed_by_hand_with_its_own_pace_even_from_a_save() {
    let rules = "kind ant\nstarts on 1% of the cells\nkind egg\nbecome a hen\nkind hen";
    let mut first = player(&format!("egg e 9 9\nvein v 0 0 77000\nblob b 1 0 500\ngaia rules 1\n{rules}"));
    let at_first = first.state();
    run_for(&mut first, 4000);
    let mut player = player(&current_save(&first));
    assert_eq!(["hen", "vein"].map(|kind| count(player.game.session.world(), kind)), [1, 0]);
    start(&mut player, "restart");
    assert_eq!(player.state()["entities"], at_first["entities"]);
    let veins = members(player.game.session.world(), "vein");
    assert_eq!(veins.map(|vein| vein.state.period_ms).collect::<Vec<_>>(), [77_000]);
}

#[test]
fn building_in_a_run_reaches_the_start_only_when_asked_and_undo_crosses_it_all() {
    let mut player = empty_start(4, 1);
    place(&mut player, "obstacle", 0, 0);
    run_for(&mut player, 500);
    assert_eq!([&start_panel(&player)["is_editing"], &player.state()["time_ms"]], [&json!(true), &json!(0)]);
    send(&mut player, json!("pause"));
    place(&mut player, "blacksmith", 1, 0);
    assert_eq!([&start_panel(&player)["is_editing"], &start_panel(&player)["is_built_on"]], [false, true]);

    start(&mut player, "restart");
    assert_eq!(one_line_diagram(&player), "#...");
    assert_eq!(kept_names(&mut player).len(), 2, "the run's building is kept as a copy");
    send(&mut player, json!("undo"));
    assert_eq!(one_line_diagram(&player), "#B..");
    start(&mut player, "make_start");
    start(&mut player, "restart");
    assert_eq!((one_line_diagram(&player).as_str(), &start_panel(&player)["is_built_on"]), ("#B..", &json!(false)));

    let mut undone = 0;
    while player.view("world")["can_undo"] == true {
        send(&mut player, json!("undo"));
        undone += 1;
    }
    assert_eq!((one_line_diagram(&player).as_str(), &start_panel(&player)["is_editing"]), ("....", &json!(true)));
    (0..undone).for_each(|_| send(&mut player, json!("redo")));
    start(&mut player, "restart");
    assert_eq!(one_line_diagram(&player), "#B..");
}

#[test]
fn a_thing_of_a_start_is_dragged_to_a_free_cell_in_one_step_and_a_tap_selects_it() {
    let mut player = empty_start(4, 1);
    place(&mut player, "miner", 0, 0);
    place(&mut player, "obstacle", 1, 0);
    for (to, after) in [(1, "m#.."), (3, ".#.m")] {
        stroke(&mut player, r#""inspect""#, (0, 0), (to, 0));
        assert_eq!(one_line_diagram(&player), after);
    }
    stroke(&mut player, r#""inspect""#, (3, 0), (3, 0));
    assert_eq!(player.view("readings")["selected"]["kind"], "miner");
    send(&mut player, json!("undo"));
    start(&mut player, "restart");
    stroke(&mut player, r#""inspect""#, (0, 0), (3, 0));
    assert_eq!(one_line_diagram(&player), "m#..", "in a run, a drag scrolls");
}

#[test]
fn each_level_keeps_its_own_things_and_size() {
    let mut player = empty_start(3, 1);
    assert!(refusal(&mut player, json!({"start": "remove_level"})).contains("its one level"));
    place(&mut player, "obstacle", 0, 0);
    start(&mut player, "add_level");
    send(&mut player, json!({"start": {"resize": {"cols": 2, "rows": 2}}}));
    place(&mut player, "blacksmith", 1, 1);
    assert!(refusal(&mut player, json!({"start": {"resize": {"cols": 101, "rows": 2}}})).contains("100"));

    let mut player = self::player(&current_save(&player));
    assert_eq!(one_line_diagram(&player), "#. .B");
    send(&mut player, json!({"start": {"edit": 0}}));
    assert_eq!(one_line_diagram(&player), "#..");
    start(&mut player, "remove_level");
    send(&mut player, json!({"start": {"resize": {"cols": 1, "rows": 2}}}));
    assert_eq!(player.effects("notice"), ["The new size cut off 1 thing, which Undo brings back."]);
    send(&mut player, json!("undo"));
    assert_eq!((one_line_diagram(&player).as_str(), &start_panel(&player)["levels"]), ("#. .B", &json!(1)));
}

#[test]
fn a_released_save_opens_at_its_moment_and_has_that_as_its_start() {
    for path in ["release-2/world.sav", "gaia-v2.json", "release-1/miners.sav"] {
        let mut player = player(&project_file(&format!("tests/fixtures/{path}")));
        let stored = player.state();
        assert!(stored["time_ms"].as_u64().unwrap() > 0);
        run_for(&mut player, 5000);
        stroke(&mut player, r#""erase""#, (0, 1), (9, 1));
        assert_ne!(player.state()["entities"], stored["entities"], "{path}");
        start(&mut player, "restart");
        assert_eq!(player.state()["entities"], stored["entities"], "{path}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn running_never_changes_the_start_a_save_has_it_and_undo_leads_back_to_the_first(
        is_game: bool,
        steps in prop::collection::vec((0..14usize, 0..4i32, 0..3i32), 1..16),
    ) {
        let rules = if is_game { "gaia rules 2\ngame\nwin after 1 s" } else { "" };
        let mut player = player(&format!("Rows: 3\nCols: 4\nEntity: miner m 0 0 2 300 100\nEntity: vein v 3 2 400\n{rules}"));
        send(&mut player, json!("leave_full_screen"));
        let at_first = link(&mut player, "start");
        for (step, x, y) in steps {
            let before = link(&mut player, "start");
            match step {
                0..=1 => place(&mut player, ["obstacle", "miner"][step], x, y),
                2 => stroke(&mut player, r#""erase""#, (x, y), (0, y)),
                3..=5 => start(&mut player, ["new_seed", "make_start", "add_level"][step - 3]),
                6..=7 => send(&mut player, json!(["undo", "redo"][step - 6])),
                8..=10 => send(&mut player, json!("edit_start")),
                _ => start(&mut player, ["restart", "retry", "new_game"][step - 11]),
            }
            run_for(&mut player, 700 * y as u32);
            prop_assert!(step < 8 || link(&mut player, "start") == before);
        }
        prop_assert_eq!(link(&mut self::player(&current_save(&player)), "start"), link(&mut player, "start"));
        while player.view("world")["can_undo"] == true {
            send(&mut player, json!("undo"));
        }
        prop_assert_eq!(link(&mut player, "start"), at_first);
    }
}

#[test]
fn the_starter_game_opens_for_building_where_a_trial_is_called_a_test() {
    let mut player = Player::new(Gaia::new(1), "");
    send(&mut player, json!({"starter_game": project_file("assets/worlds/my-game.sav")}));
    assert_eq!(player.view("opened")["is_for_building"], true);
    assert_eq!(start_panel(&player)["is_editing"], true);
    assert_eq!(player.view("readings")["pause_label"], "Test");
}
