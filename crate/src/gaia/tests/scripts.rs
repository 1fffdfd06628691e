//! Rules as text: reading, writing and refusing.

use proptest::prelude::*;

use super::{SAMPLES, sample, world};
use crate::engine::random::Random;
use crate::engine::testing::{project_file, seeded};
use crate::gaia::files::kinds::templates::{STOCK_RULES, read_over};
use crate::gaia::files::language::phrases::PHRASES;
use crate::gaia::files::language::script;
use crate::gaia::files::load;
use crate::gaia::rules::kinds::language::Definition;

const CLEAN: &str = "gaia rules 1

kind wolf
  looks like fox
  acts every 0.5 s
  counter energy starts at 5 to 10
  cannot cross water
  when next to an ore and by 2.5% chance: eat it, raise energy by 4
  when after 30 s: vanish
  always: wander
";

fn read(text: &str) -> Vec<Definition> {
    read_over(STOCK_RULES.clone(), text, 1).unwrap().0.definitions
}

fn fault(text: &str) -> String {
    read_over(STOCK_RULES.clone(), text, 1).err().unwrap().to_string()
}

#[test]
fn rules_are_written_as_they_were_read() {
    assert_eq!(script::write(read(CLEAN)[STOCK_RULES.len()..].iter()), CLEAN);
    for name in SAMPLES {
        let definitions = sample(name, 1).world.rulebook().definitions.clone();
        assert_eq!(read(&script::write(definitions.iter())), definitions, "{name}");
    }
}

#[test]
fn rules_as_people_type_them_read_like_the_clean_ones() {
    for text in [
        CLEAN.replace("gaia rules 1", "# Mine"),
        CLEAN.to_uppercase().replace("WOLF", "wolf").replace("ENERGY", "energy").replace("WATER", "water"),
        CLEAN
            .replace(": ", ", then ")
            .replace("when", "If")
            .replace('\n', ".\n")
            .replace("\n.", "\n")
            .replace("1.", "1"),
        CLEAN.replace(" s\n", "s\n").replace(" s:", " seconds:").replace('%', " percent").replace("cannot", "can't"),
        CLEAN.replace('.', ",").replace(' ', "\t").replace("wolf", "wolf:"),
        CLEAN.replace(" an ", " ").replace("always: ", "").replace("wander", "wander # about"),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    for (right, wrong, expected) in [
        ("rules 1", "rules 2", "line 1: these rules are of version 2"),
        ("kind wolf", "My wolf", "line 3: this line belongs to no kind"),
        ("kind wolf", "kind big wolf", "line 3: a kind begins with"),
        ("kind wolf", "kind 7", "line 3: a kind's name is one word"),
        ("kind wolf", "kind wolf like dog", "line 3: no kind above is named “dog”"),
        ("fox", "vixen", "line 4: “vixen” is neither"),
        ("0.5 s", "0.001 s", "line 5: “0.001” is not a number from 0.02"),
        (
            "0.5 s",
            "0.5",
            "line 5: “acts every 0.5” is not a phrase that rules know; the nearest is “acts every TIME s”",
        ),
        ("cannot cross water", "acts every 2 s", "line 7: another line"),
        ("an ore", "a sheep", "line 8: no kind is named “sheep”"),
        ("2.5%", "250%", "line 8: “250” is not a number from 0.001 to 100"),
        ("raise energy", "raise enregy", "line 8: this kind has no counter named “enregy”"),
        ("30 s", "1,000 s", "line 9: the comma in “1,000” may mark thousands or decimals"),
        ("by 4", "by 4%", "line 8: “4%” is not a whole number"),
        ("vanish", "eat it", "line 9: this rule speaks of “it”"),
        (": vanish", "", "line 9: this rule has nothing to do"),
        ("always: wander", "wander when on grass", "line 10: “on GROUND” can't stand here"),
        ("always: wander", "kind Wolf", "line 10: “wolf” already has its rules, from line 3"),
    ] {
        let said = fault(&CLEAN.replace(right, wrong));
        assert!(said.starts_with(expected), "{said}");
    }
    assert!(
        fault("kind blacksmith\nkind atlantis\nkind house")
            .starts_with("in the rules of “miner”, no kind is named “depot”")
    );
    let in_a_world = load::file(&format!("miner m 1 1 2 500 100\n{}", CLEAN.replace("fox", "vixen")), 1);
    assert_eq!(in_a_world.err().unwrap().line, Some(5));
}

#[test]
fn each_limit_is_refused_at_its_line() {
    let many = |count: usize, line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    assert!(
        fault(&format!("kind ant\n{}", "wander\n".repeat(500)))
            .starts_with("line 34: this is past the limit of 32 lines")
    );
    assert!(
        fault(&format!("kind ant\n{}", "stroll, ".repeat(11)))
            .starts_with("line 2: this is past the limit of 10 parts")
    );
    let counters = many(5, &|n| format!("counter c{n} starts at 0\n"));
    assert!(fault(&format!("kind ant\n{counters}")).starts_with("line 6: this is past the limit of 4 counters"));
    assert!(fault(&many(1001, &|n| format!("kind k{n}\n"))).starts_with("line 1001: this is past the limit of 1,000"));
    assert!(
        fault(&many(101, &|n| format!("kind k{n}\nseek a k{n}\n"))).contains("limit of 100 things that are sought")
    );
}

#[test]
fn a_copy_makes_its_own_kind_counts_as_its_template_and_puts_its_own_rules_first() {
    let text = "kind Ewe\nacts every 1 s\nmake an ewe within 1\nkind goat like ewe\nacts every 2 s\nwander";
    let goat = "gaia rules 1\n\nkind goat\n  counts as an Ewe\n  acts every 2 s\n  always: wander\n  always: make a goat within 1\n";
    assert_eq!(script::write(read(text).last().into_iter()), goat);
}

#[test]
fn rules_are_told_from_a_world_that_has_a_kind_named_kind() {
    assert!(script::looks_like_rules("# Mine\nKind wolf") && script::looks_like_rules("kind a_1 like miner"));
    assert_eq!(world("kind k 1 1 800 100").entities().len(), 1);
    assert!(load::file(CLEAN, 1).err().unwrap().message.contains("rules, with no world"));
}

#[test]
fn the_manual_has_every_phrase() {
    let manual = project_file("docs/gaia-rules.md");
    for phrase in PHRASES {
        assert!(manual.contains(&format!("`{}`", phrase.text)), "{}", phrase.text);
    }
    let example = manual.split("```").nth(1).unwrap();
    assert!(read(example).len() > STOCK_RULES.len());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn mangled_rules_are_refused_by_line_or_are_written_so_that_they_read_the_same(seed: u64) {
        const ODD: [&str; 16] =
            ["", "\n", "kind", "like", "it", "a", "s", "%", ":", "0", "-1", "1,5", "99999999999999999999", "é", "🦄", "x#"];
        let random = &mut Random::new(seed, "test", 0);
        let sample = super::sample_text(random.pick(&SAMPLES[4..]));
        let mut words: Vec<_> = sample[sample.find("gaia rules").unwrap()..].split(' ').collect();
        for _ in 0..=random.below(2) {
            let at = random.index(words.len());
            let word = [random.pick(&ODD), random.pick(&words)][random.index(2)];
            words.splice(at..at + random.index(2), [word]);
        }
        match read_over(STOCK_RULES.clone(), &words.join(" "), 1) {
            Ok((rulebook, _)) => prop_assert_eq!(read(&script::write(rulebook.definitions.iter())), rulebook.definitions),
            Err(fault) => prop_assert!(fault.line.is_some(), "{fault}"),
        }
    }
}
