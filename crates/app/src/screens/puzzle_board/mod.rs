//! PLACEHOLDER
pub(super) const JOBS: &[crate::job::JobKind] = &[];
