//! A share that is asked for is delivered or said to be cut, and the chart's table holds what the charts show.

use super::page::{empty, open_sample, player};
use super::{count, loaded};
use crate::engine::game::Game;
use crate::engine::testing::Player;
use crate::gaia::Gaia;

fn shares(side: u32, percents: &[u32]) -> String {
    let kind = |(name, percent)| format!("kind {name}\nstarts on {percent}% of the cells\n");
    let kinds: String = ["ant", "bee", "cow"].into_iter().zip(percents).map(kind).collect();
    format!("background grass {last} {last}\ngaia rules 1\n{kinds}", last = side - 1)
}

fn counts_and_notes(text: &str) -> (Vec<usize>, Vec<String>) {
    let loaded = loaded(text);
    let kinds = ["ant", "bee", "cow"].into_iter().filter(|name| loaded.world.kind_named(name).is_some());
    let notes = loaded.warnings.iter().map(|warning| warning.message.clone());
    (kinds.map(|name| count(&loaded.world, name)).collect(), notes.collect())
}

#[test]
fn shares_that_fit_are_delivered_exactly() {
    assert_eq!(counts_and_notes(&shares(100, &[60, 30, 10])), (vec![6000, 3000, 1000], vec![]));
    assert_eq!(counts_and_notes(&shares(2000, &[1])), (vec![40_000], vec![]));
}

#[test]
fn shares_that_do_not_fit_are_cut_in_proportion_with_a_note_for_each() {
    let (counts, notes) = counts_and_notes(&shares(100, &[60, 60, 10]));
    assert_eq!(counts, [4615, 4615, 770]);
    assert_eq!(notes.len(), 3);
    assert!(
        notes.contains(&"cow starts with 770 of the 1,000 asked for, as there are too few free cells for it".into())
    );

    let (counts, notes) = counts_and_notes(&shares(2048, &[7, 2]));
    assert_eq!(counts, [194_444, 55_556]);
    assert!(notes[1].ends_with("194,444 of the 293,602 asked for, as a world holds at most 250,000 entities"));
}

#[test]
fn a_file_of_rules_says_what_it_had_no_room_for_until_it_is_undone() {
    let mut player = empty(10, 10);
    player.open("kind ant\nstarts on 90% of the cells").unwrap();
    assert!(player.view("world")["edit_note"].is_null());
    player.open("kind bee\nstarts on 20% of the cells").unwrap();
    assert!(player.view("world")["edit_note"].as_str().unwrap().starts_with("bee starts with 10 of the 20 asked for"));
    player.command(r#""undo""#);
    assert!(player.view("world")["edit_note"].is_null());
}

fn table(player: &mut Player<Gaia>) -> Vec<Vec<String>> {
    player.command(r#""save_census""#);
    let download = player.effects("download").pop().unwrap();
    download["text"].as_str().unwrap().lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

#[test]
fn the_table_has_the_deliveries_and_is_the_same_at_any_speed() {
    let tables = [(4, 17), (256, 17), (256, 90)].map(|(quarters, frame_ms)| {
        let mut player = Player::new(Gaia::new(1), "");
        player.command(&format!(r#"{{"speed":{quarters}}}"#));
        while player.game.session.world().now_ms() < 40_000 {
            player.wait(frame_ms);
        }
        table(&mut player)[..42].iter().map(|row| [row[0].clone(), row[row.len() - 1].clone()]).collect::<Vec<_>>()
    });
    assert!(tables[1] == tables[0] && tables[2] == tables[0]);
    assert_eq!(tables[0][0], ["seconds", "delivered"]);
    let mut world = super::sample("miners", 1).world;
    for (second, row) in (0..).zip(&tables[0][1..]) {
        super::run_to(&mut world, 1000 * second);
        assert_eq!(*row, [second.to_string(), world.stats.delivered.to_string()]);
    }
    assert!(world.stats.delivered > 0);
}

#[test]
fn a_long_run_keeps_its_beginning_at_even_times() {
    let mut player = player("miner m 1 1 2 500 100");
    player.command(r#"{"speed":256}"#);
    while player.game.session.world().now_ms() < 1_500_000 {
        player.wait(97);
    }
    let times: Vec<u64> = table(&mut player)[1..].iter().map(|row| row[0].parse().unwrap()).collect();
    assert!(times.len() > 375 && times.iter().zip(0..).all(|(&time, row)| time == 4 * row), "{times:?}");
}

#[test]
fn a_step_is_spread_over_as_many_frames_as_it_needs() {
    let mut player = player(&(shares(40, &[50]) + "acts every 0.2 s\nwander"));
    player.command(r#""step""#);
    player.command(r#""step""#);
    let mut frames = 0;
    while player.game.session.current().playback().step_end_ms().is_some() {
        player.call(|game, out| game.tick(16, &mut || false, out));
        frames += 1;
    }
    assert!(frames > 10);
    assert_eq!(player.state()["time_ms"], 500);
    assert_eq!(player.view("readings")["paused"], true);
}

#[test]
fn starting_again_brings_back_what_was_eaten_and_undo_gives_the_score_back() {
    let mut player = empty(3, 3);
    open_sample(&mut player, "vault");
    let potions = count(player.game.session.world(), "potion");
    let greedy = "kind knight\nacts every 0.1 s\nwhen next to a potion: eat it, score 7\nseek a potion";
    player.open(greedy).unwrap();
    while player.game.session.world().stats.delivered == 0 {
        player.wait(100);
    }
    let figures = |player: &Player<Gaia>| {
        let world = player.game.session.world();
        (world.stats.delivered, count(world, "potion"), world.returning().len())
    };
    assert_eq!(figures(&player), (7, potions - 1, 1));
    player.command(r#""restart""#);
    assert_eq!(figures(&player), (0, potions, 0));
    player.command(r#""undo""#);
    assert_eq!(figures(&player), (7, potions - 1, 1));
    player.command(r#""redo""#);
    assert_eq!(figures(&player), (0, potions, 0));
}

#[test]
fn starting_again_spares_a_kind_that_was_placed_by_hand_and_breeds() {
    let rules =
        "kind ant\nstarts on 5% of the cells\nmake an egg\nkind egg\nkind cow\nmake a calf\nkind calf\nmake a cow";
    let mut player = player(&format!("Rows: 20\nCols: 20\nEntity: cow c 3 3\ngaia rules 1\n{rules}"));
    player.wait(1000);
    assert!(count(player.game.session.world(), "egg") > 0);
    player.command(r#""restart""#);
    assert_eq!(["ant", "egg", "cow"].map(|kind| count(player.game.session.world(), kind)), [20, 0, 1]);
}

#[test]
fn starting_again_brings_back_a_kind_that_was_placed_by_hand_breeds_and_has_died_out() {
    let rules = "kind ant\nstarts on 5% of the cells\nkind moth\nalways: vanish\nalways: make a moth";
    let mut player = player(&format!("Rows: 20\nCols: 20\nEntity: moth m 3 3\ngaia rules 1\n{rules}"));
    (0..20).for_each(|_| player.wait(100));
    assert_eq!(count(player.game.session.world(), "moth"), 0);
    player.command(r#""restart""#);
    assert_eq!(count(player.game.session.world(), "moth"), 1);
}

#[test]
fn starting_again_spares_what_hand_placed_things_have_become_and_keeps_a_veins_own_pace() {
    let rules = "kind ant\nstarts on 1% of the cells\nkind egg\nbecome a hen\nkind hen";
    let mut player = player(&format!("egg e 9 9\nvein v 0 0 77000\nblob b 1 0 500\ngaia rules 1\n{rules}"));
    for _ in 0..40 {
        player.wait(100);
    }
    assert_eq!(["hen", "vein"].map(|kind| count(player.game.session.world(), kind)), [1, 0]);
    player.command(r#""restart""#);
    let world = player.game.session.world();
    assert_eq!(count(world, "hen"), 1);
    assert_eq!(super::members(world, "vein").map(|vein| vein.state.period_ms).collect::<Vec<_>>(), [77_000]);
}
