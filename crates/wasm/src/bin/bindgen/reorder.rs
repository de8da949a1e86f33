//! Puts a module's functions next to those that they resemble. Gzip finds only repeats that lie
//! within 32 kB of each other, so this takes a sixteenth off the download.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, Validator};

/// Two functions are alike when they share runs of this many bytes.
const RUN: usize = 6;
/// A run that this many functions have says nothing about any of them.
const COMMON: usize = 30;
/// A function's pull on those like it halves over this many bytes.
const HALF_LIFE: f32 = 12_000.0;

pub fn alike_together(module: &[u8]) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let functions = Validator::new().validate_all(module)?.as_ref().function_count();
    let imported = functions - bodies.len() as u32;

    let order = order_by_likeness(&bodies);
    let mut numbers = Vec::from_iter(0..functions);
    for (number, &body) in (imported..).zip(&order) {
        numbers[imported as usize + body] = number;
    }
    let mut reordered = Module::new();
    Reordering { order, numbers }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Validator::new().validate_all(reordered.as_slice())?;
    Ok(reordered.finish())
}

/// Always takes next the body that is most like the ones just taken.
fn order_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs_of = |body: usize| BTreeSet::from_iter(bodies[body].windows(RUN));
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for body in 0..bodies.len() {
        for run in runs_of(body) {
            holders.entry(run).or_default().push(body);
        }
    }

    let mut likeness = vec![0.0_f32; bodies.len()];
    let mut left = Vec::from_iter(0..bodies.len());
    let mut order = Vec::new();
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]]))
    {
        let body = left.swap_remove(best);
        order.push(body);
        let fade = 0.5_f32.powf(bodies[body].len() as f32 / HALF_LIFE);
        likeness.iter_mut().for_each(|likeness| *likeness *= fade);
        for sharing in
            runs_of(body).iter().map(|run| &holders[run]).filter(|sharing| sharing.len() < COMMON)
        {
            for &other in sharing {
                likeness[other] += 1.0 / (sharing.len() * bodies[other].len()) as f32;
            }
        }
    }
    order
}

struct Reordering {
    /// The bodies, in their new order.
    order: Vec<usize>,
    /// Each function's new number. The imported ones come first, and keep theirs.
    numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = Result::<Vec<_>, _>::from_iter(old)?;
        for &body in &self.order {
            new.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = Result::<Vec<_>, _>::from_iter(old)?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|body| self.parse_function_body(new, bodies[body].clone()))
    }
}
