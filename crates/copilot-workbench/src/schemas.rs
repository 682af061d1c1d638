//! Holds a package's Teams app to Microsoft's JSON schemas, read from their npm package.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use boon::{Compiler, Draft, ErrorKind, ValidationError};
use serde_json::Value;
use sppkg::{AppDocument, DocumentKind, Finding, Package, Severity};

use crate::model::excerpt;

pub const NPM_PACKAGE: &str = "@microsoft/app-manifest";

pub struct Schemas {
    folder: PathBuf,
}

impl Schemas {
    /// In the given `node_modules`, or else in the nearest that has them, as Node would look.
    pub fn find(given: Option<&Path>) -> Result<Option<Self>> {
        let within = |modules: &Path| {
            let folder = modules.join(NPM_PACKAGE).join("build/json-schemas");
            folder.is_dir().then_some(Self { folder })
        };
        if let Some(modules) = given {
            let schemas = within(modules);
            ensure!(schemas.is_some(), "{} does not hold {NPM_PACKAGE}", modules.display());
            return Ok(schemas);
        }
        let here = std::env::current_dir().unwrap_or_default();
        Ok(here.ancestors().find_map(|folder| within(&folder.join("node_modules"))))
    }

    pub fn check(&self, package: &Package) -> Vec<Finding> {
        let mut findings = Vec::new();
        for document in package.app_documents() {
            let (severity, problems) = match self.violations(&document) {
                Ok(violations) => (Severity::Error, violations),
                Err(error) => {
                    (Severity::Warning, vec![format!("it was not held to a schema: {error:#}")])
                }
            };
            let finding = |problem| Finding { severity, part: document.part.clone(), problem };
            findings.extend(problems.into_iter().map(finding));
        }
        findings
    }

    fn violations(&self, document: &AppDocument) -> Result<Vec<String>> {
        let mut schema = self.read(document)?;
        // They say draft 4, and yet rely on `const` and `propertyNames`, which came after it.
        schema.as_object_mut().context("its schema is damaged")?.remove("$schema");
        loosen(&mut schema);
        let mut compiler = Compiler::new();
        compiler.set_default_draft(Draft::V7);
        let (mut compiled, name) = (boon::Schemas::new(), "urn:schema");
        let unusable = |error| anyhow!("its schema cannot be used ({error:#})");
        compiler.add_resource(name, schema).map_err(unusable)?;
        let index = compiler.compile(name, &mut compiled).map_err(unusable)?;

        let (json, mut violations) = (as_published(document), Vec::new());
        if let Err(error) = compiled.validate(&json, index) {
            describe(&error, &mut violations);
        }
        Ok(violations)
    }

    fn read(&self, document: &AppDocument) -> Result<Value> {
        let (field, folder, file) = match document.kind {
            DocumentKind::TeamsManifest => {
                ("manifestVersion", "teams", "MicrosoftTeams.schema.json")
            }
            DocumentKind::DeclarativeAgent => {
                ("version", "copilot/declarative-agent", "schema.json")
            }
            DocumentKind::Plugin => ("schema_version", "copilot/plugin", "schema.json"),
        };
        let version = &document.json[field];
        let bare = |name: &str| name.trim_start_matches('v').to_lowercase();
        // The package's text only picks among the folders that are there.
        let found = fs::read_dir(self.folder.join(folder))?.flatten().find(|entry| {
            version.as_str().map(bare) == Some(bare(&entry.file_name().to_string_lossy()))
        });
        let found =
            found.with_context(|| format!("{NPM_PACKAGE} has none for {field} {version}"))?;
        let text = fs::read_to_string(found.path().join(file))?;
        Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
    }
}

fn loosen(schema: &mut Value) {
    match schema {
        Value::Object(fields) => {
            // Some alternatives overlap, so that a sound plugin would match two and be refused.
            if !fields.contains_key("anyOf")
                && let Some(alternatives) = fields.remove("oneOf")
            {
                fields.insert("anyOf".to_owned(), alternatives);
            }
            // Rust's regular expressions cannot look around, as those for `[[tokens]]` do.
            let looks = |pattern: &str| ["(?!", "(?=", "(?<"].iter().any(|it| pattern.contains(it));
            if fields.get("pattern").and_then(Value::as_str).is_some_and(looks) {
                fields.remove("pattern");
            }
            fields.values_mut().for_each(loosen);
        }
        Value::Array(items) => items.iter_mut().for_each(loosen),
        _ => {}
    }
}

/// The document once Add to Teams has put the tenant's address into it.
fn as_published(document: &AppDocument) -> Value {
    let mut json = document.json.clone();
    let runtimes = json.get_mut("runtimes").and_then(Value::as_array_mut);
    for spec in runtimes.into_iter().flatten().filter_map(|runtime| runtime.get_mut("spec")) {
        if spec["url"] == "{{TENANT_MCP_URL}}" {
            spec["url"] = "https://contoso.sharepoint.com/_api/mcp/spfx".into();
        }
    }
    json
}

/// Notes the innermost causes. Those of alternatives would contradict each other, and are left out.
fn describe(error: &ValidationError, violations: &mut Vec<String>) {
    let is_summary = matches!(
        error.kind,
        ErrorKind::AnyOf | ErrorKind::OneOf(_) | ErrorKind::PropertyName { .. }
    );
    if !is_summary && !error.causes.is_empty() {
        return error.causes.iter().for_each(|cause| describe(cause, violations));
    }
    let place = match error.instance_location.to_string() {
        root if root.is_empty() => "its root".to_owned(),
        place => place,
    };
    let rule = match error.kind {
        ErrorKind::AnyOf | ErrorKind::OneOf(None) => "it has none of the allowed forms".to_owned(),
        _ => excerpt(&error.kind.to_string()),
    };
    violations.push(format!("Microsoft's schema refuses {place}: {rule}"));
}
