//! The text of links, and the errors for damaged ones.

use super::visit::Visit;
use crate::catan::files::links::{self, LinkTarget};
use crate::catan::rules::VERSION;
use crate::engine::link::{Link, damaged};

const DEAL: &str = "deal=o10.s2.f9.w12.b6.s4.b10.w9.f11.d7.f3.o8.f8.o3.w4.s5.b5.w6";

#[test]
fn a_link_is_written_as_the_text_that_it_was_read_from() {
    let custom = "W1siQSIsIkIiLCJDIl0sWyJhIiwiYiIsImMiLCJkIiwiZSIsImYiLCJnIiwiaCIsImkiLCJqIiwiayIsImwiLCJtIl0sW1swLDAsMCwxLDIsMyw0LDVdLFsxLDAsNiw3LDgsOSwyLDFdLFswLDEsMiw5LDEwLDExLDEyLDNdXV0";
    for fields in [
        format!("layout=base&{DEAL}.x0&harbours=x0.w3&players=3&settled=10.24&roads=11.x&robber=4&seed=7&rolls=500"),
        format!("layout={custom}&deal=w5.f9.s4&harbours=&players=4&settled=&shuffle=1&seed={}&rolls=100", u64::MAX),
        format!(
            "mode=practice&seat=2&layout=base&{DEAL}.s11&harbours=o6&players=3&settled=20&shuffle=reds_apart&seed=22&rolls=10000"
        ),
    ] {
        let text = format!("rules={VERSION}&sealed=1&{fields}&end=1");
        let written = match links::read(&Link::parse(VERSION, &text).unwrap()).unwrap() {
            LinkTarget::Board(linked) => linked.map(|(board, dice)| links::board::write(&board, &dice)),
            LinkTarget::Practice(linked) => linked.map(|practice| links::practice::write(&practice)),
        };
        assert_eq!(written, Some(text));
    }
}

#[test]
fn a_damaged_field_is_named_with_its_value() {
    for (name, value) in [
        ("layout", "huge"),
        ("deal", "w6.o9"),
        ("deal", "q6"),
        ("harbours", "d3"),
        ("harbours", "x30"),
        ("players", "7"),
        ("settled", "0.1"),
        ("settled", "54"),
        ("roads", "1"),
        ("robber", "19"),
        ("rolls", "many"),
    ] {
        assert_eq!(Visit::first().player.enter(&format!("seed=1&{name}={value}")), Err(damaged(name, value)));
    }
}
