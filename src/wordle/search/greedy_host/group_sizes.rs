//! The size of the largest group that a guess makes. Apart from ties, that is all that the greedy host looks at.

use crate::wordle::search::positions::features::FeatureTable;
use crate::wordle::search::positions::{NO_FEATURE, WordId};

/// How a guess splits a set of secrets.
pub struct GroupSizes {
    pub largest: usize,
    pub groups: usize,
}

/// Measures many guesses against one set of secrets, by partition refinement: all the secrets start in one group, and
/// each feature of the guess moves the secrets that have it out of their groups, into new ones.
pub struct GroupSizer<'a> {
    features: &'a FeatureTable,
    /// For each feature, the places of the secrets that have it.
    secrets_by_feature: Vec<Vec<u32>>,
    /// The rest is working space. This is the group of each secret.
    group_of: Vec<u32>,
    sizes: Vec<u32>,
    /// For each group, the new one that the present feature has split off it, or zero.
    split_off: Vec<u32>,
}

impl<'a> GroupSizer<'a> {
    pub fn new(features: &'a FeatureTable, secrets: &[WordId]) -> Self {
        let mut secrets_by_feature = vec![Vec::new(); features.count()];
        for (place, &secret) in (0..).zip(secrets) {
            for &feature in features.of(secret).iter().filter(|&&feature| feature != NO_FEATURE) {
                secrets_by_feature[feature as usize].push(place);
            }
        }
        Self {
            features,
            secrets_by_feature,
            group_of: vec![0; secrets.len()],
            sizes: Vec::new(),
            split_off: Vec::new(),
        }
    }

    pub fn measure(&mut self, guess: WordId) -> GroupSizes {
        let Self { group_of, sizes, split_off, .. } = self;
        group_of.fill(0);
        sizes.clear();
        sizes.push(group_of.len() as u32);
        for &feature in self.features.of(guess) {
            split_off.clear();
            split_off.resize(sizes.len(), 0);
            for &secret in &self.secrets_by_feature[feature as usize] {
                let old_group = group_of[secret as usize] as usize;
                if split_off[old_group] == 0 {
                    split_off[old_group] = sizes.len() as u32;
                    sizes.push(0);
                }
                let new_group = split_off[old_group];
                group_of[secret as usize] = new_group;
                sizes[old_group] -= 1;
                sizes[new_group as usize] += 1;
            }
        }
        GroupSizes {
            largest: sizes.iter().max().map_or(0, |&size| size as usize),
            groups: sizes.iter().filter(|&&size| size > 0).count(),
        }
    }
}
