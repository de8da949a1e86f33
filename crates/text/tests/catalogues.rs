//! Checks every use of `message!` in the source against the English catalogues.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The folders whose code makes messages.
const SOURCES: [&str; 4] = ["src", "crates/app/src", "crates/text/src", "crates/wasm/src"];

type Variables = BTreeSet<String>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// Each message of the catalogues, with the variables that it uses.
fn catalogue() -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for file in files_under(&Path::new(ROOT).join("locales/en")) {
        let source = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut variables = Variables::new();
            find_variables(&message.value.unwrap(), &mut variables);
            let earlier = messages.insert(message.id.name.to_owned(), variables);
            assert_eq!(earlier, None, "{} is defined twice", message.id.name);
        }
    }
    messages
}

fn find_variables(pattern: &Pattern<&str>, found: &mut Variables) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(inline) => find_inline_variables(inline, found),
            Expression::Select { selector, variants } => {
                find_inline_variables(selector, found);
                for variant in variants {
                    find_variables(&variant.value, found);
                }
            }
        }
    }
}

fn find_inline_variables(inline: &InlineExpression<&str>, found: &mut Variables) {
    match inline {
        InlineExpression::VariableReference { id } => {
            found.insert(id.name.to_owned());
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                find_inline_variables(argument, found);
            }
        }
        _ => {}
    }
}

/// One `message!` in the source.
struct Use {
    file: PathBuf,
    id: String,
    variables: Variables,
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for file in SOURCES.iter().flat_map(|folder| files_under(&Path::new(ROOT).join(folder))) {
        if file.extension().is_some_and(|extension| extension == "rs") {
            find_uses(fs::read_to_string(&file).unwrap().parse().unwrap(), &file, &mut uses);
        }
    }
    uses
}

fn find_uses(code: TokenStream, file: &Path, found: &mut Vec<Use>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), file, found);
        if let [.., TokenTree::Ident(name), TokenTree::Punct(sign)] = &tokens[..index]
            && name == "message"
            && sign.as_char() == '!'
        {
            found.push(read_use(group.stream(), file));
        }
    }
}

/// Reads what is between the brackets of `message!("id", name = value, ...)`.
fn read_use(arguments: TokenStream, file: &Path) -> Use {
    let tokens: Vec<_> = arguments.into_iter().map(|token| token.to_string()).collect();
    let named = tokens.windows(3).filter(|three| three[0] == "," && three[2] == "=");
    Use {
        file: file.to_owned(),
        id: tokens[0].trim_matches('"').to_owned(),
        variables: named.map(|three| three[1].clone()).collect(),
    }
}

#[test]
fn every_message_is_in_the_catalogues_with_the_same_variables() {
    let catalogue = catalogue();
    let mut faults = Vec::new();
    for Use { file, id, variables } in uses() {
        let expected = catalogue.get(&id);
        if expected != Some(&variables) {
            let file = file.display();
            faults.push(format!("{file}: {id} is given {variables:?}, and takes {expected:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_of_the_catalogues_is_used() {
    let mut unused = catalogue();
    for used in uses() {
        unused.remove(&used.id);
    }
    assert!(unused.is_empty(), "{:#?}", unused.keys());
}
