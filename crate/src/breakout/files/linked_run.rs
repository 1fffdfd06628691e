//! The run that a link asks for.

use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::runs::challenge::Challenge;
use crate::breakout::rules::runs::generated::RunOptions;
use crate::breakout::rules::runs::setup::{BuiltInLevels, RunSetup, Source};

#[derive(Clone, Copy)]
pub(crate) struct LinkedRun {
    /// None for the campaign.
    pub options: Option<RunOptions>,
    /// None accepts any seed.
    pub seed: Option<u64>,
    pub first_level_index: usize,
    pub difficulty: Difficulty,
    pub challenge: Option<Challenge>,
}

impl LinkedRun {
    pub(crate) fn of(setup: &RunSetup) -> Self {
        let &RunSetup { source, seed, first_level_index, difficulty, challenge, .. } = setup;
        let options = if let Source::Generated(options) = source { Some(options) } else { None };
        Self { options, seed: Some(seed), first_level_index, difficulty, challenge }
    }

    fn source(self) -> Source {
        self.options.map_or(Source::Campaign, Source::Generated)
    }

    pub(crate) fn setup(self, built_in: &BuiltInLevels) -> RunSetup {
        let Self { first_level_index, difficulty, challenge, .. } = self;
        let seed = self.seed.unwrap_or(built_in.campaign.seed);
        let base = self.options.map_or_else(|| built_in.campaign.clone(), |options| built_in.generated(seed, options));
        RunSetup { first_level_index, difficulty, seed, challenge, ..base }
    }

    pub(crate) fn matches(&self, setup: &RunSetup) -> bool {
        setup.source == self.source()
            && self.seed.is_none_or(|seed| seed == setup.seed)
            && (self.first_level_index, self.difficulty, self.challenge)
                == (setup.first_level_index, setup.difficulty, setup.challenge)
    }
}
