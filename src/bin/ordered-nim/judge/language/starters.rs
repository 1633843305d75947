//! The wanted class in each language, as it is handed out.

pub const CPP: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.cpp"));
pub const JAVA: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.java"));
pub const PYTHON: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.py"));
pub const ALL: [&str; 3] = [CPP, JAVA, PYTHON];
