//! Rules as text: reading, writing and refusing.

use proptest::prelude::*;

use super::{SAMPLES, sample, world};
use crate::engine::random::Random;
use crate::engine::testing::{project_file, seeded};
use crate::gaia::files::kinds::templates::{STOCK_RULES, read_over};
use crate::gaia::files::language::phrases::PHRASES;
use crate::gaia::files::language::script::{self, Compiled};
use crate::gaia::files::load;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::kinds::language::Definition;

const CLEAN: &str = "gaia rules 2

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
    read_over(STOCK_RULES.clone(), text, 1, &[]).unwrap().rulebook.definitions
}

fn fault(text: &str) -> String {
    read_over(STOCK_RULES.clone(), text, 1, &[]).err().unwrap().to_string()
}

#[test]
fn rules_are_written_as_they_were_read() {
    assert_eq!(script::write(read(CLEAN)[STOCK_RULES.len()..].iter(), &Design::default()), CLEAN);
    for name in SAMPLES {
        let definitions = sample(name, 1).world.rulebook().definitions.clone();
        assert_eq!(read(&script::write(definitions.iter(), &Design::default())), definitions, "{name}");
    }
}

#[test]
fn rules_as_people_type_them_read_like_the_clean_ones() {
    for text in [
        CLEAN.replace("gaia rules 2", "# Mine"),
        CLEAN.replace("rules 2", "rules 1"),
        CLEAN.to_uppercase().replace("WOLF", "wolf").replace("ENERGY", "energy").replace("WATER", "water"),
        CLEAN
            .replace(": ", ", then ")
            .replace("when", "If")
            .replace('\n', ".\n")
            .replace("\n.", "\n")
            .replace("2.\n", "2\n"),
        CLEAN.replace(" s\n", "s\n").replace(" s:", " seconds:").replace('%', " percent").replace("cannot", "can't"),
        CLEAN.replace('.', ",").replace(' ', "\t").replace("wolf", "wolf:"),
        CLEAN.replace(" an ", " ").replace("always: ", "").replace("wander", "wander # about"),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_rule_is_read_as_it_was_meant() {
    for (typed, meant) in [
        ("when by 50 % chance: vanish % why", "when by 50% chance: vanish"),
        ("starts on 5 %of the cells", "starts on 5% of the cells"),
        ("when by 5 % chance: become an ore at 1,000 % speed", "when by 5% chance: become an ore at 1000% speed"),
        ("counter speed starts at 5 % speed in cells", "counter speed starts at 5"),
        ("wander, score 1,000", "wander, score 1000"),
        ("counter gold starts at 2,500 to 1,000,000", "counter gold starts at 2500 to 1000000"),
        ("when after 1,000 s: vanish", "when after 1000 s: vanish"),
        ("acts every 0,250 s", "acts every 0.25 s"),
        ("always: chase a sheep", "always: seek a sheep"),
        ("when within 5 of a sheep: chase the Sheep", "when within 5 of a sheep: chase it"),
        ("flee from a sheep", "when within 16 of a sheep: flee from it"),
        ("when by 5% chance: eat a sheep, score 1", "when by 5% chance and next to a sheep: eat it, score 1"),
        ("turn a sheep into a wolf", "when next to a sheep: turn it into a wolf"),
    ] {
        let [typed, meant] = [typed, meant].map(|line| read(&format!("kind sheep\nkind wolf\n{line}")));
        assert_eq!(typed, meant);
    }
}

#[test]
fn letter_case_makes_no_difference_in_any_alphabet_unless_it_tells_two_kinds_apart() {
    let text =
        "kind Éléphant\ncounter Énergie starts at 1\nseek a Éléphant, raise Énergie by 1\nkind calf like Éléphant";
    let typed = text.replace("a Él", "a él").replace("raise Én", "raise én").replace("like Él", "like él");
    assert_eq!(read(&typed), read(text));
    assert_eq!(read("kind Éléphant\nkind éléphant\nseek a éléphant").last().unwrap().lines[0][0].terms, ["éléphant"]);
    let world = world("Éléphant e 1 1 800 100\ngaia rules 1\nkind éléphant\nvanish");
    assert_eq!(world.kinds().len(), STOCK_RULES.len() + 1);
}

#[test]
fn an_unknown_ground_and_a_backward_range_are_noted_by_line_and_still_open() {
    let ground = "background deep_lava 0 0\n";
    let rules = "gaia rules 1\nkind ant\ncannot cross watr\nacts every 2 to 0.3 s\ncannot cross lava\ncannot cross water\n\
        when on mud: paint the ground mud\nkind bee like ant";
    let notes = load::rules(rules, &world(ground)).unwrap().notes;
    assert_eq!(
        notes.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "line 3: no ground here is named “watr”, and no rule paints it; its terrains include deep_lava",
            "line 4: the range “2 to 0.3” has its larger number first; it is read as “0.3 to 2”",
        ]
    );
    let in_a_world = super::loaded(&format!("{ground}{rules}"));
    assert_eq!(in_a_world.warnings.iter().map(|note| note.line).collect::<Vec<_>>(), [Some(4), Some(5)]);
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    for (right, wrong, expected) in [
        ("rules 2", "rules 3", "line 1: these rules are of version 3"),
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
        ("cannot cross water", "acts every 2 s", "line 7: a kind has only one pace"),
        ("cannot cross water", "counter Energy starts at 1", "line 7: this kind already has a counter named “Energy”"),
        ("always: wander", "wander, eat an ore", "line 10: this rule has not found an ore"),
        ("wander", "wnader", "line 10: “wnader” is not a phrase that rules know; the nearest is “wander”"),
        ("an ore", "a sheep", "line 8: no kind is named “sheep”"),
        ("2.5%", "250%", "line 8: “250” is not a number from 0 to 100"),
        ("raise energy", "raise enregy", "line 8: this kind has no counter named “enregy”"),
        ("30 s", "1,500 s", "line 9: the comma in “1,500” may mark thousands or decimals"),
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
    let seekers = |count| many(count, &|n| format!("kind k{n}\nseek a k{n}\n"));
    assert!(fault(&seekers(99)).starts_with("line 190: this is past the limit of 94 things that are sought"));
    read(&seekers(94));
}

#[test]
fn a_copy_makes_its_own_kind_counts_as_its_template_and_puts_its_own_rules_first() {
    let text = "kind Ewe\nacts every 1 s\nmake an ewe within 1\nkind goat like ewe\nacts every 2 s\nwander";
    let goat = "gaia rules 2\n\nkind goat\n  counts as an Ewe\n  acts every 2 s\n  always: wander\n  always: make a goat within 1\n";
    assert_eq!(script::write(read(text).last().into_iter(), &Design::default()), goat);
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
        match read_over(STOCK_RULES.clone(), &words.join(" "), 1, &[]) {
            Ok(Compiled { rulebook, .. }) => prop_assert_eq!(read(&script::write(rulebook.definitions.iter(), &Design::default())), rulebook.definitions),
            Err(fault) => prop_assert!(fault.line.is_some(), "{fault}"),
        }
    }
}
