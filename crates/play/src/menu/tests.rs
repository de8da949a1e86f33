use super::*;

fn filled(kind: Kind, values: &str) -> Form {
    let mut form = Form::new(&usual(kind));
    for (key, value) in values.split(' ').filter_map(|pair| pair.split_once('=')) {
        form.set(key, value).unwrap();
    }
    form
}

/// Every game and variant that the menu offers.
pub fn samples() -> Vec<Options> {
    let variants = [
        (Kind::Mines, "level=intermediate rules=classic"),
        (Kind::Mines, "level=expert"),
        (Kind::Mines, "level=custom width=12 height=5 mines=7"),
        (Kind::Mines, "level=intermediate board=no-guess"),
        (Kind::Mines, "board=daily grade=easy"),
        (Kind::Streamline, "mode=random"),
        (Kind::Tictactoe, "opponent=friend size=4 starter=opponent name1=Ada name2=Bo"),
        (Kind::Mashup, "opponent=friend"),
        (Kind::Deal, "suit=hearts"),
    ];
    let offered = Lobby::new(&mut Archive::new(None), Form::settings())
        .entries
        .into_iter()
        .filter_map(|entry| match entry.leads_to {
            Destination::Play(form) => Some(form),
            _ => None,
        });
    let forms = offered.chain(variants.map(|(kind, values)| filled(kind, values)));
    forms.map(|form| form.options().unwrap()).collect()
}

#[test]
fn a_form_gives_back_the_options_that_it_was_made_from() {
    for options in samples() {
        assert_eq!(Form::new(&options).options(), Ok(options));
    }
}

#[test]
fn fields_show_only_when_they_matter() {
    let summary = |values| filled(Kind::Mines, values).summary();
    assert_eq!(summary(""), "level beginner, rules modern, board random");
    assert_eq!(summary("board=daily"), "level beginner, rules modern, board daily, grade any");
    assert_eq!(
        summary("board=daily rules=strict level=custom"),
        "level custom, width 9, height 9, mines 10, rules strict"
    );
}

#[test]
fn a_hidden_field_has_no_effect() {
    let hidden = filled(Kind::Mines, "board=daily rules=strict width=x");
    assert_eq!(hidden.options(), filled(Kind::Mines, "rules=strict").options());
}

#[test]
fn what_cannot_be_played_is_explained() {
    let problem = |kind, values| filled(kind, values).options().unwrap_err();
    assert_eq!(
        problem(Kind::Mines, "level=custom width="),
        "Width must be a number from 1 to 255."
    );
    assert_eq!(
        problem(Kind::Mines, "level=custom mines=81"),
        "81 mines are too many for 9x9: there is room for 80 beside a safe first click."
    );
    assert_eq!(problem(Kind::Streamline, "number=0"), "Level must be a number from 1 to 40.");
    assert_eq!(problem(Kind::Mashup, "size=6"), "Size must be a number from 3 to 5.");
    let mut form = filled(Kind::Mines, "");
    assert_eq!(
        form.set("rules", "?").unwrap_err(),
        "Rules must be one of: modern, classic, strict."
    );
    assert!(form.set("suit", "all").is_err());
}

#[test]
fn the_line_always_fits_the_board() {
    assert_eq!(filled(Kind::Tictactoe, "line=5").value("size"), "5");
    assert_eq!(filled(Kind::Mashup, "size=3").value("line"), "3");
}

#[test]
fn a_new_match_forgets_the_tally_and_the_starter() {
    let fresh = line::Options::new(Kind::Mashup, None, None);
    let last = line::Options { wins: [2, 1], games: 3, starter: Side::Second, ..fresh.clone() };
    assert_eq!(
        Form::new(&first_round(Options::Mashup(last))).options(),
        Ok(Options::Mashup(fresh))
    );
}

#[test]
fn the_campaign_goes_on_at_the_next_level_to_pass() {
    use crate::stats::LevelProgress::{AtPar, Open, Passed};
    let mut form = filled(Kind::Streamline, "number=2");
    form.skip_passed_levels(&[Open, AtPar, Passed, Open]);
    assert_eq!(form.value("number"), "4");
}

#[test]
fn a_form_is_sent_with_its_shown_fields_and_its_problem() {
    let json = serde_json::to_value(filled(Kind::Streamline, "number=99")).unwrap();
    assert_eq!(
        json["fields"][1]["input"],
        serde_json::json!({"type": "number", "min": 1, "max": 40})
    );
    assert_eq!(json["fields"].as_array().unwrap().len(), 2);
    assert_eq!(json["problem"], "Level must be a number from 1 to 40.");
}
