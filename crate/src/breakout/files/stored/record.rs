//! The records as they are stored. Each figure is an item whose progress is its value, so the highest one stays.

use serde::{Deserialize, Serialize};

use super::level_set::StoredSetId;
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::runs::records::{GeneratedRecord, Records};
use crate::breakout::rules::runs::set_record::SetRecord;
use crate::breakout::rules::runs::stats::Measure;
use crate::engine::diagnostic::Outcome;
use crate::engine::json;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredRecord {
    figure: Figure,
    pub value: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Figure {
    CampaignBest(Difficulty),
    CampaignReached(Difficulty),
    GeneratedBest,
    EndlessDepth,
    RankWon,
    GeneratedMost(Measure),
    SetBest(StoredSetId, Difficulty),
    /// Every level up to the value was cleared.
    SetClearedUpTo(StoredSetId),
    /// The level with this number was cleared, beyond a gap.
    SetAlsoCleared(StoredSetId, u32),
}

impl StoredRecord {
    /// Every figure that is above nothing.
    pub(crate) fn all_of(records: &Records) -> Vec<Self> {
        let GeneratedRecord { best, depth, rank_won, ref most } = records.generated;
        let mut figures =
            vec![(Figure::GeneratedBest, best), (Figure::EndlessDepth, depth), (Figure::RankWon, rank_won)];
        figures.extend(most.iter().map(|(&measure, &most)| (Figure::GeneratedMost(measure), most)));
        for (&difficulty, record) in &records.campaign {
            figures.push((Figure::CampaignBest(difficulty), record.best));
            figures.push((Figure::CampaignReached(difficulty), record.reached as u32));
        }
        for (&id, record) in &records.sets {
            figures
                .extend(record.best.iter().map(|(&difficulty, &best)| (Figure::SetBest(id.into(), difficulty), best)));
            figures.push((Figure::SetClearedUpTo(id.into()), record.cleared as u32));
            figures.extend(
                record.also_cleared.iter().map(|&number| (Figure::SetAlsoCleared(id.into(), number as u32), 1)),
            );
        }
        figures.into_iter().filter(|&(_, value)| value > 0).map(|(figure, value)| Self { figure, value }).collect()
    }

    pub(crate) fn item_id(&self) -> String {
        format!("record-{}", json::write(&self.figure).replace('"', ""))
    }

    pub(super) fn check(&self) -> Outcome {
        self.raise(&mut Records::default())
    }

    /// Raises one figure of the records to this value.
    pub(crate) fn raise(&self, records: &mut Records) -> Outcome {
        let value = self.value;
        let mut in_set = |id: &StoredSetId, record| id.read().map(|id| records.raise_set(id, record));
        let none = SetRecord::default();
        let no_run = GeneratedRecord::default();
        match self.figure {
            Figure::SetBest(ref id, difficulty) => {
                in_set(id, SetRecord { best: [(difficulty, value)].into(), ..none })?
            }
            Figure::SetClearedUpTo(ref id) => in_set(id, SetRecord { cleared: value as usize, ..none })?,
            Figure::SetAlsoCleared(ref id, number) => {
                in_set(id, SetRecord { also_cleared: [number as usize].into(), ..none })?
            }
            Figure::CampaignBest(difficulty) => records.raise_campaign(difficulty, 0, value),
            Figure::CampaignReached(difficulty) => records.raise_campaign(difficulty, value as usize, 0),
            Figure::GeneratedBest => records.raise_generated(GeneratedRecord { best: value, ..no_run }),
            Figure::EndlessDepth => records.raise_generated(GeneratedRecord { depth: value, ..no_run }),
            Figure::RankWon => records.raise_generated(GeneratedRecord { rank_won: value, ..no_run }),
            Figure::GeneratedMost(measure) => {
                records.raise_generated(GeneratedRecord { most: [(measure, value)].into(), ..no_run })
            }
        }
        Ok(())
    }
}
