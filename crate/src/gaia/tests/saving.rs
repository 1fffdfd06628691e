//! A save resumes exactly, and time may be cut anywhere.

use proptest::prelude::*;

use super::{SAMPLES, load_diagram, run_to, sample};
use crate::engine::testing::{project_file, seeded};
use crate::gaia::files::load;
use crate::gaia::files::origin::Loaded;
use crate::gaia::files::stored::{save, save_writer};
use crate::gaia::rules::turns::run_until;

const JAM: &str = "#######..v.b B......mM.M. #######.Mo.v v.m.#.......";

fn write(loaded: &Loaded) -> String {
    save_writer::write(&loaded.world, &loaded.origin)
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let text = write(&load_diagram(JAM, 1));
    let fault = |text: &str| save::read(text).err().unwrap().message;
    assert!(fault(&text[..text.len() / 2]).contains("cut short"));
    assert!(fault(&text.replace("\"version\":3", "\"version\":4")).contains("version 4"));
    assert!(fault(&text.replace("\"cols\":12", "\"cols\":13")).contains("terrain"));
    assert!(fault(&text.replace("\"cols\":12", "\"cols\":9999")).contains("limit"));
    assert!(fault(&text.replace("\"cell\":1,", "\"cell\":0,")).contains("entities"));
}

#[test]
fn a_stored_game_of_version_3_is_written_again_as_it_was() {
    let stored = project_file("tests/fixtures/gaia-v3.json");
    assert_eq!(write(&save::read(&stored).unwrap()), stored);
}

#[test]
fn a_world_can_have_as_many_invented_kinds_as_its_limit_says() {
    let inventing = |kinds: usize| {
        let lines = (0..kinds).map(|kind| format!("kind{kind} e {} {}\n", kind % 40, kind / 40));
        load::file(&format!("miner m 39 29 2 900 100\n{}", lines.collect::<String>()), 1)
    };
    assert_eq!(save::read(&write(&inventing(1000).unwrap())).unwrap().world.entities().len(), 1001);
    assert!(inventing(1001).err().unwrap().message.contains("1,000 invented kinds"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn saving_loading_and_running_on_equals_never_having_stopped(seed: u64, which in 0..8usize, renewal: bool, stride in 1..40u32) {
        let [mut straight, mut stopped] = [(); 2].map(|()| {
            let mut loaded = SAMPLES[..4].get(which).map_or_else(|| load_diagram(JAM, seed), |name| sample(name, seed));
            loaded.world.renewal = renewal;
            loaded
        });
        run_to(&mut straight.world, 150_000);
        // Stops come wherever the budget runs out, which may be between two timers of one millisecond.
        while stopped.world.now_ms() < 150_000 {
            let mut slices = 0..stride;
            let end_ms = 150_000.min(stopped.world.now_ms() + u64::from(stride) * 499);
            run_until(&mut stopped.world, end_ms, &mut || slices.next().is_some(), &mut |_| {});
            stopped = save::read(&write(&stopped)).unwrap();
        }
        run_to(&mut stopped.world, 150_000);
        prop_assert_eq!(write(&stopped), write(&straight));
    }
}
