//! Writes the module and the JavaScript that loads it: `bindgen MODULE FOLDER`. It is built
//! here, and not installed, because it must have the very version of `wasm-bindgen` that is in the
//! lock file.

mod reorder;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bindgen MODULE FOLDER")
    };
    let module = fs::read(module)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("parlor", module).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    let written = Path::new(folder).join("parlor_bg.wasm");
    Ok(fs::write(&written, reorder::alike_together(&fs::read(&written)?)?)?)
}
