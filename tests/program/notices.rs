//! The program carries every notice that the licences of its word lists and its crates require in all copies.

use crate::common::Sandbox;

#[test]
fn the_notices_name_every_copyright_holder() {
    let notices = Sandbox::new().run("notices", "");
    assert!(notices.out.lines().next().unwrap().contains("modified extracts"));
    for notice in [
        "Copyright 2000-2018 by Kevin Atkinson",
        "Copyright (c) J Ross Beresford 1993-1999",
        "WordNet 1.6 Copyright 1997 by Princeton University",
        "WordNet 3.0 Copyright 2006 by Princeton University",
        // These three are VarCon's, from which SCOWL has its national spellings.
        "Copyright 2000-2016 by Kevin Atkinson",
        "Copyright 2016 by Benjamin Titze",
        "Copyright 1993, Geoff Kuenning",
        // This is the BSD notice of encoding_rs.
        "Copyright © WHATWG",
    ] {
        notices.assert_shows(notice);
    }
}
