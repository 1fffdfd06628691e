//! Turns the display's uneven frames into game time that is the same at any frame rate.

/// Says whether this frame has time for more work. Where the work is cut must never change its result.
pub(crate) type Budget<'a> = &'a mut dyn FnMut() -> bool;

/// Whole milliseconds between readings of the page's clock, with no drift.
#[derive(Default)]
pub(crate) struct FrameClock {
    last_ms: Option<u64>,
}

impl FrameClock {
    /// A longer gap means that the page was hidden or frozen, and the player lost nothing by it.
    const LONGEST_GAP_MS: u64 = 500;

    pub(crate) fn elapsed(&mut self, now_ms: f64) -> u32 {
        let last = self.last_ms.unwrap_or(now_ms as u64);
        let now = last.max(now_ms as u64);
        self.last_ms = Some(now);
        if now - last > Self::LONGEST_GAP_MS { 0 } else { (now - last) as u32 }
    }
}

/// Cuts time into equal steps and carries the rest over.
#[derive(Clone, Default)]
pub(crate) struct FixedStep<const MS: u32> {
    carried_ms: u32,
}

impl<const MS: u32> FixedStep<MS> {
    pub(crate) fn steps(&mut self, elapsed_ms: u32) -> u32 {
        let total = self.carried_ms + elapsed_ms;
        self.carried_ms = total % MS;
        total / MS
    }

    /// How far drawing is ahead of the last step.
    pub(crate) fn carried_seconds(&self) -> f64 {
        f64::from(self.carried_ms) / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_rate_makes_the_same_steps() {
        for hz in [30, 60, 144] {
            let (mut clock, mut fixed) = (FrameClock::default(), FixedStep::<4>::default());
            let frames = (0..=hz * 10).map(|frame| f64::from(frame) * 1000.0 / f64::from(hz));
            assert_eq!(frames.map(|now| fixed.steps(clock.elapsed(now))).sum::<u32>(), 2500);
        }
    }

    #[test]
    fn a_frozen_page_and_a_late_reading_cost_no_time() {
        let mut clock = FrameClock::default();
        assert_eq!([0.0, 16.0, 20_016.0, 20_010.0, 20_032.0].map(|now| clock.elapsed(now)), [0, 16, 0, 0, 16]);
    }
}
