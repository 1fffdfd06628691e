//! Random rule sets, made from every phrase that there is.

use proptest::prelude::*;

use super::run_to;
use crate::engine::random::Random;
use crate::engine::testing::seeded;
use crate::gaia::files::language::phrases::{PHRASES, Phrase, Section};
use crate::gaia::files::language::placeholders::Placeholder;
use crate::gaia::files::language::sentences;
use crate::gaia::files::load;
use crate::gaia::files::stored::{save, save_writer};
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::kinds::language::{Clause, Owner};
use crate::gaia::rules::map::grid::Step;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;
use crate::gaia::session::sandbox::{Action, Sandbox};

const KINDS: [&str; 4] = ["ant", "bee", "cow", "doe"];
const RUN_MS: u64 = 12_000;

fn clause(phrase: &Phrase, owner: Owner, random: &mut Random) -> Clause {
    let term = |placeholder| match placeholder {
        Placeholder::Kind => random.pick(&["ant", "bee", "cow", "doe", "ore", "miner"]),
        Placeholder::Thing => random.pick(&["ant", "bee", "cow", "doe", "resource", "depot", "obstacle"]),
        Placeholder::Group => random.pick(&["resource", "depot", "source", "ant"]),
        Placeholder::Name => "spare",
        Placeholder::Counter | Placeholder::Its => random.pick(&["load", "limit"]),
        Placeholder::Amount | Placeholder::Reach if owner == Owner::Kind => random.pick(&["1", "2", "few", "load"]),
        Placeholder::Amount | Placeholder::Reach => random.pick(&["1", "2", "few"]),
        Placeholder::Degrees => random.pick(&["10", "45", "90", "load"]),
        Placeholder::Sides => random.pick(&["4", "8"]),
        Placeholder::Scent => random.pick(&["musk", "smoke"]),
        Placeholder::Slider | Placeholder::Value | Placeholder::Unit => unreachable!("no rule has a {placeholder:?}"),
        Placeholder::Number | Placeholder::Turns => random.pick(&["2", "3", "20"]),
        Placeholder::Time => random.pick(&["0.05", "0.3", "0.7", "2"]),
        Placeholder::Percent => random.pick(&["5", "20", "60"]),
        Placeholder::Speed => random.pick(&["50", "100", "400"]),
        Placeholder::Ground => random.pick(&["grass", "water", "mud"]),
        Placeholder::Text => "Look # out: 5% <b>",
        Placeholder::Picture => "fox",
    };
    Clause { phrase: phrase.text.into(), terms: phrase.placeholders().map(term).map(String::from).collect() }
}

fn rule(owner: Owner, random: &mut Random) -> Vec<Clause> {
    let mut clauses = Vec::new();
    let mut has_it = false;
    for (section, count) in [(Section::When, random.below(3)), (Section::Do, 1 + random.below(3))] {
        for _ in 0..count {
            // Seeking has the most to get wrong, so it comes most often.
            let is_seeking = owner == Owner::Kind && section == Section::Do && random.below(5) == 0;
            // An ending cuts a run short, so it comes seldom.
            let may_end = random.below(8) == 0;
            let is_allowed = |phrase: &Phrase| may_end || !["win", "lose", "finish the level"].contains(&phrase.text);
            let fits = |phrase: &&Phrase| {
                phrase.section() == section
                    && (has_it || !phrase.needs_it())
                    && is_allowed(phrase)
                    && phrase.suits(owner)
            };
            let choices: Vec<_> =
                PHRASES.iter().filter(fits).filter(|phrase| !is_seeking || phrase.text.starts_with("seek")).collect();
            let phrase = random.pick(&choices);
            has_it |= phrase.gives_it();
            clauses.push(clause(phrase, owner, random));
        }
    }
    clauses
}

fn rules(random: &mut Random) -> String {
    let mut text = format!("gaia rules 2\nworld\nslider few is {} from 1 to 9\n", 1 + random.below(5));
    for setting in ["wraps round", "all act at once every 0.15 s", "scent musk spreads 50% and fades 1% each tick"] {
        if random.below(5) < 2 {
            text += &format!("{setting}\n");
        }
    }
    text += "empty cell\n";
    for _ in 0..random.below(5).saturating_sub(2) {
        text += &(sentences::write(&rule(Owner::EmptyCell, random)) + "\n");
    }
    for kind in KINDS {
        text += &format!(
            "kind {kind}\ncounter load starts at 0 to 3\ncounter limit starts at 2\nstarts on 7% of the cells\n"
        );
        for word in ["acts", "counts", "cannot", "tramples", "comes", "inherits", "faces"] {
            let choices: Vec<_> = PHRASES.iter().filter(|phrase| phrase.text.starts_with(word)).collect();
            if random.below(5) < if word == "acts" { 3 } else { 2 } {
                text += &(sentences::write(&[clause(random.pick(&choices), Owner::Kind, random)]) + "\n");
            }
        }
        for _ in 0..random.below(6) {
            text += &(sentences::write(&rule(Owner::Kind, random)) + "\n");
        }
    }
    text
}

fn world_text(random: &mut Random) -> String {
    let mut text = String::from("Rows: 12\nCols: 19\nminer m 0 0 2 300 100\nvein v 9 9 900\nblacksmith b 5 0\n");
    for _ in 0..25 {
        let [x, y, wall_x, wall_y] = [19, 12, 19, 12].map(|bound| random.below(bound));
        text += &format!("background water {x} {y}\nobstacle o {wall_x} {wall_y}\n");
    }
    text + &rules(random)
}

fn assert_sound(world: &World) {
    let mut counts = vec![0; world.kinds().len()];
    for (id, entity) in world.entities() {
        assert_eq!(world.id_at(entity.cell), Some(id), "nothing shares a cell");
        assert_eq!(world.occupancy(entity.cell), world.kind(entity).occupancy());
        assert_eq!(world.kind_at(entity.cell), Some(entity.kind));
        let has_timer = entity.due_ms >= world.now_ms().max(1);
        assert!(has_timer || (entity.due_ms, world.next_turn_ms(entity, 1)) == (0, 0), "no timer is lost");
        counts[entity.kind] += 1;
    }
    assert_eq!((world.counts(), world.in_order().count()), (&counts[..], world.entities().len()));
}

/// Each entity without its walk, which a change of rules resets. Such a change also brings a turn to within one period.
fn snapshot(world: &World) -> Vec<(String, u32, u64, u32, [u32; 4])> {
    let describe = |entity: &Entity| {
        let kind = world.kind(entity);
        let due_ms = entity.due_ms.min(world.next_turn_ms(entity, 1));
        let due_ms = if world.generation_ms().is_some() { 0 } else { due_ms };
        let counters =
            std::array::from_fn(|slot| if slot < kind.counters.len() { entity.state.counters[slot] } else { 0 });
        (kind.name.clone(), entity.cell.0, due_ms, entity.state.period_ms, counters)
    };
    world.in_order().map(describe).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_shares_a_cell_and_saving_loading_and_running_on_equals_never_having_stopped(seed: u64, stride in 1..12u32) {
        let text = world_text(&mut Random::new(seed, "test", 0));
        let [mut straight, mut stopped] = [(); 2].map(|()| load::file(&text, seed).unwrap());
        straight.world.steering.held = Some(Step::East);
        run_to(&mut straight.world, RUN_MS);
        while stopped.world.now_ms() < RUN_MS && stopped.world.progress.ending.is_none() {
            let mut slices = 0..4 * stride;
            let end_ms = RUN_MS.min(stopped.world.now_ms() + u64::from(stride) * 199);
            stopped.world.steering.held = Some(Step::East);
            run_until(&mut stopped.world, end_ms, &mut || slices.next().is_some(), &mut |_| {});
            assert_sound(&stopped.world);
            stopped = save::read(&save_writer::write(&stopped.world, &stopped.origin)).unwrap();
        }
        stopped.world.steering.held = Some(Step::East);
        run_to(&mut stopped.world, RUN_MS);
        let [straight, stopped] = [straight, stopped].map(|loaded| save_writer::write(&loaded.world, &loaded.origin));
        prop_assert!(straight == stopped, "{text}");
    }

    #[test]
    fn a_running_world_stays_sound_as_its_rules_are_changed_and_changed_back(seed: u64) {
        let random = &mut Random::new(seed, "test", 0);
        let loaded = load::file(&world_text(random), seed).unwrap();
        let mut sandbox = Sandbox::new(loaded.world);
        for round in 1..=8 {
            let action = match random.below(4) {
                0 => Action::Undo,
                1 => Action::Redo,
                _ => {
                    let text = rules(random) + &format!("kind new{round} like bee\nstarts on 2% of the cells");
                    Action::ChangeRules(load::rules(&text, &sandbox.world).unwrap().value.into())
                }
            };
            if let Action::ChangeRules(_) = action {
                let before = snapshot(&sandbox.world);
                sandbox.act(action);
                sandbox.act(Action::Undo);
                prop_assert_eq!(snapshot(&sandbox.world), before);
                sandbox.act(Action::Redo);
            } else {
                sandbox.act(action);
            }
            run_to(&mut sandbox.world, round * 700);
            assert_sound(&sandbox.world);
            prop_assert!(save::read(&save_writer::write(&sandbox.world, &loaded.origin)).is_ok());
        }
    }
}
