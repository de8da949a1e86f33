//! `bindgen MODULE FOLDER NAME` runs wasm-bindgen on a compiled module. It writes the finished module,
//! the JavaScript that loads the module, and the types of that JavaScript into the folder, in
//! files whose names begin with NAME.
//!
//! The tool must have exactly the version of the `wasm-bindgen` crate in `Cargo.lock`. Building the
//! tool here guarantees that, where an installed copy would break at each update of the crate.

use std::path::PathBuf;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder, name] = arguments.as_slice() else {
        bail!("usage: bindgen MODULE FOLDER NAME")
    };
    Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
