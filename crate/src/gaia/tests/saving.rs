//! A save resumes exactly, and time may be cut anywhere.

use proptest::prelude::*;

use super::{pictured, run_to};
use crate::engine::testing::seeded;
use crate::gaia::cast::CASTS;
use crate::gaia::files::save;
use crate::gaia::sample;

const JAM: &str = "#######..v.b B......mM.M. #######.Mo.v v.m.#.......";

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let text = save::write(&pictured(JAM, 1));
    let fault = |text: &str| save::read(text).err().unwrap().message;
    assert!(fault(&text[..text.len() / 2]).contains("cut short"));
    assert!(fault(&text.replace("\"version\":1", "\"version\":2")).contains("version 2"));
    assert!(fault(&text.replace("\"cols\":12", "\"cols\":13")).contains("terrain"));
    assert!(fault(&text.replace("\"cols\":12", "\"cols\":9999")).contains("limit"));
    assert!(fault(&text.replace("\"cell\":1,", "\"cell\":0,")).contains("entities"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn saving_loading_and_running_on_equals_never_having_stopped(seed: u64, which in 0..8usize, renewal: bool, stride in 1..40u32) {
        let [mut straight, mut stopped] = [(); 2].map(|()| {
            let mut world = CASTS.get(which).map_or_else(|| pictured(JAM, seed), |&cast| sample(cast, seed).0.world);
            world.renewal = renewal;
            world
        });
        run_to(&mut straight, 150_000);
        // Stops come wherever the budget runs out, which may be between two timers of one millisecond.
        while stopped.now_ms < 150_000 {
            let mut slices = 0..stride;
            stopped.run_until(150_000.min(stopped.now_ms + u64::from(stride) * 499), &mut || slices.next().is_some());
            stopped = save::read(&save::write(&stopped)).unwrap();
        }
        run_to(&mut stopped, 150_000);
        prop_assert_eq!(save::write(&stopped), save::write(&straight));
    }
}
