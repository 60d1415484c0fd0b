//! Turns the catalogues in `assets/locales` into the methods of `i18n::Words`.
//!
//! Each key of the English catalogue becomes a method. Its placeholders become the arguments, in
//! the order in which the English text first uses them. The build fails if another catalogue has
//! other keys or other placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each variant of `i18n::Language`, and the folder of its catalogue. English comes first.
const LANGUAGES: [(&str, &str); 2] = [
    ("English", "assets/locales/en"),
    ("Chinese", "assets/locales/zh-CN"),
];

/// The messages of one language.
struct Catalogue {
    language: &'static str,
    path: &'static str,
    /// The text of each message, by its key.
    templates: BTreeMap<String, String>,
}

impl Catalogue {
    fn read(language: &'static str, path: &'static str) -> Result<Self, Box<dyn Error>> {
        let mut templates = BTreeMap::new();
        for entry in fs::read_dir(path)? {
            let file = entry?.path();
            // An editor may leave its own files here.
            if file.extension().is_none_or(|extension| extension != "toml") {
                continue;
            }
            for (key, template) in read_messages(&file)? {
                if templates.contains_key(&key) {
                    return Err(format!("{path} has {key} twice").into());
                }
                templates.insert(key, template);
            }
        }
        Ok(Self {
            language,
            path,
            templates,
        })
    }

    /// Gives `None` if the catalogue lacks this key.
    fn placeholder_set(&self, key: &str) -> Option<BTreeSet<&str>> {
        let template = self.templates.get(key)?;
        Some(placeholders(template).into_iter().collect())
    }
}

fn read_messages(file: &Path) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let text = fs::read_to_string(file)?;
    toml::from_str(&text).map_err(|error| format!("{}: {error}", file.display()).into())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");

    let mut catalogues = Vec::new();
    for (language, path) in LANGUAGES {
        catalogues.push(Catalogue::read(language, path)?);
    }
    let english = &catalogues[0];
    for catalogue in &catalogues {
        report_differences(english, catalogue);
    }

    let mut methods = String::new();
    for (key, template) in &english.templates {
        methods += &method(key, &placeholders(template), &catalogues);
    }
    let file = PathBuf::from(env::var("OUT_DIR")?).join("messages.rs");
    fs::write(file, format!("impl Words {{\n{methods}}}\n"))?;
    Ok(())
}

/// The names in `{name}` and `{name|one|other}`, each once, in order.
fn placeholders(template: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for after_brace in template.split('{').skip(1) {
        let name = after_brace.split(['}', '|']).next().unwrap_or_default();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Fails the build for each key that only one catalogue has, or whose placeholders differ.
fn report_differences(english: &Catalogue, other: &Catalogue) {
    let mut keys: BTreeSet<&String> = english.templates.keys().collect();
    keys.extend(other.templates.keys());

    for key in keys {
        if english.placeholder_set(key) != other.placeholder_set(key) {
            let path = other.path;
            println!(
                "cargo::error={path} and English must both have {key}, with the same placeholders"
            );
        }
    }
}

/// The source code of the method for one key.
fn method(key: &str, placeholders: &[&str], catalogues: &[Catalogue]) -> String {
    let template = template_expression(key, catalogues);
    if placeholders.is_empty() {
        return format!("pub fn {key}(&self) -> &'static str {{ {template} }}\n");
    }

    let mut parameters = String::new();
    let mut arguments = String::new();
    for name in placeholders {
        parameters += &format!(", {name}: impl std::fmt::Display");
        arguments += &format!("({name:?}, &{name}),");
    }
    let body = format!("template::fill({template}, &[{arguments}])");
    format!("pub fn {key}(&self{parameters}) -> String {{ {body} }}\n")
}

/// The source code of a `match` that gives the key's text in the language in use.
fn template_expression(key: &str, catalogues: &[Catalogue]) -> String {
    let mut arms = String::new();
    for catalogue in catalogues {
        let template = catalogue.templates.get(key).map_or("", String::as_str);
        arms += &format!("Language::{} => {template:?},", catalogue.language);
    }
    format!("match self.language {{ {arms} }}")
}
