//! The scoring rules by name. The flags and the saved games use these names, so they can never change.

use crate::wordle::Scoring;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScoringName {
    /// Mark every misplaced letter that occurs in the secret
    Simple,
    /// The newspaper's rule: each copy in the secret marks one letter
    Standard,
}

impl From<Scoring> for ScoringName {
    fn from(scoring: Scoring) -> Self {
        if scoring == Scoring::Simple { Self::Simple } else { Self::Standard }
    }
}

impl From<ScoringName> for Scoring {
    fn from(name: ScoringName) -> Self {
        match name {
            ScoringName::Simple => Self::Simple,
            ScoringName::Standard => Self::Standard,
        }
    }
}
