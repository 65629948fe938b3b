//! Facts that are kept from one run to the next. They depend on no score or decision, so an instructor who has edited
//! those waits for nothing.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cache::{Cache, stamp};
use crate::engine::Store;
use crate::settings::Settings;
use crate::verify::longer_seeds;

pub struct KeptFacts {
    cache: Cache,
    /// What all facts depend on: this very binary, and the settings.
    context: String,
}

impl KeptFacts {
    pub fn new(cache: Cache, settings: &Settings) -> Option<Self> {
        // The options change no result. Nor does a new classmate, unless their seed is one more to try.
        let Settings { sizes, trials, seed_rule, through, class_seeds: _, options: _ } = settings;
        let (version, binary) = (env!("CARGO_PKG_VERSION"), stamp(&std::env::current_exe().ok()?)?);
        let class_seeds = Vec::from_iter(longer_seeds(settings));
        let context = format!("{version} {binary} {sizes:?} {trials} {seed_rule:?} {through:?} {class_seeds:?}");
        Some(Self { cache, context })
    }
}

/// The answer that is kept for a question, or else the one that `find` gives. An error is not kept.
pub fn recall<T: Serialize + DeserializeOwned, E>(
    kept: Option<&KeptFacts>,
    question: &impl Serialize,
    find: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    let Some((kept, question)) = kept.and_then(|it| Some((it, postcard::to_allocvec(&(&it.context, question)).ok()?)))
    else {
        return find();
    };
    if let Some(answer) = kept.cache.get(&question).and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
        return Ok(answer);
    }
    let answer = find()?;
    if let Ok(bytes) = postcard::to_allocvec(&answer) {
        kept.cache.put(&question, &bytes);
    }
    Ok(answer)
}
