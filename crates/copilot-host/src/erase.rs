//! Type erasure for views that are built once and, on a change, replaced rather than patched.

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node};

pub trait Erase {
    /// Like `into_any`, but leaves out of the wasm the code that would patch this view into a newer
    /// one. Signals inside the view still update it in place.
    fn erase(self) -> AnyView;
}

impl<V: Render<State: 'static> + Send + 'static> Erase for V {
    fn erase(self) -> AnyView {
        Unbuilt(Box::new(move || Built(Box::new(self.build())))).into_any()
    }
}

struct Unbuilt(Box<dyn FnOnce() -> Built + Send>);

struct Built(Box<dyn Mountable>);

impl Render for Unbuilt {
    type State = Built;

    fn build(self) -> Built {
        self.0()
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

impl Mountable for Built {
    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.elements()
    }
}

// `AnyView` spreads attributes by itself, over `elements`, and never calls this.
impl AddAnyAttr for Unbuilt {
    type Output<Added: Attribute> = Self;

    fn add_any_attr<Added: Attribute>(self, _: Added) -> Self {
        self
    }
}

// Leptos requires server rendering of every view. A client-side app never calls it.
impl RenderHtml for Unbuilt {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
