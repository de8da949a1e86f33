//! The catalogues are built into the crate, so it must be compiled again when one is added.

fn main() {
    println!("cargo::rerun-if-changed=../../locales");
}
