//! Puts a module's similar functions side by side, which makes it about 3% smaller once gzipped.
//!
//! gzip finds repeats only within the last 32 KB, and generic code is full of near copies.

use std::collections::HashMap;

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Two functions are alike when they share runs of this many bytes.
const RUN: usize = 6;
/// A run in more functions than this tells them apart too little to be worth the time.
const MOST_SHARERS: usize = 500;
/// A function this long halves the pull of those before it.
const HALVING_LENGTH: f64 = 10_000.0;

/// The module with each function named after its best place, for wasm-opt's
/// `--reorder-functions-by-name`, which then renumbers the calls.
pub fn named_in_order(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut names = NameMap::new();
    for (index, place) in (imported..).zip(places(&bodies)) {
        names.append(index, &format!("f{place:07}"));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    let mut named = wasm.to_vec();
    section.append_to(&mut named);
    Ok(named)
}

/// Each function's place. The next is always the one that, for its length, shares most with those
/// just placed. A rare run counts for more than a common one.
///
/// Only exactly specified arithmetic is used, in a fixed order, so every machine gives the same places.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let mut sharers: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in distinct_runs(body) {
            sharers.entry(run).or_default().push(function);
        }
    }
    let mut places = vec![0; bodies.len()];
    let mut pulls = vec![0.0; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    for place in 0..bodies.len() {
        let score = |at: usize| pulls[waiting[at]] / (bodies[waiting[at]].len() + RUN) as f64;
        let best =
            (0..waiting.len()).fold(0, |best, at| if score(at) > score(best) { at } else { best });
        let function = waiting.remove(best);
        places[function] = place;

        let fading = 1.0 + bodies[function].len() as f64 / HALVING_LENGTH;
        pulls.iter_mut().for_each(|pull| *pull /= fading);
        for run in distinct_runs(bodies[function]) {
            let others = &sharers[run];
            if others.len() <= MOST_SHARERS {
                others.iter().for_each(|other| pulls[*other] += 1.0 / others.len() as f64);
            }
        }
    }
    places
}

fn distinct_runs(body: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<_> = body.windows(RUN).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

#[cfg(test)]
mod tests {
    use super::places;

    #[test]
    fn near_copies_become_neighbours() {
        let bodies = [
            "drop a vector of 1",
            "format the date 1",
            "",
            "drop a vector of 2",
            "format the date 2",
        ];
        assert_eq!(places(&bodies.map(str::as_bytes)), [0, 2, 4, 1, 3]);
    }
}
