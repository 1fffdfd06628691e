//! A share that is asked for is delivered or said to be cut, and the chart's table holds what the charts show.

use super::page::{empty, player};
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
