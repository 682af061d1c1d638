//! Reads a crate's modules: what each one defines, imports and mentions. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Item, ItemMod, Meta, Token, Visibility};

use super::paths::{self, ItemPath};

/// By their paths from the crate's root.
pub type Modules = BTreeMap<ItemPath, Module>;
type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<String>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub defined: BTreeSet<String>,
    /// What `use` brings in, by the name that it has here.
    pub imported: BTreeMap<String, ItemPath>,
    /// The `a::b` of each `use a::b::*`.
    pub globs: Vec<ItemPath>,
    /// Every path that the module's own code needs. A re-export alone is not such a need.
    pub mentioned: Vec<ItemPath>,
}

pub fn load(root_file: &Path, read: ReadFile) -> Result<Modules> {
    let mut loader = Loader { modules: Modules::new(), read };
    let folder = root_file.with_file_name("");
    loader.add_file(Vec::new(), root_file, &read(root_file)?, &folder)?;
    Ok(loader.modules)
}

struct Loader<'a> {
    modules: Modules,
    read: ReadFile<'a>,
}

impl Loader<'_> {
    fn add_file(&mut self, path: ItemPath, file: &Path, text: &str, folder: &Path) -> Result<()> {
        let file = file.to_string_lossy().replace('\\', "/");
        let syntax = syn::parse_file(text).with_context(|| format!("cannot parse {file}"))?;
        self.add(path, &file, &syntax.items, folder)
    }

    /// `folder` holds the files of the module's children.
    fn add(&mut self, path: ItemPath, file: &str, items: &[Item], folder: &Path) -> Result<()> {
        let mut module = Module { file: file.into(), ..Module::default() };
        for item in items {
            let (attributes, name) = attributes_and_name(item);
            if attributes.iter().any(is_test_only) {
                continue;
            }
            match item {
                Item::Mod(child) => self.add_child(&path, file, child, folder)?,
                Item::Use(import) => {
                    for (name, target) in paths::in_use_tree(&import.tree) {
                        if name == paths::GLOB {
                            module.globs.push(target);
                            continue;
                        }
                        // A trait is imported for its methods, and never named again.
                        if matches!(import.vis, Visibility::Inherited) {
                            module.mentioned.push(target.clone());
                        }
                        module.imported.insert(name, target);
                    }
                }
                _ => {
                    module.defined.extend(name.map(ToString::to_string));
                    module.mentioned.extend(paths::in_code(item.to_token_stream()));
                }
            }
        }
        self.modules.insert(path, module);
        Ok(())
    }

    fn add_child(
        &mut self,
        parent: &[String],
        file: &str,
        child: &ItemMod,
        folder: &Path,
    ) -> Result<()> {
        let name = child.ident.to_string();
        let folder = folder.join(&name);
        let path = [parent, &[name]].concat();
        if let Some((_, items)) = &child.content {
            return self.add(path, file, items, &folder);
        }
        let (file, text) = [folder.with_extension("rs"), folder.join("mod.rs")]
            .into_iter()
            .find_map(|file| (self.read)(&file).ok().map(|text| (file, text)))
            .with_context(|| format!("{file} declares `mod {}`, which has no file", child.ident))?;
        self.add_file(path, &file, &text, &folder)
    }
}

fn attributes_and_name(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, None),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn is_test_only(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args().is_ok_and(|meta| needs_test(&meta))
}

fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::List(list) if list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|conditions| conditions.iter().any(needs_test)),
        _ => condition.path().is_ident("test"),
    }
}
