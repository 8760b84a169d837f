//! The rule, on every character.

use tally_ascii::{folded, is_blank};

#[test]
fn blanks_signs_and_digits_become_ascii() {
    let spaces = "\u{a0}\u{2002}\u{2009}\u{202f}\u{3000}";
    assert_eq!(folded(&format!("＋０１２３４{spaces}－５６７８９")), "+01234     -56789");
    assert_eq!(folded("1\u{2028}2\r\n\u{feff}3\u{85}4\u{2029}"), "1\n2\r\n3\n4\n");
}

#[test]
fn what_has_no_width_does_not_split_a_number() {
    assert_eq!(folded("\u{200b}1\u{200b}2\u{feff}3 \u{200b}"), "123 ");
}

#[test]
fn every_unicode_blank_is_one_blank_and_all_else_stays() {
    for c in '\0'..=char::MAX {
        // After a character that is not ASCII, so that ASCII takes the same way as the rest.
        let text = Vec::from_iter(folded(&format!("塔{c}")).chars().skip(1));
        assert_eq!(matches!(text[..], [one] if is_blank(one)), c.is_whitespace() || c == '\x1a');
        let changes = c.is_whitespace() && !c.is_ascii()
            || "＋－０１２３４５６７８９\u{200b}\u{feff}".contains(c);
        assert_eq!(text != [c], changes, "{c:?}");
    }
}
