use parlor_training::{DrillTry, Lesson, LessonPass, Practice, PuzzleTry, StormScore, WinInTry};

fn assert_stored_as<P: Practice>(kind: &str, json: &str) {
    assert_eq!(P::KIND, kind);
    let entry: P = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&entry).unwrap(), json);
}

#[test]
fn every_entry_keeps_its_stored_form() {
    assert_stored_as::<PuzzleTry>(
        "puzzle",
        r#"{"theme":"1-2-1","difficulty":900,"theme_known":false,"right":true}"#,
    );
    assert_stored_as::<LessonPass>("lesson", r#"{"lesson":"first-game"}"#);
    assert_stored_as::<DrillTry>(
        "drill",
        r#"{"drill":{"position":"1/1OO","cause":"needless_guess"},"right":false}"#,
    );
    assert_stored_as::<StormScore>("storm", r#"{"solved":25}"#);
    assert_stored_as::<WinInTry>("win in", r#"{"difficulty":800,"right":true}"#);
}

#[test]
fn every_lesson_keeps_its_stored_name() {
    assert_eq!(
        Lesson::ALL.map(Lesson::name).join(" "),
        "first-game all-mines all-safe 1-1 1-2 reduction 1-2-1 1-2-2-1 hole triangle lookalike \
         corner chain mine-count best-guess"
    );
    for lesson in Lesson::ALL {
        assert_eq!(serde_json::to_value(lesson).unwrap(), lesson.name());
        assert_eq!(Lesson::named(lesson.name()), Some(lesson));
    }
}
