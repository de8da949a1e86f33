//! Writes the JavaScript that loads the module: `bindgen MODULE FOLDER`. It is built here, and not
//! installed, because it must have the very version of `wasm-bindgen` that is in the lock file.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bindgen MODULE FOLDER")
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("parlor").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}
