//! What preprocessed C++, which has no comments or macros left, declares.

use crate::judge::language::source::tokens::tokens;

pub struct Outline {
    /// With a `main`, this takes a global `OrderedNim` and the name `winner`. Without, any such class.
    pub is_class: bool,
    pub has_main: bool,
    /// The file calls `freopen` on stdin or stdout.
    pub reopens_streams: bool,
}

impl Outline {
    pub fn of(preprocessed: &str) -> Self {
        let mut has_global_class = false;
        let mut has_nested_class = false;
        let mut has_main = false;
        let mut names_the_method = false;
        let mut reopens_streams = false;
        // For each open brace, whether it hides the names inside it.
        let mut braces: Vec<bool> = Vec::new();
        let mut previous = "";
        let mut in_class_head = false;
        let mut in_freopen = false;
        for token in tokens(preprocessed) {
            if in_class_head && previous == "OrderedNim" && matches!(token, "{" | ":" | "final") {
                let is_nested = braces.contains(&true);
                has_nested_class |= is_nested;
                has_global_class |= !is_nested;
            }
            match token {
                "class" | "struct" => in_class_head = true,
                "{" => braces.push(!matches!(previous, "namespace" | "\"C++\"" | "\"C\"")),
                "}" => drop(braces.pop()),
                "(" => has_main |= previous == "main" && braces.is_empty(),
                "winner" => names_the_method = true,
                "freopen" => in_freopen = true,
                _ if in_freopen => {
                    reopens_streams |= token.contains("stdin") || token.contains("stdout")
                }
                _ => {}
            }
            in_freopen &= token != ";";
            in_class_head &= !matches!(token, ";" | "{");
            previous = token;
        }
        let is_class = if has_main {
            has_global_class && names_the_method
        } else {
            has_global_class || has_nested_class
        };
        Self { is_class, has_main, reopens_streams }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_global_definition_counts() {
        let is_class = |source: &str| Outline::of(&format!("{source}\nwinner; int main(")).is_class;
        for source in [
            "class OrderedNim{};",
            "struct\n  OrderedNim\n{",
            "class alignas(8) OrderedNim final {",
            "class OrderedNim : Base {",
            "namespace { class OrderedNim {}; }",
            "int n = 1'000; char c = '{'; auto s = R\"x(\n{)\")x\"; class OrderedNim {};",
            r#"char q = '"'; class OrderedNim {"#,
            r#"char q = '\"'; class OrderedNim {"#,
            r#"f("\\", ""); class OrderedNim {"#,
        ] {
            assert!(is_class(source), "{source}");
        }
        for source in [
            "class OrderedNim;",
            "class OrderedNim_2 {};",
            "class A; namespace OrderedNim {}",
            "struct A { enum OrderedNim {}; };",
            "namespace mine { struct OrderedNim {}; }",
            r#"puts("\" class OrderedNim {");"#,
            r#"R"( class OrderedNim {"#,
        ] {
            assert!(!is_class(source), "{source}");
        }
        assert!(!Outline::of("struct OrderedNim { int first; }; int main() {}").is_class);
        assert!(!Outline::of(r#"struct OrderedNim {}; int main() { puts("winner"); }"#).is_class);
        assert!(Outline::of("namespace a { class OrderedNim {}; } using namespace a;").is_class);
    }
}
