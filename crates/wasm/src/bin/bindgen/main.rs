//! Writes the module and the JavaScript that loads it: `bindgen MODULE MAP FOLDER`. It is built
//! here, and not installed, because it must have the very version of `wasm-bindgen` that is in the
//! lock file.

mod reorder;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, map, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bindgen MODULE MAP FOLDER")
    };
    let mut module = fs::read(module)?;
    blank_legacy_tables(&mut module, &fs::read_to_string(map)?)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("parlor", module).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    let written = Path::new(folder).join("parlor_bg.wasm");
    Ok(fs::write(&written, reorder::alike_together(&fs::read(&written)?)?)?)
}

/// Parlor decodes only UTF-8 and UTF-16, but the linker cannot tell, and keeps the tables of every
/// East Asian encoding. They would be an eighth of the download, and zeros compress to nothing.
fn blank_legacy_tables(module: &mut [u8], map: &str) -> Result<()> {
    // The linker's map has a symbol's address, its offset in the file, its size and its name.
    for line in map.lines() {
        if let [_, offset, size, .., name] = Vec::from_iter(line.split_whitespace())[..]
            && name.contains("(.rodata.")
            && name.contains("11encoding_rs4data")
        {
            let [offset, size] = [offset, size].map(|hex| usize::from_str_radix(hex, 16));
            let table = module.get_mut(offset?..).and_then(|rest| rest.get_mut(..size.ok()?));
            table.context("the map is not this module's")?.fill(0);
        }
    }
    Ok(())
}
