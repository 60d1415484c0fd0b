//! Fills in templates: `{name}` is an argument, and `{name|one|other}` a word that agrees with it.

use std::fmt::Display;

pub fn fill(template: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((placeholder, after)) = opened.split_once('}')
    {
        filled.push_str(before);
        filled.push_str(&expand(placeholder, arguments));
        rest = after;
    }
    filled + rest
}

/// The text for one placeholder, which is given without its braces.
fn expand(placeholder: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut parts = placeholder.split('|');
    let name = parts.next().unwrap_or_default();
    let value = match arguments.iter().find(|(known, _)| *known == name) {
        Some((_, value)) => value.to_string(),
        None => String::new(),
    };

    match (parts.next(), parts.next()) {
        (Some(singular), Some(_)) if value == "1" => singular.into(),
        (Some(_), Some(plural)) => plural.into(),
        _ => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_agree_with_their_number() {
        assert_eq!(fill("{n} {n|mine|mines}.", &[("n", &1)]), "1 mine.");
        assert_eq!(fill("{n} {n|mine|mines}.", &[("n", &0)]), "0 mines.");
    }

    #[test]
    fn an_argument_is_never_read_as_a_template() {
        assert_eq!(fill("{a}{b}", &[("a", &"{b}"), ("b", &2)]), "{b}2");
    }
}
