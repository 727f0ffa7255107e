//! Checks that every language has every message with the same arguments, and that the page uses every
//! message.

#[expect(dead_code)]
#[path = "../src/text/compiling.rs"]
mod compiling;

use std::collections::BTreeSet;
use std::path::Path;

use compiling::{argument_names, compile_pattern, parse_messages, read_catalogues};
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const ENGLISH: &str = include_str!("../static/languages/en.ftl");

/// The indices of the arguments that a compiled pattern displays in any variant. A choice by colour counts as
/// displaying that colour, since each variant spells it out.
fn shown_arguments(pattern: &Value) -> BTreeSet<u64> {
    match pattern {
        Value::Array(parts) => parts.iter().flat_map(shown_arguments).collect(),
        Value::Object(variants) => {
            let is_shown = |key: &str| key != "$" || variants.contains_key("yellow");
            variants
                .iter()
                .filter(|(key, _)| is_shown(key))
                .flat_map(|(_, variant)| shown_arguments(variant))
                .collect()
        }
        part => part.as_u64().into_iter().collect(),
    }
}

/// Lists the ways in which a catalogue's text fails to match the English catalogue.
fn faults(text: &str) -> Vec<String> {
    let source = parse_messages(ENGLISH).unwrap();
    let translated = parse_messages(text).unwrap();
    let mut faults = Vec::new();
    for message in &translated {
        let id = message.id.name;
        if source.iter().all(|english| english.id.name != id) {
            faults.push(format!("{id} is unknown"));
        }
    }
    for english in &source {
        let id = english.id.name;
        let arguments_in = |value| {
            compile_pattern(value, &argument_names(english)).map(|compiled| shown_arguments(&compiled)).ok()
        };
        let translations: Vec<_> = translated
            .iter()
            .filter(|message| message.id.name == id)
            .flat_map(|message| &message.value)
            .collect();
        match translations[..] {
            [] => faults.push(format!("{id} is missing")),
            [translation] => {
                let expected = english.value.as_ref().and_then(arguments_in);
                if expected.is_none() || expected != arguments_in(translation) {
                    faults.push(format!("{id} has a wrong argument"));
                }
            }
            _ => faults.push(format!("{id} comes twice")),
        }
    }
    faults
}

#[test]
fn every_language_has_each_message_once_with_its_arguments() {
    let all = read_catalogues(&Path::new(ROOT).join("static/languages")).unwrap();
    let found = all
        .iter()
        .flat_map(|(tag, text)| faults(text).into_iter().map(move |fault| format!("{tag}: {fault}")));
    assert_eq!(Vec::from_iter(found), [""; 0]);
    assert!(all.len() >= 2);
}

#[test]
fn a_hidden_file_is_no_catalogue() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hidden-catalogues");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("de.ftl"), "undo = Zurück").unwrap();
    std::fs::write(folder.join("._de.ftl"), [0, 5, 255]).unwrap();
    assert_eq!(read_catalogues(&folder).unwrap(), [("de".to_owned(), "undo = Zurück".to_owned())]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let broken = ENGLISH
        .replace("\nundo =", "\nundone =")
        .replace("Step { $number } of", "Step of")
        .replace("Try { $level }", "Try { $name }");
    assert_eq!(
        faults(&(broken + "redo = Again\n")),
        [
            "undone is unknown",
            "undo is missing",
            "redo comes twice",
            "step-of has a wrong argument",
            "try-level has a wrong argument"
        ]
    );
}

/// Concatenates the files in a folder and its subfolders, except those in `tests` folders.
fn code_in(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text =
        |path: &Path| if path.is_dir() { code_in(path) } else { std::fs::read_to_string(path).unwrap() };
    paths.filter(|path| !path.ends_with("tests")).map(|path| text(&path)).collect()
}

#[test]
fn the_page_uses_every_message() {
    let code: String =
        ["src/app", "src/text", "src/web"].map(|folder| code_in(&Path::new(ROOT).join(folder))).concat();
    let is_used = |id: &str| match id.strip_prefix("boot-") {
        Some(state) => include_str!("../index.html").contains(&format!("data-for=\"{state}\"")),
        None => {
            [".{}(", "Self::{}"].iter().any(|call| code.contains(&call.replace("{}", &id.replace('-', "_"))))
        }
    };
    let ids = parse_messages(ENGLISH).unwrap().into_iter().map(|message| message.id.name);
    assert_eq!(
        Vec::from_iter(ids.filter(|&id| !is_used(id))),
        ["language-name"],
        "that one is for the build"
    );
}
