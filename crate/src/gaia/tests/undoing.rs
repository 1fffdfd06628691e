//! Undo and redo in a world that has changed since the stroke.

use proptest::prelude::*;

use super::count;
use super::page::{copy_rules, empty, one_line_diagram, place, player, stroke};
use crate::engine::random::Random;
use crate::engine::testing::{Player, seeded};
use crate::gaia::Gaia;
use crate::gaia::files::stored::{save, save_writer};

const UNDO: &str = r#""undo""#;
const REDO: &str = r#""redo""#;
const ERASE: &str = r#""erase""#;
const WITH_UFO: &str = "Rows: 8\nCols: 8\nEntity: miner  7 7 2 900 100\nEntity: ufo  0 0 0.3 0.1";

fn saved(player: &Player<Gaia>) -> String {
    save_writer::write(player.game.session.world(), player.game.session.current().origin())
}

#[test]
fn strokes_and_changes_of_rules_are_undone_in_their_order() {
    let mut player = player(WITH_UFO);
    let before = player.state();
    place(&mut player, "ufo", 3, 3);
    copy_rules(&mut player, "ufo", "obstacle");
    let with_turns =
        |player: &Player<Gaia>| player.game.session.world().in_order().filter(|entity| entity.due_ms > 0).count();
    assert_eq!(with_turns(&player), 1);
    player.command(UNDO);
    assert_eq!(with_turns(&player), 3);
    player.command(UNDO);
    assert_eq!(player.state(), before);
}

#[test]
fn a_vein_that_a_blob_has_destroyed_is_undone_for_good_whether_or_not_it_is_back() {
    for (is_back, wait_ms) in [(false, 3000), (true, 32_000)] {
        let mut player = player("Rows: 1\nCols: 2\nEntity: blob  0 0 1");
        place(&mut player, "vein", 1, 0);
        player.wait(1500);
        // The blob is removed directly, because a stroke that erased it would be the first to be undone.
        let blob = player.game.session.world().entities().keys().next().unwrap();
        player.game.session.current_mut().world_mut().remove(blob);
        player.wait(wait_ms);
        let world = player.game.session.world();
        assert_eq!((world.stats.sources_lost, count(world, "vein") == 1), (1, is_back));
        player.command(UNDO);
        player.wait(60_000);
        assert_eq!(one_line_diagram(&player), "..");
        player.command(REDO);
        player.wait(29_000);
        assert_eq!(count(player.game.session.world(), "vein"), 1);
    }
}

#[test]
fn a_wall_is_redone_in_place_and_a_mover_there_steps_aside() {
    let mut player = player("Rows: 3\nCols: 5\nEntity: miner  0 1 2 1 0.1\nEntity: ore  4 1 900");
    stroke(&mut player, r#"{"kind":"obstacle"}"#, (2, 0), (2, 2));
    player.command(UNDO);
    player.wait(2100);
    assert_eq!(one_line_diagram(&player), "..... ..m.o .....");
    player.command(REDO);
    assert!(["..#.. .m#.o ..#..", "..#.. ..#mo ..#.."].contains(&one_line_diagram(&player).as_str()));
    assert!(player.view("world")["edit_note"].is_null());
}

#[test]
fn what_cannot_be_undone_or_redone_is_noted_until_the_next_edit() {
    let mut player = player("Rows: 1\nCols: 3\nEntity: miner  0 0 2 1 0.1\nEntity: vein  2 0 900");
    place(&mut player, "ore", 1, 0);
    player.wait(1100);
    player.command(UNDO);
    assert_eq!(player.view("world")["edit_note"], "1 thing had already gone.");
    stroke(&mut player, ERASE, (0, 0), (0, 0));
    assert!(player.view("world")["edit_note"].is_null());

    let mut player = empty(2, 1);
    place(&mut player, "vein", 0, 0);
    place(&mut player, "obstacle", 1, 0);
    player.command(UNDO);
    player.wait(18_000);
    player.command(REDO);
    assert_eq!(one_line_diagram(&player), "vo");
    assert!(player.view("world")["edit_note"].as_str().unwrap().starts_with("1 thing could not come back"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn while_the_clock_stands_still_undo_and_redo_leave_the_save_as_it_was(seed: u64, changes_rules: bool) {
        let random = &mut Random::new(seed, "test", 0);
        let mut player = player(WITH_UFO);
        for _ in 0..60 {
            let [from, to] = [(); 2].map(|()| (random.below(8) as i32, random.below(8) as i32));
            match random.below(9) {
                0 => stroke(&mut player, random.pick(&[ERASE, r#"{"kind":"obstacle"}"#, r#"{"kind":"miner"}"#]), from, to),
                1..=3 => place(&mut player, random.pick(&["vein", "blob", "ufo", "ore", "blacksmith"]), to.0, to.1),
                4 if changes_rules => copy_rules(&mut player, "ufo", random.pick(&["vein", "miner", "obstacle"])),
                4 | 5 => player.wait(random.below(20_000)),
                _ => {
                    for _ in 0..random.below(3) {
                        player.command(UNDO);
                    }
                    player.wait(random.below(2) * 4000);
                    for _ in 0..random.below(3) {
                        player.command(REDO);
                    }
                }
            }
            // After a change of rules, walkers choose their ways afresh.
            let snapshot = |player: &Player<Gaia>| if changes_rules { player.state().to_string() } else { saved(player) };
            let before = snapshot(&player);
            let mut steps = 0;
            while steps < 2 && player.game.session.current().sandbox().can_undo() {
                player.command(UNDO);
                steps += 1;
            }
            for _ in 0..steps {
                player.command(REDO);
            }
            prop_assert_eq!(snapshot(&player), before);
            prop_assert!(save::read(&saved(&player)).is_ok());
        }
    }
}
