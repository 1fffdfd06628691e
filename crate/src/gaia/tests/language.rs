//! What rules do.

use super::{count, counter, counts, members, run_to, watch_to, world};
use crate::engine::prelude::*;
use crate::gaia::rules::events::Event;
use crate::gaia::rules::map::grid::Step;
use crate::gaia::rules::world::World;
use crate::gaia::view::panel::status::limit_reached;

/// `a` is an ant, `b` a bee and `c` a cow, which act each second unless the rules say otherwise; `~` is water.
fn world_with_rules(diagram: &str, rules: &str) -> World {
    let mut text = String::new();
    for (y, row) in diagram.split(' ').enumerate() {
        for (x, mark) in row.chars().enumerate() {
            text += &format!("background {} {x} {y}\n", if mark == '~' { "deep_water" } else { "grass" });
            let kind = ["ant", "bee", "cow"].into_iter().find(|kind| kind.starts_with(mark));
            text += &kind.map_or(String::new(), |kind| format!("{kind} e {x} {y}\n"));
        }
    }
    let blank =
        ["ant", "bee", "cow"].map(|kind| format!("kind {kind}\n")).into_iter().filter(|line| !rules.contains(line));
    world(&format!("{text}gaia rules 1\n{}{}", blank.collect::<String>(), rules.replace("; ", "\n")))
}

fn diagram_at(world: &mut World, ms: u64) -> String {
    run_to(world, ms);
    let mark = |cell| world.at(cell).map_or(".", |entity| &world.kind(entity).name[..1]);
    let marks: Vec<_> = world.grid().cells().map(mark).collect();
    marks.chunks(world.grid().size.x as usize).map(<[&str]>::concat).collect::<Vec<_>>().join(" ")
}

fn counter_of(world: &World, kind: &str, name: &str) -> u32 {
    counter(world, members(world, kind).next().unwrap(), name)
}

#[test]
fn each_condition_holds_where_it_should_and_nowhere_else() {
    for (condition, holds, fails) in [
        ("next to a bee", "ab", "a. .b"),
        ("within 2 of a bee", "a.b", "a.. ..b"),
        ("not within 2 of a bee", "a..b", "a. .b"),
        ("there are at least 2 of bee", "ab.b", "ab"),
        ("there are fewer than 2 of bee", "ab", "ab.b"),
        ("within 3 of a hive and its size is at least 5", "abc", "ab"),
        ("within 3 of a hive and its size is below 5", "acb", "ac"),
    ] {
        let others = "kind bee\ncounts as a hive; counter size starts at 4; kind cow\ncounts as a hive; counter size starts at 5";
        let rules = format!("kind ant\nwhen {condition}: vanish; {others}");
        assert_eq!(
            [holds, fails].map(|diagram| counts(&mut world_with_rules(diagram, &rules), "ant", [1000])[0]),
            [0, 1],
            "{condition}"
        );
    }
    for (condition, ants) in
        [("on grass", 0), ("not on grass", 1), ("on water", 1), ("renewal is on", 0), ("renewal is off", 1)]
    {
        assert_eq!(
            counts(&mut world_with_rules("a", &format!("kind ant\nwhen {condition}: vanish")), "ant", [1000]),
            [ants]
        );
    }
    assert_eq!(counts(&mut world_with_rules("a", "kind ant\nwhen after 2.5 s: vanish"), "ant", [2499, 2500]), [1, 0]);
    let [left] =
        counts(&mut world_with_rules(&"a".repeat(1000), "kind ant\nwhen by 30% chance: vanish"), "ant", [1000]);
    assert!((650..750).contains(&left), "{left}");
}

#[test]
fn the_first_rule_that_can_be_done_takes_the_turn_unless_it_goes_on() {
    let rules = "kind ant\ncounter n starts at 0; make a bee within 1; raise n by 1, go on; when n is at least 3: set n to 10, rest for 3 turns";
    let mut world = world_with_rules("a.", &format!("{rules}; when n is below 2: lower n by 0; raise n by n"));
    let timeline = [1000, 2000, 3000, 4000, 6999, 7000].map(|ms| {
        run_to(&mut world, ms);
        (counter_of(&world, "ant", "n"), members(&world, "ant").next().unwrap().due_ms)
    });
    assert_eq!(timeline, [(0, 2000), (1, 3000), (4, 4000), (10, 7000), (10, 7000), (10, 10_000)]);
}

#[test]
fn a_hunter_follows_prey_that_flees_round_water_that_it_cannot_cross() {
    let rules = "kind ant\nacts every 0.3 s; cannot cross water; when next to a bee: eat it; seek a bee; kind bee\nwhen within 3 of an ant: flee from it";
    let mut world = world_with_rules("a~.b.. .~~~~. ......", rules);
    let mut eaten = Vec::new();
    for ms in (100..20_000).step_by(100) {
        eaten.extend(
            watch_to(&mut world, ms).into_iter().filter(|world_event| matches!(world_event.event, Event::Eaten { .. })),
        );
        assert_eq!(world.terrain().name_at(members(&world, "ant").next().unwrap().cell), "grass");
    }
    assert_eq!((eaten.len(), count(&world, "bee")), (1, 0));
}

#[test]
fn chasing_fleeing_and_the_keys_each_take_one_step() {
    assert_eq!(
        diagram_at(&mut world_with_rules(".a..b", "kind ant\nwhen within 5 of a bee: chase it, chase it"), 1000),
        "..a.b"
    );
    assert_eq!(
        diagram_at(&mut world_with_rules(".a..b", "kind ant\nwhen within 5 of a bee: flee from it"), 1000),
        "a...b"
    );
    let mut world = world_with_rules(
        "ba.b.",
        "kind ant\nacts every 1 s; when bumping into a bee: take it, score 5; follow the keys",
    );
    assert_eq!(diagram_at(&mut world, 5000), "ba.b.");
    world.steering.held = Some(Step::East);
    assert_eq!([6000, 7000, 9000].map(|ms| diagram_at(&mut world, ms)), ["b.ab.", "b.a..", "b...a"]);
    assert_eq!((world.stats.delivered, world.stats.gathered), (5, 1));
}

#[test]
fn it_is_what_was_last_found_or_made_and_nothing_else() {
    let wary = "kind ant\nwhen next to a bee and not within 3 of a cow and its fat is at least 1: eat it; kind bee\ncounter fat starts at 1";
    assert_eq!(
        ["ba.c", "ba.."].map(|diagram| diagram_at(&mut world_with_rules(diagram, wary), 1000)),
        ["ba.c", ".a.."]
    );
    let cramped = "kind ant\nwhen next to a bee: score 1, make a cow, eat it";
    assert_eq!(["ba", "ba."].map(|diagram| diagram_at(&mut world_with_rules(diagram, cramped), 1000)), ["ba", "ba."]);
}

#[test]
fn a_wanderer_tramples_and_paint_that_is_renewed_lasts() {
    assert_eq!(diagram_at(&mut world_with_rules("ab", "kind ant\ntramples a bee; wander"), 1000), ".a");
    let mut world = world_with_rules("a", "kind ant\nwhen after 6 s: vanish; paint the ground mud for 3 s");
    let is_muddy = [7999, 8000].map(|ms| {
        run_to(&mut world, ms);
        world.terrain().is(world.grid().cell(IVec2::ZERO).unwrap(), "mud")
    });
    assert_eq!(is_muddy, [true, false]);
}

#[test]
fn a_creature_with_nothing_to_do_strolls() {
    let mut world = world_with_rules("..a..", "kind ant\nseek a bee");
    assert!((1..20).any(|second| diagram_at(&mut world, second * 1000) != "..a.."));
}

#[test]
fn counters_are_taken_given_and_kept_through_a_change() {
    let ant = "kind ant\ncounter honey starts at 0; when next to a bee: take 2 honey from it; when next to a cow: give it the honey, raise its honey by 10";
    let mut world = world_with_rules(
        "bac",
        &format!(
            "{ant}; kind bee\ncounter honey starts at 3; kind cow\ncounter honey starts at 0; when honey is at least 1: become a bee"
        ),
    );
    let timeline = [1000, 2000, 4000].map(|ms| {
        run_to(&mut world, ms);
        world.in_order().map(|entity| counter(&world, entity, "honey")).collect::<Vec<_>>()
    });
    assert_eq!(timeline, [[1, 2, 0], [0, 3, 0], [0, 2, 11]]);
    assert_eq!((diagram_at(&mut world, 4000), world.stats.delivered), ("bab".into(), 3));
}

#[test]
fn what_is_made_keeps_to_its_ground_and_paint_wears_off() {
    assert_eq!(diagram_at(&mut world_with_rules("~.a.~~", "kind ant\nmake a bee on water within 2"), 9000), "b.a.b.");
    assert_eq!(
        diagram_at(&mut world_with_rules("~.a.~", "kind ant\nmake a bee within 2; kind bee\ncannot cross water"), 9000),
        ".bab."
    );
    let mut world = world_with_rules(
        "a",
        "kind ant\nwhen after 2 s: paint the ground ash for 3 s, vanish; paint the ground mud for 9 s",
    );
    let grounds = [999, 1000, 2000, 4999, 5000, 20_000].map(|ms| {
        run_to(&mut world, ms);
        world.terrain().name_at(world.grid().cell(IVec2::ZERO).unwrap()).to_string()
    });
    assert_eq!(grounds, ["grass", "mud", "ash", "ash", "grass", "grass"]);
}

#[test]
fn rules_that_breed_without_end_or_trigger_each_other_reach_a_limit_and_say_so() {
    let mut world =
        world_with_rules(&format!("a{}", ".".repeat(99)), "kind ant\nacts every 0.02 s; make an ant within 16");
    assert_eq!(limit_reached(&world), None);
    assert_eq!(counts(&mut world, "ant", [5000]), [100]);
    assert!(limit_reached(&world).unwrap().contains("filling up with ant"));

    let mut world =
        world_with_rules("a", "kind ant\nacts every 0.02 s; become a bee; kind bee\nacts every 0.02 s; become an ant");
    run_to(&mut world, 10_000);
    assert!(world.stats.transformations == 100 && limit_reached(&world).unwrap().contains("trigger each other"));
}
