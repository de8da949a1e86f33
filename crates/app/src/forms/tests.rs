use parlor_session::{Kind, Options};
use parlor_text::Language;
use serde_json::{Value, json};

use super::*;

const KINDS: [Kind; 5] = [Kind::Mines, Kind::Streamline, Kind::Tictactoe, Kind::Mashup, Kind::Deal];

/// A game's usual form, with `values` such as `level=expert rules=classic` filled in.
fn filled(kind: Kind, values: &str) -> Form {
    let mut form = Form::new(&usual(kind));
    for (key, value) in values.split(' ').filter_map(|pair| pair.split_once('=')) {
        form.set(key, value).unwrap();
    }
    form
}

/// Every game and variant that the menu offers.
pub(crate) fn samples() -> Vec<Options> {
    let variants = [
        (Kind::Mines, "rules=strict"),
        (Kind::Mines, "level=intermediate rules=classic"),
        (Kind::Mines, "level=expert"),
        (Kind::Mines, "level=custom width=12 height=5 mines=7"),
        (Kind::Mines, "level=intermediate board=no-guess"),
        (Kind::Mines, "board=daily grade=easy"),
        (Kind::Streamline, "mode=random"),
        (Kind::Streamline, "mode=random trail=open"),
        (Kind::Tictactoe, "opponent=friend size=4 starter=opponent name1=Ada name2=Bo"),
        (Kind::Mashup, "opponent=friend"),
        (Kind::Deal, "suit=hearts"),
    ];
    let mut samples = Vec::from(KINDS.map(usual));
    samples.extend(variants.map(|(kind, values)| filled(kind, values).options().unwrap()));
    samples
}

#[test]
fn a_form_gives_back_the_options_that_it_was_made_from() {
    for options in samples() {
        assert_eq!(Form::new(&options).options(), Ok(options));
    }
}

#[test]
fn the_choices_have_the_identifiers_that_links_use() {
    let mut lists = Vec::new();
    for form in [
        filled(Kind::Mines, "board=daily"),
        filled(Kind::Streamline, "mode=random"),
        filled(Kind::Mashup, ""),
        filled(Kind::Deal, ""),
    ] {
        for field in form.fields() {
            let Input::Choice { choices } = field.input else { continue };
            let values: Vec<_> = choices.iter().map(|choice| choice.value.clone()).collect();
            let labels: Vec<_> =
                choices.iter().map(|choice| choice.label.to_string().replace(' ', "-")).collect();
            assert_eq!(labels, values, "in English, a choice's identifier reads as its label");
            lists.push(format!("{}: {}", field.key, values.join(" ")));
        }
    }
    let expected = [
        "level: beginner intermediate expert beginner-8x8 custom",
        "rules: modern classic strict",
        "board: random no-guess daily",
        "grade: any easy medium hard",
        "mode: campaign random daily",
        "trail: solid open",
        "opponent: computer friend",
        "strength: easy medium best",
        "starter: you opponent",
        "suit: all spades hearts diamonds clubs",
        "cards: pictures text",
    ];
    assert_eq!(lists, expected);
}

#[test]
fn fields_show_only_when_they_matter() {
    let keys = |kind, values| {
        let keys: Vec<_> = filled(kind, values).fields().iter().map(|field| field.key).collect();
        keys.join(" ")
    };
    assert_eq!(keys(Kind::Mines, ""), "level rules board");
    assert_eq!(keys(Kind::Mines, "board=daily"), "level rules board grade");
    assert_eq!(
        keys(Kind::Mines, "board=daily rules=strict level=custom"),
        "level width height mines rules"
    );
    assert_eq!(keys(Kind::Streamline, "mode=daily"), "mode");
    assert_eq!(keys(Kind::Mashup, "opponent=friend"), "opponent starter size line name1 name2");
}

#[test]
fn a_hidden_field_has_no_effect() {
    let hidden = filled(Kind::Mines, "board=daily rules=strict width=x");
    assert_eq!(hidden.options(), filled(Kind::Mines, "rules=strict").options());
}

#[test]
fn the_meaning_follows_the_value() {
    let meaning = |kind, values, key| {
        let field = filled(kind, values).fields().into_iter().find(|field| field.key == key);
        field.unwrap().meaning.map(|meaning| meaning.to_string())
    };
    assert_eq!(meaning(Kind::Mines, "", "level").unwrap(), "9x9 with 10 mines.");
    assert_eq!(meaning(Kind::Mines, "level=EXPERT", "level").unwrap(), "30x16 with 99 mines.");
    assert_eq!(meaning(Kind::Deal, "cards=text cards=pictures", "cards"), None);

    let second = &parlor_streamline::campaign()[1];
    let expected = format!("{}, par {}.", second.name(), second.par());
    assert_eq!(meaning(Kind::Streamline, "number=2", "number"), Some(expected));
    assert_eq!(meaning(Kind::Streamline, "number=0", "number"), None);
}

#[test]
fn what_cannot_be_played_is_explained() {
    let problem = |kind, values: &str| filled(kind, values).problem().unwrap().to_string();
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
    assert_eq!(
        problem(Kind::Mashup, &format!("name1={}", "a".repeat(41))),
        "A name has at most 40 characters."
    );
}

#[test]
fn an_unknown_choice_or_key_is_refused() {
    let refusal =
        |key, value| filled(Kind::Mines, "").set(key, value).unwrap_err().sentence().to_string();
    assert_eq!(refusal("rules", "?"), "Rules must be one of: modern, classic, strict.");
    assert_eq!(refusal("suit", "all"), "This game has no such option.");
}

#[test]
fn a_step_goes_round_the_choices_and_stops_at_the_end_of_a_range() {
    let mut form = filled(Kind::Mashup, "");
    form.step("opponent", -1);
    form.step("size", 9);
    assert_eq!(form.value("opponent"), "friend");
    assert_eq!(form.value("size"), "5");
}

#[test]
fn the_line_always_fits_the_board() {
    assert_eq!(filled(Kind::Tictactoe, "line=5").value("size"), "5");
    assert_eq!(filled(Kind::Mashup, "size=3").value("line"), "3");
}

#[test]
fn the_campaign_goes_on_at_the_next_level_to_pass() {
    let mut form = filled(Kind::Streamline, "number=2");
    form.skip_passed_levels(|number| [2, 3].contains(&number));
    assert_eq!(form.level(), Some(4));
    form.skip_passed_levels(|_| true);
    assert_eq!(form.level(), Some(4));
}

#[test]
fn only_a_game_of_two_players_has_a_welcome() {
    let welcome = filled(Kind::Mashup, "strength=easy").welcome().unwrap().unwrap();
    assert_eq!(
        welcome.text.to_string(),
        "Welcome to Mashup! One of you has the spades and the other the hearts. Take turns to put \
         your top card on a free cell. The first to get 4 in a row, a column or a diagonal has \
         won; faces do not matter."
    );
    let computer = welcome.computer.unwrap();
    assert_eq!(computer.side.to_string(), "Hearts");
    assert_eq!(computer.name.to_string(), "Computer (easy)");
    assert_eq!(filled(Kind::Mines, "").welcome(), Ok(None));
}

#[test]
fn a_form_is_sent_with_its_shown_fields_and_its_problem() {
    let text = Language::current().to_json(&filled(Kind::Streamline, "number=99")).unwrap();
    let form: Value = serde_json::from_str(&text).unwrap();
    let fields = form["fields"].as_array().unwrap();
    assert_eq!(fields.len(), 2);
    assert_eq!(fields[0]["input"]["choices"][2], json!({"value": "daily", "label": "daily"}));
    assert_eq!(fields[1]["input"], json!({"type": "number", "min": 1, "max": 40}));
    assert_eq!(form["problem"], "Level must be a number from 1 to 40.");
}
