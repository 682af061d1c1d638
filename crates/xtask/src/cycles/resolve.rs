//! Follows each path, through any re-exports, to the file that defines what it names.

use std::collections::{BTreeMap, BTreeSet};

use super::modules::Modules;
use super::paths::ItemPath;

/// The names that one file takes from another, by (importing file, defining file).
pub type Imports = BTreeMap<(String, String), BTreeSet<String>>;

enum Target {
    Module(ItemPath),
    Item { module: ItemPath, name: String },
}

pub fn imports(modules: &Modules) -> Imports {
    let mut resolver = Resolver { modules, in_progress: Vec::new() };
    let mut imports = Imports::new();
    for (scope, importer) in modules {
        for path in &importer.mentioned {
            if let Some(Target::Item { module, name }) = resolver.follow(scope, path, false)
                && modules[&module].file != importer.file
            {
                let files = (importer.file.clone(), modules[&module].file.clone());
                imports.entry(files).or_default().insert(name);
            }
        }
    }
    imports
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// The look-ups under way, since globs can lead back to where they started.
    in_progress: Vec<(ItemPath, String)>,
}

impl Resolver<'_> {
    /// `None` for what is local or belongs to another crate.
    fn follow(&mut self, scope: &[String], path: &[String], is_prefix: bool) -> Option<Target> {
        let mut module = scope.to_vec();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ => match self.look_up(&module, name, is_prefix || index + 1 < path.len()) {
                    Some(Target::Module(child)) => module = child,
                    // A name that a module neither defines nor imports comes from one of its macros.
                    None if index > 0 && !self.modules[&module].imported.contains_key(name) => {
                        return Some(Target::Item { module, name: name.clone() });
                    }
                    found => return found,
                },
            }
        }
        Some(Target::Module(module))
    }

    /// A module and a function can share a name. Before `::`, it means the module.
    fn look_up(&mut self, scope: &[String], name: &str, is_prefix: bool) -> Option<Target> {
        let module = &self.modules[scope];
        let child = [scope, &[name.to_owned()]].concat();
        let child = self.modules.contains_key(&child).then_some(Target::Module(child));
        if is_prefix && child.is_some() {
            return child;
        }
        if module.defined.contains(name) {
            return Some(Target::Item { module: scope.to_vec(), name: name.into() });
        }
        let look_up = (scope.to_vec(), name.to_owned());
        if self.in_progress.contains(&look_up) {
            return child;
        }
        self.in_progress.push(look_up);
        let found = match module.imported.get(name) {
            Some(path) => self.follow(scope, path, is_prefix),
            None => child.or_else(|| {
                module.globs.iter().find_map(|glob| match self.follow(scope, glob, true)? {
                    Target::Module(source) => self.look_up(&source, name, is_prefix),
                    Target::Item { .. } => None,
                })
            }),
        };
        self.in_progress.pop();
        found
    }
}
