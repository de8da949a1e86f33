//! A reload restarts the site's application, and must still find each screen as it was.

mod editors;
mod exercises;
mod locked_store;
mod reviews;
mod storm;

use serde_json::{Value, json};

use crate::Visit;
use crate::testing::Visitor;

/// All that is on show. A puzzle's number is left out, since each application counts for itself.
fn look(visitor: &Visitor) -> Value {
    let mut screen = json!(visitor.screen());
    for pointer in ["/model/number", "/model/puzzle/number"] {
        screen.pointer_mut(pointer).map(Value::take);
    }
    screen
}

/// Reloads twice, since a restored screen must have its bookmark too, and expects no change.
#[track_caller]
fn reload(visitor: &mut Visitor) {
    let before = look(visitor);
    for _ in 0..2 {
        *visitor = visitor.reloaded();
        assert_eq!(look(visitor), before);
    }
}

/// Expects the screen on show to open again, however its bookmark is damaged.
fn assert_opens_with_damaged_bookmark(visitor: &Visitor) {
    let place = visitor.place();
    for bookmark in damaged(&place.bookmark.unwrap()) {
        let place = Visit { bookmark: Some(bookmark.clone()), ..visitor.place() };
        let reloaded = visitor.restarted_at(place).unwrap();
        assert_eq!(look(&reloaded)["type"], look(visitor)["type"], "{bookmark}");
    }
}

/// Texts that are not JSON, and copies of `text` with one value changed in each.
fn damaged(text: &str) -> Vec<String> {
    let changed = with_one_change(&serde_json::from_str(text).unwrap());
    let broken = ["", "{", &text[..text.len() / 2]].map(str::to_owned);
    changed.iter().map(Value::to_string).chain(broken).collect()
}

fn with_one_change(value: &Value) -> Vec<Value> {
    let mut copies = vec![Value::Null];
    match value {
        Value::Null => copies.extend([json!(true), json!(7)]),
        Value::Bool(truth) => copies.push(json!(!truth)),
        Value::Number(_) => copies.extend([json!(0), json!(200), json!(u64::MAX)]),
        Value::String(_) => copies.extend([json!("1/1O"), json!("0/8O"), json!("best-guess")]),
        Value::Array(items) => {
            copies.extend([json!([]), json!([&items[..], items].concat())]);
            // The items of a list are alike, so the first two stand for all.
            for (index, item) in items.iter().enumerate().take(2) {
                for changed in with_one_change(item) {
                    copies.push(value.clone());
                    copies.last_mut().unwrap()[index] = changed;
                }
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                for changed in with_one_change(field) {
                    copies.push(value.clone());
                    copies.last_mut().unwrap()[name] = changed;
                }
            }
        }
    }
    copies
}
