//! Turns the catalogues in `assets/locales` into the methods of `i18n::Words`.
//!
//! Each key of the English catalogue becomes a method. Its placeholders become the arguments, in
//! the order in which the English text first uses them. The build fails if another catalogue has
//! other keys or other placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Each variant of `i18n::Language`, and its catalogue. English comes first.
const LANGUAGES: [(&str, &str); 2] = [
    ("English", "assets/locales/en.toml"),
    ("Chinese", "assets/locales/zh-CN.toml"),
];

type Catalogue = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut catalogues = Vec::new();
    for (_, path) in LANGUAGES {
        match toml::from_str::<Catalogue>(&fs::read_to_string(path)?) {
            Ok(catalogue) => catalogues.push(catalogue),
            Err(error) => return Err(format!("{path}: {error}").into()),
        }
    }
    for ((_, path), catalogue) in LANGUAGES.iter().zip(&catalogues) {
        for key in differing_keys(&catalogues[0], catalogue) {
            println!(
                "cargo::error={path} and en.toml must both have {key}, with the same placeholders"
            );
        }
    }
    let methods: String = catalogues[0]
        .keys()
        .map(|key| method(key, &catalogues))
        .collect();
    let file = PathBuf::from(env::var("OUT_DIR")?).join("messages.rs");
    Ok(fs::write(file, format!("impl Words {{\n{methods}}}\n"))?)
}

/// The names in `{name}` and `{name|one|other}`, each once, in order.
fn placeholders(template: &str) -> Vec<&str> {
    let mut seen = BTreeSet::new();
    let names = template
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split(['}', '|']).next());
    names.filter(|&name| seen.insert(name)).collect()
}

fn differing_keys<'a>(one: &'a Catalogue, other: &'a Catalogue) -> BTreeSet<&'a String> {
    let names = |template: &'a String| BTreeSet::from_iter(placeholders(template));
    let keys = one.keys().chain(other.keys());
    keys.filter(|&key| one.get(key).map(names) != other.get(key).map(names))
        .collect()
}

fn method(key: &str, catalogues: &[Catalogue]) -> String {
    let arm = |((language, _), catalogue): (&(&str, &str), &Catalogue)| {
        format!(
            "Language::{language} => {:?},",
            catalogue.get(key).map_or("", String::as_str)
        )
    };
    let arms: String = LANGUAGES.iter().zip(catalogues).map(arm).collect();
    let template = format!("match self.language {{ {arms} }}");
    let names = placeholders(&catalogues[0][key]);
    if names.is_empty() {
        return format!("pub fn {key}(&self) -> &'static str {{ {template} }}\n");
    }
    let parameters: String = names
        .iter()
        .map(|name| format!(", {name}: impl std::fmt::Display"))
        .collect();
    let arguments: String = names
        .iter()
        .map(|name| format!("({name:?}, &{name}),"))
        .collect();
    format!(
        "pub fn {key}(&self{parameters}) -> String {{ template::fill({template}, &[{arguments}]) }}\n"
    )
}
