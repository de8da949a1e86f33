use parlor_core::SizeError;
use parlor_review::{Sketch, SketchError};

fn sketch(text: &str) -> Sketch {
    text.parse().unwrap()
}

#[test]
fn a_sketch_reads_back_from_its_text() {
    assert_eq!(sketch("2/OF*/018").to_string(), "2/OF*/018");
    assert_eq!(sketch(&Sketch::blank().to_string()), Sketch::blank());
}

#[test]
fn a_text_that_is_no_sketch_says_why() {
    let error = |text: &str| text.parse::<Sketch>().unwrap_err();
    assert_eq!(error("OO/11"), SketchError::NoMineCount);
    assert_eq!(error("1"), SketchError::Size(SizeError::Empty));
    for text in ["1/OO/1", "1/OO/19", "1/OO/1!", "1/OO/é"] {
        assert_eq!(error(text), SketchError::BadRow { row: 2, width: 2 }, "{text}");
    }
    assert!(matches!(error("3/OO"), SketchError::TooManyMines(_)));
    assert!(serde_json::from_str::<Sketch>(r#""3/OO""#).is_err());
}

#[test]
fn a_sketch_has_eight_orientations() {
    let turned = [0, 1, 2, 3, 4, 5, 6, 7].map(|way| sketch("1/123/456").turned(way).to_string());
    let upright = ["1/123/456", "1/456/123", "1/321/654", "1/654/321"];
    let transposed = ["1/14/25/36", "1/41/52/63", "1/36/25/14", "1/63/52/41"];
    assert_eq!(turned[..4], upright);
    assert_eq!(turned[4..], transposed);
}

#[test]
fn flags_and_uncovered_mines_are_taken_from_the_mines_left() {
    assert_eq!(sketch("2/FF*O").mines_left(), -1);
}
